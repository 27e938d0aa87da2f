"""From a venture's names to its rules. The model gives directions; the sizes are guesses until played."""

from dataclasses import replace

from game.base.words import as_sentence, keywords, words
from game.forge.adviser import Adviser, Quiz
from game.forge.factors import Factors
from game.forge.phrases import name_for, phrase
from game.forge.planner import Outline
from game.forge.sizes import neat, scaled, with_action
from game.mind.prompting.kind import Primer
from game.venture.model import Action, Effect, Input, Variable, Venture

FULL, USUAL = 100, 50  # a lever's range, and the level at which it neither helps nor hinders
PUSH = 3  # a day spent on the goal itself is worth so many ordinary days
SURELY_PAID = 0.8  # the model leans to that label
LONGEST_NEWS = 200
_OWN_NAMES = ("spare_cash", "momentum", "talk", "footfall", "mishaps")

PRICE = Primer(
    "Label it Paid (it costs money) or Free.",
    (
        ("buy new seed", "Paid"),
        ("talk to the neighbours", "Free"),
        ("hire a coach", "Paid"),
        ("practise openings", "Free"),
        ("print leaflets", "Paid"),
    ),
)
SLOWEST = Quiz(
    "Which takes longest to pay off?",
    (
        ("take a nap; order new seed; scrub the floor", "order new seed"),
        ("write to the paper; knock on doors", "write to the paper"),
    ),
)
TRADE = Quiz(
    "Does it need customers, or not?",
    (("Ada trains for a swim", "not"), ("Ben's inn must make money", "customers"), ("A petition", "not")),
)
SETBACK = Primer(
    "Say what bad luck happened today, in a few words.",
    (
        ("Project: Ben's farm\nIt hurt: soil health", "A storm washed the topsoil away."),
        ("Project: Ada learns chess\nIt hurt: focus", "A barking dog kept me up all night."),
    ),
)


def design_venture(plan: Outline, factors: Factors, aim: str, public: bool, adviser: Adviser) -> Venture:
    """`aim` is how the owner puts it. `public` says that it is about a place that anyone may enter."""
    venture = _frame(plan, factors)
    trade = public and adviser.choose(TRADE, plan.sentence, ("not", "customers")) == "customers"
    venture = _nights(venture, plan, factors, trade, adviser)
    for label, text in factors.deeds.items():
        variable = next(each for each in venture.variables if each.title == label)
        if label == factors.measure:
            gain = _gain(factors, PUSH)
            news = f"{aim} Today I am going to {text}."
            action = Action(action_name(text, venture), text, (Effect(variable.name, "+=", gain),))
            action = replace(action, news=news if len(news) <= LONGEST_NEWS else aim[:LONGEST_NEWS])
        else:
            action = raising(venture, variable, text, _price(factors, venture), adviser)
        venture = replace(venture, actions=(*venture.actions, action))
    venture = _with_delay(venture, adviser)
    if not factors.money and not any(action.cost for action in venture.actions):
        venture = replace(
            venture,
            variables=tuple(each for each in venture.variables if each.name != "spare_cash"),
            daily=tuple(each for each in venture.daily if each.variable != "spare_cash"),
        )
    return venture


def lever(label: str, venture: Venture) -> Variable:
    name = name_for(label, [*venture.named, *(each.name for each in venture.inputs), *_OWN_NAMES])
    return Variable(name, USUAL, 0, FULL, "" if name.replace("_", " ") == label else label)


def raising(
    venture: Venture, variable: Variable, text: str, cost: dict[str, str], adviser: Adviser
) -> Action:
    """At `cost`, if it is the kind of deed that costs. What is paid for does more."""
    if cost and adviser.weigh(PRICE, text, ("Free", "Paid"))["Paid"] < SURELY_PAID:
        cost = {}
    size = (variable.max - variable.min) * (0.3 if cost else 0.2)
    adviser.note("designer", f"To {text} {'costs money' if cost else 'is free'}.")
    return Action(action_name(text, venture), text, (Effect(variable.name, "+=", neat(size)),), cost)


def action_name(text: str, venture: Venture) -> str:
    """Its verb, unless another action begins the same way: the owner answers with it."""
    taken = [action.name for action in venture.actions]
    own = [word for word in words(text) if word.isascii() and word.isalpha() and keywords(word)]
    free = [word for word in [*own[:1], *own[:0:-1]] if not any(word[:3] == name[:3] for name in taken)]
    return name_for((free or own or ["act"])[0], taken)


