# The reward study, sized for two CPU cores. experiments/studies/reward.py supplies the data, and runs the stages apart.
extends: chat
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
mix: []
lora: {rank: 16}
compressor: {vectors: 20, scorer_width: 0}
writer:
  notes: {tokens: 32, embedder: null}
reader: {text_tokens: 10}
evaluation: {limit: 2, controls: [], browse: 0}  # The study scores its own questions.
inference_batch_size: 32
stages:
  scorer: null
  reader:
    {updates: 60, buckets: 1, learning_rate: 1.0e-3, compressor: none, min_support: 0, max_answer_tokens: 10}
  on_policy:
    {updates: 16, samples: 4, learning_rate: 1.0e-4, grpo_weight: 1.0, gated_weight: 0, rewards: []}
