# The paper's settings, for a pod. `table` takes each cell's recipe as the base.
# For the other studies on another model or on 128k, copy this file and name that recipe as the base.
base: personamem-32k-qwen2.5-3b
overrides: [evaluation.samples=16]
groups:
  curve: [stages.on_policy.validate_every=37]
methods:
  memfold: [curve]
  no-gated-loss: [curve]
  no-grpo: [curve]
  init-only: []
  no-writer-init: [curve]
  no-reader-init: [curve]
  text-space: [curve]
  full-text: []
  retrieval: []
  grpo: [curve]
  opsd: [curve]
  sdpo: [curve]
  grpo-opd: [curve]
  xrag: [writer.retrieval.embedder=thenlper/gte-large, fold.options.embedder=thenlper/gte-large]
  autocompressor: []
  memgen: []
vectors: [64, 128, 256, 512]
seeds: [0, 1, 2]
probe_users: 200
