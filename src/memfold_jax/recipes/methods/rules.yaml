# HiPS-style: the LLM writer updates a bounded memory under rules, and both learn from the reader's answers.
writer: {plugin: {use: "memfold_jax.rules:RuleWriter", options: {writer: llm}}}
stages: {writer: {}, writer_policy: {}}
