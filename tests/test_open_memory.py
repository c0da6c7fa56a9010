"""The recipe `chat` from end to end, on the tiny backbone."""

import dataclasses
import functools
import json
import shutil

import jax
import numpy as np
import pytest
from tests.data.miniatures import miniature

from memfold_jax import InputError, MemFold, Memory
from memfold_jax.backbone.inference.language_model import LanguageModel
from memfold_jax.compressor.arrays import arrays_of
from memfold_jax.data import Example, Message
from memfold_jax.data.records import Hidden
from memfold_jax.evaluation import evaluate
from memfold_jax.evaluation.reading import ReaderInput, read, read_trials
from memfold_jax.memory import TextMemory
from memfold_jax.memory.writers.base import questions_of, requests_of
from memfold_jax.recipes import load_recipe, method_names
from memfold_jax.recipes.combinations import check_stages
from memfold_jax.recipes.stage_settings import OnPolicyStage
from memfold_jax.training import train
from memfold_jax.training.stage_data import StageData
from memfold_jax.training.stages.support import support
from memfold_jax.training.teaching import teacher_of

TINY = [
    *("backbone=tiny", "data=chat,train=12,test=6", "mesh.data=2", "stages.reader.buckets=1", "lora.rank=2"),
    *(
        "writer.notes={tokens: 96, embedder: null}",
        "compressor={vectors: 48, width: 16, scorer_width: 0}",
        "stages.scorer=null",
        "encoder={layer: 1, chunk: 256}",
    ),
    *("reader.text_tokens=40", "stages.reader={updates: 3, max_answer_tokens: 16}"),
    "stages.on_policy={updates: 1, samples: 2, batch_size: 2, select: last}",
    "stages.on_policy.rewards=[{use: 'memfold_jax.reward:AdviceReward'}]",
    "evaluation.controls=[shuffled, 'null', text, cut_text, untouched, no_history]",
    "mix=[{data: 'chat,seed=1,train=8', examples: 4}]",
]
CHAT = [
    Message("user", "I am allergic to peanuts."),
    Message("assistant", "Noted. I will leave them out of recipes."),
]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("chat")
    train(load_recipe("chat", TINY), folder)
    return folder


@pytest.fixture(scope="module")
def model(run):
    return MemFold.load(run)


def test_it_trains_the_learned_part_and_scores_every_control(run, model):
    results = json.loads((run / "results.json").read_text())
    assert list(results["conditions"]) == [
        "matched",
        "shuffled",
        "null",
        "text",
        "cut_text",
        "untouched",
        "no_history",
    ]
    assert results["measure"] == "contains" and set(results["benchmark"]) == {"exact", "f1"}
    assert len((run / "trained_on.txt").read_text().split()) == 12 + 4
    arrays = arrays_of(model.params.compressor)
    assert np.any(arrays["output.kernel"]) and np.any(arrays["score.kernel"])


def test_notes_that_fit_are_read_exactly_as_their_text_is(model):
    parts, memory = model.parts, model.remember(CHAT[:1], "My allergy?")
    notes = TextMemory(("User: I am allergic to peanuts.",))
    assert memory.text == notes.to_json() and len(memory.vectors) == len(notes.lines()[0])
    queries = [
        parts.reader.prompt("Why?", (), memory.vectors),
        parts.reader.teacher_prompt("Why?", (), notes),
    ]
    as_vectors, as_text = (
        parts.model.token_logprobs(model.params.policy, [query], [[" nuts"]], "") for query in queries
    )
    np.testing.assert_allclose(as_vectors, as_text, atol=1e-5)
    assert "user\nUser: I am allergic to peanuts.\nQuestion: Why?" in parts.tokenizer._full.decode(
        queries[1].ids
    )


