"""How the authors score their PersonaMem checkpoints. A bundle's files do not record it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from memfold_jax.recipes.loading import load_recipe

# As the released bundles' folders and the recipes name them.
_BACKBONES = ("qwen3-4b", "qwen2.5-3b", "qwen2.5-7b")


def authors_protocol(folder: Path, backbone: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """Returns sections of a recipe, or none if the user has named data other than PersonaMem.

    The length is that of the user's `data`, or else the one in the names of the bundle's folders.
    """
    data = str(given.get("data", ""))
    if data and not re.match(r"\s*personamem\s*[,:]", data, re.IGNORECASE):
        return {}
    lengths = re.findall(r"(?:size=|questions_|personamem-)(32k|128k)", f"{folder.absolute()} {data}".lower())
    length = lengths[-1] if lengths else "32k"
    family = next((name for name in _BACKBONES if name in backbone.lower()), _BACKBONES[-1])
    paper = load_recipe(f"personamem-{length}-{family}")
    return {
        "data": paper.data,
        "split": {"by": paper.split.by},
        "yarn": paper.yarn and paper.yarn.model_dump(),
        "writer": {"max_tokens": paper.writer.max_tokens},
        "reader": {"labels": f"authors-{length}"},
        "evaluation": {"option_orders": paper.evaluation.option_orders},
        "sizes": paper.sizes.model_dump(),
    }
