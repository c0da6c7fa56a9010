# SmolLM2-135M on the real PersonaMem-32k: 10 personas train, 2 choose the epochs and 8 test.
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
data: personamem:data/personamem/questions_32k.csv
split: {by: user, validation: 0.1, test: 0.4}
encoder: {layer: 4, pool: 2}
compressor: {vectors: 64, width: 256, layers: 2, heads: 4, standardize: true, slice_residual: true}
writer: {kind: extractive}
evaluation: {option_orders: 5}
buckets: 1
inference_batch_size: 64
checkpoint_every: 1000
stages:
  align: {updates: 800, batch_size: 16}
  reader: {epochs: 10, batch_size: 8, learning_rate: 3.0e-4, compressor_learning_rate: 1.0e-4}
  on_policy: {epochs: 2, learning_rate: 1.0e-5}
