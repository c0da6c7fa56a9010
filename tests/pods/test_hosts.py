"""Two real processes on loopback, with two devices each, beside one process with one."""

import json
from pathlib import Path

import pytest
from experiments.common import object_store
from experiments.common.trainers import Process, differences, hosts, updates
from tests.data.miniatures import miniature

pytestmark = pytest.mark.pods

SETTINGS = [
    "synthetic.train_users=8",
    "stages={reconstruction: null, warmup: null, reasoning: null}",
    "stages.reader={updates: 60, batch_size: 3, learning_rate: 1.0e-3}",
    "stages.on_policy={updates: 2, batch_size: 3}",
    "evaluation={controls: [shuffled], browse: 0}",
]
MESH = ["mesh.fsdp=4"]  # Each host holds half of the weights and makes half of each batch.


def command(run, *more):
    return ["train", "tiny", "--out", run, "--json", *SETTINGS, *more]


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    run = tmp_path_factory.mktemp("alone") / "run"
    return run, json.loads(Process(command(run)).succeed().output)


def assert_same(run, output, alone):
    assert max(max(each.values()) for each in differences(run, alone[0]).values()) < 1e-3
    assert json.loads(output)["conditions"] == alone[1]["conditions"]


def stop_in_the_reader_stage(processes, run):
    begun = len(updates(run))
    assert processes[0].wait_until(
        lambda: [line["stage"] for line in updates(run)[begun:]].count("reader") > 1
    )
    processes[-1].popen.terminate()
    endings = [process.finish() for process in processes]
    assert [ended.code for ended in endings] == [143] * len(processes), endings
    last = updates(run)[-1]
    assert last["stage"] == "reader" and (run / "checkpoints" / "reader" / f"step_{last['step']}").is_dir()


def test_sigterm_to_one_host_stops_both_and_the_run_moves_between_one_process_and_two(alone, tmp_path):
    run = tmp_path / "run"
    stop_in_the_reader_stage(hosts(command(run, *MESH), 2, devices=2), run)
    stop_in_the_reader_stage([Process(command(run))], run)
    lead, other = (process.succeed() for process in hosts(command(run, *MESH), 2, devices=2))
    assert_same(run, lead.output, alone)
    assert other.output == ""


def test_a_refusal_reaches_every_host(alone):
    for ended in [process.finish() for process in hosts(command(alone[0], "seed=1"), 2, devices=1)]:
        assert (
            ended.code == 2 and "seed was 42 and is now 1" in ended.errors and "Traceback" not in ended.errors
        )


def test_two_hosts_are_preempted_and_finish_on_new_machines_from_an_object_store(tmp_path):
    brief = ["writer.kind=extractive", "stages={writer: null, on_policy: null}", "checkpoint_every=10"]
    brief += ["stages.reader.compressor=none", "evaluation={controls: [], limit: 2}"]

    def started(machines):
        more = store.environment | {"XDG_CACHE_HOME": str(tmp_path / machines)}
        return hosts(command("gs://store/run", *brief), 2, 1, program=[object_store.__file__], **more)

    with object_store.object_store() as store:
        objects, processes = store.bucket.objects, started("first")
        assert processes[0].wait_until(lambda: "run/metrics.jsonl" in objects), processes[0].finish()
        processes[1].popen.terminate()
        endings = [process.finish() for process in processes]
        assert [ended.code for ended in endings] == [143, 143] and "run/results.json" not in objects, endings
        logged = objects["run/metrics.jsonl"][0]
        for process in started("second"):
            process.succeed()
    assert objects["run/metrics.jsonl"][0].startswith(logged)  # With their times, so none was made again.
    for name in [name for name in objects if not name.endswith("/")]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(objects[name][0])
    unbroken = (
        tmp_path / "unbroken",
        json.loads(Process(command(tmp_path / "unbroken", *brief)).succeed().output),
    )
    assert_same(tmp_path / "run", objects["run/results.json"][0], unbroken)


def test_an_object_stores_refusal_is_named_on_every_host():
    with object_store.object_store() as store:
        store.bucket.refuses = lambda method, name: method == "POST"
        processes = hosts(
            command("gs://store/run"), 2, 1, program=[object_store.__file__], **store.environment
        )
        for ended in [process.finish() for process in processes]:
            assert ended.code == 2 and "The account is closed" in ended.errors
            assert "Traceback" not in ended.errors


def test_the_papers_table_runs_on_two_hosts_in_a_bucket_and_only_the_first_writes(tmp_path):
    for benchmark in ("personamem", "prefeval"):
        miniature(benchmark, tmp_path / benchmark)
    words = ["table", "--model=qwen3-4b", "--on=personamem-32k", "--on=prefeval", "--method=full-text"]
    words += ["--data", tmp_path, "--runs=gs://store/t", "backbone=tiny", "dtype=float32", "split.by=user"]
    words += ["evaluation={controls: [no_history], limit: 2, option_orders: 0}", "encoder.layer=1"]
    program = [object_store.__file__, Path(__file__).parents[2] / "experiments" / "paper.py"]
    with object_store.object_store() as store:
        started = hosts(words, 2, 1, program=program, XDG_CACHE_HOME=str(tmp_path), **store.environment)
        lead, other = (process.succeed() for process in started)
    rows = json.loads(store.bucket.objects["t/table_paper.json"][0])["rows"]
    assert [(row["benchmark"], row["published_percent"], row["n"]) for row in rows] == [
        ("personamem-32k", 56.0, 1),
        ("prefeval", 13.6, 2),
    ]
    assert "which need a judge" in lead.output
    assert other.output == ""
    assert "Wrote" not in other.errors
