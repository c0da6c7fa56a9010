"""Finds the files that hold a history in a zip, or in the folder that one was unpacked to."""

import logging
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from memfold_jax._errors import InputError
from memfold_jax.data._files import MAX_BYTES, Located, decode_text, excerpt, read_text

# Chat text shrinks far less than this. Small files are spared the check, as they cost little.
MAX_ZIP_RATIO = 200
RATIO_CHECKED_FROM = 2**24

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_CONVERSATIONS = re.compile(r"conversations(?:-(\d{1,9}))?\.json", re.IGNORECASE)
_TEXT_SUFFIXES = (".json", ".jsonl", ".txt", ".md")
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)
_OTHER_FILE = "file other than the conversations"

_log = logging.getLogger(__name__)


def history_texts(path: Path, skipped: Counter[str]) -> Iterator[Located]:
    """The name and the text of each file of a history. Nothing is unpacked to disk."""
    try:
        folder, zipped = path.is_dir(), path.is_file() and _is_zip(path)
        files = _files_in(path) if folder else {}
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if folder:
        yield from _folder_texts(path, files, skipped)
    elif zipped:
        yield from _zip_texts(path, skipped)
    else:
        yield Located(str(path), read_text(path))
        if _shard_number(path.name) is not None:
            _log.warning("%s: this is one shard of an export. Name its folder to read them all.", path)


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in _ZIP_MARKS


def _files_in(folder: Path) -> dict[str, int]:
    """Sizes by name. Unpacking often adds one level of folders."""
    files = (file for pattern in ("*", "*/*") for file in folder.glob(pattern) if file.is_file())
    sizes = {file.relative_to(folder).as_posix(): file.stat().st_size for file in files}
    return {name: size for name, size in sizes.items() if not _is_system_file(name)}


def _folder_texts(folder: Path, sizes: dict[str, int], skipped: Counter[str]) -> Iterator[Located]:
    names = _export_files(list(sizes), folder, skipped)
    if not names:
        raise InputError(f"{folder}: this is a folder, without conversations.json. Name a file in it.")
    _require_within_limit(sum(sizes[name] for name in names), folder)
    skipped.update(_OTHER_FILE for _ in range(len(sizes) - len(names)))
    for name in names:
        yield Located(str(folder / name), read_text(folder / name))


def _zip_texts(path: Path, skipped: Counter[str]) -> Iterator[Located]:
    try:
        with zipfile.ZipFile(path) as archive:
            for member in _history_members(archive, path, skipped):
                name = f"{path}, {member.filename}"
                with archive.open(member) as file:
                    # With a count, no more is inflated than the size that was checked, even if that is false.
                    data = file.read(member.file_size + 1)
                yield Located(name, decode_text(data, name))
    except InputError:
        raise
    except _ZIP_FAULTS as error:
        raise InputError(f"{path}: a damaged or incomplete zip ({error}). Download it again.") from None


def _history_members(archive: zipfile.ZipFile, path: Path, skipped: Counter[str]) -> list[zipfile.ZipInfo]:
    files = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/") and not _is_system_file(member.filename)
    ]
    listed = [member.filename for member in files]
    members = list(map(archive.getinfo, _export_files(listed, path, skipped) or [_only_text(listed, path)]))
    unzipped = sum(member.file_size for member in members)
    _require_within_limit(unzipped, path)
    zipped = min(sum(member.compress_size for member in members), path.stat().st_size)
    if unzipped > max(RATIO_CHECKED_FROM, MAX_ZIP_RATIO * zipped):
        raise InputError(
            f"{path}: would unzip to {unzipped:,} bytes, over the limit of {MAX_ZIP_RATIO} times its size. "
            "If you trust it, unpack it and name the result."
        )
    for member in members:
        if member.flag_bits & 1:
            raise InputError(f"{path}: {member.filename} needs a password. Unpack it, and name the result.")
        # Python inflates the other methods without a bound, or not at all.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(
                f"{path}: {member.filename} is compressed by a method other than Deflate. "
                "Unpack it, and name the result."
            )
    skipped.update(_OTHER_FILE for _ in range(len(files) - len(members)))
    return members


def _export_files(names: Sequence[str], source: Path, skipped: Counter[str]) -> list[str]:
    """`conversations.json`, or its shards in order."""
    found = sorted(name for name in names if _CONVERSATIONS.fullmatch(PurePosixPath(name).name))
    shards = {number: name for name in found if (number := _shard_number(name)) is not None}
    if len(found) > 1 and (len(shards) < len(found) or len({PurePosixPath(n).parent for n in found}) > 1):
        raise InputError(
            f"{source}: holds more than one export, with {found[0]} and {found[-1]}. "
            "Put one in a folder of its own, and name that."
        )
    if missing := max(shards, default=-1) + 1 - len(shards):
        skipped["missing shard"] += missing
    return [shards[number] for number in sorted(shards)] or found


def _only_text(names: Sequence[str], path: Path) -> str:
    texts = [name for name in names if name.lower().endswith(_TEXT_SUFFIXES)] or names
    if len(texts) != 1:
        raise InputError(
            f"{path}: a zip with neither conversations.json nor a single history, but {excerpt(texts)}. "
            "Unpack it, and name the history. Save a document or a workbook as UTF-8 text."
        )
    return texts[0]


def _shard_number(name: str) -> int | None:
    match = _CONVERSATIONS.fullmatch(PurePosixPath(name).name)
    return int(match[1]) if match and match[1] else None


def _is_system_file(name: str) -> bool:
    """macOS adds these to the zips and folders that it touches."""
    return name.startswith("__MACOSX/") or PurePosixPath(name).name.startswith(("._", ".DS_Store"))


def _require_within_limit(size: int, source: Path) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"{source}: its conversations take {size:,} bytes unzipped, over the limit of {MAX_BYTES:,}. "
            "Give fewer of them."
        )
