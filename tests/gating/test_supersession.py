import itertools
import json
import random

import pytest
from tests.gating.people import STYLES, chat, current, history, read, store_of, texts

from memfold_jax.data import Message
from memfold_jax.gating import Decision, GatingSettings
from memfold_jax.gating.benchmark.trials import offers_of, run_trial
from memfold_jax.gating.parts import Parts

# Forms of sentence, and the words that fill each gap. No sentence of these contradicts another.
FACTS = [
    ("My {} is allergic to {}.", "niece nephew cousin", "eggs soy wasps"),
    ("My train from {} to {} is booked.", "Bern Graz Lyon", "Bern Graz Lyon"),
    ("I do not {} {}.", "write teach", "C C++ C# F#"),
    ("I ran {} km in {}.", "5 10 21", "2019 2021"),
    ("The {} is behind the {}.", "key fuse ladder", "shed boiler"),
    ("Me {} el {}.", "gusta molesta", "jazz ruido"),
    ("Trabajo en {} con {}.", "Lugo Soria", "Ana Pablo"),
    ("我{}在学{}。", "姐姐 哥哥 叔叔", "书法 游泳 开车"),
    ("{}は{}が好きです。", "母 妹", "猫 釣り"),
    ("मेरा {} {} में है।", "भाई दोस्त", "पुणे पटना"),
    ("{} يعمل في {}.", "أخي عمي", "تونس دبي"),
    ("Мой {} любит {}.", "дед сын", "шахматы лыжи"),
    ("{}ชอบ{}", "แม่ พ่อ", "แมว ปลา"),
    ("{} {}", "🐈 🐕", "❤️ 🤧"),
]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("is_blind", [False, True])
@pytest.mark.parametrize("style", STYLES)
def test_a_store_with_room_keeps_every_fact(style, is_blind, seed, request):
    if is_blind:
        request.getfixturevalue("blind")
    rng = random.Random(seed)
    facts = [
        form.format(*words)
        for form, *gaps in FACTS
        for words in itertools.product(*(gap.split() for gap in gaps))
    ]
    sessions = [rng.choices(facts, k=rng.randint(1, 5)) for _ in range(40)]
    denied = {"I keep bees.": "I don't keep bees.", "My rent is 610.": "My rent is 640."}
    for old, new in denied.items():
        rng.choice(sessions[:20]).append(old)
        rng.choice(sessions[20:]).append(new)
    with store_of(style=style, gate="adaptive", budget=rng.choice([None, 500])) as store:
        outcomes = [store.write("ann", chat(*session)) for session in sessions]
        held = "\n".join(texts(store))
    assert [fact for session in sessions for fact in session if fact not in held] == []
    assert {text for outcome in outcomes for text in outcome.replaced} <= denied.keys()


@pytest.mark.usefixtures("blind")
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("My aunt is afraid of dogs.", "My uncle is afraid of dogs."),
        ("My ferry goes from Kiel to Oslo.", "My ferry goes from Oslo to Kiel."),
        ("I fly from Kiel to Oslo.", "I do not fly from Oslo to Kiel."),
        ("I know C++.", "I do not know C#."),
        ("My colleague is 30.", "My colleague is 45."),
        ("My rent is 600 in Graz.", "My rent is 800 in Bern."),
        ("My rent is 600 in 2023.", "My rent is 600 in 2024."),
        ("My rent is 600.", "My rent is 800?"),
        ("My rent is 600.", "My old rent is 500."),
        ("I was at the dentist.", "I was not at the dentist."),
        ("I like it.", "I do not like it."),
        ("I sometimes eat fish.", "I sometimes don't eat fish."),
        ("I like tea cakes.", "I like tea"),
        ("My freezer shows -5.", "My freezer shows 5."),
        ("My favourite drink is cocoa.", "My favourite drink is hard to find."),
        ("他住在北京。", "她养了一只猫。"),
    ],
)
def test_in_doubt_both_are_kept(old, new):
    with store_of(style="mem0") as store:
        outcomes = store.ingest("ann", history(old, new))
        assert current(store) == [old, new]
        assert outcomes[1].replaced == ()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Our mortgage is £1,200 a month.", "Our mortgage is now £1,350 a month."),
        ("my shoe size is 41", "My shoe size is 42."),
        ("I play in a brass band.", "I don\u2019t play in a brass band anymore."),
        ("I can't ride a bike.", "I can ride a bike now."),
        ("I'm a night nurse.", "I am no longer a night nurse."),
    ],
)
def test_what_is_superseded_is_reported_and_kept_as_outdated(old, new):
    with store_of(style="mem0") as store:
        assert store.ingest("ann", history(old, new))[1].replaced == (old,)
        assert current(store) == [new]
        assert read(store) == [old, new]


