"""Histories, the questions asked about them, and a reader for each format."""

from memfold_jax.data.histories.reading import read_history
from memfold_jax.data.records import Dataset, Example, Message
from memfold_jax.data.sources import load_dataset

__all__ = ["Dataset", "Example", "Message", "load_dataset", "read_history"]
