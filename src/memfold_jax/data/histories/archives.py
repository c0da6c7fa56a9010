"""Finds the files that hold a history in a zip, in a zip within it, or in a folder of either."""

import contextlib
import functools
import io
import logging
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from memfold_jax.data.files import MAX_BYTES, Located, excerpt, read_bytes
from memfold_jax.errors import InputError

# Chat text shrinks far less than this. Small files are spared the check, as they cost little.
MAX_ZIP_RATIO = 200
RATIO_CHECKED_FROM = 2**24
TEXT_SUFFIXES = (".json", ".jsonl", ".txt", ".md")

_NESTED_ZIPS = 2
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_CONVERSATIONS = re.compile(r"conversations(?:-(\d{1,9}))?\.json", re.IGNORECASE)
# As in `data-batch-0001.zip`, or the folder that it was unpacked to. A date at the end is no such number.
_PART = re.compile(
    r"(.*(?:(?:batch|part)[-_ ]?|(?:chatgpt|conversations)[-_](?=0)))(\d{1,4})(?:\.zip)?(?:/.*)?",
    re.IGNORECASE,
)
_LISTED_ZIP = re.compile(rb'"([^"/]{1,255}\.zip)"')
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)

_log = logging.getLogger(__name__)


class _File(NamedTuple):
    path: PurePosixPath  # From the source, through any zips.
    place: str
    size: int
    stored: float  # The bytes of the disk that it takes.
    read: Callable[[], bytes]
    on_disk: Path | None = None


def history_files(path: Path, skipped: Counter[str]) -> Iterator[Located]:
    """Yields the name and the bytes of each file of a history. Nothing is unpacked to disk."""
    with contextlib.ExitStack() as opened:
        try:
            if folder := path.is_dir():
                files = _files_in(path)
            elif path.is_file() and _is_zip(path):
                files = _members(_on_disk(path, PurePosixPath()), opened)
            else:
                files = None
        except OSError as error:
            raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
        if not folder and (_shard_number(path.name) is not None or (files and _PART.fullmatch(path.name))):
            _log.warning("%s: this is one shard of an export. Name its folder to read them all.", path)
        if files is None:
            yield Located(str(path), read_bytes(path))
            return
        files = _with_inner_zips(files, path, opened)
        chosen = _export_files(files, path, skipped) or [_only_text(files, path, folder)]
        _require_within_limits(chosen, path)
        skipped.update("file other than the conversations" for _ in range(len(files) - len(chosen)))
        for file in chosen:
            yield Located(file.place, file.read())


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in _ZIP_MARKS


def _on_disk(file: Path, name: PurePosixPath) -> _File:
    size = file.stat().st_size
    return _File(name, str(file), size, size, functools.partial(read_bytes, file), file)


def _files_in(folder: Path) -> list[_File]:
    """Lists the files of a folder and of its subfolders, since unpacking often adds one level."""
    found = (file for pattern in ("*", "*/*") for file in sorted(folder.glob(pattern)) if file.is_file())
    files = (_on_disk(file, PurePosixPath(file.relative_to(folder).as_posix())) for file in found)
    return [file for file in files if not _is_system_file(str(file.path))]


def _members(file: _File, opened: contextlib.ExitStack) -> list[_File]:
    with _unzipping(file.place):
        archive = opened.enter_context(zipfile.ZipFile(file.on_disk or io.BytesIO(file.read())))
    members = archive.infolist()
    # A zip may overstate its members' compressed sizes, and may itself be compressed.
    share = file.stored / max(file.size, sum(member.compress_size for member in members))
    return [
        _File(
            file.path / member.filename.lstrip("/"),
            f"{file.place}, {member.filename}",
            member.file_size,
            member.compress_size * share,
            functools.partial(_inflated, archive, member, file.place),
        )
        for member in members
        if not member.filename.endswith("/") and not _is_system_file(member.filename)
    ]


def _inflated(archive: zipfile.ZipFile, member: zipfile.ZipInfo, place: str) -> bytes:
    if member.flag_bits & 1:
        raise InputError(f"{place}: {member.filename} needs a password. Unpack it, and name the result.")
    # Python inflates the other methods without a bound, or not at all.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(
            f"{place}: {member.filename} is compressed by a method other than Deflate. "
            "Unpack it, and name the result."
        )
    with _unzipping(place), archive.open(member) as file:
        # With a count, no more is inflated than the size that was checked, even if that is false.
        return file.read(member.file_size + 1)


