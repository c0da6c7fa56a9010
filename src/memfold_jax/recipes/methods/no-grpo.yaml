stages: {on_policy: {grpo_weight: 0}}
