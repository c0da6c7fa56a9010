# Every stage on SmolLM2-135M, with harder users than synthetic-perceiver's. Minutes on a GPU.
# The reader stage is kept short, so that on-policy training has something left to learn.
# The same adapter writes and reads: higher rates in the last two stages make it forget how to write.
extends: synthetic-perceiver
dtype: bfloat16
synthetic: {train_users: 400, validation_users: 50, test_users: 100, max_changes: 2}
encoder: {layer: 4, pool: 1}
compressor: {vectors: 24, width: 256, layers: 2, heads: 4}
writer:
  kind: llm
  max_tokens: 96
  extractive: {embedder: null, evidence: 4}
prompts:
  writer_system: Note the evidence for the question as JSON.
inference_batch_size: 400
checkpoint_every: 1000
stages:
  writer: {updates: 250, batch_size: 16, learning_rate: 1.0e-3, select: last}
  reconstruction: {}
  warmup: {}
  align: {updates: 600, batch_size: 16}
  reasoning: {updates: 50, batch_size: 8, max_tokens: 48}
  reader: {updates: 30, learning_rate: 1.0e-4, compressor_learning_rate: 1.0e-4, compressor: top, anchor_weight: 0.1}
  on_policy: {updates: null, epochs: 1, batch_size: 8, learning_rate: 3.0e-5}
