"""Remedies for a venture. They work on any venture, so also on one that a person has edited."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from game.forge.adviser import Quiz
from game.forge.designer import FULL, USUAL, lever, raising
from game.forge.draft import Draft
from game.forge.factors import deed_for, label_of
from game.forge.flaws import Flaw
from game.forge.playtest import MINDLESS, WINNABLE
from game.forge.sizes import neat, scaled, target_of, weighted, with_action, with_gains
from game.forge.workshop import Workshop
from game.venture.model import WAIT, Action, Effect, Variable, Venture

FITTINGS = 4

WORN = Quiz(
    "What else would wear out?",
    (
        ("Ben's farm. Tracked: soil health.\nMost days he would plough a field.", "the horses' strength"),
        ("A petition. Tracked: sympathy.\nMost days she would knock on doors.", "volunteer morale"),
        ("Ada learns chess. Tracked: focus.\nMost days she would play matches.", "energy"),
    ),
)


def resize(shop: Workshop, flaw: Flaw) -> Draft | None:
    venture = shop.venture
    return None if (fitted := fit(shop, venture)) == venture else shop.draft.running(fitted)


def fit(shop: Workshop, venture: Venture) -> Venture:
    """Scales the goal's gains until the target lies between what thoughtless and good play reach."""
    if shop.sized_by_hand or (target := target_of(venture)) is None:
        return venture
    (name, level), variable = target, venture.named[target[0]]
    last = 1.0
    for _ in range(FITTINGS):
        test = shop.critic.playtest(venture)
        rivals = test.rivals.values()
        if test.best.win_rate >= WINNABLE + 0.1 and max(runs.win_rate for runs in rivals) <= MINDLESS - 0.1:
            break
        good = float(np.quantile(test.best.values[name].max(axis=0), 0.2))
        poor = max(float(np.quantile(runs.values[name].max(axis=0), 0.95)) for runs in rivals)
        bar = min(good, (good + 2 * poor) / 3)
        if min(bar, level) <= variable.start:
            break
        factor = min(max((level - variable.start) / (bar - variable.start), 0.1), 10)
        if (factor - 1) * (last - 1) < 0:  # overshot, as happens when gains are spent again: half way back
            factor = min(factor, last**-0.5, key=lambda each: abs(math.log(each)))
        if abs(factor - 1) < 0.05:  # within the noise of the search
            break
        last = factor
        venture = with_gains(venture, name, partial(scaled, factor=factor))
        shop.tell(f"Going by the rollouts, every gain in {variable.title} is multiplied by {neat(factor)}.")
    return venture


def add_strain(shop: Workshop, flaw: Flaw) -> Draft | None:
    """A missing variable, which the favourite action wears down."""
    venture, favourite = shop.venture, _favourite(shop, flaw)
    titles = [each.title for each in venture.variables if each.shown]
    asked = f"{shop.plan.sentence}. Tracked: {', '.join(titles[:6])}.\nMost days they would {favourite.text}."
    label = shop.adviser.write(WORN, asked, lambda text: label_of(text.removeprefix("the "), titles))
    if label is None:
        return None
    shop.adviser.note(
        "critic", f"A variable is missing: to {favourite.text} so often should wear out {label}."
    )
    strain = lever(label, venture)
    worn = replace(favourite, effects=(*favourite.effects, Effect(strain.name, "-=", neat(FULL / 8))))
    return add_factor(shop, with_action(venture, worn), strain)


def add_factor(shop: Workshop, venture: Venture, factor: Variable) -> Draft | None:
    """Progress comes to depend on it, and an action restores it."""
    if (target := target_of(venture)) is None:
        return None
    venture = with_gains(venture, target[0], partial(weighted, weight=f"({factor.name} / {USUAL})"))
    fading = Effect(factor.name, "*=", "0.97")
    venture = replace(venture, variables=(*venture.variables, factor), daily=(fading, *venture.daily))
    return _with_new_action(shop, venture, factor)


def add_action(shop: Workshop, flaw: Flaw) -> Draft | None:
    venture = shop.venture
    return _with_new_action(shop, venture, venture.named[flaw.subject])


