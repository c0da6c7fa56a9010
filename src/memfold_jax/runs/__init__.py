"""Private: the run folder, its recipe and its checkpoints."""
