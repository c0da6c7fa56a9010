import unicodedata

import pytest

from memfold_jax.text.names import canonical_name


@pytest.mark.parametrize("name", ["Zoë", "Nguyễn", "김민준", "ジョー", "Йосип", "آرش", "Ἑλένη"])
def test_composed_and_decomposed_spellings_are_one_name(name):
    decomposed = unicodedata.normalize("NFD", name)
    assert decomposed != name
    assert canonical_name(decomposed) == canonical_name(name) == name


def test_direction_marks_and_kinds_of_space_do_not_count():
    assert canonical_name("\u200fנועה\u200e") == "נועה"  # noqa: RUF001
    assert canonical_name("山田\u3000太郎") == canonical_name("山田\u00a0太郎") == "山田 太郎"


def test_case_accents_and_joiners_tell_names_apart():
    names = ["rene", "Rene", "René", "علی\u200cرضا", "علیرضا", "कमल", "कोमल"]  # noqa: RUF001
    assert [canonical_name(name) for name in names] == names
