"""Keeps a job on a queued slice until it ends. A preempted slice is gone, so only a new request helps."""

import argparse
import shlex
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass

from launcher.slices import Step, deletion, gcloud

_POLL_SECONDS = 30.0
_POLLS_FOR_DELETION = 40
_MOST_FAILURES = 3  # A fault of the hardware may pass, but one of the job would be paid for again and again.
_GONE = "NOT_FOUND"
_BAD_INPUT = "2"


@dataclass(frozen=True)
class Supervisor:
    options: argparse.Namespace
    mailbox: str
    deadline: int

    def see_through(self, request: Sequence[Step]) -> int:
        """Follows the slice that has been requested. Returns the launcher's exit status."""
        try:
            return self._requested_until_it_ends(request)
        except KeyboardInterrupt:
            return _failed("The launch was interrupted") if self.release() else 1

    def _requested_until_it_ends(self, request: Sequence[Step]) -> int:
        failures = 0
        while True:
            outcome = self._outcome()
            if not self.release():
                return 1
            if outcome == "0":
                _say("The job has finished, and the slice is deleted.")
                return 0
            failures += outcome != "SUSPENDED"
            if time.time() >= self.deadline:
                return _failed(f"The limit of {self.options.hours:g} hours has passed")
            if outcome == _GONE:
                return _failed("The slice was deleted before the job ended")
            if outcome == _BAD_INPUT or failures == _MOST_FAILURES:
                return _failed(f"The job ended with {outcome}")
            _say(f"The slice ended with {outcome}. Requesting another.")
            if any(subprocess.run(step.command).returncode for step in request):
                return _failed("The new request was refused") if self.release() else 1

    def release(self) -> bool:
        """Deletes the slice, and the files that it was sent. Tells whether it is gone."""
        for _ in range(_POLLS_FOR_DELETION):
            _asked(deletion(self.options))  # It is refused while the slice is being made or deleted.
            if self._state() == _GONE:
                self.empty_mailbox()  # Only now can no host leave another status there.
                return True
            time.sleep(_POLL_SECONDS)
        _say(f"The slice may still be rented. To end that: {shlex.join(deletion(self.options))}")
        return False

    def empty_mailbox(self) -> None:
        _asked(["gcloud", "storage", "rm", "--recursive", self.mailbox])

    def _outcome(self) -> str | None:
        """Waits for the job's exit status, or for a state in which it cannot go on. None is the deadline."""
        shown = ""
        while time.time() < self.deadline:
            # In this order, since a host leaves the status before it deletes the slice.
            state = self._state()
            if status := _asked(["gcloud", "storage", "cat", f"{self.mailbox}/status"]).stdout.strip():
                return status
            if state in ("SUSPENDED", "FAILED", _GONE):
                return state
            if state != shown:
                _say(f"The slice is {state}.")
                shown = state
            time.sleep(_POLL_SECONDS)
        return None

    def _state(self) -> str:
        answer = _asked(gcloud(self.options, "describe", self.options.name, "--format=value(state.state)"))
        if answer.returncode and _GONE in answer.stderr:
            return _GONE
        return answer.stdout.strip() or f"out of reach ({answer.stderr.strip()[:200]})"


def _asked(command: Sequence[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True)


def _failed(reason: str) -> int:
    _say(f"{reason}. Nothing is rented now. The hosts' logs lie beside the run; launch again to resume.")
    return 1


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
