"""The rules of a venture's day, for any number of runs side by side. The town uses them with one."""

from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.venture.expressions import DAY, Scope, evaluate
from game.venture.functions import Numbers, nearest_whole
from game.venture.model import Choice, Effect, Venture, figure
from game.venture.standing import Coming, Standing

Mask = NDArray[np.bool_]
Picks = NDArray[np.int64]  # for each episode, an index into the venture's choices

_SLACK = 1e-9  # so that 0.3 can pay for three times 0.1


@dataclass(frozen=True)
class _Due:
    effect: Effect
    amount: Numbers
    where: Mask


class Episodes:
    """A day is `act`, then `close`, then `dawn`."""

    def __init__(
        self, venture: Venture, count: int, rng: np.random.Generator, start: Standing | None = None
    ) -> None:
        start = start or Standing.first(venture)
        self.venture, self.count, self.rng, self.day = venture, count, rng, start.day
        self.values = {name: np.full(count, float(value)) for name, value in start.values.items()}
        self.inputs: dict[str, Numbers] = {}  # of the last day that was closed
        self.score = np.full(count, start.score)
        self.won_on = np.full(count, start.won_on)
        self.ruined = np.full(count, start.ruined)
        self.overdrawn = {name: np.zeros(count) for name in self.values}
        self.told: list[str] = []  # the texts of the effects that the first episode has had
        self._morning = {name: np.full(count, float(value)) for name, value in start.morning.items()}
        self._ready = {each.name: np.full(count, start.ready.get(each.name, 0)) for each in venture.actions}
        self._due: dict[int, list[_Due]] = {}
        for each in start.coming:
            effect = Effect(each.variable, each.op, "", text=each.text)
            due = _Due(effect, np.full(count, each.amount), np.full(count, True))
            self._due.setdefault(each.day, []).append(due)

    def standing(self) -> Standing:
        """Of the first episode."""
        return Standing(
            {name: float(values[0]) for name, values in self.values.items()},
            {name: float(values[0]) for name, values in self._morning.items()},
            self.day,
            tuple(
                Coming(day, due.effect.variable, due.effect.op, float(due.amount[0]), due.effect.text)
                for day, dues in self._due.items()
                for due in dues
                if due.where[0]
            ),
            {name: int(ready[0]) for name, ready in self._ready.items()},
            float(self.score[0]),
            int(self.won_on[0]),
            bool(self.ruined[0]),
        )

    def legal(self) -> Mask:
        """By episode and choice."""
        legal = np.ones((self.count, len(self.venture.choices)), bool)
        for index, choice in enumerate(self.venture.choices[1:], 1):
            rested, met, affordable = self._tests(choice)
            legal[:, index] = np.logical_and.reduce([~self.ruined, rested, met, *affordable.values()])
        return legal

    def obstacle(self, choice: Choice) -> str:
        """Why the first episode cannot make a choice; empty if it can."""
        rested, met, affordable = self._tests(choice)
        if not rested[0]:
            ready = int(self._ready[choice.action.name][0])
            return "already done" if ready > self.venture.days else f"not until day {ready}"
        short = [self.venture.named[name].title for name, enough in affordable.items() if not enough[0]]
        return f"not enough {short[0]}" if short else "" if met[0] else f"needs {choice.action.needs}"

    def price(self, choice: Choice) -> str:
        """What the first episode would pay."""
        costs = ((self.venture.named[name], cost[0]) for name, cost in self._costs(choice).items())
        return " and ".join(f"{figure(float(cost))} {variable.title}" for variable, cost in costs if cost)

    def act(self, picks: Picks) -> None:
        """The picks have to be legal."""
        for index, choice in enumerate(self.venture.choices[1:], 1):
            if (where := (picks == index) & ~self.ruined).any():
                action = choice.action
                self._ready[action.name][where] = self.day + action.cooldown + 1
                for name, cost in self._costs(choice).items():
                    self._land(_Due(Effect(name, "-=", ""), cost, where))
                for effect in action.effects:
                    told = replace(effect, text=choice.fill(effect.text)) if effect.text else effect
                    self._try(told, where, self._scope(choice.settings))

    def close(self, measured: Mapping[str, float] | None = None) -> Numbers:
        """Returns the day's reward. What has not been measured is estimated."""
        venture, going, measured = self.venture, ~self.ruined, measured or {}
        self.inputs = {
            each.name: np.full(self.count, float(measured[each.name]))
            if each.name in measured
            else np.maximum(self._value(each.estimate, self._scope({})), 0) * going
            for each in venture.inputs
        }
        scope = self._scope(self.inputs)
        for effect in venture.daily:
            self._try(effect, going, scope)
        reward: Numbers = self._value(venture.reward, scope) * going
        self.score = self.score + reward * venture.discount ** (self.day - 1)
        self.ruined = self.ruined | (self._value(venture.ruin, scope) != 0)
        self.won_on[(self._value(venture.goal, scope) != 0) & ~self.ruined & (self.won_on == 0)] = self.day
        return reward

    def dawn(self) -> None:
        self.day += 1
        self._morning = dict(self.values)
        for due in self._due.pop(self.day, []) if self.day <= self.venture.days else []:
            self._land(replace(due, where=due.where & ~self.ruined))

    def _tests(self, choice: Choice) -> tuple[Mask, Mask, dict[str, Mask]]:
        action = choice.action
        affordable = {
            name: self.values[name] - cost >= self.venture.named[name].min - _SLACK
            for name, cost in self._costs(choice).items()
        }
        rested = self._ready.get(action.name, np.zeros(self.count)) <= self.day
        return rested, self._value(action.needs, self._scope(choice.settings)) != 0, affordable

    def _costs(self, choice: Choice) -> dict[str, Numbers]:
        scope = self._scope(choice.settings)
        return {name: np.maximum(self._value(cost, scope), 0) for name, cost in choice.action.cost.items()}

    def _try(self, effect: Effect, where: Mask, scope: Scope) -> None:
        if effect.when != "1":
            where = where & (evaluate(effect.when, scope) != 0)
        if effect.chance != "1":
            where = where & (self.rng.random(self.count) < evaluate(effect.chance, scope))
        due = _Due(effect, self._value(effect.amount, scope), where)
        if effect.after:
            self._due.setdefault(self.day + effect.after, []).append(due)
        else:
            self._land(due)

    def _land(self, due: _Due) -> None:
        effect, amount = due.effect, due.amount
        variable, old = self.venture.named[effect.variable], self.values[effect.variable]
        if effect.op in ("+=", "-="):
            new = old + amount if effect.op == "+=" else old - amount
            self.overdrawn[variable.name] += np.maximum(variable.min - new - _SLACK, 0) * due.where
        else:
            new = old * amount if effect.op == "*=" else amount
        new = np.minimum(
            np.maximum(nearest_whole(new) if variable.whole else new, variable.min), variable.max
        )
        self.values[variable.name] = np.where(due.where, new, old)
        if effect.text and due.where[0]:
            self.told.append(effect.text)

    def _scope(self, more: Mapping[str, float | Numbers]) -> Scope:
        """It follows the variables as they change."""
        fixed = {name: np.asarray(value, np.float64) for name, value in {**more, DAY: self.day}.items()}
        return Scope(ChainMap(self.values, fixed), self._morning, self.rng, self.count)

    def _value(self, text: str, scope: Scope) -> Numbers:
        numbers = evaluate(text, scope)
        return numbers if numbers.ndim else np.full(self.count, numbers)
