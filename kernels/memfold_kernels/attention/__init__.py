"""Cross-attention: one file for each implementation, and the choice among them."""
