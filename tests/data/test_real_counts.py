"""The counts of the benchmark files that MEMFOLD_DATA names: subsets of all but PersonaMem-32k."""

import pytest
from tests.data.real_data import real, real_folder

from memfold_jax.data import load_dataset
from memfold_jax.data.sources import describe

PREFEVAL = {"questions": 844, "users": 17}
COUNTS = {
    "personamem": {"questions": 589, "users": 20, "histories": 37, "sessions": 195, "messages": 6462},
    "prefeval": PREFEVAL | {"messages": 2 * 4489},
    "prefeval,form=choice": PREFEVAL | {"messages": 4 * 844},
    "prefeval,form=explicit,task=generation": PREFEVAL | {"messages": 844},
    "locomo": {
        "questions": 1624,
        "histories": 8,
        "sessions": 214,
        "messages": 4639,
        "messages_with_a_caption": 945,
        "kinds": {
            "multi-hop": 220,
            "temporal": 265,
            "open-domain": 82,
            "single-hop": 692,
            "adversarial": 365,
        },
        "skipped": {"evidence id that names no turn": 4},
    },
    "longmemeval,size=oracle": {
        "questions": 374,
        "users": 374 - 21 - 3,  # Twins, and three pairs that share sessions.
        "sessions": 708,
        "messages": 8123,
        "unanswerable_questions": 21,
        "messages_marked_as_evidence": 668,
        "histories_sorted_by_date": 25,
        "sessions_dated_after_the_question": 43,
        "kinds": {
            "temporal-reasoning": 100,
            "multi-session": 100,
            "knowledge-update": 58,
            "single-session-user": 52,
            "single-session-assistant": 42,
            "single-session-preference": 22,
        },
    },
    "longmemeval,size=s": {
        "questions": 6,
        "sessions": 288,
        "messages": 2988,
        "unanswerable_questions": 1,
        "messages_marked_as_evidence": 9,
        "histories_sorted_by_date": 2,
        "sessions_dated_after_the_question": 22,
    },
    "personabench": {
        "questions": 219,
        "users": 5,
        "sessions": 443,
        "conversations": 363,
        "ai_chats": 71,
        "purchases": 9,
        "scored_questions": 191,
        "questions_with_an_outdated_value": 22,
        "kinds": {"Basic information": 92, "Preference": 53, "Social": 46, "Subjective": 28},
        "skipped": {"question about a person without documents": 592},
    },
    "perma": {
        "questions": 291,
        "users": 3,
        "sessions": 240,
        "messages": 2103,
        "kinds": {"type-1": 66, "type-2": 66, "type-3": 159},
        "one_domain": 195,
        "several_domains": 96,
        "tasks": 159,
    },
    "laps": {"questions": 5545, "users": 606, "histories": 686, "sessions": 1406, "messages": 19102},
    "ikat": {
        "histories": 70,
        "kinds": {"2023": 154, "2024": 95, "2025": 64},
        "skipped": {"turn that needs no fact": 833 - 313},
    },
}


@pytest.mark.parametrize("name", COUNTS)
def test_counts(name):
    counts = describe(real(name))
    assert {key: counts[key] for key in COUNTS[name]} == COUNTS[name]


def test_quirks():
    assert len({example.question for example in real("prefeval").examples}) == 838
    perma = real("perma").examples
    assert {len(example.options) for example in perma} == {8}
    assert sum(any("\n" in option for option in example.options) for example in perma) == 84
    assert sum(not example.hidden.evidence for example in real("longmemeval,size=oracle").examples) == 17


@pytest.mark.parametrize(("name", "folder", "histories"), [("squad", "xquad", 240), ("sgd", "sgd", 320)])
def test_the_answers_of_the_data_to_mix_in_are_in_their_evidence(name, folder, histories):
    dataset = load_dataset(f"{name}:{real_folder(folder)}")
    assert len(dataset.histories) == histories and len(dataset.examples) > 2 * histories
    assert all(one.answer in one.history[one.hidden.evidence[0]].content for one in dataset.examples)


@pytest.mark.parametrize(
    ("folder", "file", "questions"), [("squad2", "", 5349), ("squadshifts", "reddit_v1.0.json.gz", 9803)]
)
def test_gzipped_files_in_squads_layout(folder, file, questions):
    assert len(load_dataset(f"squad:{real_folder(folder) / file}").examples) == questions