def test_memories_of_unequal_length_answer_alike_together_alone_stored_and_from_a_state(model, tmp_path):
    memories = model.remember([CHAT[:1], CHAT], ["My allergy?"] * 2)
    assert [len(memory.vectors) for memory in memories] == [32, 48]
    memories[1].save(tmp_path / "memory")
    alone = [
        model.answer("My allergy?", memory) for memory in (memories[0], Memory.load(tmp_path / "memory"))
    ]
    assert model.answer(["My allergy?"] * 2, memories) == alone
    np.testing.assert_allclose(
        model.remember(model.read(CHAT), "My allergy?").vectors, memories[1].vectors, atol=1e-6
    )
    with pytest.raises(InputError, match=r"shape \[49, 64\], but this model reads \[48, 64\]"):
        model.answer("Why?", Memory("", np.zeros((49, 64), np.float32)))


def test_a_reply_that_is_cut_off_says_so(model, caplog):
    memory = model.remember(CHAT, "My allergy?")
    short, longer = (model.answer("My allergy?", memory, max_tokens=count) for count in (2, 9))
    assert len(short) < len(longer)
    assert "The reply was cut off at 2 tokens" in caplog.text


def test_a_reply_that_ends_at_its_last_token_is_not_cut_off(model, caplog, monkeypatch):
    memory = model.remember(CHAT, "My allergy?")
    tokenizer = model.parts.tokenizer
    ended, unended = [*tokenizer.encode("ab"), tokenizer.stop_ids[0]], tokenizer.encode("abc")
    monkeypatch.setattr(LanguageModel, "sampled_tokens", lambda *_: list(np.array([[ended], [unended]])))
    assert model.answer(["Why?"] * 2, [memory] * 2, max_tokens=3) == ["ab", "abc"]
    assert "1 of 2 replies were cut off" in caplog.text


def test_replies_at_a_temperature_vary_unless_they_have_a_seed(model):
    memory = model.remember(CHAT, "My allergy?")
    answer = functools.partial(model.answer, "My allergy?", memory, temperature=1.5)
    assert answer() != answer()
    assert answer(seed=1) == answer(seed=1) != answer(seed=2)


@pytest.mark.parametrize("wrong", [{"max_tokens": 0}, {"temperature": -1}, {"temperature": float("nan")}])
def test_an_impossible_length_or_temperature_is_refused(model, wrong):
    with pytest.raises(InputError, match=next(iter(wrong))):
        model.answer("Why?", model.remember(CHAT, "Why?"), **wrong)


def test_short_chats_of_other_lengths_compile_nothing_new(model, caplog):
    def answer(chat):
        return model.answer("Why?", model.remember(chat, "Why?"), max_tokens=2)

    answer("User: Hi there.")
    with jax.log_compiles():
        answer("User: Hi there, Bo.")
    assert "Compiling" not in caplog.text


def test_ask_takes_the_length_of_the_reply(run, model, memfold, tmp_path):
    (tmp_path / "chat.txt").write_text("User: I am allergic to peanuts.")
    code, output, _ = memfold("ask", run, "--history", tmp_path / "chat.txt", "Why?", "--max-tokens", "2")
    assert code == 0
    assert output.strip() == model.answer("Why?", model.remember(CHAT[:1], "Why?"), max_tokens=2)


def test_ask_answers_from_a_state_that_read_saved_and_extended(run, memfold, tmp_path):
    state = tmp_path / "ann.safetensors"
    for name, text in (("first.txt", "User: I keep bees."), ("second.txt", "User: I sold them.")):
        (tmp_path / name).write_text(text)
    memfold("read", run, tmp_path / "first.txt", "--out", state)
    memfold("read", run, tmp_path / "second.txt", "--out", state, "--after", state)
    _, output, _ = memfold("ask", run, "--state", state, "Why?", "--json")
    assert json.loads(json.loads(output)["memory"])["evidence"] == [
        "User: I keep bees.",
        "User: I sold them.",
    ]


def test_read_overwrites_no_other_file(run, memfold, tmp_path):
    (tmp_path / "chat.txt").write_text("User: I keep bees.")
    code, _, errors = memfold("read", run, tmp_path / "chat.txt", "--out", tmp_path / "chat.txt")
    assert code == 2
    assert "chat.txt exists" in errors
    assert (tmp_path / "chat.txt").read_text() == "User: I keep bees."


