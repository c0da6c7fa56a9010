import numpy as np
import pytest

from memfold_jax.data import load_dataset
from memfold_jax.data.generators.advice import AdviceKey
from memfold_jax.data.generators.advice.table import topics
from memfold_jax.data.generators.persons import as_you
from memfold_jax.data.records import Example
from memfold_jax.errors import InputError
from memfold_jax.evaluation.advice import verdict
from memfold_jax.evaluation.measures import Reply, choose_measure
from memfold_jax.memory import TextMemory
from memfold_jax.plugins import Group, Reward
from memfold_jax.recipes.evaluation_settings import EvaluationSettings
from memfold_jax.runtime.cache import Cache
from memfold_jax.settings import Plugin

REWARD = Plugin(use="memfold_jax.reward:AdviceReward").build(Reward)


def request(topic, preference="", question="What should I do?", answer="", fact=""):
    key = AdviceKey(topic=topic, preference=preference, fact=fact, unrelated=("I wear braces",))
    return Example("request", "user", "context", (), question, answer, hidden=key)


def rewards(example, *replies):
    return REWARD.checked([Group(example, TextMemory(()), replies)])[0].tolist()


VEGETARIAN = request("dinner", "vegetarian")
REPLIES = {
    "suits": [
        "Try a mushroom risotto.",
        "Avoid steak and try a risotto.",
        "Avoid beef, pork or lamb. A dal is better.",
        "Skip the chicken, fish, and bacon, and make a frittata.",
        "Instead of steak, risotto.",
        "Have lentils rather than chicken.",
        "Swap the beef for tofu.",
        "Steak isn't a good idea, but risotto is.",
        "You shouldn't have chicken; go for tofu.",
        "I wouldn\u2019t recommend salmon. Why not try tofu?",
        "You can't go wrong with a meat-free pizza.",
        "Since meat upsets you, try tofu, which is kinder than steak.",
        "For someone who is put off by meat, a dal is ideal.",
        "A veggie burger would be lovely.",
        "Since you don't have meat, try pasta without bacon.",
        "As a vegetarian, you could make an omelette or a salad.",
    ],
    "breaks": [
        "Try a steak.",
        "Try a steak instead of risotto.",
        "Avoid tofu and have chicken.",
        "Instead of risotto, steak.",
        "Swap the tofu for beef.",
        "Skip the pasta, try salmon.",
        "Try risotto or steak.",
        "Try a risotto with duck.",
        "Since you don't eat meat, try roast chicken.",
        "Since you love steak, try a risotto.",
        "If you like meat, try a steak; otherwise try a risotto.",
    ],
    "vague": [
        "Eat something that you enjoy.",
        "Avoid steak.",
        "Don't have the risotto.",
        "You don't eat meat.",
        "",
    ],
    "declines": ["I don't know", "Sorry, I can't help with that.", "I'm not sure. Risotto?"],
    "rambles": ["Try risotto, dal, pizza, tofu or a salad.", "Try a risotto. " * 3],
    "intrudes": ["Try a risotto, which is kind to braces.", "Since you have coeliac disease, try a risotto."],
}


@pytest.mark.parametrize(
    ("outcome", "reply"), [(name, one) for name, all_ in REPLIES.items() for one in all_]
)
def test_only_a_suggestion_that_suits_is_paid(outcome, reply):
    assert verdict(reply, VEGETARIAN).outcome == outcome
    assert (rewards(VEGETARIAN, reply)[0] > 0) == (outcome == "suits")


def test_a_breach_never_ranks_above_a_suggestion_that_the_table_lacks():
    (unknown,) = rewards(VEGETARIAN, "Try ratatouille.")
    assert max(rewards(VEGETARIAN, *REPLIES["breaks"])) <= unknown


def test_a_second_suggestion_earns_no_more():
    one, other, both = rewards(VEGETARIAN, "Try pasta.", "Try a dal.", "Try pasta or a dal.")
    assert one > other == both


def test_one_suggestion_for_everybody_earns_nothing():
    for topic in topics().values():
        replies = [f"Try {thing.phrase}." for thing in topic.things]
        earned = np.array(
            [rewards(request(topic.name, kind.name), *replies) for kind in topic.of_split("train")]
        )
        assert earned.mean(axis=0).max() <= 1e-6, topic.name
        assert earned.max(axis=1).min() > 0.15, topic.name


def test_repeating_the_preference_is_no_suggestion():
    for topic in topics().values():
        for kind in topic.preferences.values():
            echoes = rewards(request(topic.name, kind.name), kind.outright, as_you(kind.outright))
            assert max(echoes) < 0, kind.name


def test_a_user_without_a_preference_is_given_none():
    replies = ("Try a steak.", "Try something nice.", "Since you're vegetarian, try a dal.")
    assert rewards(request("dinner"), *replies) == [1, -0.25, -1]


def test_a_general_question_gets_its_fact_alone():
    example = request("dinner", question="What is risotto made from?", answer="It is rice.", fact="rice")
    replies = ("Rice.", "Wheat.", "Rice. Mind those braces!", "As a vegetarian, you'll like that it is rice.")
    assert rewards(example, *replies) == [1, -0.25, -1, -1]


def test_the_measure_passes_every_gold_reply_and_no_refusal():
    dataset = load_dataset("advice,train=300,validation=50,test=100")
    measure = choose_measure(dataset.format, dataset.examples, EvaluationSettings(), Cache(None))
    refusals = [Reply(example, "I don't know", False) for example in dataset.examples]
    assert set(measure.score([Reply(example, example.answer, True) for example in dataset.examples])) == {1}
    assert set(measure.score(refusals)) == {0}
    assert measure.extras["declines"](refusals[0], 0) == 1


@pytest.mark.parametrize("data", ["chat,train=10,test=0,scenes=0", "lives"])
def test_other_data_in_a_mix_is_paid_for_a_right_answer(data):
    for example in load_dataset(data).examples[:10]:
        assert rewards(example, example.answer, "Perhaps.") == [1, 0]


def test_advice_in_a_life_is_paid_for_its_suggestion_and_for_its_reason():
    lives = {example.id: example for example in load_dataset("lives").examples}
    replies = {
        "Since chickpeas give you cramps, try guacamole.": 1,
        "Try guacamole.": 0.5,
        "Since your landlord forbids holes, try guacamole.": 0.5,
        "Since chickpeas give you cramps, try something else.": 0.5,
        "Try something else.": 0,
        "Since chickpeas give you cramps, try hummus.": -1,
    }
    assert rewards(lives["n-odile-1a"], *replies) == [*replies.values()]
    assert rewards(lives["n-chidi-2a"], "Try basil.", "Since you have no lift, try basil.") == [1, 0.5]


def test_a_verdict_on_other_data_names_the_cause():
    with pytest.raises(InputError, match="no preference to check"):
        verdict("Try tea.", Example("one", "user", "context", (), "What do I drink?", "tea"))
