"""The one place that turns users' files into text, JSON values and table rows."""

import csv
import functools
import gzip
import io
import itertools
import json
import math
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from memfold_jax.errors import InputError

MAX_BYTES = 2**30
MAX_DEPTH = 64

_GZIP_MARK = b"\x1f\x8b"
_ARCHIVE_MARKS = (b"PK\x03\x04", _GZIP_MARK)
_PARQUET_MARK = b"PAR1"
_DELIMITERS = ",;\t|"
_HEADER_SEARCH_ROWS = 50
# Files joined end to end keep their byte-order marks.
_VALUE_START = re.compile(r"[^\s\ufeff]")
_WHOLE_NUMBER = re.compile(r"(-?\d+)\.0")


class Located(NamedTuple):
    """Pairs a value with the words by which an error message points to it."""

    place: str
    value: Any


def read_text(path: Path) -> str:
    """Returns the text of a UTF-8, UTF-16 or UTF-32 file, with `\\n` for every line end."""
    return decode_text(read_bytes(path), str(path))


def decode_text(data: bytes, source: str) -> str:
    if data.startswith(_ARCHIVE_MARKS):
        raise InputError(f"{source}: this is an archive or a workbook. Unpack it, or save it as UTF-8 text.")
    if is_parquet(data):
        raise InputError(f"{source}: this is a Parquet file, where text is needed. Save it as JSON or CSV.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        data, encoding = error.object, error.encoding  # `error.start` counts from after a UTF-8 mark.
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{source}, line {line}: byte 0x{data[error.start]:02x} is not valid {encoding.upper()}. "
            "Save the file as UTF-8."
        ) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{source}, line {line}: a NUL byte, so this is not text. Save the file as UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_json(path: Path) -> Any:
    """Returns the one JSON value in a file."""
    return parse_json(read_text(path), str(path))


def read_json_lines(path: Path) -> Iterator[Located]:
    """Yields the records of a JSON Lines file, the items of a JSON list, or the rows of a Parquet file."""
    data, name = read_bytes(path), str(path)
    if name.endswith(".gz") and data.startswith(_GZIP_MARK):
        data = _gunzipped(data, name)
    is_table = is_parquet(data)
    records = parquet_rows(data, name) if is_table else json_values(decode_text(data, name), name)
    del data  # The text is enough from here on.
    for place, value in records:
        if not is_table:
            require_unicode(value, place)
        if isinstance(value, list):
            yield from (Located(f"{place}, item {number}", item) for number, item in enumerate(value, 1))
        else:
            yield Located(place, value)


def _gunzipped(data: bytes, source: str) -> bytes:
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{source}: a damaged gzip file ({error}). Download it again.") from None
    if len(unpacked) > MAX_BYTES:
        raise InputError(f"{source}: unpacks to more than the limit of {MAX_BYTES:,} bytes. Split the file.")
    return unpacked


def is_parquet(data: bytes) -> bool:
    return data.startswith(_PARQUET_MARK) and b"\0" in data


def parquet_rows(data: bytes, source: str) -> list[Located]:
    try:
        import pyarrow.parquet
    except ImportError:
        raise InputError(f"{source}: reading Parquet needs PyArrow. Run `pip install pyarrow`.") from None
    try:
        table = pyarrow.parquet.ParquetFile(io.BytesIO(data))
        size = sum(table.metadata.row_group(group).total_byte_size for group in range(table.num_row_groups))
        rows = table.read().to_pylist() if size <= MAX_BYTES else None
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise InputError(f"{source}: not a Parquet file ({error}). Download it again.") from None
    if rows is None:
        raise InputError(f"{source}: unpacks to more than the limit of {MAX_BYTES:,} bytes. Split the file.")
    return [Located(f"{source}, row {number}", row) for number, row in enumerate(rows, 1)]


def parse_json(text: str, source: str) -> Any:
    """Returns the one JSON value in a text."""
    values = list(itertools.islice(json_values(text, source), 2))
    if not values:
        raise InputError(f"{source}: empty, where a JSON value is needed.")
    if len(values) > 1:
        raise InputError(f"{values[1].place}: a second JSON value begins here. Keep only one.")
    require_unicode(values[0].value, values[0].place)
    return values[0].value


def json_values(text: str, source: str) -> Iterator[Located]:
    """Yields each top-level value of a text, whether it takes one line or many."""
    decoder = json.JSONDecoder(object_pairs_hook=_object_without_repeats)
    line, previous, end = 1, 0, 0
    while start := _VALUE_START.search(text, end):
        line += text.count("\n", previous, start.start())
        previous = start.start()
        place = f"{source}, line {line}"
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            within = "" if error.lineno == line else f" in the value that begins on line {line}"
            raise InputError(
                f"{source}, line {error.lineno}, column {error.colno}: not valid JSON{within} "
                f"({error.msg.removesuffix(' at')}). Look for a missing bracket, a stray comma, "
                "a comment, a code fence, or quotes other than straight double ones."
            ) from None
        except RecursionError:
            raise too_deep(place) from None
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        except ValueError:
            raise InputError(f"{place}: a number is too long to read. Put it in quotes.") from None
        _require_shallow(value, place)
        yield Located(place, value)


def _require_shallow(value: Any, place: str, depth: int = 0) -> None:
    if not isinstance(value, dict | list):
        return
    if depth == MAX_DEPTH:
        raise too_deep(place)
    for item in value.values() if isinstance(value, dict) else value:
        _require_shallow(item, place, depth + 1)


