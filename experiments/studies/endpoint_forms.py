"""Every part that takes an endpoint, against a real small model: how many replies are valid, and right.

It starts the server of serve_model.py. The samples are sized for two CPU cores. A request is made once, with
no retry, and each part adds its figures to the results file.
"""

import argparse
import json
import logging
import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from unittest import mock

from _study import EXPERIMENTS, provenance, save
from common.llama_cpp import version
from gating_data import real_users
from reward_cases import held_out_cases, probabilities
from serve_model import FOLDER, MODEL, QUANTISED, served

from memfold_jax import InputError
from memfold_jax.data import load_dataset
from memfold_jax.data.benchmarks.permem import LabelledUser
from memfold_jax.evaluation.intervals import accuracy
from memfold_jax.evaluation.measures import Reply, choose_measure
from memfold_jax.gating import GatedStore
from memfold_jax.gating.benchmark.evaluation import REAL_GATES
from memfold_jax.memory import Request
from memfold_jax.memory.keywords import keyword_stems
from memfold_jax.memory.writers.targets import EndpointWriter
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.reward import JudgeScorer, RewardModel
from memfold_jax.rules import Book
from memfold_jax.rules.catalogue import catalogue
from memfold_jax.rules.compliance import compliance
from memfold_jax.rules.notes import notes_of
from memfold_jax.rules.study import StudySettings, evolution_for, load_data
from memfold_jax.rules.writers import Job
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.endpoint import Endpoint, EndpointSettings

Results = dict[str, Any]
SESSIONS, STORED, CASES, QUESTIONS, HISTORIES, ROUNDS = 8, 4, 6, 15, 3, 3


def share(scores: Sequence[float]) -> Results:
    return (
        accuracy([*map(float, scores)], [*map(str, range(len(scores)))]) | {"n": len(scores)}
        if scores
        else {}
    )


@contextmanager
def counting() -> Iterator[Results]:
    """Counts the requests inside, and the replies that were usable. The figures are there afterwards."""
    found: Results = {"requests": 0, "valid": 0}
    complete, started = Endpoint.complete, time.monotonic()

    def counted(endpoint: Endpoint, chats: Sequence[Any], *given: Any, **named: Any) -> list[Any]:
        replies = []
        for chat in chats:
            found["requests"] += 1
            replies += complete(endpoint, [chat], *given, **named)
            found["valid"] += 1
        return replies

    with mock.patch.object(Endpoint, "complete", counted):
        yield found
    found["seconds"] = round(time.monotonic() - started)


def _user(data: Path) -> LabelledUser:
    return real_users(data)["validation"][0]


def gates(endpoint: EndpointSettings, data: Path) -> Results:
    """Judges one user's first sessions. Only their openings are read, to bound the time."""
    sessions, results = _user(data).sessions[:SESSIONS], {}
    settings = {"budget": 1, "adaptive": {"fill_first": False, "whole_session": False}, "embedder": "words"}
    for gate in REAL_GATES:
        with counting() as found, GatedStore(None, gate=gate, endpoint=endpoint, **settings) as store:
            stored = [store.write("user", session.dialogue).status == "stored" for session in sessions]
        right = [kept == session.label for kept, session in zip(stored, sessions, strict=True)]
        results[gate] = found | {"right": share(right), "stored": sum(stored)}
    return results | {"lasting": sum(bool(session.label) for session in sessions)}


def stores(endpoint: EndpointSettings, data: Path) -> Results:
    """Takes in the exchanges that hold evidence, and looks for each one's words among the entries."""
    facts, results = [fact for session in _user(data).sessions for fact in session.facts][:STORED], {}
    for style in ("mem0", "memory-r1", "rmm"):
        with counting() as found, GatedStore(None, gate="universal", style=style, endpoint=endpoint) as store:
            for fact in facts:
                store.write("user", [{"role": "user", "content": fact.text}])
            entries = [entry.text for entry in store.snapshot("user")]
        wanted = [
            keyword_stems(fact.text) & keyword_stems(f"{fact.question} {fact.answer}") for fact in facts
        ]
        held = keyword_stems(" ".join(entries))
        right = [2 * len(words & held) > len(words) for words in wanted if words]
        results[style] = found | {"right": share(right), "entries": len(entries)}
    return results


def reward_judge(endpoint: EndpointSettings, data: Path) -> Results:
    model, right = RewardModel.load("memory-use", JudgeScorer(endpoint=endpoint, cache=None)), []
    with counting() as found:
        for case in held_out_cases()[:CASES]:
            with suppress(InputError):
                chances = probabilities(model, case, ("helpful", "intrusive"))
                right.append(None not in chances.values() and chances["helpful"] > chances["intrusive"])
    return found | {"right": share(right)}


