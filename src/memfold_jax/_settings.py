"""The base of every section of a recipe."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """Immutable, and so usable as a static argument of `jax.jit`. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
