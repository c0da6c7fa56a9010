# A memory for ordinary chats, learned from generated ones. It needs no data files, and two CPU cores.
extends: _anchored.yaml
backbone: HuggingFaceTB/SmolLM2-360M-Instruct
data: chat,train=700,test=32,unanswerable=0.19,general=0.04,scenes=0.75
writer:
  notes: {tokens: 96, margin: 4, order: time}
evaluation: {measure: contains, controls: [shuffled], browse: 8}
stages:
  reader: {epochs: 1, buckets: 5, min_support: 1.0, max_answer_tokens: 10}
  on_policy:  # Distillation in place of the gated loss, as chosen on real text.
    {updates: 2, samples: 4, learning_rate: 2.0e-5, gated_weight: 0, distill_weight: 1, select: last, teacher_cache_gib: 0}
