# MemFold's loss, for a reader of the whole history. Name a MemFold run as stages.on_policy.teacher_run;
# without one, the untrained backbone teaches from the target memories.
extends: grpo
stages:
  on_policy: {updates: 369, batch_size: 2, schedule: linear, grpo_weight: 0.3, gated_weight: 0.02}
