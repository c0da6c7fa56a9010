"""Shows rules and their results, as a page and as lines for a terminal."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from memfold_jax.evaluation.reporting.figures import COLOURS, Figure, plot
from memfold_jax.evaluation.reporting.page import Block, Section, Text, render_page
from memfold_jax.evaluation.reporting.tables import Table
from memfold_jax.rules.book import LEVELS, Book, Event

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GAINS = {"shared_gain": "Shared rules minus none", "personal_gain": "Personal rules minus shared alone"}
_LEVEL_COLOURS = dict(zip(LEVELS, (COLOURS[-1], COLOURS[4], COLOURS[0]), strict=True))


def render_report(book: Book, results: dict[str, Any]) -> str:
    scores: list[Block] = [*map(Text, gain_lines(results)), score_table(results)]
    scores += [Text(caveat, warning=True) for caveat in results["caveats"]]
    events = [
        (event.step, event.label, event.user or "shared", event.level or "retired", event.why)
        for event in book.events
    ]
    life: list[Block] = (
        [_life_cycle(book), Table(("Step", "Rule", "For", "Level", "Why"), events)] if events else []
    )
    columns = ("n", "personal_rules", "no_rules", "shared_rules", "matched")
    rows = [
        (user, *map(row.get, columns), "yes" if row["harmed"] else "")
        for user, row in results["users"].items()
    ]
    table = Table(("User", "Questions", "Own rules", "No rules", "Shared", "Shared and own", "Harmed"), rows)
    sections = [
        Section("Scores", scores),
        Section("Rules", [rule_table(book)]),
        Section("Each user", [_user_gains(results["users"]), table]),
        Section("Life cycle", life),
    ]
    return render_page("Writer rules", sections, f"{results['data']}, read by {results['reader']}")


def rule_table(book: Book) -> Table:
    rows = [
        (
            rule.id,
            rule.user or "shared",
            rule.level,
            rule.gain,
            rule.followed,
            rule.not_followed,
            rule.text.removeprefix("- "),
        )
        for rule in sorted(book.rules, key=lambda rule: (rule.user or "", -LEVELS.index(rule.level)))
    ]
    return Table(("Id", "For", "Level", "Gain", "Followed", "Not", "Rule"), rows)


def score_table(results: dict[str, Any]) -> Table:
    rows = results["conditions"] | {
        f"rule of thumb: {name}": row for name, row in results["history_free"].items()
    }
    return Table(
        ("Memory", results["measure"], "From", "To"),
        [(name.replace("_", " "), row["accuracy"], *row["ci95"]) for name, row in rows.items()],
        f"{results['n']:,} questions, with 95% intervals. Matched is under shared and personal rules.",
    )


def gain_lines(results: dict[str, Any]) -> list[str]:
    lines = [
        "{}: {:+.3f} ({:.3f} to {:.3f}).".format(name, results[key]["value"], *results[key]["ci95"])
        for key, name in _GAINS.items()
    ]
    return [
        *lines,
        f"{results['personal_share']:.0%} of the users have rules of their own, and "
        f"{results['harmed_share']:.0%} are measurably harmed.",
    ]


def _life_cycle(book: Book) -> Figure:
    lives = defaultdict[str, list[Event]](list)
    for event in (event for event in book.events if event.user is None):
        lives[event.rule].append(event)
    end = max(event.step for event in book.events) * 1.05 + 1

    def draw(axes: "Axes") -> None:
        for row, events in enumerate(lives.values()):
            for event, until in zip(events, [*(later.step for later in events[1:]), end], strict=True):
                if event.level:
                    axes.hlines(row, event.step, until, color=_LEVEL_COLOURS[event.level], linewidth=6)
        axes.set_yticks(range(len(lives)), [events[0].label[:28] for events in lives.values()])
        axes.set(xlabel="step", ylim=(max(len(lives), 1) - 0.5, -0.5))

    caption = "Each shared rule's life: tentative in grey, supported in light blue, established in dark blue."
    return plot(draw, caption, height=0.8 + 0.22 * len(lives))


def _user_gains(users: dict[str, Any]) -> Figure:
    ranked = sorted(users.values(), key=lambda row: (row["shared_rules"] - row["no_rules"], row["matched"]))

    def draw(axes: "Axes") -> None:
        for name, marker, label in (("shared_rules", "o", "shared"), ("matched", "+", "shared and own")):
            axes.plot([row[name] - row["no_rules"] for row in ranked], marker, label=label, markersize=5)
        axes.axhline(0, color=COLOURS[-1], linewidth=0.8)
        axes.set(xlabel="users", ylabel="gain over no rules", xticks=[])
        axes.legend()

    return plot(draw, "Each user's gain or loss.")
