extends: _paper.yaml
backbone: Qwen/Qwen2.5-7B-Instruct
data: personamem:data/personamem/questions_32k.csv
