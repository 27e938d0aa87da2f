"""A person's criticism, read by the model as one of the changes that the designer can make."""

from functools import partial

from game.forge import designer, mechanisms, rebalancing, restaging
from game.forge.draft import Draft
from game.forge.factors import label_of
from game.forge.phrases import TODAY, deed
from game.forge.planner import retold
from game.forge.sizes import scaled, target_of, with_action, with_gains
from game.forge.workshop import Workshop
from game.language.dates import read_day, read_when
from game.questions.reading import Unusable
from game.venture.model import Action
from game.world.clock import DAY, midnight
from game.world.town import building

STEP = 1.25  # by which gains change for "easier" and "harder"


def grant(shop: Workshop, wish: str) -> Draft | None:
    """None if nothing can be made of it."""
    kinds = ["memory"]
    kinds += ["moved"] if shop.verdict.rehearsal.gathering else []
    kinds += ["action", "variable", "catch", "silly", "harder", "easier"] if shop.draft.venture else []

    def read(text: str) -> str:
        if (kind := text.rpartition(":")[2].strip(" .").lower()) not in kinds:
            raise Unusable("it is no change that this story can take")
        return kind

    match shop.adviser.write("wish", wish, read, tokens=24):
        case None:
            return None
        case "moved":
            return _move(shop, wish)
        case "action":
            return _action(shop, wish)
        case "variable":
            titles = [each.title for each in shop.venture.variables]
            label = shop.adviser.write("wished_factor", wish, partial(label_of, taken=titles))
            return rebalancing.add_factor(shop, label) if label else None
        case "catch":
            caught = designer.with_catch(_meant(shop, wish), shop.venture, shop.adviser, wish)
            return rebalancing.fitted(shop, with_action(shop.venture, caught))
        case "silly":
            return rebalancing.rethought(shop, _meant(shop, wish))
        case "harder":
            return _pace(shop, 1 / STEP)
        case "easier":
            return _pace(shop, STEP)
    person = next(iter(shop.casting.people_in(wish)), shop.plan.lead)
    memory = retold(wish, person, shop.adviser)
    shop.tell(f'{person.name} will have in mind: "{memory}"')
    return restaging.remembering(shop, person.name, memory)


def _meant(shop: Workshop, wish: str) -> Action:
    return shop.casting.nearest(wish, shop.venture.actions, lambda action: action.text)[0]


def _move(shop: Workshop, wish: str) -> Draft | None:
    held, now = shop.verdict.rehearsal.gathering, shop.verdict.content.scenario.start
    assert held
    start, end = read_when(wish, now) or (held.start, held.end)
    at = (read_day(wish, now) or midnight(held.start)) + start % DAY
    place = shop.casting.place_in(wish) or building(held.place)
    return restaging.moved(shop, place, at, end and at + end - start)


def _action(shop: Workshop, wish: str) -> Draft | None:
    venture = shop.venture
    if (text := shop.adviser.write("wished_deed", wish, deed, TODAY, tokens=24)) is None:
        return None
    levers = {each.title: each for each in venture.shown if each.name != mechanisms.measure(venture)}
    if not levers:
        return None
    title = shop.adviser.choose("raised", f"Of: {', '.join(levers)}\nDeed: {text}", list(levers))
    shop.tell(f"A new action: {text}, to raise {title}.")
    return rebalancing.add_deed(shop, levers[title], text)


def _pace(shop: Workshop, factor: float) -> Draft | None:
    if (target := target_of(shop.venture)) is None:
        return None
    shop.sized_by_hand = True
    shop.tell(f"Every gain in {shop.venture.named[target[0]].title} is multiplied by {factor:g}.")
    return shop.draft.running(with_gains(shop.venture, target[0], partial(scaled, factor=factor)))
