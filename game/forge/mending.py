"""A criticism in words, the critic's or a person's, which the designer answers with one line."""

from dataclasses import replace
from functools import partial

from game.forge import designer, mechanisms, rebalancing, restaging
from game.forge.answers import Line, lines
from game.forge.brief import Deed, Need
from game.forge.draft import Draft
from game.forge.flaws import Flaw
from game.forge.planner import beats_in
from game.forge.sizes import neat, scaled, target_of, with_action, with_gains
from game.forge.story import with_beats
from game.forge.workshop import Workshop
from game.questions.reading import Unusable
from game.venture.model import Action, Venture

STEP = 1.25  # by which gains change for "easier" and "harder"
TOKENS = 40


def fix(shop: Workshop, flaw: Flaw) -> Draft | None:
    """Fixes a flaw that the model found: drops a senseless side effect, or else asks the designer."""
    action = next((each for each in shop.venture.actions if each.name == flaw.subject), None)
    if not (flaw.kind == "senseless" and action) or flaw.variable in mechanisms.raised_by(action)[:1]:
        return mend(shop, flaw.text)
    shop.tell(f"To {action.text} now leaves {shop.venture.named[flaw.variable].title} alone.")
    effects = tuple(each for each in action.effects if each.variable != flaw.variable)
    cost = {name: amount for name, amount in action.cost.items() if name != flaw.variable}
    return rebalancing.fitted(shop, with_action(shop.venture, replace(action, effects=effects, cost=cost)))


def mend(shop: Workshop, criticism: str) -> Draft | None:
    """The draft as the designer changes it to meet a criticism. None if nothing can be made of it."""
    asked = fields(shop.plan.sentence, shop.draft.venture, criticism)
    return shop.adviser.write("mend", partial(_change, shop, criticism), TOKENS, **asked)


def fields(sentence: str, venture: Venture | None, criticism: str) -> dict[str, str]:
    """What the designer is shown."""
    tracked = ", ".join(each.title for each in venture.shown) if venture else "-"
    deeds = "; ".join(each.text.partition(", with ")[0] for each in venture.actions) if venture else "-"
    return {"story": sentence, "tracked": tracked, "deeds": deeds, "change": criticism}


def _change(shop: Workshop, criticism: str, text: str) -> Draft | None:
    line = next(lines(text))
    if beats := list(beats_in([line], shop.casting, shop.plan.lead)):
        draft: Draft | None = shop.draft.with_story(**with_beats(shop.draft.story, beats))
    elif line.key == "moved" and shop.verdict.rehearsal.gathering:
        draft = restaging.moved_as_asked(shop, criticism)
    elif shop.draft.venture and line.key != "nothing":
        draft = _change_of_rules(shop, line)
    else:
        return None
    shop.tell(f"{line.key}: {', '.join(filter(None, line.parts))}".rstrip(": "))
    return draft


def _change_of_rules(shop: Workshop, line: Line) -> Draft | None:
    venture, nearest = shop.venture, shop.casting.nearest
    meant = nearest(line.part(0), venture.actions, lambda action: action.text)[0]
    if need := Need.read(line):
        deed, venture = need.deed, designer.with_need(venture, need)
        if need.label in (each.title for each in shop.venture.variables):
            raise Unusable("it is tracked already")
    elif line.key == "do":
        raised, deed = nearest(line.part(1), venture.shown, lambda each: each.title)[0], Deed.read(line, 0, 2)
        span = (
            (target_of(venture) or ("", raised.max))[1] / 5
            if raised.name == mechanisms.measure(venture)
            else raised.max - raised.min
        )
        venture = designer.with_deed(venture, deed.text, raised.name, neat(min(span, 400) / 4))
    elif line.key == "catch":
        deed = Deed(meant.text, frozenset(line.part(1).split()))
    elif line.key == "instead":
        return shop.draft.with_venture(_replaced(venture, meant, Deed.read(line, 1, 2).text))
    elif line.key in ("harder", "easier") and (target := target_of(venture)):
        shop.sized_by_hand = True
        factor = STEP if line.key == "easier" else 1 / STEP
        return shop.draft.with_venture(with_gains(venture, target[0], partial(scaled, factor=factor)))
    else:
        raise Unusable("it is no change that this story can take")
    hours = shop.casting.hours_kept(shop.plan.lead, venture.place)
    return rebalancing.fitted(shop, designer.tagged(venture, deed, hours))


def _replaced(venture: Venture, action: Action, text: str) -> Venture:
    if text in (each.text for each in venture.actions):
        raise Unusable("it is in use")
    settings = "".join(f", with the {name} at {{{name}}}" for name in action.parameters)
    other = replace(action, name=designer.action_name(text, venture), text=text + settings)
    return with_action(venture, other, action.name)
