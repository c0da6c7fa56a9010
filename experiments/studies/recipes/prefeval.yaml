# SmolLM2-135M on PrefEval's stated preferences: 6 topics train, 3 chose the settings, and 8 test.
extends: personamem.yaml
data: prefeval,form=explicit:data/prefeval
split: {test: 0.5}
compressor: {vectors: 64}
writer: {notes: {embedder: null}}  # A history is a sentence or two, so there is nothing to rank.
inference_batch_size: 8
stages:
  choice:
    {epochs: 1, buckets: 3, learning_rate: 3.0e-4, schedule: linear, warmup_share: 0.1, temperature: 2, select: last}
