"""What a model noted for one question, and the file that keeps it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
from jaxtyping import Float

from memfold_jax.runtime.array_files import ArrayFile

_FILE = ArrayFile(
    name="memory",
    format_key="memfold_memory",
    format=1,
    remedy="Give a file that Memory.save wrote, or call remember again.",
    guarded=lambda notes: notes["model"],
)


@dataclass(frozen=True, eq=False)
class Memory:
    """What was noted for one question: as JSON text, and folded into the K vectors that the reader sees.

    Attributes:
      text: The notes. With `writer.kind=direct` there are none. A baseline that reads text finds it here.
      vectors: The soft vectors, in float32. A baseline that reads text has none.
    """

    text: str
    vectors: Float[np.ndarray, "K D"]
    _maker: str = field(default="", repr=False, kw_only=True)  # Empty in one built from the user's arrays.

    def save(self, path: str | Path) -> None:
        """Writes one safetensors file, whole or not at all.

        Args:
          path: The file, which `Memory.load` opens.
        """
        text = np.frombuffer(self.text.encode(errors="surrogatepass"), np.uint8)
        vectors = np.asarray(self.vectors, np.float32)
        _FILE.save(path, {"text": text, "vectors": vectors}, {"model": self._maker})

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Opens a saved memory.

        Args:
          path: What `save` wrote.

        Returns:
          The memory, which only the model that made it will answer from.
        """
        arrays, notes = _FILE.load(path)
        text = arrays["text"].tobytes().decode(errors="surrogatepass")
        return cls(text, arrays["vectors"], _maker=notes["model"])
