# SmolLM2-135M on synthetic users, for two CPU cores. Each method that trains gets about five minutes of one core,
# so those that read a whole history take fewer and smaller updates. An ablation only drops its part.
# The writer is the extractive one, so there is no ablation of the writer's stage.
base: synthetic-perceiver
overrides:
  - "synthetic={train_users: 128, validation_users: 20, test_users: 40, max_changes: 1, small_talk: 0}"
  - "lora={rank: 16, alpha: 32}"
  - "writer.extractive={embedder: null, evidence: 3}"
  - "prompts.full_text_open={history}\n{question}"
  - "evaluation={controls: [shuffled], browse: 0}"
  - checkpoint_every=32
groups:
  memfold: [compressor.vectors=16]
  sampled: [evaluation.samples=16]
  gold:
    - "stages.reader={updates: 28, batch_size: 8, learning_rate: 5.0e-4, schedule: cosine, warmup_share: 0.05, select: last}"
  own:
    - "stages.on_policy={updates: 96, batch_size: 4, learning_rate: 3.0e-4, schedule: linear, select: last, validate_every: 32, seed: 0}"
  whole_history:
    - "stages.reader={updates: 20, batch_size: 4}"
    - "stages.on_policy={updates: 32, batch_size: 2, validate_every: 16}"
  fold: [stages.reader.compressor_learning_rate=1.0e-3]
  retrieval: ["writer.retrieval={embedder: null, items: 3, bm25_weight: 1}"]
methods:
  memfold: [memfold, gold, own, sampled, "evaluation={controls: [shuffled, 'null', text, no_history], browse: 8}"]
  no-gated-loss: [memfold, gold, own, sampled]
  no-grpo: [memfold, gold, own, sampled]
  init-only: [memfold, gold, sampled]
  no-reader-init: [memfold, own, sampled]
  text-space: [memfold, own, sampled]
  full-text: []
  retrieval: [retrieval]
  grpo: [gold, own, whole_history]
  opsd: [gold, own, whole_history]
  sdpo: [gold, own, whole_history]
  grpo-opd: [gold, own, whole_history]
  xrag: [retrieval, gold, fold, stages.reader.updates=200, stages.reconstruction.updates=64]
  autocompressor: [gold, fold, "stages.reader={updates: 60, batch_size: 4}", "fold.options={segment: 128, vectors: 12}"]
  memgen: [gold, fold, "stages.reader={updates: 40, batch_size: 4}"]
vectors: [4, 8, 16, 32]
seeds: [0, 1, 2]
probe_users: 16
