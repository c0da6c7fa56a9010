"""A backbone run over many prompts from the host: batching, the prefix tree and the language model."""
