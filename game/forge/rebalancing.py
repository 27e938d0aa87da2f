"""Answers to the faults of a venture. They work on any, so also on one that a person has edited."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from game.forge import designer, factors, mechanisms
from game.forge.critic import Critic
from game.forge.draft import Draft
from game.forge.flaws import Flaw
from game.forge.playtest import MINDLESS, WINNABLE
from game.forge.sizes import neat, scaled, target_of, with_action, with_gains
from game.forge.workshop import Workshop
from game.venture.model import Action, Effect, Variable, Venture

FITTINGS = 4


def answers(shop: Workshop, flaw: Flaw) -> Iterator[Draft | None]:
    """Each is tried in turn, until one helps."""
    venture = shop.venture
    action = next((each for each in venture.actions if each.name == flaw.subject), venture.actions[0])
    match flaw.kind:
        case "unreachable" | "trivial":
            yield fitted(shop, venture)
        case "missing" if factors.is_boon(flaw.subject, shop.adviser):
            yield add_factor(shop, flaw.subject)
        case "unmoved":
            variable = venture.named[flaw.subject]
            yield add_deed(shop, variable, _deed_for(shop, variable.title))
        case "senseless" if flaw.variable not in mechanisms.raised_by(action)[:1]:
            shop.tell(f"To {action.text} now leaves {venture.named[flaw.variable].title} alone.")
            effects = tuple(each for each in action.effects if each.variable != flaw.variable)
            cost = {name: amount for name, amount in action.cost.items() if name != flaw.variable}
            yield fitted(shop, with_action(venture, replace(action, effects=effects, cost=cost)))
        case "senseless" | "drift":
            yield rethought(shop, action)
        case "dominant":
            caught = designer.with_catch(action, venture, shop.adviser, action.text)
            yield fitted(shop, with_action(venture, caught))
            shop.tell(f"To {action.text} now needs {action.cooldown + 2} days' rest in between.")
            yield fitted(shop, with_action(venture, replace(action, cooldown=action.cooldown + 2)))
        case "unused":
            shop.tell(f"To {action.text} now does twice as much.")
            doubled = mechanisms.regained(action, lambda gain: replace(gain, amount=scaled(gain.amount, 2)))
            yield fitted(shop, with_action(venture, doubled))
        case "short-sighted" | "misrewarded":
            reward = f"change({mechanisms.measure(venture)})" if target_of(venture) else venture.goal
            if reward != venture.reward or venture.discount < 1:
                shop.tell(f"The reward is now `{reward}`, with no discount.")
                yield shop.draft.running(replace(venture, reward=reward, discount=1.0))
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
    return shop.draft.running(venture if shop.sized_by_hand else fit(venture, shop.critic))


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


def add_factor(shop: Workshop, label: str) -> Draft | None:
    factor = factors.factor_of(label, shop.adviser)
    shop.adviser.note("planner", f"It now depends on {label} ({factor.unit or factor.kind}) too.")
    if (text := _deed_for(shop, label)) is None:
        return None
    venture = designer.add_factor(shop.venture, factor, text, shop.adviser)
    energy = venture.variables[-1].name if factor.kind == "energy" else ""
    for action in venture.actions[:-1] if energy or factor.kind == "money" else ():
        venture = with_action(venture, designer.charged(action, venture, energy, shop.adviser))
    return _finished(shop, venture)


def add_deed(shop: Workshop, variable: Variable, text: str | None) -> Draft | None:
    if text is None:
        return None
    action = designer.raising(shop.venture, text, variable.name, neat((variable.max - variable.min) / 4))
    return _finished(shop, with_action(shop.venture, action))


def rethought(shop: Workshop, action: Action) -> Draft | None:
    """The planner names another way to the same end."""
    venture, raised = shop.venture, mechanisms.raised_by(action)
    if not raised or (text := _deed_for(shop, venture.named[raised[0]].title, action.text)) is None:
        return None
    settings = "".join(f", with the {name} at {{{name}}}" for name in action.parameters)
    other = replace(action, name=designer.action_name(text, venture), text=text + settings)
    return shop.draft.running(with_action(venture, other, action.name))


def _finished(shop: Workshop, venture: Venture) -> Draft:
    """The designer gives the newest action its mechanisms."""
    action = designer.with_catch(venture.actions[-1], venture, shop.adviser)
    action = designer.charged(action, venture, "", shop.adviser)
    hours = shop.casting.hours_kept(shop.plan.lead, venture.place)
    return fitted(shop, with_action(venture, designer.closing(action, hours, shop.adviser)))


def _deed_for(shop: Workshop, label: str, bad: str = "") -> str | None:
    taken = [each.text for each in shop.venture.actions]
    return factors.deed_for(shop.plan.sentence, label, taken, shop.adviser, bad)


def _within_means(effect: Effect, purse: Variable) -> Effect:
    bill = (effect.variable, effect.op) == (purse.name, "-=")
    return (
        replace(effect, amount=f"min({purse.name} - {neat(purse.min)}, {effect.amount})") if bill else effect
    )
