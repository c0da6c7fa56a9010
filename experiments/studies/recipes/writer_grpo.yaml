# Synthetic users with one topic: three sentences of theirs, three of the assistant, and room for three.
extends: synthetic-perceiver
synthetic: {train_users: 160, validation_users: 0, test_users: 80, topics: 1, sessions: 2, small_talk: 0}
writer:
  plugin:
    use: memfold_jax.rules:RuleWriter
    options:
      {writer: llm, items: 3, chunk_tokens: 96, memory_tokens: 64, budget: 32, dropout: 0, shared_period: 10,
       personal_period: null}
evaluation: {controls: [shuffled], browse: 0}
inference_batch_size: 16
checkpoint_every: 10
stages:
  align: null
  reader: null
  on_policy: null
  writer: {updates: 48, batch_size: 2, learning_rate: 5.0e-4, select: last}
  writer_policy: {updates: 30, batch_size: 2, learning_rate: 1.0e-4}
