"""What the visitor has learnt: only what they did, were told, overheard or could not miss."""

from game.base.words import words
from game.behaviours.canvassing import OPPOSE, SUPPORT
from game.lab.measures.stories import Story, Telling, told_in
from game.ui.scene import Scene
from game.world.events import (
    VISITOR,
    Alarmed,
    CaseOpened,
    Event,
    FavourChanged,
    Gave,
    ObjectChanged,
    Said,
    Verdict,
    VotesCounted,
)


def events(scene: Scene) -> list[Event]:
    return [each for each in scene.events if _is_known(each)]


def _is_known(event: Event) -> bool:
    match event:
        case CaseOpened() | Verdict() | VotesCounted() | Alarmed() | ObjectChanged():
            return True
        case Said() | Gave() | FavourChanged() if VISITOR in event.to:
            return True
    return event.who == VISITOR


def met(scene: Scene) -> list[str]:
    """Those with whom the visitor has spoken, the latest first."""
    pairs = ((line.who, line.listener) for line in reversed(scene.heard))
    others = (name for pair in pairs if VISITOR in pair for name in pair)
    return [name for name in dict.fromkeys(others) if name in scene.content.cast]


def mentions(line: Said, name: str) -> bool:
    return line.person == name or bool(set(words(name)[:1]) & set(words(line.text)))


def is_case_open(scene: Scene) -> bool:
    case, mystery, verdicts = scene.case, scene.content.scenario.mystery, scene.verdicts
    if not (case and mystery) or any(each.result == "guilty" for each in verdicts):
        return False
    return len(verdicts) < mystery.accusations and scene.tick <= case.until


def pledges(scene: Scene) -> dict[str, Said]:
    """Each person's last answer to the visitor's canvassing."""
    answers = (line for line in scene.heard if line.verb in (SUPPORT.name, OPPOSE.name))
    return {line.who: line for line in answers if line.listener == VISITOR}


def rumours(scene: Scene) -> list[Story]:
    """Each starts with the earliest teller that the visitor knows of."""
    found: dict[int, Story] = {}
    for line in scene.heard:
        if (id := told_in(line)) is None or line.id in scene.corrected:
            continue
        source = line.teller
        links = [(source, line.who)] if source and mentions(line, source) else []
        links += [(line.who, hearer) for hearer in line.to]
        story = found.setdefault(id, Story(id, line.fact or line.text, links[0][0], line.tick))
        for teller, hearer in links:
            story.knowers.setdefault(teller, line.tick)
            story.tellings.append(Telling(line.tick, teller, hearer, line.id, hearer not in story.knowers))
            story.knowers.setdefault(hearer, line.tick)
    return list(found.values())[::-1]
