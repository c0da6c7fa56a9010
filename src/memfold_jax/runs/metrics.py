"""A stage's lines in `metrics.jsonl`, and the same numbers for TensorBoard."""

import json
import os
import time
from collections.abc import Mapping
from typing import Any

from memfold_jax.runs.folder import RunFolder
from memfold_jax.runtime.hosts import is_lead
from memfold_jax.runtime.paths import write_whole, writing


class MetricsLog:
    """Logs updates on the lead host. Lines go to local files, which `secure` copies to an object store."""

    def __init__(self, folder: RunFolder, stage: str, start: int, *, tensorboard: bool) -> None:
        """Drops the updates after `start`, which will be made again, so that each stands in the log once."""
        self._folder, self._stage = folder, stage
        self._lines = folder.local / folder.metrics_file.name
        self._events = folder.local / "tensorboard" / stage / f"events.out.tfevents.{int(time.time())}"
        self._tensorboard = tensorboard
        self._failure: OSError | None = None
        folder.on_lead(lambda: self._rewind(start))

    def add(self, step: int, metrics: Mapping[str, float]) -> None:
        if not is_lead() or self._failure:
            return
        line = {"stage": self._stage, "step": step, **metrics}
        try:
            with self._lines.open("a", encoding="utf-8") as file:
                file.write(json.dumps(line) + "\n")
            if self._tensorboard:
                with self._events.open("ab") as events:
                    events.write(_event_record(line))
        except OSError as error:
            self._failure = error  # Raised by `secure`, where the other hosts can be told.

    def secure(self) -> None:
        """Makes the log durable. Call it before saving, so that no checkpoint is ahead of the log."""
        self._folder.on_lead(self._secure)

    def _secure(self) -> None:
        with writing(self._lines):
            if self._failure:
                raise self._failure
            with self._lines.open("ab") as file:
                os.fsync(file.fileno())
        self._folder.publish(self._lines)
        if self._tensorboard:
            self._folder.publish(self._events)

    def _rewind(self, start: int) -> None:
        lines = self._folder.metrics()
        first = next((at for at, line in enumerate(lines) if line["stage"] == self._stage), len(lines))
        kept = [line for line in lines[first:] if line["stage"] == self._stage and line["step"] <= start]
        write_whole(self._lines, "".join(json.dumps(line) + "\n" for line in lines[:first] + kept).encode())
        for root in {self._folder.local, self._folder.path}:
            for stale in (root / "tensorboard" / self._stage).glob("events.*"):
                stale.unlink()
        if self._tensorboard:
            write_whole(self._events, b"".join(map(_event_record, kept)))


def _event_record(line: Mapping[str, Any]) -> bytes:
    """Returns one update as a TensorBoard event, framed as a TFRecord."""
    # `SummaryWriter` hides a full disk in its thread, and `RecordWriter` cannot append to a file.
    from tensorboardX.proto.event_pb2 import Event
    from tensorboardX.record_writer import masked_crc32c

    event = Event(wall_time=time.time(), step=line["step"])
    for name in sorted(line.keys() - {"stage", "step"}):
        event.summary.value.add(tag=name, simple_value=line[name])
    data = event.SerializeToString()
    parts = (len(data).to_bytes(8, "little"), data)
    return b"".join(part + masked_crc32c(part).to_bytes(4, "little") for part in parts)
