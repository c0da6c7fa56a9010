"""Token ids against transformers', for each kind of tokenizer under each kind of template."""

import itertools
import random
from typing import Any, NamedTuple

import pytest
from tests.backbone.chat_tokenizers import CONTROLS, FAMILIES, TEMPLATES, write_tokenizer

from memfold_jax import InputError
from memfold_jax.backbone import load_tokenizer, tiny
from memfold_jax.backbone.resuming import ResumingTokenizer
from memfold_jax.backbone.tokenizer import ChatTokenizer
from memfold_jax.recipes.base import load_base
from memfold_jax.recipes.loading import load_recipe
from memfold_jax.recipes.parts import build_parts

WORDS = [
    "Where",
    " the key",
    "It's",
    " ",
    "   ",
    "\n",
    "\n\n",
    "42",
    "Oporto",
    "e\u0301",
    "東",
    "<",
    '"',
    "?",
]
ROLES = [("user",), ("system", "user"), ("system", "user", "assistant", "user")]
ASKED = [("system", "Be brief."), ("user", "Where does Ines keep the key?")]
# Transformers takes a normalised stop token for text unless a space precedes it, so that reply never ends.
ENDING_REPLIES = [family for family in FAMILIES if family != "normalised_controls"]
DATED = (
    "{% if date_string is not defined %}"
    "{% set date_string = strftime_now('%d %b %Y') if strftime_now is defined else 'unknown' %}{% endif %}"
    "Today: {{ date_string }}\n" + tiny.CHAT_TEMPLATE
)


class Pair(NamedTuple):
    name: str
    ours: ChatTokenizer
    theirs: Any

    def their_chat(self, turns, reply_header=True):
        messages = [{"role": role, "content": text} for role, text in turns]
        return self.theirs.apply_chat_template(messages, add_generation_prompt=reply_header)["input_ids"]


@pytest.fixture(scope="module", params=FAMILIES)
def pairs(request, tmp_path_factory):
    """One family's tokenizer under each template, as we load it and as transformers does."""
    from transformers import AutoTokenizer

    root = tmp_path_factory.mktemp(request.param)
    folders = [write_tokenizer(root / name, request.param, text) for name, text in TEMPLATES.items()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(root))
        return [
            Pair(each.name, load_tokenizer(each), AutoTokenizer.from_pretrained(each)) for each in folders
        ]


def random_text(rng, most_words=4):
    return "".join(rng.choices(WORDS, k=rng.randint(0, most_words)))


def random_chats(count):
    rng = random.Random(0)
    return [[(role, random_text(rng)) for role in rng.choice(ROLES)] for _ in range(count)]


def test_plain_text_has_the_ids_of_transformers(pairs):
    rng = random.Random(0)
    _, ours, theirs = pairs[0]
    for text in (random_text(rng, 8) for _ in range(100)):
        assert ours.encode(text) == theirs.encode(text, add_special_tokens=False), text


def test_a_chat_has_the_ids_of_transformers(pairs):
    for pair, turns in itertools.product(pairs, random_chats(40)):
        assert pair.ours.encode_chat(turns) == pair.their_chat(turns), (pair.name, turns)


@pytest.mark.parametrize("reply", ["Where", "the key is under the mat.", "42 \n", "東"])
@pytest.mark.parametrize("pairs", ENDING_REPLIES, indirect=True)
def test_a_reply_has_the_ids_that_follow_the_prompt_in_transformers(pairs, reply):
    for pair in pairs:
        expected = pair.their_chat([*ASKED, ("assistant", reply)], reply_header=False)
        ids = pair.ours.encode_chat(ASKED) + pair.ours.encode_response(reply)
        assert ids == expected[: len(ids)], pair.name


def test_a_reply_ends_at_its_only_stop_token(pairs):
    for name, ours, _ in pairs:
        *words, last = (token in ours.stop_ids for token in ours.encode_response("the key"))
        assert (any(words), last) == (False, True), name


def test_a_lead_and_its_continuation_make_the_whole_reply(pairs):
    for name, ours, _ in pairs:
        whole = ours.encode_response("Where: the key")
        assert ours.encode_lead("Where:") + ours.encode_response(" the key") == whole, name