def test_a_teacher_that_reads_the_rubric_gets_it_in_place_of_the_notes(model):
    plain = Example("a", "ann", "a", tuple(CHAT), "A snack?", "Olives")
    told = dataclasses.replace(plain, hidden=Hidden(rubric="I avoid nuts."))
    data = StageData(model.parts, model.params, [told, plain], [])
    written = data.written()

    def notes(reads_rubric):
        settings = OnPolicyStage(teacher_reads_rubric=reads_rubric)
        return teacher_of(data, settings).training_notes(data, written)

    assert notes(True) == [TextMemory(("User: I avoid nuts.",)), written[1]]
    assert notes(False) == written


def test_trials_on_a_shared_prefix_keep_the_vectors_in_their_place(model):
    parts = model.parts.beside(load_recipe("chat", [*TINY, "reader.answer=label"]))
    params = model.params
    examples = [
        Example(str(size), "ann", "ann", tuple(CHAT[:size]), "Which?", "nuts", ("eggs", "nuts", "soy"), 1)
        for size in (1, 2)
    ]
    memories = parts.write(params, requests_of(examples))
    given = [*map(ReaderInput, memories, parts.fold(params, memories, questions_of(examples)))]

    def query(number, options, trial=None):
        return given[number].query(parts, "Which?", options)

    adapter = params.policy
    assert read_trials(parts, adapter, examples, query, [0, 1], label="") == [
        read(parts, adapter, examples, query, trial=trial, label="") for trial in (0, 1)
    ]


def test_only_an_answer_that_the_history_has_and_the_notes_lack_is_unsupported():
    example = Example("id", "ann", "ann", (Message("user", "I know two red cars."),), "What?", "red cars")
    assert [support(example, TextMemory((line,))) for line in ("a red car", "a car", "")] == [1, 0.5, 0]
    for answer in ("I don't know", "Paris"):
        assert support(dataclasses.replace(example, answer=answer), TextMemory()) == 1


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("stages.align={}", "stages.align=null"),
        ("stages.writer={}", "no writer to train"),
        ("stages.reader.anchor_weight=1", "anchor_weight=0"),
        ("stages.reader.ranking_weight=1", "ranking_weight=0"),
        ("compressor.standardize=true", "a setting of the Perceiver"),
        ("writer.kind=direct", "needs a writer"),
        ("encoder.layer=99", "encoder.layer"),
    ],
)
def test_settings_that_do_not_go_together_are_refused_before_any_work(override, message, tmp_path):
    with pytest.raises(InputError, match=message):
        train(load_recipe("chat", [*TINY, override]), tmp_path)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("method", sorted(set(method_names()) - {"sessions", "untrained"}))
def test_a_method_can_be_laid_over_the_new_recipes(method):
    recipe = load_recipe(f"chat+{method}")
    check_stages(recipe)
    assert recipe.reader.place == "question"


def test_a_benchmark_keeps_its_own_measure_and_the_runs_named_users_do_not_bind_other_data(run, tmp_path):
    copy = shutil.copytree(run, tmp_path / "run")
    stored = (copy / "recipe.yaml").read_text()
    (copy / "recipe.yaml").write_text(stored.replace("test_users: []", "test_users: [conv-42]"))
    assert load_recipe(copy / "recipe.yaml").split.test_users == ("conv-42",)
    settings = {"evaluation": {"controls": []}}
    assert evaluate(copy, "chat,train=0,test=6", settings=settings)["n"] == 6
    miniature("locomo", tmp_path / "locomo")
    results = evaluate(copy, f"locomo:{tmp_path / 'locomo'}", split="all", settings=settings)
    assert results["measure"] == "locomo_f1"


def test_the_authors_layout_is_refused(run, tmp_path, memfold):
    code, _, errors = memfold("export", run, "--out", tmp_path / "bundle")
    assert code == 2 and "compressor.kind=anchored and reader.place=question" in errors


def test_a_questions_date_is_shown_as_the_notes_write_dates(model):
    reader = model.parts.reader
    query = reader.teacher_prompt("[2023/05/30 (Tue) 23:40]\nWhere do I live?", (), TextMemory())
    unbroken = [token for token in query.ids if token not in reader.tokenizer.stop_ids]
    assert "Question: (30 May 2023) Where do I live?" in reader.tokenizer.decode(unbroken)
