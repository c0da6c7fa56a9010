import csv
import json
import shutil
from html.parser import HTMLParser
from pathlib import Path

import pytest
from tests.evaluation.oracle import drinkers, oracle
from tests.evaluation.scripted import scripted_evaluation

from memfold_jax.data import Dataset, Example, Message
from memfold_jax.errors import InputError
from memfold_jax.evaluation import compare, evaluate, report
from memfold_jax.evaluation.browsing import HISTORY_CHARACTERS
from memfold_jax.evaluation.reporting.run_report import store
from memfold_jax.evaluation.reporting.tables import Table, to_csv, to_markdown
from memfold_jax.evaluation.runs import evaluation_recipe
from memfold_jax.runs.folder import RunFolder

FIXTURES = Path(__file__).parents[1] / "fixtures"
OLD_RUN = FIXTURES / "format_1" / "run"
MARKUP = "</pre><script>alert(1)</script><img src=x onerror=alert(1)> $\\x$ {{7*7}}"


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def stored(monkeypatch, tmp_path):
    def make(name, reader=oracle, dataset=None, *overrides):
        folder = RunFolder(tmp_path / name)
        updates = [{"stage": "on_policy", "step": n, "loss": 1 / n, "reward": n / 4} for n in (1, 2, 3)]
        folder.write("metrics.jsonl", "".join(json.dumps(line) + "\n" for line in updates))
        store(folder, scripted_evaluation(monkeypatch, dataset or drinkers(), reader, *overrides).evaluation)
        return folder.path

    return make


def test_a_runs_own_page_is_the_report_and_users_text_stays_text(stored, tmp_path):
    run = stored("<img src=x>$_", oracle, drinkers(prefix=MARKUP))
    report([run], tmp_path / "one.html")
    assert (tmp_path / "one.html").read_bytes() == (run / "report.html").read_bytes()
    report([run, OLD_RUN], tmp_path / "two.html")
    page = Page(tmp_path / "two.html")
    assert f"USER: {MARKUP}I am @0@." in page.text and "no question in common" in page.text
    assert page.tags.count("script") == 1 and "img" not in page.tags
    assert page.tags.count("svg") == 5 and page.tags.count("details") == 16 + 4
    assert all(value.startswith("#") for name, value in page.attributes if name.endswith(("href", "src")))
    assert ("title", "0.731") in page.attributes  # The gate of each answer's second token.


def test_a_long_history_says_what_is_left_out(stored):
    history = (Message("user", "x" * 2 * HISTORY_CHARACTERS),)
    examples = tuple(Example(name, name, name, history, "Why?", "So") for name in "abcd")
    run = stored("run", lambda *_: "So", Dataset("jsonl", examples, {}), "evaluation.browse=2")
    text = Page(run / "report.html").text
    assert text.count(f"[{HISTORY_CHARACTERS + 6:,} characters are not shown]") == 2


def test_two_runs_are_compared_on_the_questions_that_they_share(stored, tmp_path):
    best, lazy = stored("best"), stored("=lazy", lambda *_: "(c)", drinkers(6))
    test = compare(best, lazy)
    # The lazy reader misses one question of the users 0, 1, 3 and 4.
    assert (test["n"], test["value"], test["clusters"], test["p_value"]) == (12, 4 / 12, 6, 2 / 16)
    report([best, lazy], tmp_path / "tables.md")
    assert "| best | =lazy | 12 | +0.333 |" in (tmp_path / "tables.md").read_text()
    report([best, lazy], tmp_path / "tables.csv")
    rows = list(csv.DictReader((tmp_path / "tables.csv").read_text().splitlines()))
    values = {(row["run"], row["questions"], row["figure"]): float(row["value"]) for row in rows}
    assert values["'=lazy", "type: varied", "matched"] == values["best", "paired", "minus =lazy"] == 1 / 3
    results = json.loads((lazy / "results.json").read_text())
    (lazy / "results.json").write_text(json.dumps(results | {"measure": "word_recall"}))
    with pytest.raises(InputError, match="different measures"):
        compare(best, lazy)


def test_tables_keep_text_inert():
    table = Table(["a", "b"], [[" =1+1", -0.5], ["@x;=y", None], ["a|<b>\n[c](d)", 1200]])
    assert to_csv(table).splitlines()[1:3] == ['"\' =1+1",-0.5', '"\'@x;=y",""']
    assert to_markdown(table).splitlines()[-1] == r"| a\|&lt;b&gt; \[c\](d) | 1,200 |"


def test_stored_formats_open(tmp_path):
    report([OLD_RUN, FIXTURES / "evaluation_1"], tmp_path / "page.html")
    text = Page(tmp_path / "page.html").text
    for words in (
        "These days my favourite food is pasta.",
        "Stage reader: loss",
        "USER: I am @1@.",
        "type: easy",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("results.json", '"n": 4', '"format": 2, "n": 4', "format is 2"),
        ("recipe.yaml", "format: 1", "format: 99", "format is 99"),
        ("results.json", '"n": 4', '"n": 5', "4 lines, but results.json counts 5"),
        ("results.json", '"matched"', '"other"', "lack matched"),
        ("predictions.jsonl", '"gold"', '"silver"', r"predictions\.jsonl, line 1: gold"),
        ("metrics.jsonl", '"loss"', '"lost"', r"metrics\.jsonl, line 1: loss"),
    ],
)
def test_damaged_and_newer_runs_are_named(tmp_path, file, old, new, message):
    run = shutil.copytree(OLD_RUN, tmp_path / "run", ignore=shutil.ignore_patterns("checkpoints"))
    (run / file).write_text((run / file).read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        report([run], tmp_path / "page.html")


def test_bad_requests_are_refused_before_any_work(tmp_path):
    with pytest.raises(InputError, match=r"no results\.json"):
        report([tmp_path], tmp_path / "page.html")
    with pytest.raises(InputError, match="this is a folder"):
        report([OLD_RUN], tmp_path)
    with pytest.raises(InputError, match="is not empty"):
        evaluate(OLD_RUN, out=OLD_RUN)
    with pytest.raises(InputError, match="lora cannot change"):
        evaluate(OLD_RUN, settings={"lora": {"rank": 1}})


def test_the_judge_of_a_stored_recipe_is_never_asked():
    stored, _ = RunFolder(OLD_RUN).read()
    judge = {"evaluation": {"judge": {"url": "http://127.0.0.1:9/v1", "model": "m"}}}
    with_judge = evaluation_recipe(stored, judge, {})
    assert with_judge.evaluation.judge.model == "m"
    assert evaluation_recipe(with_judge, {}, {}).evaluation.judge is None
