# Synthetic data. The quickstart without a writer. The compressor reads a state for each message.
extends: synthetic-perceiver
synthetic: {train_users: 400}
writer: {kind: direct, extractive: {embedder: null}}
encoder: {pool: 32}
compressor: {vectors: 4, width: 128, slice_residual: false}
stages:
  align: {target: answer, rarity_power: 0, updates: 2000, batch_size: 32}
  reader: {updates: 30}
  on_policy: null
