"""What the preset `paper` does otherwise than ours."""

import json

from tests.rules.parts import OFFLINE, evolution, known, rule, trajectory

from memfold_jax.rules import Book, RuleSettings, evolve
from memfold_jax.rules.distillation import Round
from memfold_jax.rules.evidence import balanced
from memfold_jax.rules.planted import PlantedSettings, planted
from memfold_jax.rules.selection import select, similarity_by
from memfold_jax.runtime.cache import Cache

EXAMPLES = planted(PlantedSettings(users=2, minority=0, train=6, test=0)).examples


def test_it_starts_from_the_papers_five_and_injects_no_tentative_rule():
    labels = [held.label for held in evolution(preset="paper").book.rules]
    assert labels[:2] == ["label sections", "deprecate conflicts"] and len(labels) == 5
    rules = rule("a"), rule("b", level="tentative")
    assert [len(evolution(*rules, preset=preset).rules_for(None)) for preset in ("paper", "default")] == [
        1,
        2,
    ]


def test_a_tentative_rule_is_pruned_after_three_cycles_without_a_validation():
    rules = [rule("a", level="tentative"), rule("b", level="tentative", validations=1), rule("c")]
    for step, left in ((59, "abc"), (60, "bc")):
        now = Round(Book(rules=list(rules)), RuleSettings(), step, similarity_by(None))
        now.prune(None, 20)
        assert "".join(held.id for held in now.book.rules) == left


def test_each_tier_has_a_fifth_of_the_budget():
    shared, personal = [rule(f"s{n}") for n in range(5)], [rule("p")]
    gains = {held.id: 1 for held in shared} | {"p": 0.01}
    for least, chosen in ((0, 0), (0.2, 1)):
        picked = select([shared, personal], gains, 100, lambda _: 20, lambda *_: 0, least)
        assert picked.count(personal[0]) == chosen and len(picked) == 5


def test_the_pairs_that_are_shown_are_balanced_by_user():
    pairs = [(trajectory(1, {}, user=user),) * 2 for user in "aaabbc"]
    assert "".join(pair[0].user for pair in balanced(pairs)) == "abcaba"


def test_training_reads_ten_turns_and_weighs_the_shared_rules_in_the_personal_rounds():
    def after_a_step(preset):
        settings = {"personal_period": 1, "least_trajectories": 1, "items": 3}
        evolving = evolution(known("keep preferences"), preset=preset, **settings)
        taught = evolving.prepare(EXAMPLES, Cache(None))
        evolving.advance(taught[:12])
        return {len(example.history) for example in taught}, evolving.book.of(None)[0].gain is not None

    assert after_a_step("paper") == ({10}, True) and after_a_step("default") == ({32}, False)


def test_an_evolution_that_began_under_the_earlier_preset_goes_on_as_it_began(tmp_path):
    settings = OFFLINE | {"preset": "paper", "planted": {"users": 2, "train": 2, "test": 1}}
    earlier = {
        "loop": "ours",
        "buffer": 1024,
        "user_buffer": 512,
        "chunk_tokens": 2048,
        "nearest_turns": None,
    }
    evolve("planted", tmp_path / "a", settings=settings | earlier | {"steps": 1})
    state = json.loads((file := tmp_path / "a" / "state.json").read_text())
    del state["of"]["loop"], state["of"]["nearest_turns"]
    file.write_text(json.dumps(state))
    for steps in (2, 3):
        resumed = evolve("planted", tmp_path / "a", settings=settings | {"steps": steps})
    assert resumed == evolve("planted", tmp_path / "b", settings=settings | earlier | {"steps": 3})
