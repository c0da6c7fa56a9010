"""Which of a writer's settings name an embedder, and which of those it answers with."""

from memfold_jax.memory.writers.settings import WriterSettings

EMBEDDER_SECTIONS = ("extractive", "notes", "retrieval")


def sections_in_use(settings: WriterSettings) -> list[str]:
    """Returns the sections whose embedder a trained model may need. A plug-in can reach them all."""
    return [section for section in EMBEDDER_SECTIONS if settings.kind in (section, "plugin")]
