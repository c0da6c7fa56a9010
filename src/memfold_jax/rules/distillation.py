"""Changes the book by a round of evidence: levels, new rules, and flow between the tiers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from memfold_jax.rules.book import LEVELS, Book, Rule, user_key
from memfold_jax.rules.evidence import Gain
from memfold_jax.rules.proposers import Diff
from memfold_jax.rules.selection import Similarity, word_overlap
from memfold_jax.rules.settings import RuleSettings

_DUPLICATE_OVERLAP = 0.7
_SAME_RULE_SIMILARITY = 0.85
_TO_MOVE_A_LEVEL = 2
_FEWEST_USERS_TO_PROMOTE = 3
_CYCLES_TO_PRUNE = 3


@dataclass(frozen=True)
class Round:
    book: Book
    settings: RuleSettings
    step: int
    similarity: Similarity

    def distil(self, user: str | None, diff: Diff, gains: Mapping[str, Gain]) -> list[Rule]:
        """Gives each of the tier's rules at most one validation or strike. Returns the weakened ones."""
        settings, rules = self.settings, {rule.id: rule for rule in self.book.of(user)}
        validated, new, weakened = set(diff.validate), [], []
        for rule in diff.hypothesize:
            if twin := next((other for other in rules.values() if _duplicates(rule, other)), None):
                validated.add(twin.id)
            else:
                new.append(rule)
        for name, replacement in dict(diff.revise).items():
            weakened.append(rules.pop(name))
            self.book.retire(weakened[-1], self.step, "revised" if replacement else "retired by the model")
            if replacement:
                self._admit(replacement.renewed(self.step, user, parent=name), "revision")
        for rule in rules.values():
            if rule.check and rule.check.key in gains:
                value, rule.followed, rule.not_followed = gains[rule.check.key]
                rule.gain = rule.gain if value is None else round(value, 4)
            else:
                value = None
            if value is not None and value < settings.revising_gain:
                weakened += [rule] * self._strike(rule)
            elif rule.id in validated or (value is not None and value >= settings.validating_gain):
                self._validate(rule)
            elif value is not None:
                rule.strikes = 0  # Only strikes in a row count.
        for rule in new[: settings.new_rules]:
            self._admit(rule.renewed(self.step, user), "proposed")
        return weakened

    def prune(self, user: str | None, period: int) -> None:
        """Retires the tier's tentative rules that have gone three cycles with no validation."""
        since = {event.rule: event.step for event in self.book.events}
        for rule in self.book.of(user):
            waited = self.step - since.get(rule.id, rule.created)
            if rule.level == LEVELS[0] and not rule.validations and waited >= _CYCLES_TO_PRUNE * period:
                self.book.retire(rule, self.step, "never validated")

    def flow_down(self, rule: Rule, gains_by_user: Mapping[str, Mapping[str, Gain]]) -> None:
        """Gives a personal copy of a weakened shared rule to the users whom it has helped."""
        for user, gains in gains_by_user.items():
            value = gains[rule.check.key].value if rule.check else None
            if value is not None and value >= self.settings.validating_gain:
                self._admit(rule.renewed(self.step, user, parent=rule.id), "flowed down")

    def flow_up(self, users: Sequence[str]) -> None:
        """Shares a rule that most of these users hold as supported, or better."""
        needed = max(_FEWEST_USERS_TO_PROMOTE, self.settings.promotion_share * len(users))
        holders = {rule.id: user_key(rule.user) for rule in self.book.rules if rule.user is not None}
        held = [
            rule for rule in self.book.rules if holders.get(rule.id) in users and rule.level != "tentative"
        ]
        while held:
            first, alike = held[0], [rule for rule in held if self._same(held[0], rule)]
            held = [rule for rule in held if all(rule is not other for other in alike)]
            if len({holders[rule.id] for rule in alike}) >= needed:
                known = any(self._same(first, rule) for rule in self.book.of(None))
                if known or self._admit(first.renewed(self.step, None, "supported", first.id), "flowed up"):
                    for rule in alike:
                        self.book.retire(rule, self.step, "now shared")

    def _same(self, first: Rule, second: Rule) -> bool:
        return first is second or (
            not _apart(first, second) and self.similarity(first, second) >= _SAME_RULE_SIMILARITY
        )

    def _admit(self, rule: Rule, why: str) -> bool:
        tier = self.book.of(rule.user)
        room = self.settings.shared_rules if rule.user is None else self.settings.personal_rules
        if len(tier) >= room or any(_duplicates(rule, other) or rule.id == other.id for other in tier):
            return False
        self.book.add(rule, self.step, why)
        return True

    def _validate(self, rule: Rule) -> None:
        rule.validations, rule.strikes = rule.validations + 1, 0
        if rule.validations >= _TO_MOVE_A_LEVEL and rule.level != LEVELS[-1]:
            rule.level, rule.validations = LEVELS[LEVELS.index(rule.level) + 1], 0
            self.book.note(rule, self.step, "validated")

    def _strike(self, rule: Rule) -> bool:
        """Gives the rule a strike, and returns whether that lowered it."""
        rule.strikes += 1
        if rule.strikes < _TO_MOVE_A_LEVEL:
            return False
        if rule.level == LEVELS[0]:
            self.book.retire(rule, self.step, "no gain")
        else:
            rule.level, rule.validations, rule.strikes = LEVELS[LEVELS.index(rule.level) - 1], 0, 0
            self.book.note(rule, self.step, "no gain")
        return True


def _duplicates(first: Rule, second: Rule) -> bool:
    return not _apart(first, second) and word_overlap(first, second) > _DUPLICATE_OVERLAP


def _apart(first: Rule, second: Rule) -> bool:
    """Tells whether two rules differ however alike they read: they are opposites, or name other words."""
    one, other = (rule.check.words if rule.check else () for rule in (first, second))
    return first.opposes(second) or bool(one and other and set(one).isdisjoint(other))
