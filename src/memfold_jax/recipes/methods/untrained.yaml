# Drops every stage. The baselines start from this; alone, it scores a run given as `init`.
stages:
  {writer: null, reconstruction: null, warmup: null, align: null, scorer: null, reasoning: null, mapper: null,
   fields: null, teacher: null, reader: null, choice: null, writer_policy: null, on_policy: null}
