import json

import pytest


def test_data_counts_and_dumps(memfold):
    code, out, _ = memfold("data", "synthetic", "--json")
    counts = json.loads(out)
    assert code == 0 and (counts["questions"], counts["histories"]) == (1040, 260)
    assert len(memfold("data", "synthetic", "--dump")[1].splitlines()) == 1040


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "tiney"], "no such recipe"),
        (["train", "tiny", "stages.reader.updtes=3"], "Did you mean updates?"),
        (["train", "tiny", "data=jsonl:absent.jsonl"], "absent.jsonl"),
        (["train", "tiny", "mesh.data=3", "mesh.tensor=5"], "takes 15 devices"),
        (["train", "tiny", "encoder.layer=3"], "has 2 blocks"),
        (["train", "tiny", "reader.label_tokens=2"], "Raise reader.label_tokens"),
        (["train", "tiny", "compressor.vectors=5000"], "window is 4,096"),
        (["train", "tiny", "synthetic.test_users=0"], "test split of synthetic has no questions"),
        (["train", "tiny", "stages.warmup.held_out_contexts=31"], "holds out 31 contexts"),
        (["train", "tiny", "synthetic.validation_users=0", "stages.reader.select=validation"], "select=last"),
        (["train", "tiny", "writer.targets.file=absent.jsonl"], "absent.jsonl"),
        (["train", "tiny", "init=absent"], "not a run"),
        (["train", "tiny+grop"], "no method 'grop'"),
        (["train", "tiny+xrag", "stages.warmup={}"], "stages.warmup=null"),
        (["train", "tiny", "stages.mapper={}"], "not the session route"),
        (["train", "tiny+text-space", "stages.reader={adapter: false}"], "adapter=true"),
        (["train", "tiny+grpo-opd", "stages.on_policy.teacher_run=absent"], "not a run"),
        (["train", "tiny+full-text", "synthetic.small_talk=80"], "do not fit the backbone's window"),
    ],
)
def test_a_bad_run_is_refused_before_anything_is_written(memfold, tmp_path, arguments, message):
    code, out, errors = memfold(*arguments, "--out", tmp_path / "run")
    assert (code, out) == (2, "") and message in errors
    assert not (tmp_path / "run").exists()


def test_a_folder_of_other_files_is_not_taken_for_a_run(memfold, tmp_path):
    (tmp_path / "results.json").write_text("mine")
    assert "is not a run" in memfold("train", "tiny", "--out", tmp_path)[2]
    assert "not a run" in memfold("eval", tmp_path)[2]
    assert (tmp_path / "results.json").read_text() == "mine"
