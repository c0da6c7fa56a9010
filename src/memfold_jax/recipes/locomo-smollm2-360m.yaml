# The same for the larger model, which takes about three times as long.
extends: locomo-smollm2-135m
backbone: HuggingFaceTB/SmolLM2-360M-Instruct
evaluation: {controls: [shuffled], browse: 0}
