"""The writers, which note what a history says. `base` has their interface."""
