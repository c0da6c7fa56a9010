# The reward study, sized for two CPU cores. experiments/reward.py supplies the data, and runs the stages apart.
extends: quickstart
compressor: {vectors: 8}
writer:
  extractive: {embedder: null, evidence: 2}
reader: {text_tokens: 8}
evaluation: {limit: 8}  # The study scores its own questions.
inference_batch_size: 32
checkpoint_every: 15
stages:
  align: {updates: 300}
  reader: {updates: 60}
  on_policy: {updates: 24, batch_size: 4, samples: 4, learning_rate: 1.0e-4, grpo_weight: 1.0, gated_weight: 0}