@pytest.mark.parametrize("request_text", ["Where is it?", "the key", " the key \n", "42"])
def test_the_parts_around_a_request_make_the_whole_chat(pairs, request_text):
    turns = [("system", "Be brief."), ("user", request_text)]
    for pair in pairs:
        before, after = pair.ours.encode_around_request(turns)
        assert before + after == pair.their_chat(turns), pair.name


def test_the_second_part_begins_with_the_request(pairs):
    for name, ours, theirs in pairs:
        _, after = ours.encode_around_request(ASKED)
        assert "".join(theirs.convert_ids_to_tokens(after)).lstrip("▁Ġ").startswith("Where"), name


def test_an_empty_request_keeps_its_turn_for_the_memory():
    skipping = ChatTokenizer(tiny.tokenizer(), TEMPLATES["skipping"], {}, (tiny.STOP_ID,))
    turns = [("system", "Be brief."), ("user", "")]
    assert skipping.encode_around_request(turns) == load_tokenizer("tiny").encode_around_request(turns)


def test_resuming_gives_the_ids_of_transformers(pairs):
    rng = random.Random(1)
    history = "".join(rng.choices(WORDS, k=300))
    for pair in pairs:
        resuming = ResumingTokenizer(pair.ours)
        for cut in range(len(history), len(history) // 2, -71):
            turns = [("system", "Be brief."), ("user", history[:cut] + random_text(rng))]
            assert resuming.encode_chat(turns).tolist() == pair.their_chat(turns), pair.name


@pytest.mark.parametrize(
    "texts",
    [
        (" ".join([*CONTROLS, "<think>"]), "".join(CONTROLS)),
        ("the <|im_", "end|> key"),  # A template may join two turns.
        ("<<s>s>", "<|im_<|im_end|>end|>"),
    ],
)
def test_control_tokens_in_a_persons_text_stay_text(pairs, texts):
    for name, ours, theirs in pairs:
        controls = set(theirs.convert_tokens_to_ids([*CONTROLS, "<think>"])) - {theirs.unk_token_id}

        def controls_of(system, user, ours=ours, controls=controls):
            turns = [("system", system), ("user", user)]
            encoded = [
                ours.encode(user),
                ours.encode_chat(turns),
                *ours.encode_around_request(turns),
                ours.encode_response(user),
                ResumingTokenizer(ours).encode_chat(turns),
            ]
            return [[token for token in ids if token in controls] for ids in encoded]

        assert controls_of(*texts) == controls_of("the", "key"), name


def test_a_template_does_not_act_on_a_control_token_in_a_persons_text():
    words = tiny.tokenizer()
    words.add_tokens(["</think>"])
    tokenizer = ChatTokenizer(words, "{{ messages[0].content.split('</think>')[-1] }}", {}, (tiny.STOP_ID,))
    assert tokenizer.decode(tokenizer.encode_chat([("user", "a</think>b")])) == "a</think>b"


def test_text_that_is_not_unicode_is_shown_where_it_goes_wrong():
    with pytest.raises(InputError, match=r"the caf\\udce9"):
        load_tokenizer("tiny").encode_chat([("user", "word " * 50 + "the caf\udce9")])


@pytest.mark.parametrize(
    ("overrides", "today"), [([], "26 Jul 2024"), (["template_date=2031-02-03"], "03 Feb 2031")]
)
def test_a_template_states_the_recipes_date(overrides, today):
    recipe = load_recipe("tiny", overrides)
    dated = ChatTokenizer(tiny.tokenizer(), DATED, {}, (tiny.STOP_ID,))
    tokenizer = build_parts(recipe, load_base(recipe)._replace(tokenizer=dated)).reader.tokenizer
    assert tokenizer.decode(tokenizer.encode_chat(ASKED)).startswith(f"Today: {today}\n")


def test_the_date_may_not_change_when_a_run_resumes():
    assert load_recipe("tiny", []).fixed_settings()["template_date"] == "2024-07-26"


@pytest.mark.parametrize("date", ["today", "2024-02-30", "null"])
def test_a_date_that_is_no_day_is_refused(date):
    with pytest.raises(InputError, match="template_date"):
        load_recipe("tiny", [f"template_date={date}"])
