stages: {on_policy: {gated_weight: 0}}
