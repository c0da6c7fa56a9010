"""What the importer needs of either variant's compressor files."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from memfold_jax.bundles.tensors import Links

# Far above any real size, and low enough that a model's shapes can be worked out at once.
MAX_SIZE, MAX_LAYERS = 2**20, 256
Size = Annotated[int, Field(gt=0, le=MAX_SIZE)]


class Part(NamedTuple):
    path: Path
    tensors: Mapping[str, Any]
    links: Links


class SavedCompressor(NamedTuple):
    """Holds a variant's tensors, and settings that are named by their dotted place in a recipe."""

    parts: tuple[Part, ...]
    model_width: int  # Of the backbone that it was made for.
    settled: dict[str, Any]
    unsettled: dict[str, str]  # Those that have no safe default, and why the files do not give them.
    assumed: dict[str, Any]  # Sections of a recipe, as the authors' code has them.
    writer_caveat: str = ""  # Holds for a bundle without our recipe, unless the user chose the writer.
