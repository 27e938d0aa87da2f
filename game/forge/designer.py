"""From the designer's brief to rules. Each tag becomes a mechanism, and rollouts then set the sizes."""

from dataclasses import replace

from game.base.words import keywords, words
from game.forge import mechanisms
from game.forge.brief import Brief, Deed, Need
from game.forge.mechanisms import SIZES, name_for
from game.forge.planner import Outline
from game.forge.sizes import neat, with_action
from game.venture.model import Action, Effect, Input, Variable, Venture
from game.world.clock import DAY, HOUR, digits
from game.world.hours import Hours

CATCHES = {"delayed": mechanisms.delay, "chancy": mechanisms.risk, "plateau": mechanisms.diminish}
TIRING = 10  # the energy that a deed takes
RUIN = 10  # the level of a vital need below which all is lost


def design_venture(brief: Brief, hours: Hours | None = None) -> Venture:
    """`hours` are those of a public place that the owner keeps."""
    venture = _frame(brief)
    for need in sorted(brief.needs, key=lambda each: each.kind == "equipment"):  # it caps the rest
        venture = with_need(venture, need)
    for deed in (brief.work, *(each.deed for each in brief.needs)):
        venture = tagged(venture, deed, hours)
    return venture


def with_need(venture: Venture, need: Need) -> Venture:
    """With the plain action that raises it."""
    venture = mechanisms.depend_on(venture, need.label, need.kind)
    return with_deed(venture, need.deed.text, venture.variables[-1].name, neat(SIZES[need.kind][1]))


def with_deed(venture: Venture, text: str, variable: str, amount: str) -> Venture:
    return with_action(venture, Action(action_name(text, venture), text, (Effect(variable, "+=", amount),)))


def tagged(venture: Venture, deed: Deed, hours: Hours | None) -> Venture:
    """With the mechanisms that a deed's tags ask for, where the venture has what they need."""
    action = next(each for each in venture.actions if each.text == deed.text)
    touched = {*action.cost, *(each.variable for each in action.effects)}
    raised = venture.named[next(iter(mechanisms.raised_by(action)), mechanisms.measure(venture))]
    purse, energy, goodwill = (
        mechanisms.variable_of(venture, kind) for kind in ("money", "energy", "goodwill")
    )
    for tag in sorted(deed.tags & CATCHES.keys()):
        action = CATCHES[tag](action, venture)
    if "paid" in deed.tags and purse and purse.name not in touched:
        action = mechanisms.cost(action, purse.name, mechanisms.PRICE * purse.max)
    if "tiring" in deed.tags and energy and energy.name not in touched:
        action = mechanisms.wear(action, energy.name, TIRING)
    if "sells" in deed.tags and goodwill and goodwill is not raised:
        action = mechanisms.priced(action, goodwill.name)
    if "away" in deed.tags and hours and hours.spans:
        opens, closes = hours.spans[0]
        early = opens + max(min(closes - opens, DAY) // 2 // HOUR, 1) * HOUR
        action = replace(action, open=f"{digits(opens)}-{digits(early)}", lasts=1)
    if "perishable" in deed.tags:
        venture = mechanisms.spoil(venture, raised.name)
    if "vital" in deed.tags and raised.start > RUIN and raised.name != mechanisms.measure(venture):
        aim = f"{venture.aim} Do not let {raised.title} fall below {RUIN}."
        venture = replace(venture, ruin=f"{raised.name} < {RUIN}", aim=aim)
    return with_action(venture, action)


def in_town(venture: Venture, brief: Brief, plan: Outline, is_shop: bool) -> Venture:
    """It gets its owner and its place. Talk and custom help it, and trouble at the place hurts."""
    inputs = [
        Input("talk", "heard", "poisson(2)", about=(plan.topic,)),
        Input("mishaps", "trouble", "chance(0.02)"),
    ]
    inputs += [Input("footfall", "visitors", "poisson(5)")] if is_shop else []
    interest = "min(talk + footfall / 2, 10)" if is_shop else "min(talk, 5)"
    trouble = f"The trouble at {plan.place} set me back."
    daily = [Effect(venture.variables[-1].name, "*=", "0.7", when="mishaps > 0", text=trouble)]
    if goodwill := mechanisms.variable_of(venture, "goodwill"):
        daily.append(Effect(goodwill.name, "+=", f"0.4 * {interest}"))
    venture = with_action(venture, replace(venture.actions[0], news=plan.those("attempts")[0].text[:200]))
    return replace(
        mechanisms.nightly(venture, *daily),
        name=plan.title,
        owner=plan.those("attempts")[0].who.name,
        place=plan.place,
        inputs=tuple(inputs if goodwill else inputs[1:2]),
        ending=f"{plan.lead.first_name} did it, with {brief.measure} at {brief.target:,}.",
    )


def action_name(text: str, venture: Venture) -> str:
    """Its verb, unless another action begins the same way: the owner answers with it."""
    taken = [action.name for action in venture.actions]
    own = [word for word in words(text) if word.isascii() and word.isalpha() and keywords(word)]
    free = [word for word in [*own[:1], *own[:0:-1]] if not any(word[:3] == name[:3] for name in taken)]
    return name_for((free or own or ["act"])[0], taken)


def _frame(brief: Brief) -> Venture:
    """The goal, the reward, and the action that works towards them."""
    name, way = name_for(brief.measure, mechanisms.INPUTS), brief.target - brief.start
    whole = not brief.is_cash and way >= 2 * brief.days  # a smaller count would be rounded away
    label = "" if name.replace("_", " ") == brief.measure else brief.measure
    most = brief.target * mechanisms.CASH if brief.is_cash else 4 * max(brief.target, 51)
    venture = Venture(
        "",
        "",
        (Variable(name, brief.start, 0, most, label, whole),),
        (),
        reward=f"change({name})",
        goal=f"{name} >= {brief.target}",
        days=brief.days,
        aim=f"Get {brief.measure} up to {brief.target:,} in {brief.days} days.",
    )
    return with_deed(venture, brief.work.text, name, f"{neat(way / brief.days)} * uniform(0.7, 1.3)")
