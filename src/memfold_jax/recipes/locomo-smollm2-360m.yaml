# The same for the larger model, whose updates take nearly three times as long.
extends: locomo-smollm2-135m
backbone: HuggingFaceTB/SmolLM2-360M-Instruct
mix: []
evaluation: {controls: [shuffled], browse: 0}
stages:
  reader: {updates: 120}
