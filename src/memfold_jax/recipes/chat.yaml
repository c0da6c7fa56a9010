# Trains recall, following changes and advice on model-written chats. It needs no data files.
extends: _anchored.yaml
backbone: HuggingFaceTB/SmolLM2-360M-Instruct
data: chat,train=700,test=32,unanswerable=0.15,general=0.02,scenes=0.75
mix:
  - {data: lives}
  - {data: "advice,train=200,test=0"}
lora: {rank: 6}  # So that the package can hold both adapters.
writer: {notes: {tokens: 176}}  # From much longer notes, the vectors drop words that decide an answer.
encoder: {layer: 4}
compressor: {vectors: 128, scorer_width: 64}
reader: {text_tokens: 48, text_budget: 160}  # The budget spares the teacher long notes.
evaluation: {measure: contains, controls: [shuffled], browse: 8}
stages:
  scorer: {epochs: 3, buckets: 3, evidence_weight: 0.3}
  reader: {epochs: 1, batch_size: 8, learning_rate: 7.0e-4, buckets: 4, min_support: 0.7, max_answer_tokens: 44}
  on_policy:
    updates: 50  # After 100, replies had begun to drop their reasons.
    examples: 400
    samples: 6
    learning_rate: 5.0e-5
    accuracy_weight: 0
    rewards:
      - {use: "memfold_jax.reward:AdviceReward"}
      - {use: "memfold_jax.reward:MemoryAwareReward", weight: 0.2}
    teacher_reads_rubric: true
    teacher_cache_gib: 0
    select: last
