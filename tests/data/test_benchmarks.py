"""The benchmarks' readers, on made-up files."""

import json
import random
import shutil

import huggingface_hub
import pytest
from tests.data import miniatures
from tests.data.miniatures import chat, damaged, miniature, save

from memfold_jax.data import load_dataset
from memfold_jax.data.splits import SplitSettings, split_examples
from memfold_jax.errors import InputError

JSON_FORMATS = [name for name in miniatures.WRITERS if name != "personamem"]


def contents(example):
    return [message.full_text for message in example.history]


def test_locomo(tmp_path):
    dataset = load_dataset(miniature("locomo", tmp_path))
    dated, joined, trap = dataset.examples[:3]
    assert contents(dated) == [
        "[1:56 pm on 8 May, 2023]\nAna: I bought a kayak.",
        "Bo: Look! [shares a photo of a lake]",
        "[9:00 am on 2 June, 2023]\nAna: I sold the kayak.",
    ]
    assert [message.session for message in dated.history] == [0, 0, 1]
    assert (dated.answer, dated.kind, dated.hidden.evidence) == ("2005", "temporal", (0,))
    assert joined.hidden.evidence == (1, 2) and dataset.skipped == {"evidence id that names no turn": 3}
    assert trap.options[trap.answer_index].startswith("Not mentioned") and "a kayak" in trap.options
    without = load_dataset(f"locomo,adversarial=false:{tmp_path}")
    assert len(without.examples) == 6 and "category 5" in without.caveats[0]


@pytest.mark.parametrize(
    ("form", "opening"),
    [
        ("explicit", ["I eat no meat."]),
        ("choice", ["A snack?", "1. Figs 2. Ham", "The first.", "Figs it is."]),
        ("persona", ["Remark 0.", "Reply 0.", "Remark 2.", "Reply 2.", "Remark 10.", "Reply 10."]),
    ],
)
def test_prefeval_forms(tmp_path, form, opening):
    dataset = load_dataset(miniature(f"prefeval,form={form},filler=2", tmp_path))
    assert contents(dataset.examples[0]) == [*opening, "Aside 0?", "So.", "Aside 1?", "So."]
    assert {example.user for example in dataset.examples} == {"diet", "shops", "travel"}
    assert {example.options[example.answer_index] for example in dataset.examples} == {"Lentil soup"}
    assert len({example.answer_index for example in dataset.examples}) > 2
    assert dataset.skipped == {"copy of a topic's file": 1}


def test_prefeval_paths_and_generation(tmp_path):
    miniatures.prefeval(tmp_path, "hidden")
    root = tmp_path / "benchmark_dataset"
    paths = {
        "": "persona",
        "explicit_preference": "explicit",
        "implicit_preference/choice-based/diet.json": "choice",
    }
    assert {path: load_dataset(f"prefeval:{root / path}").examples[0].kind for path in paths} == paths
    example = load_dataset(f"prefeval,task=generation:{root}").examples[0]
    assert (example.options, example.answer, example.hidden.rubric) == ((), "Lentil soup", "No meat, hidden")
    with pytest.raises(InputError, match="has only 3 exchanges"):
        load_dataset(f"prefeval,filler=4:{root}")
    with pytest.raises(InputError, match="has the form explicit"):
        load_dataset(f"prefeval,form=choice:{root / 'explicit_preference'}")
    options = root / "mcq_options" / "diet.json"
    save(options, json.loads(options.read_text())[::-1])
    with pytest.raises(InputError, match=r"diet\.json, line 1, item 1: the question is not that of"):
        load_dataset(f"prefeval:{root}")


def test_longmemeval(tmp_path):
    examples = load_dataset(miniature("longmemeval", tmp_path)).examples
    assert contents(examples[0]) == [
        "[2023/05/01 (Mon) 09:00]\nHi",
        "Hello",
        "[2023/05/30 (Tue) 23:40]\nI ran for ten days.",
    ]
    assert examples[0].question == "[2023/05/30 (Tue) 08:00]\nHow long did I run?"
    assert examples[0].hidden.evidence == (2,)
    # c shares evidence with a, and has the twin c_abs. Filler that all share joins nobody.
    assert [example.user for example in examples] == ["a", "b", "a", "a", "d"]
    assert [example.id for example in examples if example.hidden.unanswerable] == ["c_abs"]


def test_personabench(tmp_path):
    dataset = load_dataset(miniature("personabench", tmp_path, "old"))
    place, age, subjective = dataset.examples[:3]
    assert contents(place) == [
        "[2024/Feb/20/08:17 PM]\nBought Skis (Acme, Sport). Long.",
        "[2024/Oct/14/12:30 AM]\nHi",
        "Yo",
        "[2024/Oct/14/01:14 PM; the user, Ana, talks with Bo]\nAna: I moved to Oslo.",
        "Bo: Nice.",
    ]
    assert (place.answer, place.hidden.decoys, age.answer) == ("Oslo, Near: old", ("old",), "3")
    assert place.hidden.evidence_sessions == ((1,), (2, 0)) and not subjective.hidden.scored
    assert dataset.skipped == {"question about a person without documents": 9}
    with pytest.raises(InputError, match=r"noise_0\.5.*no such file"):
        load_dataset(f"personabench,noise=0.5:{tmp_path}")


