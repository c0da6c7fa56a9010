# SmolLM2-135M on synthetic users, for two CPU cores. Every method that trains gets 64 updates: 40 on gold
# answers and 24 on its own, or all on gold answers if it has no on-policy stage.
# The writer is the extractive one, so there is no ablation of the writer's stage.
base: quickstart
overrides:
  - "synthetic={train_users: 128, validation_users: 12, test_users: 40, max_changes: 2, small_talk: 0}"
  - "lora={rank: 16, alpha: 32}"
  - "writer.extractive={embedder: null, evidence: 4}"
  - "prompts.full_text_open={history}\n{question}"
  - "evaluation={controls: [shuffled], samples: 16}"
  - checkpoint_every=8
groups:
  memfold: [compressor.vectors=24]
  gold:
    - "stages.reader={updates: 40, batch_size: 8, learning_rate: 3.0e-4, schedule: cosine, warmup_share: 0.05, select: last}"
  own:
    - "stages.on_policy={updates: 24, batch_size: 4, learning_rate: 1.0e-4, select: last, validate_every: 8}"
  gold_only: ["stages.reader={updates: 64, compressor_learning_rate: 1.0e-3}"]
  retrieval: ["writer.retrieval={embedder: null, items: 4, bm25_weight: 1}"]
methods:
  memfold: [memfold, gold, own, "evaluation.controls=[shuffled, 'null', text, no_history]"]
  no-gated-loss: [memfold, gold, own]
  no-grpo: [memfold, gold, own]
  init-only: [memfold, gold]
  no-reader-init: [memfold, own]
  text-space: [memfold, own]
  full-text: []
  retrieval: [retrieval]
  grpo: [gold, own]
  opsd: [gold, own]
  sdpo: [gold, own]
  grpo-opd: [gold, own]
  xrag: [retrieval, gold, gold_only, stages.reconstruction.updates=16]
  autocompressor: [gold, gold_only, "fold.options={segment: 128, vectors: 12}"]
  memgen: [gold, gold_only]
vectors: [4, 8, 24, 48]
seeds: [0, 1, 2]
probe_users: 16
