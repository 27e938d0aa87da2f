"""A venture's numbers in words, for its owner and for whoever reads of it."""

from collections.abc import Callable, Mapping

from game.venture.model import Action, Variable, Venture, figure

SHORT = 0.5  # of what it started with, above its least
PLENTY = 0.8  # of its range
MOST_CHANGES = 4
MOST_LACKS = 3


def state(venture: Venture, values: Mapping[str, float]) -> str:
    """A small model makes little of bare numbers, so what is short and what is plentiful is said outright."""
    shown = venture.shown
    goods = [each for each in shown if each.name not in venture.burdens]
    short = [each for each in goods if values[each.name] - each.min < SHORT * (each.start - each.min)]
    plenty = [each for each in goods if values[each.name] - each.min >= PLENTY * (each.max - each.min)]
    lines = {
        "Now": [f"{each.title} {figure(values[each.name])}" for each in shown],
        "Plenty of": [each.title for each in plenty],
        "To keep low": [each.title for each in shown if each not in goods],
    }
    said = [f"{lead}: {', '.join(parts)}." for lead, parts in lines.items() if parts]
    if lacking := ", ".join(each.title for each in short[:MOST_LACKS]):
        said.append(f"I am running out of {lacking}, so I need more {lacking} first.")
    return "\n".join(said)


def gains(venture: Venture, action: Action) -> str:
    raised = {effect.variable for effect in action.effects if effect.op == "+="} - venture.burdens
    return " and ".join(each.title for each in venture.shown if each.name in raised)


def changes(
    venture: Venture, before: Mapping[str, float], after: Mapping[str, float], say: Callable[..., str]
) -> str:
    """The greatest of them, in the order of the variables. `say` gives the town's wording for a key."""

    def size(variable: Variable) -> float:
        old, new = before[variable.name], after[variable.name]
        return abs(new - old) / max(abs(old), abs(new))

    moved = [each for each in venture.shown if figure(before[each.name]) != figure(after[each.name])]
    # The first variable is usually the one that matters most, however little it moves.
    greatest = [*moved[:1], *sorted(moved[1:], key=size, reverse=True)][:MOST_CHANGES]
    told = (
        say(
            "rose" if after[each.name] > before[each.name] else "fell",
            what=each.title,
            to=figure(after[each.name]),
        )
        for each in moved
        if each in greatest
    )
    return say("between_changes").join(told) or say("unchanged")
