extends: locomo-smollm2-135m
backbone: HuggingFaceTB/SmolLM2-360M-Instruct
