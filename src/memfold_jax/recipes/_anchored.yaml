# What the recipes for real text share: dated notes, whose own embeddings stand before the question.
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
dtype: float32
lora: {dropout: 0}
compressor: {kind: anchored, vectors: 64, width: 128, heads: 2}
writer: {kind: notes}
prompts:  # Every token here is paid for in every update.
  reader_system: ""
  reader_open: "Question: {question}"
  answer_lead: "Answer:"
reader: {answer: text, place: question, text_tokens: 20}
buckets: 1
inference_batch_size: 16
stages:
  reader:
    batch_size: 4
    learning_rate: 5.0e-4
    compressor_learning_rate: 1.0e-3
    anchor_weight: 0
    schedule: linear
    warmup_share: 0.05
    select: last
