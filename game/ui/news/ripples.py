"""What has changed in town because of the visitor."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.lab.measures.stories import stories
from game.language.window import tr
from game.mind.goals import Spread
from game.narration.wording import count
from game.ui.news import phrases
from game.ui.news.deeds import voice
from game.ui.scene import Person, Scene, is_call
from game.world.clock import Tick
from game.world.events import (
    VISITOR,
    BondChanged,
    Event,
    FavourChanged,
    Gave,
    Intended,
    ObjectChanged,
    Outcome,
    Said,
    of_kind,
)
from game.world.pockets import MONEY
from game.world.town import parent

NOTICEABLE = 0.08  # a change of liking and trust together


@dataclass(frozen=True)
class Ripple:
    text: str
    note: str = ""
    person: str = ""
    good: bool | None = None


def ripples(scene: Scene, since: Tick) -> list[Ripple]:
    events = [each for each in scene.events if each.tick >= since]
    sources = (_requests, _feelings, _deeds, _news, _things, _money)
    return [ripple for source in sources for ripple in source(scene, events)]


def under_way(scene: Scene, person: Person) -> Intended | None:
    """What they have set out to say to someone else, if that is the visitor's doing."""
    call = person.intentions.get(person.act.intention or 0) if person.act else None
    return (
        call
        if call and is_call(call) and VISITOR not in call.to and _is_visitors_doing(scene, call)
        else None
    )


def _requests(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    for event in of_kind(events, FavourChanged):
        if event.status == "done":
            yield Ripple(tr("You did {who} a favour.", who=event.who), event.text, event.who, True)
        elif event.status == "failed":
            yield Ripple(tr("You let {who} down.", who=event.who), event.text, event.who, False)


def _feelings(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    """About the visitor, and about others because of what the visitor said."""
    changes: dict[tuple[str, str], list[BondChanged]] = {}
    for event in of_kind(events, BondChanged):
        if event.to[0] == VISITOR or _is_visitors_doing(scene, event):
            changes.setdefault((event.who, event.to[0]), []).append(event)
    for (who, whom), bonds in changes.items():
        steps = [(_regard(bond) - _regard(_before(scene, bond) or bond), bond) for bond in bonds]
        if abs(change := sum(step for step, _ in steps)) >= NOTICEABLE:
            reason = max(steps, key=lambda each: each[0] * change)[1].reason
            yield Ripple(_opinion(who, whom, change > 0), reason, who, change > 0)


def _opinion(who: str, whom: str, better: bool) -> str:
    if whom == VISITOR:
        return (
            tr("{who} thinks better of you.", who=who) if better else tr("{who} thinks less of you.", who=who)
        )
    return (
        tr("{who} thinks better of {whom}.", who=who, whom=whom)
        if better
        else tr("{who} thinks less of {whom}.", who=who, whom=whom)
    )


def _deeds(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    done = {each.intention for each in of_kind(events, Outcome) if each.result == "done"}
    for event in of_kind(events, Intended):
        if event.verb != Spread.name and _is_visitors_doing(scene, event):
            who, aim = event.who, voice(scene).aim(event)
            if event.id in done:
                yield Ripple(tr("{who} set out to {aim}, and did.", who=who, aim=aim), person=who)
            elif event.id in scene.person(who).intentions:
                yield Ripple(tr("{who} means to {aim}.", who=who, aim=aim), person=who)


def _news(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    since = events[0].tick if events else scene.tick
    for story in stories(scene.events, scene.memories.values()):
        passed_on = any(each.teller != VISITOR and each.tick >= since for each in story.tellings)
        if story.origin == VISITOR and passed_on:
            yield Ripple(
                tr("Your words have reached {count}.", count=count(story.reach, "person", "people")),
                story.text,
            )


def _things(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    changed = {each.object: each for each in of_kind(events, ObjectChanged) if each.who == VISITOR}
    for thing, event in changed.items():
        note = phrases.where(parent(thing))
        if (state := scene.state(thing)) != event.text:
            note = tr("{note}. It is now {state}.", note=note, state=state)
        yield Ripple(voice(scene).sentence(event), note)


def _money(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    paid = [each for each in of_kind(events, Gave) if each.item == MONEY]
    spent = sum(each.amount for each in paid if each.who == VISITOR)
    earned = sum(each.amount for each in paid) - spent
    if paid:
        yield Ripple(
            tr("You earned {earned} and spent {spent}.", earned=earned, spent=spent),
            tr("You have {count}.", count=count(scene.pockets.money, "coin")),
        )


def _is_visitors_doing(scene: Scene, change: Intended | BondChanged) -> bool:
    """It came of their words or their whisper, or of a piece of news that began with them."""
    source, memory = scene.prompt_of(change), scene.memories.get(change.memory or 0)
    if source is None or source.id in scene.corrected:
        return False
    origin = scene.memories.get(memory.story or 0) if memory else None
    said = (isinstance(source, Said) and source.who == VISITOR) or bool(origin and origin.speaker == VISITOR)
    return said or scene.is_own_whisper(source)


def _before(scene: Scene, bond: BondChanged) -> BondChanged | None:
    history = scene.person(bond.who).feelings[bond.to[0]]
    return next((each for each in reversed(history) if each.id < bond.id), None)


def _regard(bond: BondChanged) -> float:
    return bond.warmth + bond.trust
