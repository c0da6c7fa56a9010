extends: untrained
writer: {kind: direct}
fold: {use: "memfold_jax.baselines:AutoCompressor"}
stages:
  reader: {learning_rate: 2.0e-4, compressor_learning_rate: 2.0e-4, epochs: 1, anchor_weight: 0}
