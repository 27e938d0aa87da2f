"""From the planner's names to rules. The model picks one mechanism at a time, and rollouts set the sizes."""

from dataclasses import replace

from game.base.words import keywords, words
from game.forge import mechanisms
from game.forge.adviser import Adviser
from game.forge.factors import Brief
from game.forge.mechanisms import SIZES, Factor
from game.forge.phrases import name_for
from game.forge.planner import Outline
from game.forge.sizes import neat, with_action
from game.venture.model import Action, Effect, Input, Variable, Venture
from game.world.clock import DAY, HOUR, digits
from game.world.hours import Hours

COSTS = ("Nothing", "Money", "Effort")
CATCHES = {
    "Instant": (None, ""),
    "Delayed": (mechanisms.delay, "pays off three days later"),
    "Chancy": (mechanisms.risk, "may come to nothing"),
    "Plateau": (mechanisms.diminish, "gives less and less"),
}


def design_venture(plan: Outline, brief: Brief, aim: str, hours: Hours | None, adviser: Adviser) -> Venture:
    """`aim` is how the owner puts it. `hours` are those of a public place that they keep."""
    venture = _frame(plan, brief, aim)
    names = {}
    for factor in sorted(brief.factors, key=lambda each: each.kind == "equipment"):  # it caps the rest
        venture = add_factor(venture, factor, brief.deeds[factor.label], adviser)
        names[factor] = venture.variables[-1].name
    venture = replace(venture, actions=tuple(with_catch(each, venture, adviser) for each in venture.actions))
    by_kind = {factor.kind: name for factor, name in reversed(names.items())}
    for action in venture.actions:
        venture = with_action(venture, charged(action, venture, by_kind.get("energy", ""), adviser))
    earner, has_market = venture.actions[0], brief.money and "goodwill" in by_kind
    if has_market and adviser.choose("sells", earner.text, ("Not", "Sold")) == "Sold":
        adviser.note("designer", "A higher price earns more, and drives custom away.")
        venture = with_action(venture, mechanisms.priced(earner, by_kind["goodwill"]))
    for action in venture.actions[1:]:
        venture = with_action(venture, closing(action, hours, adviser))
    vital = next((name for factor, name in names.items() if factor.label == brief.vital), "")
    if vital:
        aim = f"{venture.aim} Keep {venture.named[vital].title} above 10."
        venture = replace(venture, ruin=f"{vital} < 10", aim=aim)
    return _in_town(venture, plan, by_kind.get("goodwill", ""), hours is not None, brief.target / brief.days)


def add_factor(venture: Venture, factor: Factor, deed: str, adviser: Adviser) -> Venture:
    """With the plain action that raises it."""
    venture = mechanisms.depend_on(venture, factor)
    name, is_stock = venture.variables[-1].name, factor.kind == "supply"
    if is_stock and adviser.choose("keeps", factor.label, ("Durable", "Perishable")) != "Durable":
        adviser.note("designer", f"The stock of {factor.label} spoils.")
        venture = mechanisms.spoil(venture, name)
    return with_action(venture, raising(venture, deed, name, neat(SIZES[factor.kind][1])))


def raising(venture: Venture, text: str, variable: str, amount: str) -> Action:
    return Action(action_name(text, venture), text, (Effect(variable, "+=", amount),))


def with_catch(action: Action, venture: Venture, adviser: Adviser, asked: str = "") -> Action:
    """`asked` is a criticism, which may say what sort of catch. With one, there has to be some."""
    mechanism, result = CATCHES[adviser.choose("catch", asked or action.text, list(CATCHES)[bool(asked) :])]
    if mechanism is None:
        return action
    adviser.note("designer", f"To {action.text} {result}.")
    return mechanism(action, venture)


def charged(action: Action, venture: Venture, energy: str, adviser: Adviser) -> Action:
    """With its cost in money or in fatigue, if the venture keeps track of those."""
    takes = adviser.choose("cost", action.text, COSTS)
    touched = {*action.cost, *(each.variable for each in action.effects)}
    purse = next((each for each in venture.variables if each.start and each.max > 100), None)
    if takes == "Money" and purse and purse.name not in touched:
        adviser.note("designer", f"To {action.text} costs {purse.title}.")
        return mechanisms.cost(action, purse.name, 0.3 * purse.start)
    if takes == "Effort" and energy and energy not in touched:
        adviser.note("designer", f"To {action.text} is tiring.")
        return mechanisms.wear(action, energy, 10)
    return action


def closing(action: Action, hours: Hours | None, adviser: Adviser) -> Action:
    """What takes the keeper away closes their place half way through that day."""
    if not (hours and hours.spans) or adviser.choose("hours", action.text, ("Open", "Shut")) == "Open":
        return action
    opens, closes = hours.spans[0]
    early = opens + max(min(closes - opens, DAY) // 2 // HOUR, 1) * HOUR
    adviser.note("designer", f"To {action.text} means closing at {digits(early)}.")
    return replace(action, open=f"{digits(opens)}-{digits(early)}", lasts=1)


def action_name(text: str, venture: Venture) -> str:
    """Its verb, unless another action begins the same way: the owner answers with it."""
    taken = [action.name for action in venture.actions]
    own = [word for word in words(text) if word.isascii() and word.isalpha() and keywords(word)]
    free = [word for word in [*own[:1], *own[:0:-1]] if not any(word[:3] == name[:3] for name in taken)]
    return name_for((free or own or ["act"])[0], taken)


def _frame(plan: Outline, brief: Brief, aim: str) -> Venture:
    """The goal, the reward, and the action that works towards them."""
    name, target = name_for(brief.measure, mechanisms.INPUTS), brief.target
    start = float(neat(target / 10)) if brief.money else 0  # something to spend
    whole = not brief.money and target >= 2 * brief.days  # a smaller count would be rounded away
    label = "" if name.replace("_", " ") == brief.measure else brief.measure
    venture = Venture(
        plan.title,
        plan.lead.name,
        (Variable(name, start, 0, max(4 * target, 200), label, whole),),
        (),
        reward=f"change({name})",
        goal=f"{name} >= {target}",
        days=brief.days,
        place=plan.place,
        aim=f"Get {brief.measure} up to {target:,} in {brief.days} days.",
        ending=f"{plan.lead.first_name} did it, with {brief.measure} at {target:,}.",
    )
    gain = f"{neat(target / brief.days)} * uniform(0.7, 1.3)"
    return with_action(
        venture, replace(raising(venture, brief.deeds[brief.measure], name, gain), news=aim[:200])
    )


def _in_town(venture: Venture, plan: Outline, goodwill: str, shop: bool, daily: float) -> Venture:
    """Talk and custom help, and trouble at the place hurts. `daily` is the progress that the goal needs."""
    inputs = [
        Input("talk", "heard", "poisson(2)", about=(plan.topic,)),
        Input("mishaps", "trouble", "chance(0.02)"),
    ]
    inputs += [Input("footfall", "visitors", "poisson(5)")] if shop else []
    interest = "min(talk + footfall / 2, 10)" if shop else "min(talk, 5)"
    first, last = venture.variables[0], venture.variables[-1]
    size = 0.4 if goodwill else daily / 30
    return mechanisms.nightly(
        replace(venture, inputs=tuple(inputs)),
        Effect(goodwill or first.name, "+=", f"{neat(size)} * {interest}"),
        Effect(last.name, "*=", "0.7", when="mishaps > 0", text=f"The trouble at {plan.place} set me back."),
    )
