"""Things that change hands with the visitor: what is ordered at a counter, and gifts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import takewhile

from game.base.words import closed_up, keywords, listing, overlap, words
from game.dialogue.act import Act, Goods, Heard
from game.dialogue.hooks import FACTS
from game.dialogue.talk import Utterance, queue_reply, talk_of
from game.dialogue.verb import Verb
from game.dialogue.verbs import ASK, CHAT, EXCUSE
from game.language.amounts import amounts_in
from game.mind import opinions
from game.mind.choices import Dilemma
from game.mind.importance import remember
from game.mind.planning import schedule
from game.mind.query import Filed
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.world.events import VISITOR
from game.world.pockets import MONEY, Ware
from game.world.town import building, within

MEANT = 0.45  # the likeness from which a line asks for something by another name
BARRED = -0.25  # the liking below which they will not serve someone
TASTE = 0.25  # the likeness to something in their own life from which a thing is to their taste
GENEROUS = 5  # coins

DELIGHTED = Feeling("give", 0.15, 0.05, kindness=True)
UNIMPRESSED = Feeling("trifle", 0.02, days=2)
_NOTHING = Goods("", 0, False)


class Deal(Verb, ABC):
    def read(self, mind: Mind, act: Act, utterance: Utterance) -> Act:
        """A yes is to the very goods that the resident named."""
        agreed = utterance.agreed
        return replace(act, payload=agreed.payload if agreed else self.goods_in(mind, utterance))

    def respond(self, mind: Mind, heard: Heard) -> None:
        self.take(mind, heard.act.payload if isinstance(heard.act.payload, Goods) else _NOTHING)

    @abstractmethod
    def goods_in(self, mind: Mind, utterance: Utterance) -> Goods: ...

    @abstractmethod
    def take(self, mind: Mind, goods: Goods) -> None: ...


class Order(Deal):
    def reconsider(self, mind: Mind, text: str, is_certain: bool) -> Verb:
        """To someone with nothing to sell, "give me a line" is no order."""
        return self if is_certain or on_sale(mind) else ASK

    def goods_in(self, mind: Mind, utterance: Utterance) -> Goods:
        """Only a whole name counts, since "cake" may be a cake that is not sold."""
        wares = [each.name for each in on_sale(mind)]
        return _goods(mind, utterance, [each for each in wares if overlap(each, utterance.text) == 1], wares)

    def take(self, mind: Mind, goods: Goods) -> None:
        say, world, wares = mind.language.text, mind.world, {each.name: each for each in on_sale(mind)}
        price = goods.count * wares[goods.item].price if goods.item in wares else 0
        bill = {"item": goods.item, "count": goods.count, "price": price}
        number = "" if goods.count == 1 else "_several"
        if not wares:
            queue_reply(mind, EXCUSE, say("trade.not_serving"))
        elif mind.warmth(VISITOR) < BARRED:
            queue_reply(mind, EXCUSE, say("trade.barred"))
        elif goods.item not in wares:
            queue_reply(mind, EXCUSE, say("trade.not_sold", wares=price_list(mind, wares.values())))
        elif price > world.state.pockets.money:
            queue_reply(mind, EXCUSE, say(f"trade.too_dear{number}", **bill))
        elif goods.unsure:
            queue_reply(mind, QUOTE, say(f"trade.quote{number}", **bill), replace(goods, unsure=False))
        else:
            world.give(VISITOR, mind.name, MONEY, price)
            world.give(mind.name, VISITOR, goods.item, goods.count)
            queue_reply(mind, SELL, say(f"trade.sold{number}", **bill))


class Give(Deal):
    def goods_in(self, mind: Mind, utterance: Utterance) -> Goods:
        """Of what the visitor carries, half a name is enough."""
        text, carried = utterance.text, list(dict.fromkeys(mind.world.state.pockets.items))
        if mind.language.mentions("trade.money", text):
            counts = _counts(mind, text)
            return Goods(MONEY, counts[0] if counts else 1, unsure=not utterance.certain or len(counts) != 1)
        in_full = [item for item in carried if overlap(item, text) == 1]
        return _goods(mind, utterance, in_full or [item for item in carried if overlap(item, text)], carried)

    def take(self, mind: Mind, goods: Goods) -> None:
        say, pockets, item, count = mind.language.text, mind.world.state.pockets, goods.item, goods.count
        gift = say(
            "trade.coins" if item == MONEY else "trade.the" if count == 1 else "trade.several",
            item=item,
            count=count,
        )
        if not item or count > (pockets.money if item == MONEY else pockets.items.count(item)):
            queue_reply(mind, EXCUSE, say("trade.empty_handed"))
        elif goods.unsure:
            queue_reply(mind, QUERY, say("trade.query", gift=gift), replace(goods, unsure=False))
        else:
            event = mind.world.give(VISITOR, mind.name, item, count)
            text = say("memories.given", name=mind.name_of(VISITOR), gift=gift)
            memory = remember(mind, "observation", text, 5, source=event.id, people=(VISITOR,))
            deed = say("dilemmas.give", name=mind.first_name_of(VISITOR), gift=gift)
            Gift(verb=self.name, leaning=_appeal(mind, goods), memory=memory.id).put(
                mind, VISITOR, deed, urgent=True
            )


ORDER = Order("order", weight=3, irrevocable=True)
GIVE = Give("give", weight=5, irrevocable=True)
QUOTE = Verb("quote", exact=True, confirms=(ORDER, CHAT))
QUERY = Verb("query", exact=True, confirms=(GIVE, CHAT))
SELL = Verb("sell", exact=True)
DELIGHT = Verb("delight", exact=True)
SHRUG = Verb("shrug", exact=True)


class Gift(Dilemma):
    """Whether a gift pleases."""

    name = "gift"
    awaited = True
    memory: int

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        opinions.feel(mind, VISITOR, DELIGHTED if answer else UNIMPRESSED, self.memory)
        if (
            talk := talk_of(mind)
        ) and not talk.queued:  # if they had asked for it, they have their thanks ready
            queue_reply(mind, DELIGHT if answer else SHRUG)


def on_sale(mind: Mind) -> list[Ware]:
    """What they could sell here and now."""
    world, work = mind.world, building(mind.persona.work or "")
    there = work and within(mind.place, work) and schedule.shift_on(mind, schedule.day_of(mind, mind.now))
    return world.town.wares(work) if there and not world.norms.barred(VISITOR, work, mind.now) else []


def price_list(mind: Mind, wares: Iterable[Ware]) -> str:
    return listing([mind.language.text("trade.price", item=each.name, price=each.price) for each in wares])


@FACTS.add
def tell_of_wares(mind: Mind) -> Iterator[tuple[str, dict[str, str]]]:
    if wares := on_sale(mind):
        yield "sells", {"wares": price_list(mind, wares)}


def taste(mind: Mind, item: str) -> tuple[float, str]:
    """How near a thing comes to anything in their life, and to what."""
    persona = mind.persona
    life = (persona.about, *persona.wants, *persona.memories, *(habit.text for habit in persona.routine))
    return max((mind.likeness(item, each), each) for each in life)


def _appeal(mind: Mind, gift: Goods) -> float:
    """The leaning to be pleased with it."""
    if gift.item == MONEY:
        return 0.1 * min(gift.count - GENEROUS, 2)
    return 0.1 + 2 * (taste(mind, gift.item)[0] - TASTE)


def _goods(mind: Mind, utterance: Utterance, named: list[str], to_be_had: list[str]) -> Goods:
    text = utterance.text
    item = named[0] if len(named) == 1 else _nearest(mind, text, to_be_had)
    # Only a number just before the thing surely counts it: "two coffees", but not "a coffee at two".
    before = list(takewhile(lambda word: not keywords(word) & keywords(item), words(text)))
    counts = _counts(mind, closed_up(" ".join(before[-3:])))
    is_plain = len(named) == 1 and len(counts) <= 1 and _counts(mind, text) == counts
    return Goods(item, counts[-1] if counts else 1, unsure=not (utterance.certain and is_plain))


def _nearest(mind: Mind, text: str, items: Iterable[str]) -> str:
    """The item that a text asks for, by a word of its name or else by meaning."""
    matches = ((overlap(item, text) + mind.likeness(item, text), item) for item in items)
    match, item = max(matches, default=(0, ""))
    return item if keywords(item) & keywords(text) or match >= MEANT else ""


def _counts(mind: Mind, text: str) -> list[int]:
    """The numbers in a text, in figures or in the town's language."""
    if amounts := amounts_in(text):
        return amounts
    spelt = {word: number for number, word in enumerate(mind.language["calendar.numbers"], 1)} | {"1": 1}
    return [spelt[word] for word in words(text) if word in spelt]
