"""The generator of everyday chats."""

from memfold_jax.data.chat._generation import ChatOptions, generate_chats

__all__ = ["ChatOptions", "generate_chats"]
