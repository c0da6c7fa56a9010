"""A chat export through the gated store, a user's rules, soft memory and the reward's choice."""

import json
from pathlib import Path

from tests.data.exports import chatgpt_conversation
from tests.rules.parts import known

from memfold_jax import MemFold, reward, rules
from memfold_jax.gating import Decision, Gate, GatedStore

RUN = Path(__file__).parent / "fixtures" / "anchored_1" / "run"
CHATS = [
    ["I love tea. My sister drinks rum.", "Noted."],
    ["Translate this: the drink is cider.", "Das Getraenk ist Apfelwein."],
]


class NoTranslations(Gate):
    def decide(self, session, notes):
        return Decision(1.0, "Translate" not in session[0].content, ""), {}


def test_each_part_has_its_say_in_the_answer(tmp_path):
    export, question = tmp_path / "conversations.json", "Which drink do I love?"
    export.write_text(json.dumps([chatgpt_conversation(texts, n) for n, texts in enumerate(CHATS)]))
    with GatedStore(tmp_path / "store", gate=NoTranslations(), embedder="words") as store:
        assert [outcome.status for outcome in store.ingest("ann", export)] == ["stored", "skipped"]
        stored = store.history("ann")
    book, model = rules.Book(rules=[known("drop other people", "ann")]), MemFold.load(RUN)
    judge = reward.RewardModel.load(scorer=reward.EmbeddedScorer(embedder=None, entailment=None))
    anns, others = (
        reward.ask(
            model, rules.kept(book, stored, user=user, settings={"embedder": None}), question, reward=judge
        )
        for user in ("ann", "bo")
    )
    assert "tea" in anns.memory
    assert "rum" not in anns.memory
    assert "rum" in others.memory
    assert "cider" not in others.memory
    assert anns.answer == anns.explanation["with_memory" if anns.used_memory else "without_memory"]
