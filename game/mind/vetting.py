"""Holding a line to its move: it does what it was cued to do, and no more."""

import re

from game.mind import occasions
from game.mind.asking import Unusable
from game.mind.mind import Mind
from game.mind.talk import TELLING, Move, Talk
from game.words import as_sentence, overlap, sentences

FAITHFUL = 0.5  # the share of the news's keywords that a line must keep

_AGREEING = re.compile(r"\b(?:I(?:'ll| will) (?:be there|come)|count me in|see you there)\b", re.IGNORECASE)
_HEDGING = re.compile(
    r"\b(?:not sure|right there|soon|in a \w+|on my way|"
    r"(?:can't|cannot|won't) (?:make|come|go|be)|but I(?:'m| am| have))\b"
)
_ASKING = ("enquire", "ask who", "ask after")
_CLAIMING = re.compile(r"\bI(?:'ve|'ll|'m an?| have| used to| once| was| remember)\b|\b[Mm]y\b|\balways\b")
_PLATITUDE = re.compile(r"not alone|doing great|dedication")  # which a small model says to anything
_OPEN_QUESTION = re.compile(r"(?:\w+,? )?(?:wh\w+|how|is|was|\w+ you)\b.*\?", re.IGNORECASE)
_BECKONING = re.compile(r"^(?!I\b(?!.*\byou\b)).*\b(?:come|coming|join|invited)\b", re.IGNORECASE)


def vet(mind: Mind, talk: Talk, move: Move, line: str) -> str:
    """The part of the line that may be said. Raises Unusable."""
    if move.name in _ASKING:
        line = _question_alone(line)
    if move.name == "react" and not mind.deep:
        line = _remark_alone(line)
    if move.name in ("ask", "react") and _takes_over(line, talk, mind.name):
        raise Unusable("it takes the other's news for its own")
    if any(name not in talk.speakers for name in _addressed(mind, line)):
        raise Unusable("it speaks to someone who is not there")
    if move.name in ("pass on", "invite") or (move.name in ("tell", "introduce") and not mind.deep):
        line = _news_alone(line, move.news)
    if move.story is not None and move.name in TELLING and overlap(move.news, line) < FAITHFUL:
        raise Unusable("it loses the news")
    if move.name == "decline" and _AGREEING.search(line):
        raise Unusable("it agrees when told to refuse")
    if move.name in ("accept", "confirm") and _HEDGING.search(line):
        raise Unusable("it wavers when told to accept")
    if move.name == "invite":
        _check_invitation(mind, move.news, line)
    return line


def _check_invitation(mind: Mind, news: str, line: str) -> None:
    """The listener will have only the line, so it must read as the same occasion."""
    meant, said = (occasions.read_occasion(mind, text, mind.name) for text in (news, line))
    if meant is None:
        return
    if not (said and occasions.same_occasion(meant, said) and overlap(said.what, meant.what) >= FAITHFUL):
        raise Unusable("it loses the day, the time or the place")
    if said.host != meant.host:
        raise Unusable("it mistakes the host")


def _addressed(mind: Mind, line: str) -> list[str]:
    return mind.commons.named_in(" ; ".join(re.findall(r", (\w+)[.!?]", line)))


def _news_alone(line: str, news: str) -> str:
    """Up to the last sentence that adds to the news, and a short word of welcome. In the rest, a small model
    embroiders, or makes the news its own."""
    parts = [clause for part in sentences(line) for clause in re.split(r"(?<=,) (?=and I)", part)]
    starts = [" ".join(parts[:count]) for count in range(1, len(parts) + 1)]
    kept = max(starts, key=lambda start: overlap(news, start))
    after = parts[starts.index(kept) + 1 :][:1]
    return " ".join(
        [
            as_sentence(kept),
            *(
                part
                for part in after
                if part[0].isupper() and _BECKONING.search(part) and len(part.split()) < 7
            ),
        ]
    )


def _question_alone(line: str) -> str:
    asked, mark, _ = line.partition("?")
    if not mark:
        raise Unusable("it asks nothing")
    return asked + mark


def _remark_alone(line: str) -> str:
    """Without a question that nobody will answer, or a past that they never had."""
    parts = [part for part in sentences(line) if not (_CLAIMING.search(part) or _PLATITUDE.search(part))]
    while parts and _OPEN_QUESTION.fullmatch(parts[-1]):
        parts.pop()
    if not parts:
        raise Unusable("it makes no remark")
    only_an_echo = len(sentences(line)) > 1 and len(" ".join(parts).split()) < 4
    return " ".join(parts + ["I see."] * only_an_echo)


def _takes_over(line: str, talk: Talk, speaker: str) -> bool:
    theirs = " ".join(each.text for each in talk.lines if each.who != speaker)
    return any(owned in theirs.lower() for owned in re.findall(r"\bmy \w+", line.lower()))
