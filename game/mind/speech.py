"""Dialogue, turn by turn: each line comes from the speaker's own memory and the talk so far."""

import re
from dataclasses import asdict

from game.llm.question import Priority, Question, Recalled, Reply
from game.mind import briefing, cues, occasions, responses, turns
from game.mind.asking import Kind, Unusable
from game.mind.hearing import share
from game.mind.lines import leaks, read_line
from game.mind.mind import Mind
from game.mind.talk import TELLING, Line, Move, Talk
from game.words import overlap, sentences
from game.world.clock import HOUR
from game.world.events import VISITOR

MINUTES = 3  # from one line to the next
EARSHOT = 2  # tiles within which a bystander overhears
BYSTANDERS = 2  # the most who make out a line in a crowd
FAITHFUL = 0.5  # the share of the news's keywords that a line must keep

_AGREEING = re.compile(r"\b(?:I(?:'ll| will) (?:be there|come)|count me in|see you there)\b", re.IGNORECASE)
_HEDGING = re.compile(
    r"\b(?:not sure|right there|on my way|(?:can't|cannot|won't) (?:make|come|go|be)|but I(?:'m| am| have))\b"
)
_ASKING = ("enquire", "ask who", "ask after")
_CLAIMING = re.compile(r"\bI(?:'ve|'ll| have| used to| once| was| remember)\b|\b[Mm]y\b|\balways\b")
_BECKONING = re.compile(r"\b(?:come|coming|join|invited)\b", re.IGNORECASE)


def take_turn(mind: Mind, talk: Talk, listener: str) -> bool:
    """Files the next line. False if they have no more to say."""
    move = turns.next_move(mind, talk, listener)
    if move is None:
        return False
    if mind.deep:
        full = briefing.brief(mind, listener, talk.lines, move)
        prompt, recalled = full.prompt, full.recalled
    else:
        prompt, recalled = cues.cue_line(mind, talk, move), _behind(mind, move)
    minutes = MINUTES if talk.lines else 1
    talk.asking = mind.ask(
        LINE, prompt, minutes, recalled=recalled, talk=talk.id, turn=len(talk.lines), move=asdict(move)
    )
    return True


def reply_to_visitor(mind: Mind, talk: Talk) -> None:
    full, move = prepare_reply(mind, talk.lines)
    about = asdict(move or Move("reply", VISITOR, "", full.plain))
    talk.asking = mind.ask(
        REPLY, full.prompt, 0, Priority.VISITOR, full.recalled, talk=talk.id, turn=len(talk.lines), move=about
    )


def prepare_reply(mind: Mind, lines: list[Line]) -> tuple[briefing.Briefing, Move | None]:
    """Changes nothing, so it also serves to warm the prompt while the player types."""
    move = responses.answer_to_invitation(mind, lines[-1].text, VISITOR)
    return briefing.brief(mind, VISITOR, lines, move), move


def _behind(mind: Mind, move: Move) -> list[Recalled]:
    found = mind.recall(move.news, 1, lambda memory: memory.id == move.memory) if move.memory else []
    return [scores for _, scores in found]


class Speak(Kind[str]):
    name = "line"

    def holds(self, mind: Mind, question: Question) -> bool:
        talk = self._talk(mind, question)
        return talk is not None and len(talk.lines) == question.about["turn"]

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        talk, move = self._talk(mind, question), Move(**question.about["move"])
        earlier = [line.text for line in talk.lines] if talk else []
        shown = " ".join([*earlier, question.prompt.turns[-1], mind.persona.about])
        line = read_line(mind, question.prompt, reply, earlier, shown)
        if leaks(line, cues.EXAMPLE_WORDS | briefing.EXAMPLE_WORDS, shown):
            raise Unusable("it borrows from the examples")
        if move.name in _ASKING:
            line = _question_alone(line)
        if move.name == "react" and not mind.deep:
            line = _remark_alone(line)
        if move.name in ("ask", "react") and talk and _takes_over(line, talk, mind.name):
            raise Unusable("it takes the other's news for its own")
        if talk and any(name not in talk.speakers for name in _addressed(mind, line)):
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

    def fall_back(self, mind: Mind, question: Question) -> str:
        return str(question.about["move"]["plain"])

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        talk, move, world = self._talk(mind, question), Move(**question.about["move"]), mind.world
        if talk is None:
            return
        answer = f"{move.hello} {answer}".strip()
        talk.lines.append(Line(mind.name, answer, move.name, move.hello, move.story, move.listener))
        talk.asking, talk.last_word = None, mind.now
        near = [body.name for body in world.company(mind.name, EARSHOT) if not body.asleep]
        hearers = tuple(dict.fromkeys([move.listener, *talk.others(mind.name), *near[:BYSTANDERS]]))
        story = None if move.name == "ask after" else move.story or _story_in(mind, question, answer)
        if story:
            for hearer in hearers:
                share(mind, hearer, story)
        if move.name == "ask after" and move.memory:
            mind.state.asked_after = [*mind.state.asked_after[-40:], move.memory]
        memories = [each.memory for each in question.recalled]
        details = {"talk": talk.id, "call": question.id, "listener": move.listener, "move": move.name}
        world.emit(
            "say",
            mind.name,
            world.place_of(mind.name),
            "",
            hearers,
            answer,
            story=story,
            memories=memories,
            **details,
        )
        for occasion in mind.state.occasions:
            if occasion.story == story and move.name == "invite" and move.listener in world.bodies:
                world.admit(mind.name, move.listener, occasion.place, occasion.end + HOUR)

    @staticmethod
    def _talk(mind: Mind, question: Question) -> Talk | None:
        return next((talk for talk in mind.commons.books.talks if talk.id == question.about["talk"]), None)


class ReplyToVisitor(Speak):
    name = "reply"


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
    parts = sentences(line)
    starts = [" ".join(parts[:count]) for count in range(1, len(parts) + 1)]
    kept = max(starts, key=lambda start: overlap(news, start))
    after = parts[starts.index(kept) + 1 :][:1]
    return " ".join([kept, *(part for part in after if _BECKONING.search(part) and len(part.split()) < 7)])


def _question_alone(line: str) -> str:
    asked, mark, _ = line.partition("?")
    if not mark:
        raise Unusable("it asks nothing")
    return asked + mark


def _remark_alone(line: str) -> str:
    """Without a question that nobody will answer, or a past that they never had."""
    parts = [part for part in sentences(line) if not _CLAIMING.search(part)]
    while parts and parts[-1].endswith("?"):
        parts.pop()
    if not parts:
        raise Unusable("it makes no remark")
    return " ".join(parts)


def _takes_over(line: str, talk: Talk, speaker: str) -> bool:
    theirs = " ".join(each.text for each in talk.lines if each.who != speaker)
    return any(owned in theirs.lower() for owned in re.findall(r"\bmy \w+", line.lower()))


def _story_in(mind: Mind, question: Question, line: str) -> int | None:
    """The news that a free line turns out to carry."""
    recalled = (mind.stream.get(each.memory) for each in question.recalled)
    carried = (memory for memory in recalled if memory and overlap(memory.gist, line) >= FAITHFUL)
    return next((memory.story for memory in carried), None)


LINE = Speak()
REPLY = ReplyToVisitor()
