"""Implements `memfold ask` and `read`. The gate and the reward are imported only where they are needed."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from memfold_jax.cli.options import (
    DEFAULT_WEIGHTS,
    AllowPlugins,
    AsJson,
    Checkpoint,
    Judge,
    JudgeKey,
    JudgeModel,
    Run,
)
from memfold_jax.cli.output import show
from memfold_jax.errors import InputError
from memfold_jax.runtime.process import short_lived

if TYPE_CHECKING:
    from memfold_jax.api import Known
    from memfold_jax.data.records import History


@short_lived()
def ask(
    run: Run,
    question: Annotated[str, typer.Argument(help="The question, in quotes.")],
    history: Annotated[
        Path | None, typer.Option(help="A chat history: JSON, JSON Lines or a transcript.")
    ] = None,
    state: Annotated[
        Path | None, typer.Option(help="What `memfold read` saved, in place of --history.")
    ] = None,
    store: Annotated[Path | None, typer.Option(help="A gated store, in place of --history.")] = None,
    user: Annotated[str, typer.Option(help="The user's name in the store or the history.")] = "",
    option: Annotated[
        list[str] | None, typer.Option(help="An answer to choose from; repeat for each.")
    ] = None,
    max_tokens: Annotated[
        int | None, typer.Option(min=1, help="The longest reply. By default the run's reader.text_tokens.")
    ] = None,
    temperature: Annotated[float, typer.Option(min=0, help="The reply's randomness. 0 is greedy.")] = 0.0,
    memory: Annotated[
        Literal["auto", "always", "never"], typer.Option(help="With auto, a reward model picks the answer.")
    ] = "always",
    weights: Annotated[
        str, typer.Option(help="For auto: memory-use, or a file from `reward fit`.")
    ] = DEFAULT_WEIGHTS,
    fallback: Annotated[
        Literal["always", "never"], typer.Option(help="For auto: if it is unsure.")
    ] = "never",
    ignore_length: Annotated[
        bool, typer.Option("--ignore-length", help="For auto: headings and length count for nothing.")
    ] = False,
    judge: Judge = None,
    judge_model: JudgeModel = None,
    judge_key_env: JudgeKey = None,
    checkpoint: Checkpoint = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Answer a question from the soft memory of a history.

    --json gives answer, and memory, which holds the notes.
    """
    names_a_reward = weights != DEFAULT_WEIGHTS or judge or judge_model or judge_key_env
    if names_a_reward and memory != "auto":
        raise InputError(f"With --memory {memory}, weights and a judge have no use. Add --memory auto.")
    messages = _read_messages(history, state, store, user)
    options = option or ()
    from memfold_jax import MemFold

    def load() -> tuple[MemFold, "Known"]:
        model = MemFold.load(run, checkpoint=checkpoint, allow_plugins=allow_plugins)
        return model, messages if state is None else model.load_state(state)

    if memory == "always":
        model, known = load()
        remembered = model.remember(known, question, user=user)
        answer = model.answer(
            question, remembered, options=options, max_tokens=max_tokens, temperature=temperature
        )
        show({"answer": answer, "memory": remembered.text}, answer, as_json)
        return

    from memfold_jax import reward
    from memfold_jax.cli.reward_commands import load_reward

    # Before the run, which takes longer to load, so that a wrong name fails at once.
    chooser = load_reward(weights, judge, judge_model, judge_key_env) if memory == "auto" else None
    choice = reward.ask(
        *load(),
        question,
        memory=memory,
        reward=chooser,
        fallback=fallback,
        ignore_length=ignore_length,
        options=options,
        user=user,
        max_tokens=max_tokens,
        temperature=temperature,
    )
    if memory == "auto" and not as_json:
        print(choice.describe(), file=sys.stderr)
    show(choice._asdict(), choice.answer, as_json)


def read(
    run: Run,
    history: Annotated[Path, typer.Argument(help="A chat history: JSON, JSON Lines or a transcript.")],
    out: Annotated[Path, typer.Option(help="A new file for the state, or the one that --after names.")],
    after: Annotated[Path | None, typer.Option(help="A state whose next sessions these are.")] = None,
    user: Annotated[str, typer.Option(help="The user's name in the history.")] = "",
    checkpoint: Checkpoint = None,
    allow_plugins: AllowPlugins = False,
    as_json: AsJson = False,
) -> None:
    """Index a history once, for any number of `ask --state`. The file holds the messages in plain text.

    --json gives messages and cache_bytes.
    """
    from memfold_jax.data import read_history

    if after is not None:
        _require_file(after)
    if out.exists() and not (after and out.samefile(after)):
        raise InputError(f"{out} exists. Give a new file, or add to that state with --after {out}.")
    messages = read_history(history, user=user)
    from memfold_jax import MemFold

    model = MemFold.load(run, checkpoint=checkpoint, allow_plugins=allow_plugins)
    state = model.read(messages, after=model.load_state(after) if after else None)
    state.save(out)
    counts = {"messages": len(state.messages), "cache_bytes": state.cache_bytes}
    show(counts, f"Saved {len(state.messages):,} messages in {out}.", as_json)


def _read_messages(history: Path | None, state: Path | None, store: Path | None, user: str) -> "History":
    """Returns no messages for a state, which only its model can open."""
    from memfold_jax.data import read_history

    if [history, state, store].count(None) != 2 or (store and not user):
        raise InputError("Give either --history FILE, --state FILE, or --store FILE with --user NAME.")
    if state is not None:
        _require_file(state)
        return ()
    return _stored_messages(store, user) if store else read_history(history or "", user=user)


def _require_file(state: Path) -> None:
    if not state.is_file():
        raise InputError(f"{state}: there is no such file. Make a state with `memfold read`.")


def _stored_messages(store: Path, user: str) -> "History":
    from memfold_jax.gating import GatedStore

    with GatedStore.open(store) as opened:
        messages = opened.history(user)
    if not messages:
        raise InputError(
            f"{store}: holds no entries for {user!r}. Ingest more sessions, or raise the budget."
        )
    return messages
