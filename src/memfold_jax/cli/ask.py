"""Implements `memfold ask`. The gate and the reward are imported only for the options that need them."""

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

if TYPE_CHECKING:
    from memfold_jax.data.records import History


def ask(
    run: Run,
    question: Annotated[str, typer.Argument(help="The question, in quotes.")],
    history: Annotated[
        Path | None, typer.Option(help="A chat history: JSON, JSON Lines or a transcript.")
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
    messages = _read_messages(history, store, user)
    options = option or ()
    from memfold_jax import MemFold

    if memory == "always":
        model = MemFold.load(run, checkpoint=checkpoint, allow_plugins=allow_plugins)
        remembered = model.remember(messages, question, user=user)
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
        MemFold.load(run, checkpoint=checkpoint, allow_plugins=allow_plugins),
        messages,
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


def _read_messages(history: Path | None, store: Path | None, user: str) -> "History":
    from memfold_jax.data import read_history

    if history is not None and store is None:
        return read_history(history, user=user)
    if history is None and store is not None and user:
        return _stored_messages(store, user)
    raise InputError("Give either --history FILE, or --store FILE with --user NAME.")


def _stored_messages(store: Path, user: str) -> "History":
    from memfold_jax.gating import GatedStore

    with GatedStore.open(store) as opened:
        messages = opened.history(user)
    if not messages:
        raise InputError(
            f"{store}: holds no entries for {user!r}. Ingest more sessions, or raise the budget."
        )
    return messages
