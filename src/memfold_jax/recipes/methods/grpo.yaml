extends: full-text
lora: {rank: 64, alpha: 128}
stages:
  on_policy: {learning_rate: 5.0e-6, updates: 1000, temperature: 1.2, top_p: 1, grpo_weight: 1, gated_weight: 0}
