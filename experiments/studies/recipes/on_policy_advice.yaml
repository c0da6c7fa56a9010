# The start of the study of on-policy advice. experiments/studies/on_policy_advice.py trains its arms on from it.
extends: chat
backbone: HuggingFaceTB/SmolLM2-135M-Instruct
data: advice,part=supervised,train=2400,test=1
mix: []
lora: {rank: 16}
compressor: {vectors: 48}
evaluation: {controls: [], browse: 0}  # The study scores its own requests.
stages:
  on_policy: null
