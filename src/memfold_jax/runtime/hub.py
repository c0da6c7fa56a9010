"""Finding a model's files, in a folder or on the hub."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from memfold_jax.errors import InputError


def revision_of(name: str) -> str | None:
    """The hub's commit that the local cache holds for this name. A folder has none. It makes no request."""
    from huggingface_hub import try_to_load_from_cache

    try:
        file = None if Path(name).expanduser().is_dir() else try_to_load_from_cache(name, "config.json")
    except (OSError, ValueError):
        return None
    return Path(file).parent.name if isinstance(file, str) else None


def model_folder(name: str | Path, patterns: Sequence[str], is_complete: Callable[[Path], bool]) -> Path:
    """The folder itself, a complete copy in the hub's local cache (with no request), or a new download."""
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    from huggingface_hub import snapshot_download

    try:
        cached = Path(snapshot_download(str(name), allow_patterns=list(patterns), local_files_only=True))
        if is_complete(cached):
            return cached
    except (OSError, ValueError):
        pass  # Not cached, or not a hub name: the download says which.
    with downloading(
        f"{name}: there is no such folder, and the hub did not supply a model of that name",
        "Check the name, or give a folder with its files.",
    ):
        return Path(snapshot_download(str(name), allow_patterns=list(patterns)))


@contextmanager
def downloading(failure: str, remedy: str) -> Iterator[None]:
    """Turns a failed download into an InputError that gives the reason between these two."""
    try:
        yield
    except Exception as error:  # The errors are those of its transports, which change with the hub's version.
        kind = type(error).__name__
        reason = (str(error).strip() or kind).splitlines()[0]
        if kind == "ProxyError":
            reason, remedy = f"the proxy refused: {reason}", f"Check HTTPS_PROXY and NO_PROXY. {remedy}"
        raise InputError(f"{failure} ({reason}). {remedy}") from error
