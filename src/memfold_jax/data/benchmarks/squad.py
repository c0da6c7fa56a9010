"""Files in SQuAD's layout, such as XQuAD (Artetxe et al., arXiv:1910.11856): questions on a paragraph."""

from pathlib import Path

from memfold_jax.data.benchmarks.fields import file_in, read_objects
from memfold_jax.data.records import UNKNOWN, Dataset, Example, Hidden, History, Message


def load_squad(path: Path) -> Dataset:
    """Reads each paragraph as a history of one message. An article counts as one user."""
    histories: dict[str, History] = {}
    examples: dict[str, Example] = {}
    articles = [
        article
        for file in read_objects(file_in(path, "*.json", "*.json.gz"))
        for article in file.children("data")
    ]
    for number, article in enumerate(articles, 1):
        for place, paragraph in enumerate(article.children("paragraphs"), 1):
            user, context = f"article-{number}", f"article-{number}-{place}"
            history = histories[context] = (Message("user", paragraph.text("context")),)
            for item in paragraph.children("qas"):
                name, answers = item.text("id"), item.children("answers")
                if name in examples:
                    raise item.fault(f"the id {name!r} is used twice")
                answer = answers[0].text("text") if answers else UNKNOWN
                hidden = Hidden((0,)) if answers else Hidden(unanswerable=True)
                question = item.text("question").strip()
                examples[name] = Example(name, user, context, history, question, answer, hidden=hidden)
    return Dataset("squad", tuple(examples.values()), histories)
