# The real LoCoMo, for two CPU cores. Two conversations test, and the others train.
extends: _anchored.yaml
data: locomo,adversarial=false:data/locomo
split: {test_users: [conv-42, conv-43]}
mix:  # LoCoMo has no assistant, and its questions have no date and are never in the first person.
  - {data: "chat,train=260,test=0,unanswerable=0.06,general=0,across_sessions=0.3,dated=0.8"}
evaluation: {controls: [shuffled, text, cut_text], browse: 8}
stages:
  reader: {updates: 300, min_support: 0.5, max_answer_tokens: 16}