def add_deed(shop: Workshop, venture: Venture, variable: Variable, text: str) -> Draft:
    cost = next((action.cost for action in venture.actions if action.cost and not action.parameters), {})
    action = raising(venture, variable, text, {} if variable.name in cost else cost, shop.adviser)
    return shop.draft.running(fit(shop, replace(venture, actions=(*venture.actions, action))))


def ration(shop: Workshop, flaw: Flaw) -> Draft | None:
    action = _favourite(shop, flaw)
    shop.tell(f"To {action.text} now needs {action.cooldown + 2} days' rest in between.")
    rationed = with_action(shop.venture, replace(action, cooldown=action.cooldown + 2))
    return shop.draft.running(fit(shop, rationed))


def strengthen(shop: Workshop, flaw: Flaw) -> Draft | None:
    action = _favourite(shop, flaw)
    effects = (
        replace(each, amount=scaled(each.amount, 2)) if each.op == "+=" else each for each in action.effects
    )
    shop.tell(f"To {action.text} now does twice as much.")
    stronger = with_action(shop.venture, replace(action, effects=tuple(effects)))
    return shop.draft.running(fit(shop, stronger))


def guard_bills(shop: Workshop, flaw: Flaw) -> Draft | None:
    """A bill takes only what is there, and falling short has its own price."""
    venture = shop.venture
    purse = venture.named[flaw.subject]
    spare = f"{purse.name} - {neat(purse.min)}" if purse.min else purse.name
    raised = [each.variable for action in venture.actions for each in action.effects if each.op == "+="]
    victim = next((venture.named[name] for name in raised if name != purse.name), None)

    def guarded(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        result = []
        for each in effects:
            if (each.variable, each.op) == (purse.name, "-="):
                if victim and each == Effect(purse.name, "-=", each.amount):
                    size, short = neat((victim.max - victim.min) / 50), f"{spare} < {each.amount}"
                    result.append(
                        Effect(victim.name, "-=", size, when=short, text="I could not pay the bills.")
                    )
                each = replace(each, amount=f"min({spare}, {each.amount})")
            result.append(each)
        return tuple(result)

    shop.tell(
        f"Bills now take only what there is{f', and unpaid ones cost {victim.title}' if victim else ''}."
    )
    actions = tuple(replace(action, effects=guarded(action.effects)) for action in venture.actions)
    return shop.draft.running(fit(shop, replace(venture, actions=actions, daily=guarded(venture.daily))))


def reward_the_goal(shop: Workshop, flaw: Flaw) -> Draft | None:
    venture = shop.venture
    target = target_of(venture)
    reward = f"change({target[0]})" if target else venture.goal
    shop.tell(f"The reward is now `{reward}`, with no discount.")
    return shop.draft.running(replace(venture, reward=reward, discount=1.0))


def measure_input(shop: Workshop, flaw: Flaw) -> Draft | None:
    venture, estimate = shop.venture, f"poisson({neat(shop.verdict.rehearsal.inputs[flaw.subject])})"
    inputs = (
        replace(each, estimate=estimate) if each.name == flaw.subject else each for each in venture.inputs
    )
    shop.tell(f"The estimate of {flaw.subject} is now {estimate}.")
    return shop.draft.running(fit(shop, replace(venture, inputs=tuple(inputs))))


def _with_new_action(shop: Workshop, venture: Venture, variable: Variable) -> Draft | None:
    text = deed_for(shop.plan.sentence, variable.title, [each.text for each in venture.actions], shop.adviser)
    if text is None:
        return None
    shop.adviser.note("critic", f"An action is missing: {text}, to raise {variable.title}.")
    return add_deed(shop, venture, variable, text)


def _favourite(shop: Workshop, flaw: Flaw) -> Action:
    """The action that a flaw names, or else the one that the best play takes most."""
    assert shop.verdict.playtest
    shares = shop.verdict.playtest.best.shares()
    name = flaw.subject or max((name for name in shares if name != WAIT.name), key=shares.__getitem__)
    return next(action for action in shop.venture.actions if action.name == name)
