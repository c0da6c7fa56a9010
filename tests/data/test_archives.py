"""Histories in zips, shards and folders."""

import json
import struct
import zipfile

import pytest
from tests.data.exports import EXPORTED, FORMATS, HISTORIES, chatgpt, zipped

from memfold_jax.data import load_dataset, read_history
from memfold_jax.data.histories import archives
from memfold_jax.errors import InputError

NEWER, OLDER = chatgpt()
SHARDS = {"export/conversations-001.json": [OLDER], "export/conversations-000.json": [NEWER]}
CLUTTER = {"export/user.json": {}, "__MACOSX/export/._conversations-000.json": b"\0", ".DS_Store": b"\0"}
FLAGS, UNZIPPED_SIZE = 8, 24  # Offsets in an entry of a zip's directory.


@pytest.fixture
def load(tmp_path):
    def history_and_skips(data):
        (tmp_path / "download").write_bytes(data)
        dataset = load_dataset(f"history:{tmp_path / 'download'}")
        return dataset.histories["download"], dataset.skipped

    return history_and_skips


def claiming(data, offset, value):
    changed = bytearray(data)
    struct.pack_into(
        "<I" if offset == UNZIPPED_SIZE else "<H", changed, data.rindex(b"PK\1\2") + offset, value
    )
    return bytes(changed)


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("name", ["conversations.json", "my chats/Chat.JSONL", "chat"])
def test_every_format_may_be_zipped(load, form, name):
    assert load(zipped({name: json.dumps(FORMATS[form]()).encode("utf-16")})) == (HISTORIES[form], {})


def test_shards_are_ordered_together_whether_zipped_or_unpacked(load, tmp_path, caplog):
    assert load(zipped(SHARDS | CLUTTER)) == (EXPORTED, {"file other than the conversations": 1})
    with zipfile.ZipFile(tmp_path / "download") as archive:
        archive.extractall(tmp_path / "unpacked")
    assert read_history(tmp_path / "unpacked") == read_history(tmp_path / "unpacked/export") == EXPORTED
    assert read_history(tmp_path / "unpacked/export/conversations-001.json") == EXPORTED[:2]
    assert "one shard of an export" in caplog.text


def test_a_gap_in_the_shards_is_reported(load):
    files = {"conversations-000.json": [NEWER], "conversations-002.json": [OLDER]}
    assert load(zipped(files)) == (EXPORTED, {"missing shard": 1})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({}), "neither conversations.json nor a single history"),
        (zipped({"a.json": [], "b.json": []}), r"but \['a.json', 'b.json'\]"),
        (zipped({"a/conversations.json": [], "b/conversations.json": []}), "more than one export"),
        (zipped({"conversations.json": [], "conversations-000.json": []}), "more than one export"),
        (zipped({"inner.zip": zipped(SHARDS)[:-40]}), "inner.zip: a damaged or incomplete"),
        (zipped({"conversations.json": b"[{"}), "download, conversations.json, line 1, column 3"),
        (zipped(SHARDS)[:-40], "damaged or incomplete"),
        (zipped(SHARDS, zipfile.ZIP_BZIP2), "other than Deflate"),
        (claiming(zipped(SHARDS), FLAGS, 1), "needs a password"),
        (claiming(zipped(SHARDS), UNZIPPED_SIZE, 2**31), "over the limit of 1,073,741,824"),
        (claiming(zipped(SHARDS), UNZIPPED_SIZE, 2**25), "over the limit of 200 times its size"),
        (claiming(zipped({"chat.json": b"[]" + b" " * 10**6}), UNZIPPED_SIZE, 2), "damaged or incomplete"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults(load, data, message):
    with pytest.raises(InputError, match=message):
        load(data)


def test_the_size_limit_is_on_all_shards_together(load, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_BYTES", max(len(json.dumps(shard)) for shard in SHARDS.values()))
    with pytest.raises(InputError, match="bytes unzipped, over the limit"):
        load(zipped(SHARDS))
    with zipfile.ZipFile(tmp_path / "download") as archive:
        archive.extractall(tmp_path)
    with pytest.raises(InputError, match="bytes unzipped, over the limit"):
        read_history(tmp_path)


def test_a_folder_without_an_export(tmp_path):
    with pytest.raises(InputError, match=r"a folder, without conversations\.json"):
        read_history(tmp_path)


def batches(*names):
    return {
        name: zipped({"conversations.json": [chat]}) for name, chat in zip(names, chatgpt(), strict=False)
    }


def test_an_export_within_a_zip_is_read_and_the_attachments_are_not_opened(load):
    files = {"Activity/Conversations_a-chatgpt-0001.zip": zipped(SHARDS), "Activity/Files-0001.zip": b"PK"}
    assert load(zipped(files | {"readme.txt": b"Hi"})) == (EXPORTED, {"file other than the conversations": 2})
    assert load(zipped({"inner.zip": zipped(SHARDS)})) == (EXPORTED, {})


def test_the_batches_of_one_export_are_joined_however_they_are_packed(load, tmp_path, caplog):
    files = batches("data-batch-0000.zip", "data-batch-0001.zip")
    assert load(zipped(files)) == (EXPORTED, {})
    (tmp_path / "zips").mkdir()
    for name, data in files.items():
        (tmp_path / "zips" / name).write_bytes(data)
        with zipfile.ZipFile(tmp_path / "zips" / name) as archive:
            archive.extractall(tmp_path / "folders" / name.removesuffix(".zip"))
    assert read_history(tmp_path / "zips") == read_history(tmp_path / "folders") == EXPORTED
    assert not caplog.text
    assert read_history(tmp_path / "zips/data-batch-0001.zip") == EXPORTED[:2]
    assert "one shard of an export" in caplog.text


def test_missing_batches_are_reported_and_two_exports_are_not_mixed(load):
    manifest = {"manifest.json": {"data_files": [{"filename": "data-batch-0003.zip"}]}}
    assert (
        load(zipped(batches("data-batch-0000.zip", "data-batch-0002.zip") | manifest))[1]["missing shard"]
        == 2
    )
    for names in (("ines-batch-0000.zip", "tom-batch-0001.zip"), ("chats-2024.zip", "chats-2025.zip")):
        with pytest.raises(InputError, match="more than one export"):
            load(zipped(batches(*names)))


def test_the_limits_hold_through_inner_zips(load, monkeypatch):
    padded = zipped({"conversations.json": json.dumps([OLDER]).encode() + b" " * 10**6}, zipfile.ZIP_STORED)
    monkeypatch.setattr(archives, "RATIO_CHECKED_FROM", 10**5)
    with pytest.raises(InputError, match="200 times its size"):
        load(zipped({"inner.zip": padded}))
    nested = zipped(SHARDS)
    for _ in range(3):
        nested = zipped({"inner.zip": nested})
    with pytest.raises(InputError, match=r"inner\.zip: this is an archive"):
        load(nested)
    monkeypatch.setattr(archives, "MAX_BYTES", len(json.dumps(chatgpt())) - 10)
    with pytest.raises(InputError, match="bytes unzipped, over the limit"):
        load(zipped(batches("a-part1.zip", "a-part2.zip")))
