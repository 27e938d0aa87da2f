"""Dialogue, turn by turn: each line comes from the speaker's own memory and the talk so far."""

import re
from dataclasses import asdict

from game.llm.question import Priority, Prompt, Question, Recalled, Reply
from game.mind import briefing, occasions, topics
from game.mind.asking import Kind, Primer, Unusable
from game.mind.hearing import share
from game.mind.lines import leaks, read_line
from game.mind.mind import Mind
from game.mind.talk import Line, Move, Talk
from game.words import keywords, overlap
from game.world.clock import HOUR
from game.world.events import VISITOR

# Talks under way at the same time each use their own examples, and so keep their own slot in the
# server's prompt cache. The examples also keep the town from having one voice.
CHANNELS = (
    Primer(
        "Write neighbours' small talk, one short spoken line at a time.",
        (
            (
                'Nora (wry) tells Ben: "My sourdough starter died."',
                "Nora: Sad news, Ben. My sourdough starter died.",
            ),
            ("Ben (gentle) asks Nora about it.", "Ben: Oh no. Will you start a new one?"),
            ("Nora answers.", "Nora: Probably, once I've finished sulking."),
            ("Ben encourages Nora.", "Ben: Good. I'd miss your bread too much."),
        ),
    ),
    Primer(
        "Script everyday village chat, one short spoken line at a time.",
        (
            (
                'Ada (brisk) tells Sid: "Wasps have nested in my shed."',
                "Ada: Well, Sid, wasps have nested in my shed.",
            ),
            ("Sid (slow) asks Ada about it.", "Sid: Have they stung you yet?"),
            ("Ada answers.", "Ada: Twice, and I only wanted the rake."),
            ("Sid gives Ada some advice.", "Sid: Wait for the frost. The rake can keep."),
        ),
    ),
    Primer(
        "Voice two townspeople chatting, one short spoken line at a time.",
        (
            (
                'Gus (loud) tells Ivy: "I won a canoe in a raffle."',
                "Gus: Would you believe I won a canoe in a raffle?",
            ),
            ("Ivy (dry) asks Gus about it.", "Ivy: Can you even swim, Gus?"),
            ("Gus answers.", "Gus: Not a stroke, but I'm keeping it."),
            ("Ivy gives an opinion.", "Ivy: Then I think it belongs on your lawn."),
        ),
    ),
)
EXAMPLE_WORDS = keywords("Nora Ben sourdough Ada Sid wasps rake Gus Ivy canoe raffle")
MINUTES = 3  # from one line to the next
EARSHOT = 2  # tiles within which a bystander overhears
BYSTANDERS = 2  # the most who make out a line in a crowd
FAITHFUL = 0.5  # the share of the news's keywords that a line must keep


def take_turn(mind: Mind, talk: Talk, listener: str) -> bool:
    """Files the next line. False if they have no more to say."""
    move = topics.next_move(mind, talk, listener)
    if move is None:
        return False
    if mind.deep:
        full = briefing.brief(mind, listener, talk.lines, move)
        prompt, recalled = full.prompt, full.recalled
    else:
        prompt, recalled = _cued(mind, talk, move), _behind(mind, move)
    minutes = MINUTES if talk.lines else 1
    talk.asking = mind.ask(LINE, prompt, minutes, recalled=recalled, talk=talk.id, move=asdict(move))
    return True


def reply_to_visitor(mind: Mind, talk: Talk) -> None:
    full, move = prepare_reply(mind, talk.lines)
    about = asdict(move or Move("reply", VISITOR, "", full.plain))
    talk.asking = mind.ask(REPLY, full.prompt, 0, Priority.VISITOR, full.recalled, talk=talk.id, move=about)


def prepare_reply(mind: Mind, lines: list[Line]) -> tuple[briefing.Briefing, Move | None]:
    """Changes nothing, so it also serves to warm the prompt while the player types."""
    move = topics.answer_to_invitation(mind, lines[-1].text, VISITOR)
    return briefing.brief(mind, VISITOR, lines, move), move


