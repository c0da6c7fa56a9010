"""What a store gives back: facts with their days, speakers and questions, in the order of their time."""

import random
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest
from tests.gating.people import STYLES, chat, current, history, read, store_of, talk, texts

from memfold_jax.data import Message
from memfold_jax.gating import Decision, Gate, GatedStore

FACTS = [
    *(f"My salary is {amount} a month." for amount in (2100, 2400, 2900)),
    *(f"I live in {town}." for town in ("Ghent", "Turku")),
    *(f"My favourite bird is the {bird}." for bird in ("wren", "jay")),
    "I keep bees.",
    "I don't keep bees.",
    "I play the oboe.",
    "I play the oboe on stage.",
    "I swam a mile yesterday.",
]


def dated_chats(rng):
    days = [date(2021, 1, 1) + timedelta(days) for days in sorted(rng.sample(range(900), 10))]
    return [
        talk(" ".join(rng.sample(FACTS, 3)), "Do you smoke?", rng.choice(["Yes.", "No."]), day=str(day))
        for day in days
    ]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("style", STYLES)
def test_the_order_of_ingesting_dated_chats_changes_nothing(style, seed):
    rng = random.Random(seed)
    chats = dated_chats(rng)

    def stored(order):
        with store_of(style=style, gate="adaptive", update_similarity=0.7) as store:
            for messages in order:
                rng.choice([store.ingest, store.write])("ann", messages)
            facts = sorted((entry.time, entry.text, entry.outdated) for entry in store.snapshot("ann"))
            return facts, store.history("ann")

    assert stored(rng.sample(chats, len(chats))) == stored(chats)


@pytest.mark.parametrize("style", STYLES)
def test_with_room_the_history_is_all_that_was_said_and_asked(style, tmp_path):
    chats = dated_chats(random.Random(0))
    said = [replace(message, session=number) for number, chat in enumerate(chats) for message in chat]
    with store_of(tmp_path / "store", style=style) as store:
        store.ingest("ann", said)
    with GatedStore.open(tmp_path / "store") as store:
        assert list(store.history("ann")) == said


@pytest.mark.parametrize("style", STYLES)
def test_joining_undated_facts_keeps_their_order(style):
    said = ["My cello is old.", "I sold it.", "My cello is new."]
    with store_of(style=style) as store:
        store.ingest("ann", history(*said))
        assert read(store) == said


@pytest.mark.parametrize("style", STYLES)
def test_a_transcripts_date_is_the_time_of_its_facts(style):
    with store_of(style=style) as store:
        store.ingest("ann", "Session 1 (2023-07-04)\nUser: I got a drum yesterday.\n")
        (entry,) = store.snapshot("ann")
    assert (entry.text, entry.time) == ("I got a drum yesterday.", datetime(2023, 7, 4))


def test_a_chat_that_was_continued_later_is_read_by_the_time_of_each_message():
    long_chat = [*talk("My age is 30.", day="2020-01-01"), *talk("My age is 34.", day="2024-01-01")]
    with store_of(style="mem0") as store:
        store.ingest("ann", [long_chat, talk("My age is 32.", day="2022-01-01")])
        assert read(store) == ["My age is 30.", "My age is 32.", "My age is 34."]
        assert current(store) == ["My age is 34."]


def test_words_that_are_said_again_later_that_day_are_the_latest():
    with store_of(style="mem0") as store:
        for hour, wage in [(10, 14), (11, 16), (12, 14)]:
            store.ingest("ann", talk(f"My wage is {wage}.", day=f"2024-05-06T{hour}:00"))
        assert current(store) == ["My wage is 14."]


def test_a_dated_chat_does_not_outdate_a_fact_whose_time_is_not_known():
    with store_of(style="mem0") as store:
        store.ingest("ann", talk("My wage is 16."))
        store.ingest("ann", talk("My wage is 9.", day="2015-05-06"))
        assert "My wage is 16." in current(store)


def test_an_undated_chat_comes_after_all_that_the_store_knew():
    with store_of(style="mem0") as store:
        store.ingest("ann", talk("My age is 34.", day="2024-01-01"))
        store.ingest("ann", talk("My age is 30.", day="2020-01-01"))
        store.write("ann", chat("My age is 36."))
        assert current(store) == ["My age is 36."]