def answer_judge(endpoint: EndpointSettings, data: Path) -> Results:
    """Grades each LongMemEval question's own answer in a sentence, and another question's."""
    examples = load_dataset(f"longmemeval:{data / 'longmemeval' / 'longmemeval_oracle.json'}").examples
    short = [example for example in examples if len(example.answer) < 40 and not example.hidden.unanswerable]
    asked, right = random.Random(0).sample(short, QUESTIONS), []
    measure = choose_measure("longmemeval", asked, EvaluationSettings(judge=endpoint), Cache(None))
    with counting() as found:
        for example, other in zip(asked, [*asked[1:], asked[0]], strict=True):
            for answer in (example.answer, other.answer):
                with suppress(InputError):
                    (score,) = measure.score([Reply(example, f"The answer is {answer}.", False)])
                    right.append(score == (answer == example.answer))
    return found | {"right": share(right)}


def targets(endpoint: EndpointSettings, data: Path) -> Results:
    """Writes notes on SGD's dialogues, which are right if they have the value that is asked for."""
    writer, right = EndpointWriter(Endpoint(endpoint, Cache(None))), []
    with counting() as found:
        for example in random.Random(0).sample(load_dataset(f"sgd:{data / 'sgd'}").examples, 2 * HISTORIES):
            with suppress(InputError):
                (memory,) = writer.write([Request(example.history, example.question)])
                right.append(example.answer.casefold() in " ".join(memory.items()).casefold())
    return found | {"right": share(right)}


def rule_writer(endpoint: EndpointSettings, data: Path) -> Results:
    """Writes a planted session's memory under a rule and its opposite. A memory is right if it obeys."""
    settings = StudySettings(writer="endpoint", endpoint=endpoint, items=3, embedder=None)
    histories, writer = (
        load_data("planted", settings).histories.values(),
        evolution_for(settings, None).writer,
    )
    rules, right = [rule for rule in catalogue() if rule.label.endswith("other people")], []
    with counting() as found:
        for history in [*histories][:HISTORIES]:
            session = tuple(message for message in history if not message.session)
            for rule in rules:
                with suppress(InputError):
                    (written,) = writer.write([Job(session, [rule])])
                    right += compliance(notes_of(session), [written.memory], [rule.check])[0].values()  # type: ignore[list-item]
    return found | {"right": share(right)}


def rule_proposer(endpoint: EndpointSettings, data: Path) -> Results:
    """Proposes rules for users who ask about preferences and limits. A rule is right if it keeps those."""
    planted = {"users": 4, "minority": 0}
    settings = StudySettings.model_validate(
        {
            "endpoint": endpoint,
            "items": 4,
            "embedder": None,
            "shared_period": 1,
            "personal_period": None,
            "planted": planted,
        }
    )
    evolution, proposed = evolution_for(settings, None), []
    examples = evolution.prepare(load_data("planted", settings).examples, Cache(None))
    with (
        counting() as found,
        mock.patch.object(logging.getLogger("memfold_jax.rules.proposers"), "warning") as warned,
    ):
        for number in range(ROUNDS):
            evolution.use(Book(rules=[rule.renewed(0, None) for rule in catalogue()[number : number + 1]]))
            with suppress(InputError):
                evolution.advance(random.Random(number).sample(examples, 16))
                proposed += [rule.check for rule in evolution.book.rules if rule.created]
    right = [bool(check and check.keep and {"preference", "limit"} & {*check.kinds}) for check in proposed]
    return found | {"valid": found["valid"] - warned.call_count, "right": share(right)}


PARTS: dict[str, Callable[[EndpointSettings, Path], Results]] = {
    part.__name__: part
    for part in (gates, stores, reward_judge, answer_judge, targets, rule_writer, rule_proposer)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--data", type=Path, default=Path("data"))
    parser.add_argument("--folder", type=Path, default=FOLDER, help="for the converted model")
    parser.add_argument("--out", type=Path, default=EXPERIMENTS / "results" / "endpoint_forms.json")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)!r}")
    with served(options.folder) as address:
        endpoint = EndpointSettings(
            url=f"{address}/v1", model=MODEL, retries=0, timeout=600, temperature=0, max_tokens=600
        )
        for name in options.parts or PARTS:
            made, found = provenance(), PARTS[name](endpoint, options.data)
            results = json.loads(options.out.read_text()) if options.out.is_file() else {}
            about = {"model": MODEL, "quantised": QUANTISED, "llama_cpp": version()}
            save(
                results | about | {name: found, "parts": results.get("parts", {}) | {name: made}}, options.out
            )


if __name__ == "__main__":
    main()
