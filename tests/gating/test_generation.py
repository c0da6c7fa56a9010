import itertools
import json
import shutil
from collections import Counter

import pytest
from tests.gating.people import model, users

from memfold_jax import InputError
from memfold_jax.data import load_dataset
from memfold_jax.gating.benchmark.generation import generate_users
from memfold_jax.gating.benchmark.llm_author import read_personas
from memfold_jax.gating.benchmark.steps import generate
from memfold_jax.gating.benchmark.template_author import resource
from memfold_jax.gating.benchmark.users import load_users


def check_structure(user):
    before, after = user.sessions[: user.shift], user.sessions[user.shift :]
    long, transient, long_after, transient_after = (
        {session.domain for session in part if session.label == label}
        for part in (before, after)
        for label in (True, False)
    )
    assert 1 <= len(long) <= 3 and 1 <= len(transient) <= 4 and not long & transient
    assert len(long - long_after) == 1 and long - long_after <= transient_after
    assert len(long_after - long) <= 1 and len(transient_after) <= 4
    months = [session.month for session in user.sessions]
    assert months == sorted(months) and months[-1] <= 36
    for domain in long | long_after:
        ids = [
            int(session.project) for session in user.sessions if session.domain == domain and session.label
        ]
        assert ids == sorted(ids) and set(Counter(ids).values()) <= {2, 3, 4, 5}
    facts = [fact.text for session in user.sessions for fact in session.facts]
    assert len(set(facts)) == len(facts)
    assert all(
        bool(session.facts) == session.label == (session.project is not None) for session in user.sessions
    )


def test_template_users_follow_the_recipe_and_static_is_the_start_of_dynamic():
    for user in users(12):
        check_structure(user)
    for static, dynamic in zip(generate_users(2, wording="validation", shift=False), users(), strict=False):
        assert static.labelled() == dynamic.before_shift()
    assert next(generate_users(1, wording="validation", seed=1)).labelled() != users()[0]


def test_the_three_wordings_share_no_sentence_subject_or_term():
    said = [
        {
            message.content
            for user in users(3, wording)
            for session in user.sessions
            for message in session.dialogue
        }
        for wording in ("train", "validation", "test")
    ]
    assert not any(first & second for first, second in itertools.combinations(said, 2))
    listed = [
        item
        for domain in resource("domains").values()
        for name in domain
        for item in domain[name].split(", ")
    ]
    assert len(set(listed)) == len(listed) == 20 * (30 + 18)


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("permem")
    generate(folder, 1, wording="validation")
    return folder


@pytest.fixture
def folder(generated, tmp_path):
    return shutil.copytree(generated, tmp_path / "users") / users()[0].name


def test_a_folder_reads_back_and_a_question_sees_nothing_after_its_project(generated):
    assert load_users(f"permem:{generated}") == [users()[0]]
    examples = load_dataset(f"permem:{generated}").examples
    assert [(example.question, example.history[-1].session) for example in examples] == [
        (fact.question, end) for fact, _, end in users()[0].lifetimes()
    ]
    generate(generated, 1, wording="validation")
    with pytest.raises(InputError, match="holds other sessions"):
        generate(generated, 1, wording="validation", shift=False)


def test_without_its_file_the_shift_is_inferred(folder, caplog):
    (folder / "shift.json").unlink()
    assert load_users(f"permem:{folder}")[0].shift == users()[0].shift
    assert "shift was inferred" in caplog.text


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("session_0002.json", {"memory_required": "maybe"}, r"session_0002.json: memory_required is 'maybe'"),
        ("session_0002.json", {"dialogue": None}, "'dialogue' is missing"),
        ("session_0002.json", {"gt_memory": [{"type": "x", "fact": "y"}]}, "item 1: the type is 'x'"),
        ("session_0002.json", None, "session 2 should come here"),
        ("shift.json", {"format": 2}, "its format is 2"),
        ("shift.json", {"sessions_before": 999}, "Write a number from 1"),
    ],
)
def test_faults_are_named(folder, name, change, message):
    value = json.loads((folder / name).read_text())
    (folder / name).unlink()
    if change:
        (folder / name).write_text(json.dumps(value | change), encoding="utf-16")
    with pytest.raises(InputError, match=message):
        load_users(f"permem:{folder.parent}")


def stand_in():
    serial = itertools.count()

    def event(kinds):
        number = next(serial)
        facts = [
            {
                "type": kind,
                "fact": f"planned {kind} {number}",
                "probing_question": f"{kind} {number}?",
                "answer": "x",
            }
            for kind in kinds
        ]
        return {"title": f"event {number}", "description": "d", "facts": facts}

    def profile(data):
        use = {"use": "hermit" not in data["person"], "frequency": "low", "reason": ""}
        return {
            "domains": [use | {"domain": d, "memory_required": n % 2} for n, d in enumerate(data["domains"])]
        }

    def accepted(data):
        rejected = data["profile"][:4] if "plausibly" in data["criterion"] else data["profile"][-4:]
        return {"accepted": [usage["domain"] for usage in data["profile"] if usage not in rejected]}

    def surfaced(data):
        first = data["questions"][0]  # One fact comes out in each exchange.
        return {"settled": [{"id": first["id"], "fact": f"decided {first['question']}", "answer": "y"}]}

    return model(
        Profile=profile,
        Accepted=accepted,
        PlannedProject=lambda data: {
            "title": "p",
            "events": [event(["user_profile", "ongoing_state"]) for _ in range(data["events"])],
        },
        OneOffs=lambda data: {"events": [event([]) for _ in range(data["events"])]},
        LifeChange=lambda data: {"change": "moves abroad"},
        Schedule=lambda data: {"timeline": [{"id": event["id"], "month": 1} for event in data["events"]]},
        UserTurn=lambda data: {"message": data["event"], "done": True},
        AssistantTurn=lambda data: {"message": "Fine."},
        Surfaced=surfaced,
    )


def test_an_endpoint_writes_users_and_a_second_run_asks_nothing(tmp_path):
    people = [
        {"persona": "A hermit."},
        {"persona": "A baker.", "age": 40},
        {"persona": "An infant.", "age": 2},
    ]
    (tmp_path / "people.jsonl").write_text("\n".join(map(json.dumps, people)))
    assert len(read_personas(tmp_path / "people.jsonl")) == 2
    with stand_in() as server:
        options = {"endpoint": server.endpoint, "personas": tmp_path / "people.jsonl"}
        generate(tmp_path / "out", 1, **options)
        asked = list(server.asked)
        with pytest.raises(InputError, match="personas are used up"):
            generate(tmp_path / "out", 2, **options)
    assert {request.kind for request in server.asked[len(asked) :]} <= {"Profile", "Accepted"}
    (user,) = load_users(f"permem:{tmp_path / 'out'}")
    check_structure(user)
    assert {session.domain for session in user.sessions} <= set(list(resource("domains"))[4:-4])
    assert {(session.label, len(session.dialogue)) for session in user.sessions} == {(True, 4), (False, 2)}
    assert all(fact.text.startswith("decided") for fact, _, _ in user.lifetimes())
    turns = [request.data for request in asked if request.kind == "UserTurn"]
    assert "life_change" not in turns[0] and turns[-1]["life_change"] == "moves abroad"
    assert "planned ongoing_state" not in json.dumps(turns)
    assert all(list(request.data) == ["chat"] for request in asked if request.kind == "AssistantTurn")