def _cued(mind: Mind, talk: Talk, move: Move) -> Prompt:
    """One move and one memory. The cue stays in the prompt, so it holds only what is said aloud."""
    persona = mind.persona
    spoken_before = any(line.who == mind.name for line in talk.lines)
    manner = (
        ""
        if spoken_before
        else f" ({', '.join(persona.voice.split(', ')[:2]) or ', '.join(persona.traits[:2]) or 'plain'})"
    )
    cue = f"{persona.first_name}{manner} {move.direction}"
    cue += (
        f' {mind.first_name_of(move.listener)}: "{move.news[:300]}"'
        if move.news
        else ""
        if cue.endswith('"')
        else "."
    )
    turns = []
    for line in talk.lines:
        turns += [line.cue, f"{line.who.split()[0]}: {line.text.removeprefix(line.hello).strip()}"]
    opening = f"{persona.first_name}: {move.lead}".strip()
    return CHANNELS[talk.channel].write(*turns, cue, opening=opening, tokens=48 if move.news else 30)


def _behind(mind: Mind, move: Move) -> list[Recalled]:
    found = mind.recall(move.news, 1, lambda memory: memory.id == move.memory) if move.memory else []
    return [scores for _, scores in found]


class Speak(Kind[str]):
    name = "line"

    def holds(self, mind: Mind, question: Question) -> bool:
        return self._talk(mind, question) is not None

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        talk, move = self._talk(mind, question), Move(**question.about["move"])
        earlier = [line.text for line in talk.lines] if talk else []
        shown = " ".join([*earlier, question.prompt.turns[-1], mind.persona.about])
        line = read_line(mind, question.prompt, reply, earlier, shown)
        if leaks(line, EXAMPLE_WORDS | briefing.EXAMPLE_WORDS, shown):
            raise Unusable("it borrows from the examples")
        if move.name in ("ask", "comment") and talk and _takes_over(line, talk, mind.name):
            raise Unusable("it takes the other's news for its own")
        if move.story is not None and overlap(move.news, line) < FAITHFUL:
            raise Unusable("it loses the news")
        if move.name == "invite" and (meant := occasions.read_occasion(mind, move.news, mind.name)):
            said = occasions.read_occasion(mind, line, mind.name)
            if not (
                said and occasions.same_occasion(meant, said) and overlap(said.what, meant.what) >= FAITHFUL
            ):
                raise Unusable("it loses the day, the time or the place")
            if said.host != meant.host:
                raise Unusable("it mistakes the host")
        return line

    def fall_back(self, mind: Mind, question: Question) -> str:
        return str(question.about["move"]["plain"])

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        talk, move, world = self._talk(mind, question), Move(**question.about["move"]), mind.world
        if talk is None:
            return
        answer = f"{move.hello} {answer}".strip()
        talk.lines.append(Line(mind.name, answer, move.name, question.prompt.turns[-1], move.hello))
        talk.asking, talk.last_word = None, mind.now
        near = [body.name for body in world.company(mind.name, EARSHOT) if not body.asleep]
        hearers = tuple(dict.fromkeys([move.listener, *near[:BYSTANDERS]]))
        story = move.story or _story_in(mind, question, answer)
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


def _takes_over(line: str, talk: Talk, speaker: str) -> bool:
    theirs = " ".join(each.text for each in talk.lines if each.who != speaker)
    return any(owned in theirs.lower() for owned in re.findall(r"\bmy \w+", line.lower()))


def _story_in(mind: Mind, question: Question, line: str) -> int | None:
    """The news that a free line turns out to carry."""
    for each in question.recalled:
        memory = mind.stream.get(each.memory)
        if (
            memory
            and memory.gist
            and question.about["move"]["name"] != "ask after"
            and overlap(memory.gist, line) >= FAITHFUL
        ):
            return memory.story
    return None


LINE = Speak()
REPLY = ReplyToVisitor()
