"""How a case came out: who did it and why, and what the visitor learnt of the other liars."""

from collections.abc import Iterator

from game.language.window import tr
from game.narration.wording import count
from game.ui.kit import theme
from game.ui.kit.rows import Row, heading
from game.ui.news import phrases
from game.ui.news.notes import Notes
from game.ui.panels.parts import face
from game.ui.play.visit import Visit
from game.world.events import CrimeDone, of_kind

_WORDS = theme.Style(15)


def solution(visit: Visit) -> Iterator[Row]:
    scene, notes = visit.scene, Notes.of(visit.scene)
    for crime in of_kind(scene.events, CrimeDone):
        culprit, victim = crime.who, crime.to[0]
        yield Row(tr("It was {who}.", who=culprit), style=theme.HEADING)
        yield Row(f"“{crime.text}”", _lie(notes, culprit), style=_WORDS, picture=face(visit, culprit))
        for verdict in (each for each in scene.verdicts if each.reward):
            amends = (
                tr("{victim}'s {item} has been put right.", victim=victim, item=crime.item)
                if crime.object
                else tr("{victim} has the {item} back.", victim=victim, item=crime.item)
            )
            reward = tr("Your reward is {coins}.", coins=count(verdict.reward, "coin"))
            yield Row(amends, reward, style=_WORDS, picture=face(visit, victim))
        if liars := [each for each in notes.statements.values() if each.text and each.who != culprit]:
            yield heading("What the others were hiding")
        for each in liars:
            yield Row(f"“{each.text}”", _lie(notes, each.who), style=_WORDS, picture=face(visit, each.who))


def _lie(notes: Notes, name: str) -> str:
    if not (first := notes.first_stories.get(name)):
        return ""
    return tr("{name} had claimed to be at {place}.", name=name, place=phrases.where(first.place))