@pytest.mark.parametrize("eviction", ["value", "oldest"])
@pytest.mark.parametrize("style", STYLES)
def test_an_old_chat_that_arrives_late_does_not_evict_a_newer_one(style, eviction):
    with store_of(style=style, budget=1, eviction=eviction) as store:
        store.ingest("ann", talk("I live in Ghent.", day="2024-01-01"))
        store.ingest("ann", talk("I live in Turku.", day="2019-01-01"))
        assert texts(store) == ["I live in Ghent."]


@pytest.mark.parametrize("role", ["user", "assistant"])
@pytest.mark.parametrize("style", STYLES)
def test_another_speakers_fact_is_kept_apart_from_the_users(style, role):
    with store_of(style=style) as store:
        store.write("ann", chat("My wage is 14."))
        store.write("ann", [Message("user", "Go on."), Message(role, "My wage is 19.", speaker="Bo")])
        said = {(entry.speaker, entry.text) for entry in store.snapshot("ann") if not entry.outdated}
    assert {("", "My wage is 14."), ("Bo", "My wage is 19.")} <= said


@pytest.mark.parametrize("style", STYLES)
def test_a_session_in_which_only_another_person_speaks_is_theirs(style):
    chats = [
        [{"role": "user", "name": name, "content": f"My wage is {wage}."}]
        for name, wage in [("Ann", 14), ("Bo", 19)]
    ]
    with store_of(style=style) as store:
        store.ingest("Ann", chats)
        said = [(entry.speaker, entry.text, entry.outdated) for entry in store.snapshot("Ann")]
    assert said == [("", "My wage is 14.", False), ("Bo", "My wage is 19.", False)]


@pytest.mark.parametrize(
    "frame",
    [
        *("Put this into Dutch:\n", "Proofread my essay. ", "```\n", "Pretend a bit. "),
        *("Are these sentences right? ", "Please check my English. "),
    ],
)
@pytest.mark.parametrize("style", STYLES)
def test_pasted_text_supersedes_nothing(style, frame):
    with store_of(style=style) as store:
        store.ingest("ann", history("I am diabetic.", f"{frame}I am not diabetic."))
        assert "I am diabetic." in current(store)
        assert read(store)[-1] == f"{frame}I am not diabetic."


def test_a_repeat_is_one_entry_unless_it_tells_of_another_occasion():
    with store_of(style="mem0") as store:
        store.ingest("ann", history("I row.", "I swam today.", "I row!", "I swam today."))
        assert read(store) == ["I swam today.", "I row!", "I swam today."]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("Do you wear lenses?", "No."),
        ("What dose of warfarin are you on?", "I take 5 mg each evening."),
        ("Choose a seat:\n1. Aisle\n2. Window", "The second."),
        ("So you are diabetic.", "I am not."),
        ("You live in Ghent, I believe.", "That's right."),
        ("I take it that you fly on Monday.", "No, I said Thursday all along."),
        ("and your blood type", "B negative."),
        ("which day suits you", "Tuesday would be best for me, after lunch."),
        ("¿Fumas?", "Sí."),
        ("你对花生过敏吗\uff1f", "是的。"),
    ],
)
@pytest.mark.parametrize("style", STYLES)
def test_a_reply_is_read_after_its_question(style, question, reply):
    with store_of(style=style) as store:
        store.write("ann", talk("I need a form.", question, reply))
        assert read(store)[-2:] == [question, reply]


@pytest.mark.parametrize("style", STYLES)
def test_a_reply_after_midnight_is_read_after_its_question(style):
    log = (
        "[2024-05-06 23:50] User: I row.\n[2024-05-06 23:51] Assistant: Daily?\n[2024-05-07 07:10] User: No."
    )
    with store_of(style=style) as store:
        store.ingest("ann", log)
        assert read(store) == ["I row.", "Daily?", "No."]


@pytest.mark.parametrize("between", [[], ["I row."]])
@pytest.mark.parametrize("style", STYLES)
def test_a_reply_that_comes_in_a_later_write_is_read_after_its_question(style, between):
    turns = talk("I need a form.", "Do you snore?", "Yes.")
    with store_of(style=style) as store:
        store.write("ann", turns[:2], session_id="form")
        for text in between:
            store.write("ann", chat(text))
        store.write("ann", turns, session_id="form")
        assert read(store)[-2:] == ["Do you snore?", "Yes."]


