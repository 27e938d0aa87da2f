"""Things that change hands with the visitor: what is ordered at a counter, and gifts."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from game.base.words import closed_up, keywords, listing, overlap, words
from game.language.amounts import amounts_in
from game.llm.question import Question
from game.mind.memory.importance import remember
from game.mind.planning import schedule
from game.mind.resident import Mind
from game.mind.social import opinions
from game.mind.social.acts import Act
from game.mind.social.choices import Dilemma
from game.world.events import VISITOR
from game.world.pockets import MONEY, Ware
from game.world.town import building

VERBS = ("order", "give")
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


def with_goods(mind: Mind, act: Act, text: str, certain: bool) -> Act:
    """An order or a gift, with what its words name and how many."""
    if act.verb == "give" and mind.language.mentions("trade.money", text):
        counts = _counts(mind, text)
        return replace(
            act, item=MONEY, count=counts[0] if counts else 1, unsure=not certain or len(counts) != 1
        )
    to_be_had = (
        [each.name for each in on_sale(mind)]
        if act.verb == "order"
        else list(dict.fromkeys(mind.world.state.pockets.items))
    )
    in_full = [item for item in to_be_had if overlap(item, text) == 1]
    # Of what they carry, half a name is enough. At a counter, "cake" may be a cake that is not sold.
    named = in_full or [item for item in to_be_had if act.verb == "give" and overlap(item, text)]
    item = named[0] if len(named) == 1 else _nearest(mind, text, to_be_had)
    # Only a number just before the thing surely counts it: "two coffees", but not "a coffee at two".
    before = list(takewhile(lambda word: not keywords(word) & keywords(item), words(text)))
    counts = _counts(mind, closed_up(" ".join(before[-3:])))
    is_plain = len(named) == 1 and len(counts) <= 1 and _counts(mind, text) == counts
    return replace(act, item=item, count=counts[-1] if counts else 1, unsure=not (certain and is_plain))


def take_order(mind: Mind, order: Act) -> None:
    say, world, wares = mind.language.text, mind.world, {each.name: each for each in on_sale(mind)}
    price = order.count * wares[order.item].price if order.item in wares else 0
    bill = {"item": order.item, "count": order.count, "price": price}
    number = "" if order.count == 1 else "_several"
    if not wares:
        mind.owe("excuse", say("trade.not_serving"))
    elif mind.warmth(VISITOR) < BARRED:
        mind.owe("excuse", say("trade.barred"))
    elif order.item not in wares:
        mind.owe("excuse", say("trade.not_sold", wares=price_list(mind, wares.values())))
    elif price > world.state.pockets.money:
        mind.owe("excuse", say(f"trade.too_dear{number}", **bill))
    elif order.unsure:
        mind.owe("quote", say(f"trade.quote{number}", **bill), item=order.item, count=order.count)
    else:
        world.give(VISITOR, mind.name, MONEY, price)
        world.give(mind.name, VISITOR, order.item, order.count)
        mind.owe("sell", say(f"trade.sold{number}", **bill))


def take_gift(mind: Mind, offer: Act) -> None:
    """Only what is in the visitor's pockets can be given."""
    say, pockets, item, count = mind.language.text, mind.world.state.pockets, offer.item, offer.count
    gift = say(
        "trade.coins" if item == MONEY else "trade.the" if count == 1 else "trade.several",
        item=item,
        count=count,
    )
    if not item or count > (pockets.money if item == MONEY else pockets.items.count(item)):
        mind.owe("excuse", say("trade.empty_handed"))
        return
    if offer.unsure:
        mind.owe("query", say("trade.query", gift=gift), item=item, count=count)
        return
    event = mind.world.give(VISITOR, mind.name, item, count)
    text = say("memories.given", name=mind.name_of(VISITOR), gift=gift)
    memory = remember(mind, "observation", text, 5, "", source=event.id, people=(VISITOR,))
    leaning = 0.1 * min(count - GENEROUS, 2) if item == MONEY else 0.1 + 2 * (taste(mind, item)[0] - TASTE)
    deed = say("dilemmas.give", name=mind.first_name_of(VISITOR), gift=gift)
    GIFT.put(mind, "give", VISITOR, deed, leaning, urgent=True, memory=memory.id)


def taste(mind: Mind, item: str) -> tuple[float, str]:
    """How near a thing comes to anything in their life, and to what."""
    persona = mind.persona
    life = (persona.about, *persona.wants, *persona.memories, *(habit.text for habit in persona.routine))
    return max((mind.likeness(item, each), each) for each in life)


def _nearest(mind: Mind, text: str, items: Iterable[str]) -> str:
    """By a word of its name, or else by meaning."""
    matches = ((overlap(item, text) + mind.likeness(item, text), item) for item in items)
    match, item = max(matches, default=(0, ""))
    return item if keywords(item) & keywords(text) or match >= MEANT else ""


def _counts(mind: Mind, text: str) -> list[int]:
    """The numbers in a text, in figures or in the town's language."""
    if amounts := amounts_in(text):
        return amounts
    spelt = {word: number for number, word in enumerate(mind.language["calendar.numbers"], 1)} | {"1": 1}
    return [spelt[word] for word in words(text) if word in spelt]


class Gift(Dilemma):
    name = "gift"

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        opinions.feel(mind, VISITOR, "give" if answer else "trifle", question.about["memory"])
        talk = mind.commons.talk_of(mind.name)
        if talk and not talk.owed:  # if they had asked for it, they have their thanks ready
            mind.owe("delight" if answer else "shrug")


GIFT = Gift()