@contextlib.contextmanager
def _unzipping(place: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except _ZIP_FAULTS as error:
        raise InputError(f"{place}: a damaged or incomplete zip ({error}). Download it again.") from None


def _with_inner_zips(files: list[_File], source: Path, opened: contextlib.ExitStack) -> list[_File]:
    """Replaces the zips that may hold the conversations by their members, until those are found."""
    inflated: list[_File] = []
    for _ in range(_NESTED_ZIPS):
        if any(_CONVERSATIONS.fullmatch(file.path.name) for file in files):
            break
        zips = [file for file in files if file.path.suffix.lower() == ".zip"]
        # The others hold attachments, which may be large, and may be exports themselves.
        named = [file for file in zips if "conversations" in file.path.name.lower()]
        parts = [file for file in zips if _PART.fullmatch(file.path.name)]
        texts = [file for file in files if file.path.suffix.lower() in TEXT_SUFFIXES]
        chosen = set(named or parts or (zips if len(texts) != 1 or texts[0].on_disk else ()))
        inflated += (file for file in chosen if not file.on_disk)
        _require_within_limits(inflated, source)
        files = [inner for file in files for inner in (_members(file, opened) if file in chosen else [file])]
    return files


def _export_files(files: Sequence[_File], source: Path, skipped: Counter[str]) -> list[_File]:
    """Returns `conversations.json` or its shards, of each part of one export, in order."""
    found = [file for file in files if _CONVERSATIONS.fullmatch(file.path.name)]
    found.sort(key=lambda file: (file.path.parent, _shard_number(file.path.name) or 0, file.path.name))
    folders = Counter(file.path.parent for file in found)
    parts = [part for folder in folders if (part := _PART.fullmatch(str(folder)))]
    numbers = {int(part[2]) for part in parts}
    one_series = len({part[1] for part in parts}) == 1 and len(numbers) == len(folders)
    whole_beside_another = any(
        folders[file.path.parent] > 1 and _shard_number(file.path.name) is None for file in found
    )
    if whole_beside_another or (len(folders) > 1 and not one_series):
        raise InputError(
            f"{source}: holds more than one export, with {found[0].path} and {found[-1].path}. "
            "Put one in a folder of its own, and name that."
        )
    shards = {number for file in found if (number := _shard_number(file.path.name)) is not None}
    missing = max(shards, default=-1) + 1 - len(shards)
    if one_series:
        missing += len(_expected_parts(parts[0][1], files, source) - numbers)
    if missing:
        skipped["missing shard"] += missing
    return found


def _expected_parts(series: str, files: Sequence[_File], source: Path) -> set[int]:
    """Returns the numbers up to the last part that is here, or that a manifest lists."""
    names = [str(file.path) for file in files]
    manifests = [
        file for file in files if file.path == PurePosixPath(series + "0").with_name("manifest.json")
    ]
    _require_within_limits(manifests, source)
    for manifest in manifests:
        listed = _LISTED_ZIP.findall(manifest.read())
        names += (str(manifest.path.parent / name.decode(errors="replace")) for name in listed)
    numbers = {int(part[2]) for name in names if (part := _PART.fullmatch(name)) and part[1] == series}
    return set(range(min([1, *numbers]), max(numbers, default=0) + 1))


def _only_text(files: Sequence[_File], source: Path, folder: bool) -> _File:
    if folder:
        raise InputError(f"{source}: this is a folder, without conversations.json. Name a file in it.")
    texts = [file for file in files if file.path.suffix.lower() in TEXT_SUFFIXES] or files
    if len(texts) != 1:
        raise InputError(
            f"{source}: a zip with neither conversations.json nor a single history, but "
            f"{excerpt([str(file.path) for file in texts])}. "
            "Unpack it, and name the history. Save a document or a workbook as UTF-8 text."
        )
    return texts[0]


def _shard_number(name: str) -> int | None:
    match = _CONVERSATIONS.fullmatch(name)
    return int(match[1]) if match and match[1] else None


def _is_system_file(name: str) -> bool:
    """Tells whether this is one of the files that macOS adds to zips and folders."""
    return name.startswith("__MACOSX/") or PurePosixPath(name).name.startswith(("._", ".DS_Store"))


def _require_within_limits(files: Sequence[_File], source: Path) -> None:
    size = sum(file.size for file in files)
    if size > MAX_BYTES:
        raise InputError(
            f"{source}: its conversations take {size:,} bytes unzipped, over the limit of {MAX_BYTES:,}. "
            "Unpack it, and give fewer of them."
        )
    if size > max(RATIO_CHECKED_FROM, MAX_ZIP_RATIO * sum(file.stored for file in files)):
        raise InputError(
            f"{source}: would unzip to {size:,} bytes, over the limit of {MAX_ZIP_RATIO} times its size. "
            "If you trust it, unpack it and name the result."
        )
