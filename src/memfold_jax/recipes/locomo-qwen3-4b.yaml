# The session variant on LoCoMo. Score it on LongMemEval with reader.reads=both.
# The paper's writer targets came from a large model: name yours with writer.targets.endpoint or .file.
extends: personamem-32k-qwen3-4b+sessions
data: locomo,adversarial=false:data/locomo
split: {by: user, validation: 0.1, test: 0.1}
writer: {window: 12544}  # A session of up to 4,096 tokens, with its prompt and its records.
reader: {text_tokens: 128}
evaluation: {option_orders: 0}
sizes: {sessions_per_history: 32, memory_tokens: 2048, train_examples: 1146, validation_examples: 150, test_examples: 150}
