"""The compressors, which turn notes into soft vectors. `base` has their interface."""
