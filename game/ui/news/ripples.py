"""What has changed in town because of the visitor."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.lab.measures.stories import stories
from game.lab.reports.wording import count
from game.language.window import tr
from game.ui.news import phrases
from game.ui.news.deeds import aim
from game.ui.play.scene import Scene
from game.world.clock import Tick
from game.world.events import VISITOR, Event
from game.world.pockets import MONEY
from game.world.town import parent, short_name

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


def _requests(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    for event in events:
        if event.kind == "request" and event.details["status"] == "done":
            yield Ripple(tr("You did {who} a favour.", who=event.who), event.text, event.who, True)
        elif event.kind == "request" and event.details["status"] == "failed":
            yield Ripple(tr("You let {who} down.", who=event.who), event.text, event.who, False)


def _feelings(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    """About the visitor, and about others because of what the visitor said."""
    changes: dict[tuple[str, str], list[Event]] = {}
    for event in events:
        if event.kind == "bond" and (event.to[0] == VISITOR or _is_visitors_doing(scene, event)):
            changes.setdefault((event.who, event.to[0]), []).append(event)
    for (who, whom), bonds in changes.items():
        steps = [(_regard(bond) - _regard(_before(scene, bond) or bond), bond) for bond in bonds]
        if abs(change := sum(step for step, _ in steps)) >= NOTICEABLE:
            reason = max(steps, key=lambda each: each[0] * change)[1].details.get("reason", "")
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
    done = {each.details.get("intention") for each in events if each.details.get("result") == "done"}
    for event in events:
        if event.kind == "intend" and event.details["verb"] != "spread" and _is_visitors_doing(scene, event):
            if event.id in done:
                yield Ripple(
                    tr("{who} set out to {aim}, and did.", who=event.who, aim=aim(scene, event)),
                    person=event.who,
                )
            elif event.id in scene.person(event.who).intentions:
                yield Ripple(
                    tr("{who} means to {aim}.", who=event.who, aim=aim(scene, event)), person=event.who
                )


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
    changed = {each.object: each for each in events if (each.kind, each.who) == ("object", VISITOR)}
    for thing, event in changed.items():
        note = phrases.where(parent(thing))
        if (state := scene.state(thing)) != event.text:
            note = tr("{note}. It is now {state}.", note=note, state=state)
        yield Ripple(tr("You left the {thing} {text}.", thing=short_name(thing), text=event.text), note)


def _money(scene: Scene, events: list[Event]) -> Iterator[Ripple]:
    paid = [each for each in events if each.kind == "give" and each.details["item"] == MONEY]
    spent = sum(each.details["amount"] for each in paid if each.who == VISITOR)
    earned = sum(each.details["amount"] for each in paid) - spent
    if paid:
        yield Ripple(
            tr("You earned {earned} and spent {spent}.", earned=earned, spent=spent),
            tr("You have {count}.", count=count(scene.pockets.money, "coin")),
        )


def _is_visitors_doing(scene: Scene, event: Event) -> bool:
    memory = scene.memories.get(event.details.get("memory") or 0)
    source = scene.event(event.details.get("source") or (memory and memory.source) or 0)
    if source is None or source.id in scene.corrected:
        return False
    return (source.kind, source.who) == ("say", VISITOR) or scene.is_own_whisper(source)


def _before(scene: Scene, bond: Event) -> Event | None:
    history = scene.person(bond.who).feelings[bond.to[0]]
    return next((each for each in reversed(history) if each.id < bond.id), None)


def _regard(bond: Event) -> float:
    return float((bond.details.get("warmth") or 0) + (bond.details.get("trust") or 0))
