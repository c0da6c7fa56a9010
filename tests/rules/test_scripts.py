"""Rules' words and users' names, in any script and Unicode form."""

import json
import unicodedata

import pytest
from tests.rules.parts import OFFLINE, evolution, known, rule, trajectory

from memfold_jax.data import Message
from memfold_jax.rules import Book, Check, evaluate
from memfold_jax.rules.matching import having_any, token_count
from memfold_jax.rules.notes import NEVER, notes_of

COMPOSED, DECOMPOSED = (unicodedata.normalize(form, "Zoë") for form in ("NFC", "NFD"))


@pytest.mark.parametrize(
    ("word", "having", "lacking"),
    [
        ("绿茶", "我每天喝绿茶提神", "我每天喝红茶"),
        ("コーヒー", "毎朝ｺｰﾋｰを飲む", "毎朝ココアを飲む"),
        ("กาแฟ", "ฉันชอบกาแฟมาก", "ฉันชอบชามาก"),
        ("ป", "ปลา", "ปู"),
        ("커피", "나는 커피를 마신다", "나는 코피가 난다"),
        ("Go", "我用Go写代码", "我用Google搜索"),
        ("कम", "चीनी कम है", "चीनी की कमी है"),
        ("ताब", "ताब नहीं", "किताब नहीं"),
        ("قهوة", "هذه قَهْوَةٌ", "هذه قهوتي"),
        ("tea", "Iced TEA, please", "Steam rises"),
        ("cafe", "a cafe", "a cafe\u0301"),
        ("Straße", "DIE STRASSE", "Die Straßenbahn"),
        ("izmir", "İZMİR güzel", "İzmirli"),
        ("green tea", "green\u00a0 tea", "green teal"),
        ("C++", "I write C++.", "I write C."),
        ("\u2615\ufe0f", "need\u2615now", "need coffee"),
    ],
)
def test_a_word_matches_whole_in_any_script(word, having, lacking):
    assert having_any([word], [having, lacking]) == [True, False]


def test_a_word_with_nothing_to_see_matches_nothing():
    assert having_any(["\ufe0f"], ["I row."]) == [False]


@pytest.mark.parametrize(
    ("text", "kind", "marked"),
    [
        ("猫が3匹います", "number", True),
        ("你喝茶吗\uff1f", "question", True),
        ("Le me\u0301tro est loin.", "impersonal", True),
        ("I CAN\u00b4T STAND it.", "dislike", True),
        ("It is B2B.", "number", False),
    ],
)
def test_cues_have_the_same_edges(text, kind, marked):
    assert (notes_of((Message("user", text),)).since[kind][0] < NEVER) == marked


def test_the_budget_counts_unspaced_characters_and_whole_marked_words():
    assert [*map(token_count, ("- keep it.", "记住饮料", "हिंदी किताब"))] == [4, 4, 2]


def test_checks_oppose_each_other_in_any_spelling():
    assert Check(keep=True, words=(COMPOSED,)).opposes(Check(keep=False, words=(DECOMPOSED.upper(),)))


def test_a_personal_rule_in_japanese_helps_its_user_under_either_spelling(tmp_path):
    Book(rules=[rule("紅茶", user=DECOMPOSED)]).save(tmp_path / "rules.json")
    example = {
        "history": "User: 私は紅茶が好きです。昨日は雪でした。駅まで歩きました。",
        "question": "何が好きですか",
        "options": ["牛乳", "紅茶"],
        "answer_index": 1,
    }
    rows = [json.dumps(example | {"user": user}) for user in (COMPOSED, DECOMPOSED) * 3]
    (tmp_path / "data.jsonl").write_text("\n".join(rows))
    results = evaluate(tmp_path, f"jsonl:{tmp_path}/data.jsonl", split="all", settings=OFFLINE | {"items": 1})
    (user,) = results["users"].values()
    assert (user["n"], user["personal_rules"], user["matched"]) == (6, 1, 1)


def test_a_book_with_both_spellings_opens_whole_and_shows_one_user(memfold, tmp_path):
    book = Book(rules=[])
    for user in (COMPOSED, DECOMPOSED, "Zoe"):
        book.add(known("keep plans", user), 0, "proposed")
    book.save(tmp_path / "rules.json")
    assert Book.load(tmp_path) == book
    shown = json.loads(memfold("rules", "show", tmp_path, "--user", COMPOSED, "--json")[1])
    for part in ("rules", "events"):
        assert [row["user"] for row in shown[part]] == [COMPOSED, DECOMPOSED]


def test_stored_evidence_under_both_spellings_becomes_one_users():
    evolving = evolution()
    buffers = [[], *([trajectory(1, {}, user=user)] for user in (COMPOSED, DECOMPOSED))]
    stored = json.loads(evolving.state()) | {"gated": [DECOMPOSED], "buffers": buffers}
    evolving.restore(json.dumps(stored))
    state = json.loads(evolving.state())
    assert state["gated"] == [COMPOSED] and [*map(len, state["buffers"])] == [0, 2]
