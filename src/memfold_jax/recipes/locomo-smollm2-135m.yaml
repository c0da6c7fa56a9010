# The real LoCoMo, for two CPU cores. Two conversations test, and the others train.
extends: _anchored.yaml
data: locomo,adversarial=false:data/locomo
split: {test_users: [conv-42, conv-43]}
mix:  # LoCoMo has no assistant, and its questions have no date and are never in the first person.
  - {data: "chat,train=260,test=0,unanswerable=0.06,general=0,across_sessions=0.3,dated=0.8"}
  - {data: "squad:data/squadshifts/reddit_v1.0.json.gz", examples: 1300}
  - {data: "squad:data/squadshifts/amazon_reviews_v1.0.json.gz", examples: 1300}
  - {data: "laps:data/laps", examples: 200}
encoder: {layer: final}
compressor: {scorer_width: 64, order: relevance}
evaluation: {controls: [shuffled, text, cut_text], browse: 8}
stages:
  scorer: {epochs: 5, buckets: 3}
  reader:
    updates: 600
    batch_size: 8
    learning_rate: 1.0e-3
    stop_weight: 0.2
    min_support: 0.5
    max_answer_tokens: 16
