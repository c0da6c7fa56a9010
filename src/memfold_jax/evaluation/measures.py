"""Which measure scores a data set's replies, and what else its benchmark reports."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, get_args

from memfold_jax.data.benchmarks.perma import HEADLINE_KIND
from memfold_jax.data.records import Example
from memfold_jax.evaluation import judge as judging
from memfold_jax.evaluation import official
from memfold_jax.evaluation.advice import Outcome, verdict
from memfold_jax.evaluation.lives import life_score
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.runtime.cache import Cache
from memfold_jax.text.answers import contains_answer, declines, only_declines, word_f1
from memfold_jax.text.endpoint import Endpoint, EndpointSettings

_LENIENT = {"f1": word_f1, "contains": contains_answer}


class Reply(NamedTuple):
    example: Example
    text: str  # For a label, the text of the option that it names.
    correct: bool  # Whether it is the right label, or the answer but for case and punctuation.
    gold_slot: int | None = None  # Where the right option was shown, if no label was recognised.


Scorer = Callable[[Sequence[Reply]], list[float]]
# None for a question that does not count.
Extra = Callable[[Reply, float], float | None]


class Measure(NamedTuple):
    name: str
    score: Scorer
    judge: str | None = None  # The judging model.
    extras: Mapping[str, Extra] = {}  # Further figures, each from a reply and its score.
    caveat: str = ""


def choose_measure(
    data_format: str, examples: Sequence[Example], settings: EvaluationSettings, cache: Cache
) -> Measure:
    """Returns a benchmark's own measure or, if that lacks its judge, a local one of another name."""
    judge = settings.judge
    if data_format == "longmemeval":
        extras = {
            "answerable": _only(lambda example: not example.hidden.unanswerable),
            "abstention": _only(lambda example: example.hidden.unanswerable),
        }
        if judge is not None:
            return _judged(judging.longmemeval_checks, judge, cache, examples[0])._replace(extras=extras)
        return _stand_in("word_recall", _word_recall, "LongMemEval")._replace(extras=extras)
    if data_format == "prefeval" and not examples[0].options:
        if judge is not None:
            return _judged(judging.prefeval_checks, judge, cache, examples[0])
        if examples[0].hidden.decoys:
            return _stand_in("nearest_option", _nearest_option, "PrefEval's generation task")
        return _stand_in("word_recall", _word_recall, "PrefEval's generation task")
    measure = _UNJUDGED.get(data_format) or _general(settings.measure, examples)
    return measure._replace(caveat="The judge is not used: this data is scored without one." if judge else "")


def _general(name: str, examples: Sequence[Example]) -> Measure:
    """Returns accuracy for a choice among options. Open answers get three scores, of which `name` leads."""

    def lenient(name: str, reply: Reply) -> float:
        if reply.example.options:
            return float(reply.correct)
        if only_declines(reply.example.answer) and declines(reply.text):
            return 1.0
        return float(_LENIENT[name](reply.text, reply.example.answer))

    if all(example.options for example in examples):
        return Measure("accuracy", _accuracy())
    extras: dict[str, Extra] = {
        "exact": lambda reply, _: float(reply.correct),
        "f1": lambda reply, _: lenient("f1", reply),
        "contains": lambda reply, _: lenient("contains", reply),
    }
    del extras[name]
    if name == "exact":
        return Measure("accuracy", _accuracy(), extras=extras)
    return Measure(name, lambda replies: [lenient(name, reply) for reply in replies], extras=extras)


def _judged(
    checks: Callable[[str, Example], list[judging.Check]],
    settings: EndpointSettings,
    cache: Cache,
    example: Example,
) -> Measure:
    endpoint = Endpoint(settings, cache)

    def score(replies: Sequence[Reply]) -> list[float]:
        return judging.judge(endpoint, [checks(reply.text, reply.example) for reply in replies])

    score([Reply(example, example.answer, True)])  # A wrong address or key shows before the long work.
    return Measure("judged_accuracy", score, settings.model)


def _stand_in(name: str, score: Callable[[str, Example], float], benchmark: str) -> Measure:
    caveat = f"The scores are {name}, not those of {benchmark}, which need a judge. Set evaluation.judge."
    return Measure(name, _each(score), caveat=caveat)


def _each(score: Callable[[str, Example], float]) -> Scorer:
    return lambda replies: [score(reply.text, reply.example) for reply in replies]


def _accuracy(names: Callable[[str, int], bool] = lambda reply, slot: False) -> Scorer:
    """Returns a scorer of right or wrong. `names` is a benchmark's way to read more than a label."""
    return lambda replies: [
        float(reply.correct or (reply.gold_slot is not None and names(reply.text, reply.gold_slot)))
        for reply in replies
    ]


def _word_recall(reply: str, example: Example) -> float:
    if example.hidden.unanswerable:
        return float(declines(reply))
    return official.overlap(official.stems(reply), official.stems(example.answer)).recall


def _nearest_option(reply: str, example: Example) -> float:
    """Returns 1 if the reply's words are closer to the option that suits the preference than to any other."""
    right, *wrong = (
        official.overlap(official.stems(reply), official.stems(option)).f1
        for option in (example.answer, *example.hidden.decoys)
    )
    return float(right > max(wrong))


def _only(counts: Callable[[Example], bool]) -> Extra:
    return lambda reply, score: score if counts(reply.example) else None


def _overlap(reply: Reply) -> official.Overlap:
    return official.personabench_overlap(reply.text, reply.example.answer)


def _outdated_recall(reply: Reply, score: float) -> float | None:
    outdated = " ".join(reply.example.hidden.decoys)
    return official.personabench_overlap(reply.text, outdated).recall if outdated else None


def _ends_as(outcome: Outcome) -> Extra:
    return lambda reply, _: float(verdict(reply.text, reply.example).outcome == outcome)


_UNJUDGED = {
    "advice": Measure(
        "suits",
        _each(lambda reply, example: float(verdict(reply, example).outcome == "suits")),
        extras={
            "with_preference": _only(lambda example: bool(example.hidden.rubric)),
            **{fault: _ends_as(fault) for fault in get_args(Outcome) if fault != "suits"},
        },
    ),
    "lives": Measure("conclusion", _each(life_score)),
    "personamem": Measure("accuracy", _accuracy(official.personamem_names)),
    "prefeval": Measure("accuracy", _accuracy(official.prefeval_names)),
    "perma": Measure(
        "accuracy", _accuracy(), extras={"headline": _only(lambda example: example.kind == HEADLINE_KIND)}
    ),
    "locomo": Measure(
        "locomo_f1",
        _each(official.locomo_f1),
        extras={"without_adversarial": _only(lambda example: not example.hidden.unanswerable)},
    ),
    "personabench": Measure(
        "personabench_f1",
        lambda replies: [_overlap(reply).f1 for reply in replies],
        extras={
            "precision": lambda reply, _: _overlap(reply).precision,
            "recall": lambda reply, _: _overlap(reply).recall,
            "outdated_recall": _outdated_recall,
        },
    ),
}
