extends: _paper.yaml
backbone: Qwen/Qwen3-4B
data: personamem:data/personamem/questions_32k.csv
