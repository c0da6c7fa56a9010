import pytest

from memfold_jax.memory.schema import TextMemory, merge_memories, parse_memory


def test_serialisation_is_compact_ordered_and_unescaped():
    memory = TextMemory(("café, 茶", 'said "no"'), (), ("x",))
    text = '{"evidence":["café, 茶","said \\"no\\""],"temporal_relations":[],"derived_facts":["x"]}'
    assert memory.to_json() == text
    assert parse_memory(text) == (memory, True)
    assert parse_memory(TextMemory().to_json()) == (TextMemory(), True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            '{"evidence": [" a ", "", 3, null, ["b"]], "temporal_relations": [], "derived_facts": []}',
            (("a", "3", "b"),),
        ),
        ('{"evidence": [{"PIN": 8812}, {}], "derived_facts": [2.5]}', (('{"PIN": 8812}',), (), ("2.5",))),
        ('{"evidence": {"städte": ["Köln"]}}', (('{"städte": ["Köln"]}',),)),
        ('{"Evidence": ["a"], "temporal relations": [1999]}', (("a",), ("1999",))),
        ('{"evidence": ["a"], "allergies": ["soy"]}', (("a", "allergies: soy"),)),
        ('{"evidence": ["a"], "temporal_relations": [], "derived_facts": [], "answer": ["b"]}', (("a",),)),
        ('{"derived_facts": "c"}', ((), (), ("c",))),
        (" \n", ()),
    ],
)
def test_usable_items_are_salvaged(text, expected):
    assert parse_memory(text) == (TextMemory(*expected), False)


@pytest.mark.parametrize(
    "text",
    [
        "Likes tea.",
        '{"evidence":["cut sho',
        '["a"]',
        '{"notes":["a"]}',
        '{"evidence":["a"],"evidence":[]}',
        "[" * 9999,
    ],
    ids=lambda text: text[:20],
)
def test_otherwise_the_text_is_the_evidence(text):
    assert parse_memory(f" {text}\n") == (TextMemory((text,)), False)


def test_merging_keeps_a_returning_preference_last():
    pieces = [TextMemory(("tea", "rain"), ("x",)), TextMemory(("milk",)), TextMemory(("tea",), (), ("y",))]
    assert merge_memories(iter(pieces)) == TextMemory(("rain", "milk", "tea"), ("x",), ("y",))
    assert merge_memories([]) == TextMemory()
