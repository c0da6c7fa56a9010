# For tests: every method takes a few updates on the random backbone. The scores mean nothing.
base: tiny
overrides:
  - mesh.data=1
  - "synthetic={train_users: 8, validation_users: 2, test_users: 2}"
  - "lora={rank: 4, alpha: 8}"
  - "evaluation={controls: [shuffled], browse: 0}"
groups:
  memfold:  # No ablation changes the stages left out here, and they are slow to compile.
    - writer.kind=extractive
    - "stages={reconstruction: null, warmup: null, reasoning: null}"
  taught:  # A random backbone earns no reward until it has learned to give a label.
    - "stages.reader={updates: 24, batch_size: 8, learning_rate: 1.0e-2, select: last}"
  practice: ["stages.on_policy={updates: 2, batch_size: 2, learning_rate: 1.0e-3, select: last}"]
  reader: ["stages.reader={updates: 2, select: last}"]
  retrieval: ["writer.retrieval={embedder: null, items: 3}"]
methods:
  memfold: [memfold, stages.on_policy.validate_every=3, evaluation.samples=4]
  no-gated-loss: [memfold]
  no-grpo: [memfold]
  init-only: [memfold]
  no-writer-init: [memfold]
  no-reader-init: [memfold]
  text-space: [memfold, taught]
  full-text: []
  retrieval: [retrieval]
  grpo: [taught, practice]
  opsd: [taught, practice]
  sdpo: [taught, practice]
  grpo-opd: [taught, practice]
  xrag: [retrieval, reader, fold.options.embedder=null, stages.reconstruction.updates=2]
  autocompressor: [reader, "fold.options={segment: 128, vectors: 2}"]
  memgen: [reader, "fold.options={chunk: 128, vectors: 2, lora: {rank: 2}}"]
  sessions:
    - reader
    - practice
    - encoder.chunk=256
    - "fold.options={vectors: 3, width: 8, heads: 2, mapper_width: 16}"
    - "writer={kind: extractive, max_tokens: 1024}"
    - "reader={text_tokens: 12, text_budget: 100}"
    - "stages={writer: {updates: 1, select: last}, mapper: {updates: 2, positions: 8}, fields: {updates: 2}}"
vectors: [8]
seeds: [0, 1]
probe_users: 2
