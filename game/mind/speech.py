"""Dialogue, turn by turn: each line comes from the speaker's own memory and the talk so far."""

from dataclasses import asdict

from game.llm.question import Priority, Question, Recalled, Reply
from game.mind import briefing, cues, responses, turns, vetting
from game.mind.asking import Kind, Unusable
from game.mind.hearing import share
from game.mind.lines import leaks, read_line
from game.mind.mind import Mind
from game.mind.talk import Line, Move, Talk
from game.words import overlap
from game.world.clock import HOUR
from game.world.events import VISITOR

MINUTES = 3  # from one line to the next
EARSHOT = 2  # tiles within which a bystander overhears
BYSTANDERS = 2  # the most who make out a line in a crowd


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
    about = asdict(move or Move("deny" if full.denies else "reply", VISITOR, "", full.plain))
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
        return vetting.vet(mind, talk, move, line) if talk else line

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

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        line = briefing.trim(mind, question.prompt, super().read(mind, question, reply))
        talk = self._talk(mind, question)
        denial = question.about["move"]["name"] == "deny"
        if talk and not denial and line in [each.text for each in talk.lines[-2:]]:
            raise Unusable("it repeats an earlier line")
        return line


def _story_in(mind: Mind, question: Question, line: str) -> int | None:
    """The news that a free line turns out to carry."""
    recalled = (mind.stream.get(each.memory) for each in question.recalled)
    carried = (memory for memory in recalled if memory and overlap(memory.gist, line) >= vetting.FAITHFUL)
    return next((memory.story for memory in carried), None)


LINE = Speak()
REPLY = ReplyToVisitor()