def require_unicode(value: Any, place: str) -> None:
    """Refuses a text or JSON value with a lone surrogate, which no tokenizer or UTF-8 file takes."""
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        before = error.object[max(0, error.start - 30) : error.start]
        raise InputError(
            f"{place}: after {before!r} stands half of a character, \\u{ord(error.object[error.start]):04x} "
            "(a lone surrogate, as left by a cut emoji). Delete it."
        ) from None


def plain_values(value: Any, place: str, depth: int = 0) -> Any:
    """Turns the arrays and tables of NumPy, pandas and Arrow into lists, and their gaps into None."""
    if isinstance(value, str):
        return str(value) if hasattr(value, "dtype") else value
    if hasattr(value, "to_pylist"):
        value = value.to_pylist()
    elif hasattr(value, "columns") and hasattr(value, "to_dict"):
        value = value.to_dict("records")
    elif hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, Mapping | list | tuple):
        is_gap = (
            math.isnan(value) if isinstance(value, float) else type(value).__name__ in ("NAType", "NaTType")
        )
        return None if is_gap else value
    if depth == MAX_DEPTH:
        raise too_deep(place)
    if isinstance(value, Mapping):
        return {key: plain_values(item, place, depth + 1) for key, item in value.items()}
    return [plain_values(item, place, depth + 1) for item in value]


def fields_of(value: Any, place: str, expected: str) -> dict[str, Any]:
    """Returns an object's non-null fields by normalised name. `expected` describes it for an error."""
    if not isinstance(value, Mapping):
        raise InputError(f"{place}: found {excerpt(value)}. Write {expected}.")
    names = [_normal_name(str(key)) for key in value]
    if len(set(names)) < len(names):
        raise InputError(f"{place}: the key {_repeated(names)!r} is given in two spellings. Keep one.")
    return {name: item for name, item in zip(names, value.values(), strict=True) if item is not None}


def has_field(value: Mapping[Any, Any], name: str) -> bool:
    """Tells whether an object has the field, even as a null, which `fields_of` would drop."""
    return name in value or any(_normal_name(str(key)) == name for key in value)


def read_table(path: Path, columns: Sequence[str]) -> list[Located]:
    """Returns the named columns of each row of a CSV file, as a dict of stripped cells.

    The header is the first row that has all the columns, which also settles the delimiter.
    """
    text = read_text(path)
    delimiter, header_line, header = _find_header(text, path, columns)
    if repeated := [name for name in columns if header.count(name) > 1]:
        raise InputError(f"{path}, line {header_line}: two columns are named {repeated[0]!r}. Keep one.")
    positions = {name: header.index(name) for name in columns}
    rows = []
    for line, cells in _rows(text, path, delimiter):
        if line <= header_line or not any(cells) or list(map(_normal_name, cells)) == header:
            continue
        place = f"{path}, line {line}"
        if len(cells) <= max(positions.values()) or any(cells[len(header) :]):
            raise InputError(
                f"{place}: {len(cells)} cells under a header of {len(header)}, in {excerpt(cells)}. "
                f"Complete or delete the row, and put double quotes around any cell with {delimiter!r}."
            )
        rows.append(Located(place, {name: cells[position] for name, position in positions.items()}))
    return rows


def normal_label(label: str) -> str:
    """Returns one spelling of a name that groups records, since two could put a user in two splits.

    macOS may store an accent as a character of its own, and pandas writes 3.0 in a column with gaps.
    """
    whole = _WHOLE_NUMBER.fullmatch(label)
    return whole[1] if whole else unicodedata.normalize("NFC", label)


def excerpt(value: Any) -> str:
    """Returns enough of a value to recognise it in an error message."""
    shown = repr(value)
    return shown if len(shown) <= 60 else f"{shown[:57]}..."


def too_deep(place: str) -> InputError:
    return InputError(f"{place}: nested more than {MAX_DEPTH} levels deep. Flatten or remove that value.")


def read_bytes(path: Path) -> bytes:
    too_large = InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes. Split the file.")
    try:
        if getattr(path.stat(), "st_size", 0) > MAX_BYTES:
            raise too_large
        # Pipes and object stores give no `st_size`, so the limit is also applied while reading.
        with path.open("rb") as file, io.BytesIO() as data:
            while block := file.read(2**20):
                data.write(block)
                if data.tell() > MAX_BYTES:
                    raise too_large
            return data.getvalue()
    except FileNotFoundError:
        raise InputError(f"{path}: no such file. Check the path.") from None
    except IsADirectoryError:
        raise InputError(f"{path}: this is a folder. Name a file in it.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        key = _repeated([key for key, _ in pairs])
        raise InputError(f"the key {excerpt(key)} appears twice in one object. Keep one.")
    return value


def _repeated(names: list[str]) -> str:
    return Counter(names).most_common(1)[0][0]


@functools.lru_cache(maxsize=1024)  # Every record repeats the same few names.
def _normal_name(name: str) -> str:
    return "_".join(name.lower().replace("-", " ").split())


def _rows(text: str, path: Path, delimiter: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line}: not valid CSV ({error}). Look for a quote that is not closed or doubled."
        ) from None


def _find_header(text: str, path: Path, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    opening = text[: csv.field_size_limit()]  # No cell of this can be too long, whatever the delimiter.
    missing = list(columns)
    for delimiter in _DELIMITERS:
        for line, cells in itertools.islice(
            _rows(opening, path, delimiter, strict=False), _HEADER_SEARCH_ROWS
        ):
            header = list(map(_normal_name, cells))
            missing = min(missing, [name for name in columns if name not in header], key=len)
            if not missing:
                return delimiter, line, header
    raise InputError(
        f"{path}: no header in the first {_HEADER_SEARCH_ROWS} rows has all the columns. "
        f"Add or rename: {', '.join(missing)}."
    )
