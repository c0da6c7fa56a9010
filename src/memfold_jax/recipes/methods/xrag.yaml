extends: untrained
writer: {kind: retrieval, retrieval: {items: 8, bm25_weight: 0}}
fold: {use: "memfold_jax.baselines:XRag"}
stages:
  reconstruction: {source: memory, learning_rate: 6.0e-3, epochs: 1, separation_weight: 0, held_out_contexts: 0}
  reader: {adapter: false, compressor_learning_rate: 2.0e-5, anchor_weight: 0}
