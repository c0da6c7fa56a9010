import pytest

from memfold_jax.reward import Comparison
from memfold_jax.reward.serving import choose

NOTES = ["User (3 May 2024): I saw Rome.", "Oda (3 May 2024): I weld boats."]


class AgainstMemory:
    origin = "test"

    def explain(self, comparisons, ignore):
        return [{"probability": 0.05}]


@pytest.mark.parametrize(
    ("question", "uses_memory"),
    [
        ("Which trade did I learn?", True),
        ("What is my aunt called?", True),
        ("Am I left-handed?", True),
        ("What does Oda do?", True),
        ("How old is Rome?", False),
        ("How do I reverse a list?", False),
        ("What should my essay's title be?", False),
    ],
)
def test_a_guess_never_replaces_a_fact_that_only_memory_has(question, uses_memory):
    choice = choose(AgainstMemory(), Comparison(question, NOTES, "recalled", "guessed"), False, False)
    assert choice.answer == ("recalled" if uses_memory else "guessed")