def test_perma(tmp_path):
    dataset = load_dataset(miniature("perma", tmp_path))
    before, after, late = dataset.examples[:3]
    assert [len(example.history) for example in (before, after, late)] == [0, 4, 6]
    assert contents(after)[2] == "[2023-02-01 Evening]\nMy second wish."
    assert late.options == ("Six.", "Seven, either\nA: softly or\nE: loudly.", "Never.")
    assert late.answer_index == 1 and len(dataset.histories) == 3 and "rebuilt" in dataset.caveats[0]


def test_perma_prefers_the_official_histories(tmp_path):
    name = miniature("perma", tmp_path)
    rows = [
        {"task_id": "SD-Alarm-task-1", "type": n, "context": [[chat(f"Official {n}."), "2023-01-02"]]}
        for n in (1, 2, 3)
    ]
    for user in (tmp_path / "tasks").iterdir():
        save(user / "input_data_c.json", {"overall": rows})
        save(user / "input_data_multi_c.json", {"overall": []})
    dataset = load_dataset(name)
    shown = [contents(example) for example in dataset.examples[:3]]
    assert shown == [[], ["[2023-01-02]\nOfficial 2."], ["[2023-01-02]\nOfficial 3."]]
    assert not dataset.caveats and len(dataset.histories) == 6


@pytest.mark.parametrize("size", ["128k", "1M"])
def test_personamem_sizes(tmp_path, size):
    miniatures.personamem(tmp_path, "other")
    miniatures.personamem(tmp_path, "new", size)
    examples = load_dataset(f"personamem,size={size}:{tmp_path}").examples
    assert {example.kind for example in examples} == {"kind new"}


@pytest.mark.parametrize("name", miniatures.WRITERS)
def test_default_splits_share_no_user(tmp_path, name):
    splits = split_examples(load_dataset(miniature(name, tmp_path)), SplitSettings())
    assert [len({example.user for example in split}) for split in splits.values()] == [1, 1, 1]
    assert len({example.user for split in splits.values() for example in split}) == 3


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """Stands in for the hub: it serves the files of `tmp_path/remote` that match the patterns."""
    asked = []

    def snapshot_download(name, *, repo_type, allow_patterns, tqdm_class):
        asked.append((name, repo_type))
        remote = tmp_path / "remote"
        if not remote.is_dir():
            raise OSError("offline")
        files = [file.relative_to(remote).as_posix() for file in remote.rglob("*.*")]
        for file in huggingface_hub.utils.filter_repo_objects(files, allow_patterns=allow_patterns):
            (tmp_path / "snapshot" / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(remote / file, tmp_path / "snapshot" / file)
        return str(tmp_path / "snapshot")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot_download)
    return asked


@pytest.mark.parametrize(
    "spec",
    [
        "personamem:bowen-upenn/PersonaMem-v1",
        "longmemeval:xiaowu0162/longmemeval-cleaned",
        "perma:ustclsc/PERMA",
    ],
)
def test_a_hub_name_is_downloaded(tmp_path, hub, spec):
    name, _, repository = spec.partition(":")
    with pytest.raises(InputError, match=r"hub did not supply this data set \(offline\)"):
        load_dataset(spec)
    with pytest.raises(InputError, match="mistyped"):
        load_dataset(f"{name}:data/mistyped")
    assert load_dataset(miniature(name, tmp_path / "remote")) == load_dataset(spec)
    assert hub == [(repository, "dataset")] * 2


def test_prefevals_hub_tables_serve_generation(tmp_path, hub):
    pyarrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    exchange = {"user": "Hi", "assistant": "Hello"}
    rows = [
        {"topic": "diet", "preference": "No meat", "question": "Dinner?", "conversation": talk}
        for talk in ({"0": exchange, "1": exchange}, {"0": exchange, "1": None})
    ]
    (tmp_path / "remote/data").mkdir(parents=True)
    parquet.write_table(pyarrow.Table.from_pylist(rows), tmp_path / "remote/data/train-0.parquet")
    examples = load_dataset("prefeval,task=generation:siyanzhao/prefeval_implicit_persona").examples
    assert [(example.id, len(example.history)) for example in examples] == [("diet-1", 4), ("diet-2", 2)]
    with pytest.raises(InputError, match="task=generation"):
        load_dataset("prefeval:siyanzhao/prefeval_implicit_persona")


@pytest.mark.parametrize("name", JSON_FORMATS)
def test_files_saved_on_windows_read_alike(tmp_path, name):
    spec = miniature(name, tmp_path)
    clean = load_dataset(spec)
    for file in tmp_path.rglob("*.json"):
        file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert load_dataset(spec) == clean


@pytest.mark.parametrize("name", JSON_FORMATS)
def test_wrong_values_give_only_input_errors(tmp_path, name):
    rng, spec, refused = random.Random(0), miniature(name, tmp_path), 0
    files = sorted(tmp_path.rglob("*.json"))
    for _ in range(120):
        clean = (file := rng.choice(files)).read_text()
        save(file, damaged(json.loads(clean), rng, rate=rng.choice([0.005, 0.05])))
        try:
            load_dataset(spec)
        except InputError as error:
            assert str(tmp_path) in str(error)
            refused += 1
        file.write_text(clean)
    assert 0 < refused < 120


def test_a_proxy_that_refuses_a_data_set_is_named(monkeypatch):
    class ProxyError(Exception):
        """Like the error of the hub's transport, it is neither an OSError nor one of httpx."""

    def refuse(*names, **options):
        raise ProxyError("403 Forbidden")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", refuse)
    with pytest.raises(InputError, match=r"did not supply this data set \(the proxy refused: 403"):
        load_dataset("perma:ustclsc/PERMA")
