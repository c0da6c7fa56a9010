"""Where a benchmark's files are: at a local path, or under the name of its official copy on the hub."""

from pathlib import Path
from typing import ClassVar, get_args

from memfold_jax.runtime.hub import download
from memfold_jax.settings import Settings


class ReaderOptions(Settings):
    """Holds the `KEY=VALUE` options of a format."""

    hub_is_whole: ClassVar[bool] = True  # Whether the hub's copy can stand in for a missing path.

    def hub_files(self) -> dict[str, list[str]]:
        """Returns the files to download for each hub name. The first is read, unless it is a pattern."""
        return {}


def hub_copy(path: Path, options: ReaderOptions) -> tuple[str, list[str], Path] | None:
    """Returns the hub name and files that would supply a missing path, and the folder to put them in."""
    sizes = (
        get_args(get_args(field.annotation)[0]) if (field := type(options).model_fields.get("size")) else ()
    )
    for sized in (options, *(options.model_copy(update={"size": size}) for size in sizes)):
        for name, patterns in sized.hub_files().items():
            if path.name in patterns:
                return name, patterns, path.parent
    if path.suffix or not (options.hub_is_whole and options.hub_files()):
        return None
    return *next(iter(options.hub_files().items())), path


def locate(path: str, options: ReaderOptions) -> Path:
    """Returns the local path. Only official names are downloaded, so a typo never becomes a request."""
    local, patterns = Path(path).expanduser(), options.hub_files().get(path)
    if patterns is None or local.exists():
        return local
    failure = f"{path}: the hub did not supply this data set"
    remedy = f"Download {', '.join(patterns)} from it, and give their folder."
    folder = download(path, patterns, failure, remedy, repo_type="dataset")
    return folder if "*" in patterns[0] else folder / patterns[0]
