import io
import json
import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from tests.reward.raters import MEMORIES, OFFLINE, OFFLINE_OPTIONS, worded, write_lines

from memfold_jax import InputError, Memory
from memfold_jax.memory import TextMemory
from memfold_jax.reward import RewardModel, ask, fit, load_pairs
from memfold_jax.reward.collection import VARIANTS
from memfold_jax.reward.logistic import Fit, sigmoid

STORED_RUN = Path(__file__).parents[1] / "fixtures" / "format_1"


def test_pairs_retrieves_nine_memories_asks_three_ways_and_screens(memfold, judge, tmp_path):
    def reply(task, material):
        if isinstance(material, str):
            return next((name for name, words in VARIANTS.items() if words in task), "plain")
        if "with_memory" not in material:
            return judge.default(task, material)
        scores = {"conservative": (5, 9), "ordinary": (6, 6), "aggressive": (9, 5)}[material["with_memory"]]
        return dict(zip(("difference", "grounding"), scores, strict=True))

    judge.reply = reply
    memories = [*(f"Fact {n}." for n in range(12)), "I drink tea."]
    lines = [
        {"participant": "a", "query": "Which drink?", "memories": memories},
        {"participant": "b", "query": "Where?", "history": [{"role": "user", "content": "I ski. I swim."}]},
    ]
    command = ["reward", "pairs", write_lines(tmp_path / "q", lines), "--url", judge.url, "--model", "g"]
    command += ["--cache", tmp_path / "c", "--embedder", "none", "--json", "--out", tmp_path / "p"]
    dropped = {"too little difference": 2, "too little grounding": 2}
    assert json.loads(memfold(*command)[1]) == {"queries": 2, "pairs": 2, "dropped": dropped}
    first, second = load_pairs(tmp_path / "p")
    assert len(first.comparison.memories) == 9 and "I drink tea." in first.comparison.memories
    assert second.comparison[:4] == ("Where?", ("I ski.", "I swim."), "ordinary", "plain")
    assert (first.variant, first.generator, first.preference) == ("ordinary", "g", None)
    assert sum("tea" in task for task, material in judge.requests if material == "Which drink?") == 3
    code, _, error = memfold(*command)
    assert code == 2 and "may hold ratings" in error


@pytest.fixture
def rate(memfold, monkeypatch, tmp_path):
    def run(keys, *options):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{key}\n" for key in keys)))
        return memfold("reward", "rate", tmp_path / "p", "--out", tmp_path / "r", "--json", *options)

    return run


def unrated(count, participant="a"):
    shared = {"participant": participant, "memories": ["secret"], "variant": "aggressive"}
    return [
        shared | {"query": f"q{n}", "with_memory": "apple", "without_memory": "pear"} for n in range(count)
    ]


def test_rating_is_blind_saved_at_once_and_resumes(rate, tmp_path):
    write_lines(tmp_path / "p", unrated(8))
    _, out, screen = rate("1x2345", "--repeats", "0.25")  # The input then ends, as when a terminal closes.
    assert json.loads(out) == {"rated": 5, "repeated": 0, "left": 5, "agreement": {}}
    assert not re.search("memory|secret|aggressive", screen)
    sides = [1 if left == "apple" else -1 for left in re.findall(r"(apple|pear) .* (?:apple|pear)", screen)]
    assert set(sides) == {1, -1}
    saved = load_pairs(tmp_path / "r")
    assert [pair.preference * side for pair, side in zip(saved, sides, strict=False)] == [2, 1, 0, -1, -2]
    # Repeats swap sides: so the first of them agrees with its first rating, and the second does not.
    result = json.loads(rate("s3342", "--repeats", "0.25")[1])
    assert (result["rated"], result["repeated"], result["left"]) == (7, 2, 1)
    assert {name: row["value"] for name, row in result["agreement"].items()} == {"strong": 1, "slight": 0}
    assert load_pairs(tmp_path / "r")[:5] == saved


def test_rating_shows_text_as_text_and_guards_other_files(rate, memfold, tmp_path):
    write_lines(tmp_path / "p", [unrated(1)[0] | {"query": "[bold]x[/red]\x1b[2J"}, *unrated(1, "b")])
    assert "--participant as one of a, b" in rate("1")[2]
    assert r"[bold]x[/red]\x1b[2J" in rate("q", "--participant", "a")[2]
    write_lines(tmp_path / "r", unrated(1))
    assert "in a new file" in rate("1", "--participant", "a")[2]
    assert "also uses that file" in memfold("reward", "rate", tmp_path / "p", "--out", tmp_path / "p")[2]