def test_update_similarity_bounds_new_favourites_and_at_one_stops_new_amounts():
    said = history(
        "My favourite bird is the wren.", "My age is 40.", "My favourite bird is the jay.", "My age is 41."
    )
    for similarity, kept in [(0.7, [2, 3]), (0.9, [0, 2, 3]), (1, [0, 1, 2, 3])]:
        with store_of(style="mem0", update_similarity=similarity) as store:
            store.ingest("ann", said)
            assert current(store) == [said[index].content for index in kept]


@pytest.mark.usefixtures("blind")
@pytest.mark.parametrize("style", STYLES)
def test_unrelated_sentences_in_an_unknown_script_stay_apart(style):
    said = ["爷爷每天打太极。", "妹妹正在学钢琴。"]
    with store_of(style=style) as store:
        store.ingest("ann", history(*said))
        assert texts(store) == said


def test_a_word_that_passes_for_english_costs_no_sentence():
    with store_of(style="mem0") as store:
        store.write("ann", chat("Je suis infirmière. Il me faut du café. Nous habitons à Metz."))
        assert len(texts(store)) == 3


def test_side_remarks_are_kept_while_there_is_room_and_evicted_first():
    with store_of(style="mem0", budget=3) as store:
        store.write("ann", chat("The spare key is with Omar."))
        store.write("ann", chat("I have a beagle. The vet is on Mill Lane. What is kibble?"))
        assert texts(store)[1:] == ["I have a beagle.", "The vet is on Mill Lane."]
        assert store.write("ann", chat("I sing.")).evicted == 1
        assert texts(store) == ["The spare key is with Omar.", "I have a beagle.", "I sing."]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("form", ["My favourite fruit is {}.", "Mi fruta favorita es {}."])
@pytest.mark.parametrize("sessions", ["mango|kiwi|mango", "mango|kiwi mango", "mango kiwi mango"])
def test_what_was_said_last_is_read_last(style, form, sessions):
    with store_of(style=style) as store:
        for session in sessions.split("|"):
            assert store.write("ann", chat(*map(form.format, session.split()))).status == "stored"
        assert read(store)[-1].endswith(form.format("mango"))


def test_a_later_sentence_of_a_named_speaker_stays_theirs():
    with store_of(style="mem0") as store:
        store.ingest("ann", history("Zoë: Hello. I eat fish.", "René: Well. I do not eat fish."))
        said = {(entry.speaker, entry.text) for entry in store.snapshot("ann") if not entry.outdated}
    assert {("Zoë", "I eat fish."), ("René", "I do not eat fish.")} <= said


def test_the_assistants_words_do_not_replace_the_users():
    with store_of(style="mem0") as store:
        store.ingest("ann", [Message("user", "I eat fish."), Message("assistant", "I do not eat fish.", 1)])
        assert current(store) == ["I eat fish.", "I do not eat fish."]


def test_a_session_that_waited_does_not_replace_a_newer_fact():
    settings = GatingSettings(gate="structure", style="mem0", embedder="words")
    style = Parts(settings).style(settings)
    sessions = [chat("My wage is 14 an hour."), chat("My wage is 16 an hour."), chat("I sing.")]
    decisions = [Decision(0.3, False, ""), Decision(1, True, ""), Decision(1, True, "", (0,))]
    trial = run_trial(decisions, offers_of(sessions, style), style, settings, fill_first=False)
    entries = trial.snapshots[-1]
    assert [(entry.session, entry.text) for entry in entries[:2]] == [
        (1, "My wage is 16 an hour."),
        (0, "My wage is 14 an hour."),
    ]


def test_the_command_says_what_was_replaced(memfold, tmp_path):
    file = tmp_path / "chat.txt"
    file.write_text("User: My wage is 14 an hour.\n---\nUser: My wage is 16 an hour.\n")
    command = [
        "gate",
        "ingest",
        file,
        "--store",
        tmp_path / "store",
        "--style",
        "mem0",
        "--embedder",
        "words",
    ]
    assert "Session 1 replaced 'My wage is 14 an hour.'" in memfold(*command, "--user", "ann")[1]
    result = json.loads(memfold(*command, "--user", "bob", "--json")[1])
    assert result["replaced"] == 1 and result["sessions"][1]["replaced"] == ["My wage is 14 an hour."]
