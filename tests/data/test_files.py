import codecs
import gzip

import pytest
from etils import epath

from memfold_jax.data import files, read_history
from memfold_jax.data.files import read_json, read_json_lines, read_table, read_text
from memfold_jax.errors import InputError

TEXT = "name: café 茶 🙂\nsecond line\n"


@pytest.fixture
def file(tmp_path):
    def write(content):
        path = tmp_path / "input"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-32"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32-le"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
)
def test_encodings_and_line_ends_give_the_same_text(file, data):
    assert read_text(file(data)) == TEXT


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("one\ncafé\n".encode("cp1252"), r"line 2: byte 0xe9 .* Save the file as UTF-8"),
        (codecs.BOM_UTF8 + b"one\n\xe9\n", r"line 2: byte 0xe9 is not valid UTF-8\."),
        (b"one\ntwo\0", "line 2: a NUL byte"),
        (gzip.compress(b"[]", mtime=0), "archive"),
    ],
)
def test_other_bytes_are_refused_not_guessed_at(file, data, message):
    with pytest.raises(InputError, match=message):
        read_text(file(data))


def test_missing_file_and_folder(tmp_path):
    with pytest.raises(InputError, match="absent: no such file"):
        read_text(tmp_path / "absent")
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path)


def test_size_limit(file, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 4)
    assert read_text(file("1234")) == "1234"
    with pytest.raises(InputError, match="limit of 4 bytes"):
        read_text(file("12345"))


def test_json_lines_keep_unicode_separators_and_know_their_line(file):
    path = file('{"a": "x\u2028y\x85z"}\n\n  \n\ufeff{"a":\n 2}\n{"a": 3}')
    assert list(read_json_lines(path)) == [
        (f"{path}, line 1", {"a": "x\u2028y\x85z"}),
        (f"{path}, line 4", {"a": 2}),
        (f"{path}, line 6", {"a": 3}),
    ]


def test_records_may_come_as_one_list(file):
    assert [record.value for record in read_json_lines(file('[{"a": 1},\n{"a": 2}]'))] == [{"a": 1}, {"a": 2}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1}\n{"a": oops}', "line 2, column 7: not valid JSON"),
        ('{"a": 1\n{"a": 2}', "begins on line 1"),
        ('{}\n{"a": 1, "a": 2}', "line 2: the key 'a' appears twice"),
        ("[" * 65 + "]" * 65, "more than 64 levels"),
        ("[" * 100_000, "more than 64 levels"),
        ("9" * 5000, "number is too long"),
        ("{}\n{}", "line 2: a second JSON value"),
        (" \n", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_json_faults(file, text, message):
    with pytest.raises(InputError, match=message):
        read_json(file(text))


def test_an_escaped_pair_is_one_character(file):
    assert read_json(file(r'["\ud83d\ude42"]')) == ["🙂"]


@pytest.mark.parametrize("read", [read_json, read_history, lambda path: list(read_json_lines(path))])
def test_half_a_character_is_refused(file, read):
    with pytest.raises(InputError, match=r"line 1.*cut .* half of a character, \\ud83d"):
        read(file(r'[{"role": "user", "content": "cut \ud83d"}]'))


def test_half_a_character_outside_the_messages_does_not_spoil_a_history(file):
    path = file(r'{"title": "cut \ud83d", "messages": [{"role": "user", "content": "Hello"}]}')
    assert [message.content for message in read_history(path)] == ["Hello"]


@pytest.mark.parametrize(
    "text",
    [
        'user_id,note\n1,"a, b; c"\n',
        'user_id;note\r\n1;"a, b; c"',
        "note\tother\tuser_id\na, b; c\t\t1\n",
        'sep=;\nMy "export";\n\n User ID ; NOTE ;\n;;\n1 ; "a, b; c";\n\n',
        'user_id,note\nuser_id,note\n1,"a, b; c"\n',
    ],
)
def test_tables_as_spreadsheets_save_them(file, text):
    rows = read_table(file(text), ["user_id", "note"])
    assert [row.value for row in rows] == [{"user_id": "1", "note": "a, b; c"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,c\n1,2\n", "Add or rename: b"),
        ("a,b,B\n1,2,3\n", "two columns are named 'b'"),
        ('a,b\n1,"two\nlines"\n1,2,3\n', "line 4: 3 cells under a header of 2"),
        ("a,b\n1\n", "line 2: 1 cells"),
        ('a,b\n1,"open\n2,3\n', "line 2: not valid CSV"),
    ],
)
def test_table_faults(file, text, message):
    with pytest.raises(InputError, match=message):
        read_table(file(text), ["a", "b"])


def test_the_path_type_of_object_stores_is_read(tmp_path):
    (tmp_path / "file").write_text("text")
    assert read_text(epath.Path(tmp_path / "file")) == "text"
