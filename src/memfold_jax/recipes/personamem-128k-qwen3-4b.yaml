# The paper gives no settings for 128k. YaRN and the writer's budget are those of the authors' code.
extends: personamem-32k-qwen3-4b
data: personamem:data/personamem/questions_128k.csv
sizes: {history_tokens: 131072, train_examples: 2221, validation_examples: 273, test_examples: 233}
yarn: {factor: 4.5, original_window: 32768, writer_only: true}
writer: {max_tokens: 1024}
