extends: _paper.yaml
backbone: Qwen/Qwen2.5-3B-Instruct
data: personamem:data/personamem/questions_32k.csv
