# A moving average of the reader, shown a correct rollout, adds to each token's advantage.
extends: grpo
stages:
  on_policy: {objective: sdpo, updates: 369, batch_size: 2, schedule: linear}
