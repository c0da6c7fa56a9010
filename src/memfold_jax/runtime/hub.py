"""Finding a model's files, in a folder or on the hub."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm

from memfold_jax.errors import InputError


class _PassingBar(tqdm):
    """Leaves no line behind, since the client makes bars for cached files too."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        options.update(leave=False, disable=None)
        super().__init__(*arguments, **options)


def revision_of(name: str) -> str | None:
    """Returns the commit that the hub's local cache holds for this name, if any. It makes no request."""
    from huggingface_hub import try_to_load_from_cache

    try:
        file = None if Path(name).expanduser().is_dir() else try_to_load_from_cache(name, "config.json")
    except (OSError, ValueError):
        return None
    return Path(file).parent.name if isinstance(file, str) else None


def model_folder(name: str | Path, patterns: Sequence[str], *, revision: str | None = None) -> Path:
    """Returns the folder itself, or else the hub's snapshot at `revision`, by default its newest.

    Where the hub cannot be reached, its client returns the copy in its cache.
    """
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    failure = f"{name}: there is no such folder, and the hub did not supply a model of that name"
    remedy = "Check the name, or give a folder with its files."
    return download(str(name), patterns, failure, remedy, revision=revision)


def download(name: str, patterns: Sequence[str], failure: str, remedy: str, **options: Any) -> Path:
    """Downloads a snapshot. If that fails, the error gives the reason between `failure` and `remedy`."""
    from huggingface_hub import snapshot_download

    with hub_errors(failure, remedy):
        return Path(snapshot_download(name, allow_patterns=list(patterns), tqdm_class=_PassingBar, **options))


@contextmanager
def hub_errors(failure: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # The errors are those of its transports, which change with the hub's version.
        kind = type(error).__name__
        reason = (str(error).strip() or kind).splitlines()[0]
        if kind == "ProxyError":
            reason, remedy = f"the proxy refused: {reason}", f"Check HTTPS_PROXY and NO_PROXY. {remedy}"
        raise InputError(f"{failure} ({reason}). {remedy}") from error
