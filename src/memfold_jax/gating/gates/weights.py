"""Loads and applies the weights of the gates that run without an LLM.

The built-in weights were fitted on 16 synthetic users, and on 15 made of LongMemEval (Wu et al., MIT),
Synthetic-Persona-Chat (Jandaghi et al., CC BY 4.0) and model-written errands.
"""

from pathlib import Path
from typing import Literal

import numpy as np
from jaxtyping import Float
from pydantic import Field
from scipy.special import expit

from memfold_jax.data.files import fields_of, read_json
from memfold_jax.errors import InputError, require_format
from memfold_jax.gating.settings import GatingSettings
from memfold_jax.gating.vectors import MINILM, WORDS
from memfold_jax.settings import Settings, validated

BUILT_IN = {
    embedder: Path(__file__).parent / "built_in" / f"{name}.json"
    for embedder, name in ((MINILM, "minilm"), (WORDS, "words"))
}


class Weights(Settings):
    """Holds logistic models, each as a weight for every feature and then the bias."""

    format: Literal[1] = 1
    embedder: str
    structure: float  # The similarity from which two sessions are one project.
    context: tuple[float, ...] = Field(min_length=4, max_length=4)
    link: tuple[float, ...] = Field(min_length=4, max_length=4)  # Two sessions are of one project.
    topic: tuple[float, ...] = Field(min_length=3, max_length=3)  # They are of one domain.
    single: tuple[float, ...] = Field(min_length=2)  # On the session's vector.


def predict(model: tuple[float, ...], features: Float[np.ndarray, "*rows F"]) -> Float[np.ndarray, "*rows"]:
    if features.shape[-1] != len(model) - 1:
        raise InputError(
            f"The gate has {len(model) - 1} weights for {features.shape[-1]} features. "
            "Fit it again with `memfold gate fit`."
        )
    return expit(features @ np.array(model[:-1]) + model[-1])


def load_weights(settings: GatingSettings) -> Weights:
    remedy = "Fit some with `memfold gate fit`, and name their file in the setting `weights`."
    if settings.weights is None and settings.embedder not in BUILT_IN:
        raise InputError(f"The gates have no built-in weights for the embedder {settings.embedder}. {remedy}")
    path = Path(settings.weights or BUILT_IN[settings.embedder])
    fields = fields_of(read_json(path), str(path), "the object that `memfold gate fit` writes")
    require_format(fields.get("format"), 1, path)
    weights = validated(Weights, fields, str(path))
    if weights.embedder != settings.embedder:
        raise InputError(f"{path}: fitted for {weights.embedder}, not {settings.embedder}. {remedy}")
    return weights
