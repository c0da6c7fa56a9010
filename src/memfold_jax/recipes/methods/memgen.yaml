extends: untrained
writer: {kind: direct}
fold: {use: "memfold_jax.baselines:MemGen"}
stages:
  reader: {adapter: false, compressor_learning_rate: 1.0e-5, epochs: 2, anchor_weight: 0}
