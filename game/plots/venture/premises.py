"""What a venture's actions do to the rules of its place, and how that wears off."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.content.map.rules import read_hours
from game.venture.model import Action
from game.world.town import Rules


@dataclass(frozen=True)
class TemporaryRule:
    """A rule that has been changed for a while."""

    until: int  # the venture's day on which it goes back
    usual: Rules
    changed: Rules


@dataclass
class Premises:
    temporary: dict[str, TemporaryRule] = field(default_factory=dict)  # by the name of the rule

    def change(self, rules: Rules, action: Action, day: int) -> Rules:
        changes: dict[str, Any] = {"open": read_hours(action.open)} if action.open else {}
        if action.capacity is not None:
            changes["capacity"] = action.capacity or None
        changed = replace(rules, **changes)
        for key in changes:
            earlier = self.temporary.pop(key, None)
            if action.lasts:
                self.temporary[key] = TemporaryRule(
                    day + action.lasts, earlier.usual if earlier else rules, changed
                )
        return changed

    def lapse(self, rules: Rules, day: int | None) -> Rules:
        """With no day, they all lapse. A rule that someone else has changed meanwhile is left as it is."""
        for key, rule in list(self.temporary.items()):
            if day is None or rule.until <= day:
                del self.temporary[key]
                if getattr(rules, key) == getattr(rule.changed, key):
                    rules = replace(rules, **{key: getattr(rule.usual, key)})
        return rules
