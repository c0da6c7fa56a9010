import pytest

from memfold_jax.text.sentences import split_sentences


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
