"""The paper's survey: who knows the news and who knows whom, by their own account, beside the record."""

import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from game.lab.interviews.asking import Answered
from game.lab.interviews.marking import Truth, denies
from game.lab.interviews.questionnaire import Item, news_question, nobody
from game.lab.interviews.witness import Record, Witness
from game.lab.measures.network import acquaintances, density
from game.lab.measures.stories import Story
from game.lab.reports.tables import Table
from game.narration.wording import count
from game.world.clock import iso
from game.world.events import Said, of_kind

STORIES = 2  # that everyone is asked about


@dataclass(frozen=True)
class Claim:
    """Someone who said that they knew a piece of news."""

    who: str
    traced: bool  # they began it, or the record has the line in which they heard it
    time: str | None = None
    chain: tuple[str, ...] = ()  # who passed it on, from the first teller
    words: str = ""


@dataclass(frozen=True)
class Spread:
    text: str
    asked: int
    claims: list[Claim]


@dataclass(frozen=True)
class Density:
    pairs: int  # of whom each was asked about the other
    by_interview: int  # pairs who both said yes
    by_record: int  # of the same pairs
    whole_town: float  # by the record


@dataclass(frozen=True)
class Tally:
    condition: str
    news: list[Spread]
    network: Density


def survey(record: Record, names: Collection[str], size: int) -> list[Item]:
    """Everyone on the main stories, then random pairs on each other, until `size` answers can be marked."""
    witnesses = {name: Witness(record, name) for name in names}
    news = [
        [Item(name, f"news: {story.text}", *news_question(witness, story), story.id)]
        for story in record.news[:STORIES]
        for name, witness in witnesses.items()
    ]
    people = [[_introduction(witness, nobody(witness))] for witness in witnesses.values()]
    for pair in combinations(record.content.cast, 2):
        people.append([_introduction(witnesses[a], b) for a, b in (pair, pair[::-1]) if a in witnesses])
    random.Random(0).shuffle(people)
    items: list[Item] = []
    for questions in news + people:
        if size > 0:
            items += questions
            size -= sum(item.truth is not None for item in questions)
    return sorted(items, key=lambda item: item.who)  # a server caches who is speaking


def _introduction(witness: Witness, other: str) -> Item:
    """Of someone whom they have only heard of, either answer would be fair."""
    known = other in witness.acquaintances
    unknown = other in witness.strangers or other not in witness.record.content.cast
    return Item(
        witness.name, "people", f"Do you know {other}?", Truth(known) if known or unknown else None, other
    )


def tallies(record: Record, answers: Sequence[Answered]) -> list[Tally]:
    found = []
    for condition in dict.fromkeys(each.condition for each in answers):
        given = [each for each in answers if each.condition == condition]
        news = [_spread(record, story, given) for story in record.news[:STORIES]]
        found.append(Tally(condition, news, _density(record, given)))
    return found


def _spread(record: Record, story: Story, answers: Sequence[Answered]) -> Spread:
    asked = [each for each in answers if each.item.about == story.id]
    lines = {line.id: line.text for line in of_kind(record.history.events, Said)}
    claims = []
    for each in asked:
        who = each.item.who
        if who not in story.knowers:
            claims += [Claim(who, False)] * (not denies(each.answer))
        elif each.right:
            chain = story.chain(who)
            words = lines.get(chain[-1].event or 0, "") if chain else ""
            claims.append(Claim(who, True, iso(story.knowers[who]), tuple(t.teller for t in chain), words))
    return Spread(story.text, len(asked), claims)


def _density(record: Record, answers: Sequence[Answered]) -> Density:
    said = {(each.item.who, each.item.about): not denies(each.answer) for each in answers}
    pairs = [
        (a, b) for a, b in combinations(sorted(record.content.cast), 2) if {(a, b), (b, a)} <= said.keys()
    ]
    mutual = acquaintances(record.history.events)
    return Density(
        len(pairs),
        sum(said[a, b] and said[b, a] for a, b in pairs),
        sum(pair in mutual for pair in pairs),
        density(len(mutual), len(record.content.cast)),
    )


def in_words(found: Tally) -> Iterator[str]:
    """Paragraphs."""
    for spread in found.news:
        rows = [
            (each.who, each.time or "no trace", " > ".join(each.chain), each.words) for each in spread.claims
        ]
        table = f"\n{Table(('Who', 'Since', 'By way of', 'What they heard'), rows)}" if rows else ""
        yield (
            f"“{spread.text}”\n{len(rows)} of {spread.asked} say that they know it ({found.condition}). "
            f"{sum(each.traced for each in spread.claims)} of them began it or can be traced to words "
            f"that they heard.{table}"
        )
    if pairs := (network := found.network).pairs:
        yield (
            f"Of {count(pairs, 'pair')} asked about each other ({found.condition}), {network.by_interview} "
            f"both said yes: a density of {network.by_interview / pairs:.2f}. By the record it is "
            f"{network.by_record / pairs:.2f} for those pairs, and {network.whole_town:.2f} for the town."
        )
