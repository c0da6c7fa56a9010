# The same for the larger model, whose updates take twice as long.
extends: locomo-smollm2-135m
backbone: HuggingFaceTB/SmolLM2-360M-Instruct
evaluation: {controls: [shuffled], browse: 0}
stages:
  reader: {updates: 220}