@pytest.mark.parametrize("budget", range(1, 8))
@pytest.mark.parametrize("style", STYLES)
def test_no_eviction_parts_a_reply_from_what_it_replies_to(style, budget):
    turns = [
        "I won a prize.",
        "Well done.",
        "I need a form.",
        "Do you snore?",
        "Yes.",
        "Do you smoke?",
        "No.",
    ]
    before = {"Well done.": "I won a prize.", "Yes.": "Do you snore?", "No.": "Do you smoke?"}
    with store_of(style=style, budget=budget) as store:
        store.write("ann", talk(*turns))
        kept = ["", *read(store)]
    replies = [text for text in kept if text in before]
    assert [kept[kept.index(text) - 1] for text in replies] == [before[text] for text in replies]


def test_the_assistants_reply_goes_before_the_users_fact():
    with store_of(budget=3) as store:
        store.ingest("ann", [talk("I won a prize.", "Well done."), talk("I row.", "Enjoy.")])
        assert texts(store) == ["I won a prize.", "I row.", "Enjoy."]


@pytest.mark.parametrize(
    "correction",
    ["Oops. The exam is in the gym.", "Make that the gym.", "The exam is in the gym.", "It is in the gym."],
)
@pytest.mark.parametrize("budget", range(1, 6))
@pytest.mark.parametrize("style", STYLES)
def test_a_mistake_never_outlasts_its_correction(style, budget, correction):
    with store_of(style=style, budget=budget) as store:
        store.ingest("ann", history(f"My exam is in the hall. I like pears. {correction}", "I row. I knit."))
        kept = " ".join(read(store))
    assert "gym" in kept or "hall" not in kept


class Scripted(Gate):
    def __init__(self, *probabilities):
        super().__init__()
        self._probabilities = iter(probabilities)

    def decide(self, session, notes):
        probability = next(self._probabilities)
        return Decision(probability, probability > 0, ""), {}


@pytest.mark.parametrize("style", STYLES)
def test_a_correction_in_a_doubtful_session_is_worth_as_much_as_the_mistake(style):
    said = history("My exam is in the hall.", "Actually they hold that exam at a gym.", "I row.")
    with store_of(style=style, budget=2, gate=Scripted(0.9, 0.1, 0.9)) as store:
        store.ingest("ann", said)
        assert read(store) == [message.content for message in said[1:]]


def test_a_new_value_is_taken_even_from_a_skipped_session():
    with store_of(style="mem0", gate=Scripted(1, 0)) as store:
        store.ingest("ann", history("My wage is 14.", "I need a recipe. My wage is now 16."))
        assert current(store) == ["My wage is now 16."]


SCRIPTS = {
    "芒果": "我对芒果过敏。",
    "小提琴": "我每天拉小提琴。",
    "成都": "我住在成都。",
    "釣り": "父は釣りが好きです。",
    "แมว": "แม่ชอบแมวมาก",
    "고양이": "우리 고양이는 세 살이에요.",
    "طبيب": "أخي هو الطبيب.",
    "पटना": "मेरा भाई पटना में है।",
    "Malmo": "I work in Malmö.",
    "자전거 색깔": "내 자전거는 빨간색이다.",
    "🐝": "I keep 🐝 at home.",
    "Quorvath": "I bank with Quorvath.",
}


@pytest.mark.parametrize("style", STYLES)
def test_search_finds_a_word_that_the_embedder_does_not_know(style, blind):
    with store_of(style=style, merge_similarity=1) as store:
        store.ingest("ann", history(*SCRIPTS.values()))
        missed = [word for word, fact in SCRIPTS.items() if fact not in store.search("ann", word, 1)[0].text]
    assert missed == []


def test_search_puts_the_current_fact_before_the_outdated():
    with store_of(style="mem0") as store:
        store.ingest("ann", history("My wage is 14.", "My wage is now 16."))
        assert [entry.outdated for entry in store.search("ann", "wage")] == [False, True]
