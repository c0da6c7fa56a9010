import pytest

from memfold_jax.text.sentences import prompt_for, separated_sentences, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["I like tea.", "Do you?!", "Yes"],
        ["i like tea.", "not coffee."],
        ["Dr. Lee paid 3.50 at example.org, e.g. for tea.", "So did I.", "J. R. Smith did not."],
        ['She said "Stop!" and left.', '(It was "late.")', "Well... maybe."],
        ["1. Buy tea in 2010.", "Then rest."],
        ["मुझे चाय पसंद है।", "هل تحب الشاي؟", "Да."],
    ],
)
def test_sentences_joined_by_spaces_come_apart(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_line_ends_and_scripts_without_spaces():
    assert split_sentences("Plans:\n\n- tea\n我喜欢茶。你呢") == ["Plans:", "- tea", "我喜欢茶。", "你呢"]
    assert split_sentences(" \n") == []


def test_separated_sentences_join_into_the_text():
    text = "Plans:\n\n- tea. Tea.  我喜欢茶。你呢"
    assert "".join(map("".join, separated_sentences(text))) == text


@pytest.mark.parametrize(
    ("message", "reply", "prompt"),
    [
        ("Good. Which dose? Take care.", "I take 20 mg.", "Which dose?"),
        ("Pick one:\n1. Aisle\n2. Window", "The second.", "Pick one:\n1. Aisle\n2. Window"),
        ("Please give your town of birth.", "Graz.", "Please give your town of birth."),
        ("Dime tu ciudad natal.", "Lugo.", "Dime tu ciudad natal."),
        ("Water it once a week.", "Thanks.", ""),
        ("Water it once a week.", "That clears it up.", ""),
        ("That is good to hear.", "I also keep bees.", ""),
    ],
)
def test_the_prompt_is_what_a_reply_answers(message, reply, prompt):
    assert prompt_for(message, reply) == prompt
