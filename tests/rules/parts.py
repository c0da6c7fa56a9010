"""Rules and trajectories, made with few words."""

from memfold_jax.rules import Book, Check, Rule, RuleSettings
from memfold_jax.rules.catalogue import catalogue
from memfold_jax.rules.evidence import Trajectory
from memfold_jax.rules.evolution import Evolution
from memfold_jax.rules.readers import WordReader
from memfold_jax.rules.writers import ExecutingWriter

OFFLINE = {"embedder": None, "items": 8, "samples": 4}


def rule(name, **fields):
    check = Check(keep=True, words=(name,))
    return Rule(id=name, condition=f"{name} comes up", action=f"keep{name} now{name}", check=check, **fields)


def known(label, user=None, level="supported"):
    return next(listed for listed in catalogue() if listed.label == label).renewed(0, user, level)


def trajectory(reward, compliance, question="q", user="ada", step=1):
    return Trajectory(user, question, "Why?", step, "{}", "", reward, (), compliance)


def evolution(*rules, **settings):
    chosen = RuleSettings(**OFFLINE | settings)
    made = Evolution(chosen, ExecutingWriter(chosen), WordReader())
    if rules:
        made.use(Book(rules=list(rules)))
    return made