@pytest.mark.parametrize(("written", "typed"), [(4.0, "4"), (4, "4.0"), ("Ren\u00e9", "Rene\u0301")])
def test_a_rater_resumes_under_either_spelling(rate, tmp_path, written, typed):
    write_lines(tmp_path / "p", [*unrated(2, written), *unrated(1, "b")])
    rate("1q", "--participant", written)
    assert json.loads(rate("1", "--participant", typed)[1])["rated"] == 2


def test_fit_score_and_eval(memfold, judge, tmp_path):
    pairs, weights = write_lines(tmp_path / "<b>", worded()), tmp_path / "weights.json"
    assert memfold("reward", "fit", pairs, "--out", weights, *OFFLINE_OPTIONS)[0] == 0
    result = json.loads(memfold("reward", "score", pairs, "--weights", weights, "--json")[1])
    assert [row["probability"] > 0.5 for row in result["pairs"]] == [p.preference > 0 for p in worded()]
    assert result["mean_words"] == {"with_memory": 4, "without_memory": 1.5}
    assert "memory wins 0.500" in memfold("reward", "score", pairs, "--weights", weights)[1]
    code, _, error = memfold("reward", "score", pairs, "--weights", weights, *judge.options)
    assert code == 2 and "belong to the feature scorer" in error and not judge.requests

    out = memfold("reward", "eval", pairs, "--weights", weights, "--shuffles", 1)[1]
    assert re.search(r"given weights +24 +1\.000", out)
    options = ["--shuffles", 1, "--report", tmp_path / "r.html", "--baseline", f"{__name__}:brevity"]
    code, out, _ = memfold("reward", "eval", pairs, *judge.options, *options)
    assert code == 0 and re.search(r"all features +24 +1\.000", out) and "rubric judge" in out
    assert re.search(r"brevity +24 +0\.500 \[.*\] +0\.000", out)
    page = (tmp_path / "r.html").read_text()
    assert page.count("<svg") == 2 and "coverage" in page and "&lt;b&gt;" in page


def test_the_scorer_takes_the_keys_of_the_recipes_plug_in(memfold, judge, monkeypatch, tmp_path):
    pairs, scorers = write_lines(tmp_path / "p", worded()), []
    monkeypatch.setattr("memfold_jax.reward.fit", lambda _, scorer, **__: scorers.append(scorer) or model)
    model = RewardModel.load(scorer=OFFLINE)
    by_keys = [f"scorer.endpoint.url={judge.url}", "scorer.endpoint.model=j", "scorer.cache=null"]
    for settings in (
        ["scorer.embedder=null", "--entailment", "none"],
        [*judge.options, "scorer.endpoint.timeout=7"],
        by_keys,
    ):
        assert memfold("reward", "fit", pairs, "--out", tmp_path / "w", *settings)[0] == 0
    assert scorers[0] == OFFLINE
    assert (scorers[1].endpoint.model, scorers[1].endpoint.timeout) == ("j", 7)
    assert (scorers[2].endpoint.url, scorers[2].cache) == (judge.url, None)
    assert memfold("reward", "score", pairs, *by_keys)[0] == 0 and judge.requests


def test_a_judge_without_an_address_takes_the_answering_endpoints_settings(
    memfold, judge, monkeypatch, tmp_path
):
    seen = []
    monkeypatch.setattr(
        "memfold_jax.reward.collection.collect_pairs",
        lambda _, generator, screen, *__: seen.append((generator, screen.endpoint)) or ([], {}),
    )
    queries = write_lines(tmp_path / "q", [{"participant": "a", "query": "Tea?", "memories": ["I ski."]}])
    command = ["reward", "pairs", queries, "--out", tmp_path / "p", "--url", judge.url, "--model", "g"]
    command += ["endpoint.api_key_env=KEY", "scorer.endpoint.timeout=7"]
    assert memfold(*command)[0] == memfold(*command, *judge.options)[0] == 0
    (generator, shared), (_, separate) = seen
    assert (generator.timeout, shared.timeout, shared.model, shared.api_key_env) == (120, 7, "g", "KEY")
    assert (separate.timeout, separate.model, separate.api_key_env) == (7, "j", None)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("scorer.endpoint.model=k", "scorer.endpoint.model is set both by a flag and as KEY=VALUE"),
        ("scorer.cache=null", "scorer.cache is set both"),
        ("scorer.endpoint.timout=7", "Did you mean timeout?"),
        ("scorer.endpoint.timeout=0", "greater than 0"),
        ("scorer.entailment=null", "entailment is not a setting"),
        ("scorer=3", "scorer is a section"),
        ("timeout=7", "Begin each key with scorer"),
    ],
)
def test_a_bad_setting_is_refused_before_any_request(memfold, judge, tmp_path, setting, message):
    code, _, error = memfold("reward", "eval", write_lines(tmp_path / "p", worded()), *judge.options, setting)
    assert code == 2 and message in error and not judge.requests


