"""Finding a model's files, in a folder or on the hub."""

from collections.abc import Callable, Sequence
from pathlib import Path

from memfold_jax._errors import InputError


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
    import httpx
    from huggingface_hub import snapshot_download

    try:
        cached = Path(snapshot_download(str(name), allow_patterns=list(patterns), local_files_only=True))
        if is_complete(cached):
            return cached
    except (OSError, ValueError):
        pass  # Not cached, or not a hub name: the download says which.
    try:
        return Path(snapshot_download(str(name), allow_patterns=list(patterns)))
    except (OSError, ValueError, httpx.HTTPError) as error:
        raise InputError(
            f"{name}: there is no such folder, and the hub did not supply a model of that name "
            f"({str(error).strip().splitlines()[0]}). Check the name, or give a folder with its files."
        ) from error
