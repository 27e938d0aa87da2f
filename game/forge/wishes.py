"""A person's criticism, read by the model as one of the changes that the designer can make."""

from functools import partial

from game.forge import rebalancing, restaging
from game.forge.designer import lever
from game.forge.draft import Draft
from game.forge.factors import label_of
from game.forge.phrases import TODAY, deed
from game.forge.planner import retold
from game.forge.sizes import scaled, target_of, with_gains
from game.forge.workshop import Workshop
from game.language.dates import read_day, read_when
from game.mind.prompting.kind import Primer, Unusable
from game.world.clock import DAY, midnight
from game.world.town import building

STEP = 1.25  # by which gains change for "easier" and "harder"

WISH = Primer(
    "Say what the player wants of the game: harder, easier, action, variable, memory or moved.",
    (
        ("I win every time", "The game should be tougher: harder"),
        ("Let her take out a loan", "Taking a loan is something to do: action"),
        ("Ben is jealous of Ada", "Ben has something on his mind: memory"),
        ("The weather ought to matter", "Weather is a level that goes up and down: variable"),
        ("Hold it at the inn at 8pm", "That is another place or time: moved"),
        ("It is too difficult", "The game should be kinder: easier"),
        ("He should be able to sell the cow", "Selling the cow is something to do: action"),
        ("I keep losing", "The game should be kinder: easier"),
        ("There is no tiredness", "Tiredness is a level that goes up and down: variable"),
    ),
)
WISHED_DEED = Primer(
    "Say what is done.",
    (
        ("Let her take out a loan", f"{TODAY} take out a loan."),
        ("Why can't I hire anyone?", f"{TODAY} hire a helper."),
    ),
)
WISHED_FACTOR = Primer(
    "Name what should be kept track of.",
    (("The weather ought to matter", "good weather"), ("He never gets tired", "energy")),
)
RAISED = Primer("Which does it raise most?", (("Of: soil, fame, funds\nDeed: spread compost", "soil"),))


def grant(shop: Workshop, wish: str) -> Draft | None:
    """None if nothing can be made of it."""
    kinds = ["memory"]
    kinds += ["moved"] if shop.verdict.rehearsal.gathering else []
    kinds += ["action", "variable", "harder", "easier"] if shop.draft.venture else []

    def read(text: str) -> str:
        if (kind := text.rpartition(":")[2].strip(" .").lower()) not in kinds:
            raise Unusable("it is no change that this story can take")
        return kind

    match shop.adviser.write(WISH, wish, read, tokens=24):
        case None:
            return None
        case "moved":
            return _move(shop, wish)
        case "action":
            return _action(shop, wish)
        case "variable":
            return _variable(shop, wish)
        case "harder":
            return _pace(shop, 1 / STEP)
        case "easier":
            return _pace(shop, STEP)
    person = next(iter(shop.casting.people_in(wish)), shop.plan.lead)
    memory = retold(wish, person, shop.adviser)
    shop.tell(f'{person.name} will have in mind: "{memory}"')
    return restaging.remembering(shop, person.name, memory)


def _move(shop: Workshop, wish: str) -> Draft | None:
    held, now = shop.verdict.rehearsal.gathering, shop.verdict.content.scenario.start
    assert held
    start, end = read_when(wish, now) or (held.start, held.end)
    at = (read_day(wish, now) or midnight(held.start)) + start % DAY
    place = shop.casting.place_in(wish) or building(held.place)
    return restaging.moved(shop, place, at, end and at + end - start)


def _action(shop: Workshop, wish: str) -> Draft | None:
    venture = shop.venture
    if (text := shop.adviser.write(WISHED_DEED, wish, deed, TODAY, tokens=24)) is None:
        return None
    measure = (target_of(venture) or ("",))[0]
    levers = {each.title: each for each in venture.variables if each.shown and each.name != measure}
    if not levers:
        return None
    title = shop.adviser.choose(RAISED, f"Of: {', '.join(levers)}\nDeed: {text}", list(levers))
    shop.tell(f"A new action: {text}, to raise {title}.")
    return rebalancing.add_deed(shop, venture, levers[title], text)


def _variable(shop: Workshop, wish: str) -> Draft | None:
    titles = [each.title for each in shop.venture.variables]
    if (label := shop.adviser.write(WISHED_FACTOR, wish, partial(label_of, taken=titles))) is None:
        return None
    shop.tell(f"Progress now depends on {label} too.")
    return rebalancing.add_factor(shop, shop.venture, lever(label, shop.venture))


def _pace(shop: Workshop, factor: float) -> Draft | None:
    if (target := target_of(shop.venture)) is None:
        return None
    shop.sized_by_hand = True
    shop.tell(f"Every gain in {shop.venture.named[target[0]].title} is multiplied by {factor:g}.")
    return shop.draft.running(with_gains(shop.venture, target[0], partial(scaled, factor=factor)))
