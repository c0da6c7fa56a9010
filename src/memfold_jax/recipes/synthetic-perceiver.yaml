# A real model on synthetic users, sized for two CPU cores.
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
data: synthetic
dtype: float32
synthetic: {train_users: 120, validation_users: 50, test_users: 50, max_changes: 1}
lora: {dropout: 0}
encoder: {layer: 1, pool: 1}
compressor: {vectors: 16, width: 256, layers: 1, heads: 4, standardize: true, slice_residual: true}
writer:
  kind: extractive
  extractive: {evidence: 3, temporal_relations: 0, derived_facts: 0}
prompts:  # Every token here is paid for in every update.
  reader_system: ""
  reader_open: "{question}"
  answer_lead: "Answer:"
  teacher_system: ""
  teacher_open: One word.
reader: {answer: text, text_tokens: 3}
buckets: 1
inference_batch_size: 40
checkpoint_every: 200
stages:
  align: {updates: 400}
  reader:
    updates: 60
    batch_size: 8
    learning_rate: 1.0e-3
    compressor_learning_rate: 1.0e-4
    compressor: all
    anchor_weight: 0
    schedule: cosine
    warmup_share: 0.05
    select: last
  on_policy: {updates: 4, learning_rate: 2.0e-5, select: last}
