# The reward study, sized for two CPU cores. experiments/reward.py supplies the data, and runs the stages apart.
extends: chat
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
compressor: {vectors: 20}
writer:
  notes: {tokens: 32, margin: null, embedder: null}
reader: {text_tokens: 10}
evaluation: {limit: 2, controls: [], browse: 0}  # The study scores its own questions.
inference_batch_size: 32
stages:
  reader: {updates: 60, batch_size: 8, buckets: 1, learning_rate: 1.0e-3, compressor: none, min_support: 0}
  on_policy:
    {updates: 16, batch_size: 4, samples: 4, learning_rate: 1.0e-4, grpo_weight: 1.0, distill_weight: 0}
