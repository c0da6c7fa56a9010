# The paper gives no settings for 128k, so these are those of 32k.
extends: personamem-32k-qwen2.5-3b
data: personamem:data/personamem/questions_128k.csv
