# The published settings, which are the defaults of every section, on the paper's split.
# Personas recur across that split; `split.by=user` tests on unseen ones.
# The paper's writer targets came from a large model: name yours with writer.targets.endpoint or .file.
# Without one, the extractive writer supplies them.
split: {by: paper}
sizes: {history_tokens: 32768}
remat: true
inference_batch_size: 16
evaluation: {option_orders: 5}
stages:
  writer: {}
  reconstruction: {}
  warmup: {}
  reasoning: {}
  reader: {}
  on_policy: {}  # To read the teacher's prompts only once, set teacher_cache_gib to what the log asks for.
