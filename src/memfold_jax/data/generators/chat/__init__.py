"""The generator of everyday chats."""

from memfold_jax.data.generators.chat.generation import ChatOptions, generate_chats

__all__ = ["ChatOptions", "generate_chats"]
