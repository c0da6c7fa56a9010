"""A run's results as one self-contained page."""

import jinja2

from memfold_jax.evaluation._controls import Evaluation

_EXAMPLES_SHOWN = 20


def render_report(evaluation: Evaluation) -> str:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader("memfold_jax.evaluation", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    return pages.get_template("report.html.jinja").render(
        results=evaluation.results, predictions=evaluation.predictions[:_EXAMPLES_SHOWN]
    )
