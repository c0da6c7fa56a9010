# The paper's recipes for rehearsal.py, which adds a tiny backbone. The data and batches are at full size.
base: personamem-32k-qwen2.5-3b
overrides:
  - dtype=float32
  - encoder.layer=1
  - "compressor={width: 16, heads: 1}"
  - writer.extractive.embedder=null
  - writer.retrieval.embedder=null
groups: {}
methods:
  memfold:  # Each stage goes a few updates into its second epoch, in which nothing should compile.
    - writer.max_tokens=640  # A random writer never stops before its limit.
    - stages.writer.updates=20
    - stages.reconstruction.updates=130
    - stages.warmup.updates=12
    - stages.reasoning.updates=500
    - stages.reader.updates=130
    - stages.on_policy.updates=130
  xrag: [buckets=1, fold.options.embedder=null, stages.reconstruction.updates=4, stages.reader.updates=4]
  grpo: [buckets=1, stages.on_policy.updates=4]
vectors: []
seeds: []
probe_users: 0
