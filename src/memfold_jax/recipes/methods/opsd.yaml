# The frozen backbone, shown the right answer, scores the reader's samples over the whole vocabulary.
extends: grpo
stages:
  on_policy: {objective: opsd, updates: 500, temperature: 1.1, top_p: 0.95, top_k: 20, clip_norm: 0.1}
