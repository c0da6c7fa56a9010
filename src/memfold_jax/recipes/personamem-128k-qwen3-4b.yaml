# The paper gives no settings for 128k, so these are those of 32k.
extends: personamem-32k-qwen3-4b
data: personamem:data/personamem/questions_128k.csv
sizes: {history_tokens: 131072}
# Qwen publishes YaRN at a factor of 4. A little more leaves room for the prompt and the memory.
yarn: {factor: 4.25, original_window: 32768}
