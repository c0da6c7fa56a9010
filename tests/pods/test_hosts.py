"""Two real processes on loopback, with two devices each, beside one process with one."""

import json

import pytest
from experiments._trainers import Process, differences, hosts, updates
from tests.pods import object_store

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


def test_two_hosts_are_preempted_and_finish_on_new_machines_from_an_object_store(alone, tmp_path):
    def logged():
        return store.bucket.objects.get("run/metrics.jsonl", (b"",))[0].decode().splitlines()

    def started(machines):
        more = store.environment | {"XDG_CACHE_HOME": str(tmp_path / machines)}
        arguments = command("gs://b/run", *MESH, "checkpoint_every=20")
        return hosts(arguments, 2, devices=2, program=[object_store.__file__], **more)

    with object_store.object_store() as store:
        processes = started("first")
        assert processes[0].wait_until(lambda: "reader" in "".join(logged())), processes[0].finish()
        processes[1].popen.terminate()
        endings = [process.finish() for process in processes]
        assert [ended.code for ended in endings] == [143, 143], endings
        assert "run/results.json" not in store.bucket.objects
        lead, _ = (process.succeed() for process in started("second"))
    assert "Stage 1 of" not in lead.errors
    for name, (data, _) in store.bucket.objects.items():
        if not name.endswith("/"):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
    assert_same(tmp_path / "run", (tmp_path / "run" / "results.json").read_text(), alone)


def test_an_object_stores_refusal_is_named_on_every_host():
    with object_store.object_store() as store:
        store.bucket.refuses = lambda method, name: method == "POST"
        processes = hosts(command("gs://b/run"), 2, 1, program=[object_store.__file__], **store.environment)
        for ended in [process.finish() for process in processes]:
            assert ended.code == 2 and "The account is closed" in ended.errors
            assert "Traceback" not in ended.errors
