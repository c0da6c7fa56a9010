# The published settings, which are the defaults of every section, on the paper's split.
# Personas recur across that split; `split.by=user` tests on unseen ones.
# The paper's writer targets came from a large model: name yours with writer.targets.endpoint or .file.
# Without one, the extractive writer supplies them.
split: {by: paper}
remat: true
inference_batch_size: 4
evaluation: {option_orders: 5}
stages:
  writer: {microbatches: 8}
  reconstruction: {}
  warmup: {}
  reasoning: {}
  reader: {}
  on_policy: {}
