"""Things that change hands with the visitor: what is ordered at a counter, and gifts."""

from collections.abc import Iterable

from game.base.words import keywords, listing, overlap, words
from game.language.amounts import amounts_in
from game.llm.question import Question
from game.mind.memory.importance import remember
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.mind.social import opinions
from game.mind.social.choices import Dilemma
from game.world.events import VISITOR, Event
from game.world.pockets import MONEY, Ware
from game.world.town import building

MEANT = 0.45  # the likeness from which a line asks for something by another name
BARRED = -0.6  # the liking below which they will not serve someone
TASTE = 0.25  # the likeness to something in their own life from which a thing is to their taste
GENEROUS = 5  # coins


def on_sale(mind: Mind) -> list[Ware]:
    """What they could sell here and now."""
    world, work = mind.world, building(mind.persona.work or "")
    there = work and world.is_in(mind.name, work) and schedule.shift_on(mind, schedule.day_of(mind, mind.now))
    return world.town.wares(work) if there and not world.norms.barred(VISITOR, work, mind.now) else []


def price_list(mind: Mind, wares: Iterable[Ware]) -> str:
    return listing([mind.language.text("trade.price", item=each.name, price=each.price) for each in wares])


def take_order(mind: Mind, line: Event) -> None:
    say, world, wares = mind.language.text, mind.world, {each.name: each for each in on_sale(mind)}
    ware = wares.get(_named(mind, line.text, wares))
    if not wares:
        mind.owe("excuse", say("trade.not_serving"))
    elif mind.warmth(VISITOR) < BARRED:
        mind.owe("excuse", say("trade.barred"))
    elif ware is None:
        mind.owe("excuse", say("trade.not_sold", wares=price_list(mind, wares.values())))
    elif ware.price > world.state.pockets.money:
        mind.owe("excuse", say("trade.too_dear", item=ware.name, price=ware.price))
    else:
        world.give(VISITOR, mind.name, MONEY, ware.price)
        world.give(mind.name, VISITOR, ware.name)
        mind.owe("sell", say("trade.sold", item=ware.name, price=ware.price))


def take_gift(mind: Mind, line: Event) -> None:
    """Only what is in the visitor's pockets can be given."""
    say, pockets = mind.language.text, mind.world.state.pockets
    coins = _coins(mind, line.text)
    item = MONEY if coins else _named(mind, line.text, pockets.items)
    if not item or coins > pockets.money:
        mind.owe("excuse", say("trade.empty_handed"))
        return
    event = mind.world.give(VISITOR, mind.name, item, coins or 1)
    gift = say("trade.coins", count=coins) if coins else say("trade.the", item=item)
    text = say("memories.given", name=mind.name_of(VISITOR), gift=gift)
    memory = remember(mind, "observation", text, 5, "", source=event.id, people=(VISITOR,))
    leaning = 0.1 * min(coins - GENEROUS, 2) if coins else 0.1 + 2 * (taste(mind, item)[0] - TASTE)
    deed = say("dilemmas.give", name=mind.first_name_of(VISITOR), gift=gift)
    GIFT.put(mind, "give", VISITOR, deed, leaning, urgent=True, memory=memory.id)


def taste(mind: Mind, item: str) -> tuple[float, str]:
    """How near a thing comes to anything in their life, and to what."""
    persona = mind.persona
    life = (persona.about, *persona.wants, *persona.memories, *(habit.text for habit in persona.routine))
    return max((mind.likeness(item, each), each) for each in life)


def _named(mind: Mind, text: str, items: Iterable[str]) -> str:
    """By a word of its name, or else by meaning."""
    matches = ((overlap(item, text) + mind.likeness(item, text), item) for item in items)
    match, item = max(matches, default=(0, ""))
    return item if keywords(item) & keywords(text) or match >= MEANT else ""


def _coins(mind: Mind, text: str) -> int:
    if not mind.language.mentions("trade.money", text):
        return 0
    if amounts := amounts_in(text):
        return amounts[0]
    numbers = mind.language["calendar.numbers"]
    figures = (word for word in words(text) if (word.isdecimal() and len(word) < 9) or word in numbers)
    return next((numbers.index(each) + 1 if each in numbers else int(each) for each in figures), 1)


class Gift(Dilemma):
    name = "gift"

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        opinions.feel(mind, VISITOR, "give" if answer else "trifle", question.about["memory"])
        talk = mind.commons.talk_of(mind.name)
        if talk and not talk.owed:  # if they had asked for it, they have their thanks ready
            mind.owe("delight" if answer else "shrug")


GIFT = Gift()
