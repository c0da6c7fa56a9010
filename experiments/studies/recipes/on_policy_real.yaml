# The start of on_policy_real.py, which pools the data itself. Its arms add one stage each.
extends: locomo-smollm2-135m
mix: []
compressor: {vectors: 32, scorer_width: 0, order: time}
writer: {notes: {tokens: 96}}
reader: {text_tokens: 10}
inference_batch_size: 32
stages:
  scorer: null
  teacher: {updates: 40, batch_size: 8, learning_rate: 3.0e-4, schedule: linear, warmup_share: 0.1, select: last}
  reader:
    updates: null
    epochs: 1
    learning_rate: 7.0e-4
    stop_weight: 1
    compressor: none
    min_support: 0
    max_answer_tokens: null
