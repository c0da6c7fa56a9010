# For tests: every stage on a small random backbone, with no download. Its scores mean nothing.
backbone: tiny
data: synthetic
dtype: float32
synthetic: {train_users: 32, validation_users: 4, test_users: 8, topics: 2, sessions: 2, max_changes: 1, small_talk: 0}
lora: {rank: 4, alpha: 8}
encoder: {layer: 1, pool: 8, chunk: 256}
compressor: {vectors: 8, width: 32, layers: 1, heads: 2}
writer:
  max_tokens: 128
  extractive: {embedder: null, evidence: 1, temporal_relations: 0, derived_facts: 0}
prompts:
  writer_system: Take notes.
  reader_system: Recall.
  reader_choice: "{question}\n{options}"
  reader_open: "{question}"
  teacher_system: Recall.
  teacher_choice: "{options}"
  reasoning: "{question}{options}\nThink."
  reasoning_system: "{memory}"
reader: {label_tokens: 4, text_tokens: 12}
buckets: 1
stages:
  writer: {updates: 4, batch_size: 4, learning_rate: 1.0e-2, select: last}
  reconstruction: {updates: 2, held_out_contexts: 0}
  warmup: {updates: 2, batch_size: 4, held_out_contexts: 0}
  reasoning: {updates: 2, batch_size: 4, max_tokens: 8}
  reader: {updates: 32, batch_size: 8, learning_rate: 1.0e-2, select: last}
  on_policy: {updates: 4, learning_rate: 1.0e-3, select: last}
