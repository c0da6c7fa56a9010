# The real LoCoMo, for two CPU cores. Two conversations test, and the others train.
extends: _anchored.yaml
data: locomo,adversarial=false:data/locomo
split: {test_users: [conv-42, conv-43]}
evaluation: {controls: [shuffled, text, cut_text]}
stages:
  reader: {epochs: 1, min_support: 0.5, max_answer_tokens: 16}