def brevity(query, answer, memories):
    return -len(answer)


def reader(with_memory, without_memory):
    memory = Memory(TextMemory(MEMORIES).to_json(), np.ones((2, 2)))
    return SimpleNamespace(
        remember=lambda history, question, user: memory,
        answer=lambda question, memory, **settings: with_memory if memory.vectors.any() else without_memory,
    )


def test_auto_uses_memory_where_it_helps_and_explains_by_shares():
    reward = fit(worded(), OFFLINE, c=1)
    helped = ask(reader("Try green tea.", "Try water."), [], "Which drink suits me?", reward=reward)
    hurt = ask(reader("Paris. You live in Oslo.", "Paris."), [], "Capital of France?", reward=reward)
    assert (helped[:2], hurt[:2]) == (("Try green tea.", True), ("Paris.", False))
    features, chance = hurt.explanation["features"], hurt.explanation["probability"]
    total = hurt.explanation["intercept"] + sum(feature["contribution"] for feature in features)
    assert (sigmoid(total), sum(feature["share"] for feature in features)) == pytest.approx((chance, 1))
    assert re.search(r"ASSUMP +1\.00 +-\d\.\d\d +\d+%", hurt.describe())


@pytest.mark.parametrize(("chance", "answers"), [(0.61, "mm"), (0.59, "nm"), (0.41, "nm"), (0.39, "nn")])
def test_the_fallback_decides_only_between_the_thresholds(chance, answers):
    fitted = Fit(np.zeros(1), np.ones(1), np.zeros(1), np.log(chance / (1 - chance)))
    reward = RewardModel(OFFLINE, ("REL",), fitted, 0.1)
    chosen = (
        ask(reader("m", "n"), [], "q", reward=reward, fallback=fallback) for fallback in ("never", "always")
    )
    assert "".join(choice.answer for choice in chosen) == answers


def test_length_can_be_ignored_and_fixed_modes_need_no_reward():
    model = reader("Paris, a very large and old city.", "Paris.")
    reward = RewardModel.load(STORED_RUN.with_name("reward_1_saved") / "heuristic.json")
    assert ask(model, [], "Capital?", reward=reward).used_memory
    assert not ask(model, [], "Capital?", reward=reward, ignore_length=True).used_memory
    assert [ask(reader("m", "n"), [], "q", memory=mode).answer for mode in ("always", "never")] == ["m", "n"]
    with pytest.raises(InputError, match="free text"):
        ask(model, [], "q", options=["a", "b"])


@pytest.mark.parametrize("memory", ["auto", "always", "never"])
def test_the_writer_is_given_the_user(memory):
    model = reader("m", "n")
    model.remember = lambda history, question, user="": Memory(f"Notes for {user}.", np.ones((2, 2)))
    choice = ask(model, [], "q", memory=memory, reward=RewardModel.load(scorer=OFFLINE), user="ann")
    assert choice.memory == "Notes for ann."


def test_ask_on_a_real_run(memfold, tmp_path):
    expected = json.loads((STORED_RUN / "expected.json").read_text())
    fit(worded(), OFFLINE, c=1).save(tmp_path / "w")
    history = write_lines(tmp_path / "h", expected["history"])
    command = [
        "ask",
        STORED_RUN / "run",
        expected["question"],
        "--history",
        history,
        "--weights",
        tmp_path / "w",
    ]
    result = json.loads(memfold(*command, "--memory", "auto", "--json")[1])
    explanation = result["explanation"]
    assert (explanation["with_memory"], result["memory"]) == (expected["answer"], expected["memory"])
    assert result["answer"] == explanation["with_memory" if result["used_memory"] else "without_memory"]
    assert "Add --memory auto" in memfold(*command)[2]


def test_the_command_gives_the_writer_the_user_and_judges_the_use_of_memory(memfold, monkeypatch, tmp_path):
    model, store = reader("m", "n"), ("--store", tmp_path / "store", "--user", "ann")
    model.remember = lambda history, question, user="": Memory(f"Notes for {user}.", np.ones((2, 2)))
    monkeypatch.setattr("memfold_jax.MemFold.load", lambda run, **options: model)
    monkeypatch.setattr("memfold_jax.reward.model.EmbeddedScorer", lambda: OFFLINE)
    history = write_lines(tmp_path / "h", [{"role": "user", "content": "I row on Sundays."}])
    assert memfold("gate", "ingest", history, *store, "--gate", "universal")[0] == 0
    result = json.loads(memfold("ask", STORED_RUN / "run", "When?", *store, "--memory", "auto", "--json")[1])
    assert (result["memory"], result["explanation"]["weights"]) == ("Notes for ann.", "memory-use")
