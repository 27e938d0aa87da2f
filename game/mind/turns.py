"""Whose turn it is in a talk, and what they do with it. The model only finds the words."""

from dataclasses import replace

from game.mind import broaching, manners, responses, topics
from game.mind.mind import Mind
from game.mind.talk import Move, Talk

LINES = {"light": 4, "full": 6}  # after which a talk ends at its next natural pause
MOST_LINES = 9
FORWARD = 0.2  # the share of talks that someone opens with small news of their own
# After one of these, someone else in a group may come in. Any other calls for a word from its listener.
_PAUSES = ("react", "comment", "confirm")


def next_move(mind: Mind, talk: Talk, listener: str) -> Move | None:
    """None ends the talk."""
    if len(talk.lines) >= MOST_LINES:
        return None
    move = responses.respond(mind, talk, listener) or _take_the_floor(mind, talk, listener)
    return move and replace(move, hello=manners.introduction(mind, talk, listener))


def next_speaker(talk: Talk) -> str:
    last = talk.lines[-1]
    if last.move not in _PAUSES:
        return last.listener
    return min(talk.others(last.who), key=[line.who for line in talk.lines].count)


def _take_the_floor(mind: Mind, talk: Talk, listener: str) -> Move | None:
    """Nothing calls for a reply: they have news, ask for the other's, or are done."""
    if topics.has_pressing_news(mind, listener) and len(talk.lines) <= MOST_LINES - 3:
        return broaching.bring_up(mind, talk, listener)
    left = LINES[mind.commons.books.depth] + 2 * (len(talk.speakers) > 2) - len(talk.lines)
    if left <= 0 or (left == 1 and not talk.involves(mind.name)):
        return None
    if not talk.lines and listener in mind.state.bonds and mind.chance("forward") < FORWARD:
        return broaching.bring_up(mind, talk, listener)
    if left > 1 and not talk.has_told(listener):
        return broaching.ask_after(mind, talk, listener) or manners.enquire(mind, talk, listener)
    if left > 1 and not talk.has_told(mind.name):
        new = manners.is_stranger(mind, talk, listener)
        return broaching.introduce(mind, talk, listener) if new else broaching.bring_up(mind, talk, listener)
    return manners.take_leave(mind, talk, listener)
