import dataclasses

import pytest

from memfold_jax import InputError
from memfold_jax.data.sources import load_dataset
from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.cache import Cache
from memfold_jax.runtime.process import join_hosts


def test_changed_data_is_refused_with_the_examples_that_differ(tmp_path):
    first, second, third, fourth = load_dataset("synthetic").examples[:4]
    folder = RunFolder(tmp_path)
    folder.record_examples([first, second, third])
    folder.require_same_examples([first, second, third])
    with pytest.raises(InputError) as refusal:
        folder.require_same_examples([first, dataclasses.replace(second, answer="other"), fourth])
    for how, example in {"added": fourth, "removed": third, "changed": second}.items():
        assert f"1 {how} (first {example.id})" in str(refusal.value)


def test_a_changed_byte_in_the_cache_is_noticed(tmp_path):
    Cache(tmp_path / "cache").put("key", b"the value")
    (tmp_path / "cache").write_bytes((tmp_path / "cache").read_bytes().replace(b"the value", b"the valve"))
    with pytest.raises(InputError, match=r"not what was stored.*delete it"):
        Cache(tmp_path / "cache").get("key")


def test_an_address_of_another_kind_is_not_taken_for_a_local_folder():
    with pytest.raises(InputError, match="not supported"):
        RunFolder("s3://bucket/run")


@pytest.mark.parametrize(
    ("coordinator", "host", "named"), [("localhost", "0", "NAME:PORT"), ("localhost:1", "2", "from 0")]
)
def test_wrong_host_settings_are_refused_before_connecting(monkeypatch, coordinator, host, named):
    for name, value in {"COORDINATOR": coordinator, "HOSTS": "2", "HOST": host}.items():
        monkeypatch.setenv(f"MEMFOLD_{name}", value)
    with pytest.raises(InputError, match=named):
        join_hosts()
