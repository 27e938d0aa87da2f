"""Fixes for what playing finds wrong with a venture. They work on any, even one that was edited."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from game.forge import mechanisms
from game.forge.critic import Critic
from game.forge.draft import Draft
from game.forge.flaws import Flaw
from game.forge.playtest import MINDLESS, WINNABLE
from game.forge.sizes import neat, scaled, target_of, with_action, with_gains
from game.forge.workshop import Workshop
from game.venture.model import Effect, Variable, Venture

FITTINGS = 4


def fixes(shop: Workshop, flaw: Flaw) -> Iterator[Draft | None]:
    """Each is tried in turn, until one helps."""
    venture = shop.venture
    action = next((each for each in venture.actions if each.name == flaw.subject), venture.actions[0])
    match flaw.kind:
        case "unreachable" | "trivial":
            yield fitted(shop, venture)
        case "dominant":
            shop.tell(f"To {action.text} now gives less and less.")
            yield fitted(shop, with_action(venture, mechanisms.diminish(action, venture)))
            shop.tell(f"To {action.text} now needs {action.cooldown + 2} days' rest in between.")
            yield fitted(shop, with_action(venture, replace(action, cooldown=action.cooldown + 2)))
        case "unused":
            goal = mechanisms.measure(venture)
            need = next(iter(mechanisms.raised_by(action)), goal)
            if need != goal and (scarce := mechanisms.make_scarce(venture, need)) != venture:
                shop.tell(f"There is now less {venture.named[need].title} to spare.")
                yield fitted(shop, scarce)
            shop.tell(f"To {action.text} now does twice as much.")
            doubled = mechanisms.with_each_gain(
                action, lambda gain: replace(gain, amount=scaled(gain.amount, 2))
            )
            yield fitted(shop, with_action(venture, doubled))
        case "short-sighted" | "misrewarded":
            reward = f"change({mechanisms.measure(venture)})" if target_of(venture) else venture.goal
            if reward != venture.reward or venture.discount < 1:
                shop.tell(f"The reward is now `{reward}`, with no discount.")
                yield shop.draft.with_venture(replace(venture, reward=reward, discount=1.0))
        case "overdrawn":
            shop.tell(f"Bills now take only the {venture.named[flaw.subject].title} that there is.")
            daily = (_within_means(each, venture.named[flaw.subject]) for each in venture.daily)
            yield fitted(shop, replace(venture, daily=tuple(daily)))
        case "misjudged":
            seen = f"poisson({neat(shop.verdict.rehearsal.inputs[flaw.subject])})"
            shop.tell(f"The estimate of {flaw.subject} is now {seen}.")
            inputs = (
                replace(each, estimate=seen) if each.name == flaw.subject else each for each in venture.inputs
            )
            yield fitted(shop, replace(venture, inputs=tuple(inputs)))


def fitted(shop: Workshop, venture: Venture) -> Draft:
    return shop.draft.with_venture(venture if shop.sized_by_hand else fit(venture, shop.critic))


def fit(venture: Venture, critic: Critic) -> Venture:
    """Scales the goal's gains until the target lies between what thoughtless and good play reach."""
    if (target := target_of(venture)) is None:
        return venture
    (name, level), variable = target, venture.named[target[0]]
    last = 1.0
    for _ in range(FITTINGS):
        test = critic.playtest(venture)
        rivals = test.rivals.values()
        if test.best.win_rate >= WINNABLE + 0.1 and max(runs.win_rate for runs in rivals) <= MINDLESS - 0.1:
            break
        good = float(np.quantile(test.best.values[name].max(axis=0), 0.2))
        poor = max(float(np.quantile(runs.values[name].max(axis=0), 0.95)) for runs in rivals)
        bar = min(good, (good + poor) / 2)
        if min(bar, level) <= variable.start:
            break
        factor = min(max((level - variable.start) / (bar - variable.start), 0.1), 10)
        if (factor - 1) * (last - 1) < 0:  # overshot, as happens when gains are spent again: half way back
            factor = min(factor, last**-0.5, key=lambda each: abs(math.log(each)))
        if abs(factor - 1) < 0.05:  # within the noise of the search
            break
        last = factor
        venture = with_gains(venture, name, partial(scaled, factor=factor))
    return venture


def _within_means(effect: Effect, purse: Variable) -> Effect:
    bill = (effect.variable, effect.op) == (purse.name, "-=")
    return (
        replace(effect, amount=f"min({purse.name} - {neat(purse.min)}, {effect.amount})") if bill else effect
    )
