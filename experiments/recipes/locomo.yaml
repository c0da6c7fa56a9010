# SmolLM2-135M on the real LoCoMo, for two CPU cores. Six conversations train.
# The two of the test split serve as validation: real_gain.py tests on LongMemEval.
extends: quickstart
data: locomo,adversarial=false:data/locomo
split: {by: user, validation: 0, test: 0.25}
compressor: {vectors: 64, width: 576}
writer:
  extractive: {evidence: 3}
prompts: {teacher_open: Answer briefly.}
reader: {text_tokens: 72}
buckets: 2
evaluation: {controls: [shuffled, "null", text]}
stages:
  align: {updates: 600}
  reader: {updates: 120, learning_rate: 5.0e-4}
  on_policy: null