def _frame(plan: Outline, factors: Factors) -> Venture:
    """The variables, the goal and the reward."""
    venture = Venture(plan.title, plan.lead.name, (), (), "", "", days=factors.days, place=plan.place)
    start = float(neat(factors.target / 10)) if factors.money else 0  # something to spend
    measure = replace(
        lever(factors.measure, venture), start=start, max=factors.target * 4, whole=_whole(factors)
    )
    venture = replace(venture, variables=(measure,))
    for label in factors.levers:
        venture = replace(venture, variables=(*venture.variables, lever(label, venture)))
    purse = () if factors.money else (Variable("spare_cash", 100, 0, 1000),)
    return replace(
        venture,
        variables=(*venture.variables, *purse, Variable("momentum", 1, 0, 100, shown=False)),
        reward=f"change({measure.name})",
        goal=f"{measure.name} >= {factors.target}",
        aim=f"Get {factors.measure} up to {factors.target:,} in {factors.days} days.",
        ending=f"{plan.lead.first_name} did it, with {factors.measure} at {factors.target:,}.",
    )


def _nights(venture: Venture, plan: Outline, factors: Factors, trade: bool, adviser: Adviser) -> Venture:
    """Levers fade and meet with bad luck. Together with the town, they set how fast the goal comes nearer."""
    measure, *levers = venture.variables[: 1 + len(factors.levers)]
    inputs = [
        Input("talk", "heard", "poisson(2)", about=(plan.topic,)),
        Input("mishaps", "trouble", "chance(0.02)"),
    ]
    town = "min(talk, 5)"
    if trade:
        inputs.append(Input("footfall", "visitors", "poisson(5)"))
        town += " + min(footfall, 10)"
    adviser.note("designer", f"Talk of the {plan.topic} helps{f', as do customers at {plan.place}' * trade}.")

    asked = f"Project: {plan.sentence}\nIt hurt: {levers[0].title}"
    setback = adviser.write(SETBACK, asked, lambda text: as_sentence(phrase(text, 14)), tokens=24) or ""
    adviser.note("designer", f"Now and then {levers[0].title} will suffer. {setback}".strip())
    daily = [
        *(Effect(each.name, "*=", "0.94") for each in levers),
        Effect(levers[0].name, "-=", "20", chance="0.05", text=setback),
        Effect(
            levers[-1].name, "-=", "20", when="mishaps > 0", text=f"The trouble at {plan.place} set me back."
        ),
        Effect("momentum", "=", " * ".join(f"({each.name} / {USUAL})" for each in levers)),
        Effect("momentum", "*=", f"1 + ({town}) / 20" if trade else f"1 + {town} / 20"),
        Effect(measure.name, "+=", _gain(factors, 1)),
    ]
    if not factors.money:
        daily.append(Effect("spare_cash", "+=", "8"))
    elif trade:
        daily.append(Effect(measure.name, "-=", neat(factors.target / factors.days / 10)))
    return replace(venture, inputs=tuple(inputs), daily=tuple(daily))


def _with_delay(venture: Venture, adviser: Adviser) -> Venture:
    """One action is a gamble on the future. Asked of each alone, the model calls them all slow."""
    deeds = [action for action in venture.actions if not action.news]
    if len(deeds) < 2:
        return venture
    verbs = [action.text.split()[0] for action in deeds]
    slow = deeds[verbs.index(adviser.choose(SLOWEST, "; ".join(action.text for action in deeds), verbs))]
    adviser.note("designer", f"To {slow.text} pays off only later, and not always.")
    effect, text = slow.effects[0], f"It paid off to {slow.text}."
    effect = replace(effect, amount=scaled(effect.amount, 1.5), chance="0.8", after=2, text=text)
    return with_action(venture, replace(slow, effects=(effect,)))


def _gain(factors: Factors, days: int) -> str:
    """Guessed so that doing no more than hold the levers steady gets half way."""
    mean = f"{neat(days * factors.target / factors.days / 2)} * momentum"
    return f"poisson({mean})" if _whole(factors) else f"{mean} * uniform(0.7, 1.3)"


def _whole(factors: Factors) -> bool:
    """A small count, drawn in whole steps, would be all luck."""
    return not factors.money and factors.target >= 20


def _price(factors: Factors, venture: Venture) -> dict[str, str]:
    if factors.money:
        return {venture.variables[0].name: neat(factors.target / factors.days / 3)}
    return {"spare_cash": "40"}
