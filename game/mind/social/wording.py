"""Saying an act in the speaker's voice. Listeners are given the act, so these words cannot mislead them."""

from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from rapidfuzz import fuzz

from game.base.words import (
    as_sentence,
    closed_up,
    has_question,
    is_question,
    is_whole,
    keywords,
    lower_first,
    novelty,
    overlap,
    sentences,
    words,
)
from game.language.speech import clauses, spoken_part
from game.llm.question import Priority, Question, Reply
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import hearing, opinions
from game.mind.social.acts import Act, Line, Talk
from game.mind.social.verbs import VERBS
from game.world.clock import MINUTE
from game.world.events import VISITOR

MINUTES = 3  # from one line to the next
SOON = 2  # minutes to a talk's first line, or to another try at a line
FAITHFUL = 0.65  # the share of a fact's keywords that a line must keep
NOVEL = 4  # keywords of its own that a line may add to a fact
WEIGHTY, KEPT = 6, 0.5  # a verb that matters so much has to keep this share of its plain words
LATER = 12 * 60  # minutes for which a line that was said plainly may still be worded
FLOURISH = 4  # words, up to which a sentence is only voice and need not carry anything


@dataclass(frozen=True)
class Words:
    text: str
    by_model: bool = True


def word(mind: Mind, talk: Talk, act: Act, closing: bool = False) -> None:
    """Files the question of how an act is said."""
    act = replace(act, introduces=_owes_name(mind, talk, act.listener))
    line = _framed(mind, talk, act)
    if VERBS[act.verb].exact:
        speak(mind, talk, act, Words(line, by_model=False))
        return
    free = mind.language["line.cues"].get(act.verb, "").format(fact=act.fact)
    cue = free or LINE.text(mind, "say", line=line)
    opening = '"' + (LINE.text(mind, "naming", me=mind.name) if act.introduces else "")
    asks = _asks(mind, talk, act, cue)
    prompt = LINE.primer(mind).write(asks, opening=opening, tokens=60, temperature=0.2, stop=('"', "\n"))
    behind = mind.recall(act.fact, 1, lambda each: each.id == act.memory) if act.memory else []
    about = {"talk": talk.id, "turn": len(talk.lines), "act": asdict(act), "plain": line, "closing": closing}
    minutes = MINUTES * (talk.lines[-1].act.who != VISITOR) if talk.lines else SOON
    recalled = [scores for _, scores in behind]
    talk.asking = mind.ask(LINE, prompt, minutes, Priority.BACKGROUND, recalled, **about)


def word_later(mind: Mind, question: Question, line: int) -> None:
    mind.ask(REWORD, question.prompt, LATER, Priority.IDLE, line=line, **question.about)


def _asks(mind: Mind, talk: Talk, act: Act, cue: str) -> str:
    """An answer is shown the plain fact that it answers. Shown the words, it would take on their voice."""
    listener = opinions.describe(mind, act.listener)
    if act.listener in mind.state.bonds:
        listener = LINE.text(mind, "listener", name=mind.first_name_of(act.listener), relation=listener)
    heard = talk.lines[-1].act.fact if talk.lines and not act.fact else ""
    # Only a greeting or a parting fits any moment of its kind. Another saying would be copied out of place.
    own = mind.persona.sayings
    greets = not talk.lines and VERBS[act.verb].news
    samples = "".join(own[1:][-1:] if act.verb == "part" else own[:1] if greets else ())[:160]
    mood = mind.language[f"moods.{mind.state.mood}"]
    return LINE.text(
        mind,
        name=mind.persona.first_name,
        voice=mind.voice
        if mind.state.mood == "calm"
        else LINE.text(mind, "moved", voice=mind.voice, mood=mood),
        samples=samples and LINE.text(mind, "samples", sayings=samples),
        listener=listener[:160],
        heard=LINE.text(mind, "heard", text=heard[:400]) if heard else "",
        cue=cue[:600],
    )


def plain(mind: Mind, act: Act) -> str:
    """An act's own words, from the language pack."""
    names = {"to": act.listener, "source": act.teller, "person": act.person}
    ways = mind.language["acts"][_variant(mind, act)]
    return str(ways if isinstance(ways, str) else mind.pick("plain", ways)).format(
        fact=act.fact,
        clause=lower_first(act.fact, first_names(mind)),
        reason=act.reason,
        **{role: mind.first_name_of(name) for role, name in names.items()},
    )


def _variant(mind: Mind, act: Act) -> str:
    match act.verb:
        case "gossip" if act.teller in mind.commons.named_in(act.fact):
            return "first_hand"
        case "relay" if not act.teller:
            return "entrust"
        case "invite" if act.person == mind.name:
            return "bring"
        case "praise" if act.fact:
            return "tell"
        case "support" | "oppose" if act.person:
            return f"{act.verb}_other"
        case "deny" if act.intention:
            return "protest"
    return act.verb


def _framed(mind: Mind, talk: Talk, act: Act) -> str:
    line, say = plain(mind, act), mind.language.text
    if act.verb == "show":  # a guide has their own greeting
        return line
    if act.introduces:
        return say("frames.naming", me=mind.name, line=line)
    if not talk.lines:
        frame = "frames.accosting" if VERBS[act.verb].manner == "angry" else "frames.opening"
        return say(frame, to=_called(mind, act.listener), line=line)
    if act.verb == "ask" or (VERBS[act.verb].news and not act.intention):
        lead = mind.pick("changing", mind.language["frames.changing"])
        return closed_up(f"{lead} {lower_first(line, first_names(mind))}")
    return line


def _called(mind: Mind, who: str) -> str:
    tie = "".join(words(opinions.describe(mind, who).partition(",")[0])[1:])
    return str(mind.language["pet_names"].get(tie, mind.first_name_of(who)))


def _owes_name(mind: Mind, talk: Talk, listener: str) -> bool:
    """Strangers give their names, and a name is given in return."""
    given = any(line.act.introduces and line.act.listener == mind.name for line in talk.lines)
    return not talk.lines_of(mind.name) and (given or listener not in mind.state.bonds)


def waiting_talk(mind: Mind, question: Question) -> Talk | None:
    """The talk that a question was for, unless it has ended or moved on."""
    talk = mind.commons.talk_numbered(question.about["talk"])
    return talk if talk and len(talk.lines) == question.about["turn"] else None


def speak(mind: Mind, talk: Talk, act: Act, said: Words, question: Question | None = None) -> None:
    world, recalled = mind.world, question.recalled if question else ()
    hearers = tuple(dict.fromkeys([act.listener, *talk.others(mind.name), *hearing.bystanders(mind, act)]))
    told = replace(act, story=None) if act.verb == "ask" else act
    event = world.emit(
        "say",
        mind.name,
        world.place_of(mind.name),
        to=hearers,
        text=closed_up(said.text),
        talk=talk.id,
        call=question.id if question and said.by_model else None,
        move=act.verb,
        memories=list(dict.fromkeys([*(each.memory for each in recalled), *filter(None, [act.memory])])),
        **told.details(),
    )
    talk.lines.append(Line(act, said.text, event.id, hearers))
    talk.asking, talk.last_word = None, mind.now
    if told.story and (VERBS[act.verb].news or act.verb == "answer"):
        for hearer in hearers:
            mind.note_heard(hearer, told.story)
    if act.verb == "ask" and act.memory in mind.state.to_ask_after:
        mind.state.to_ask_after.remove(act.memory)


def first_names(mind: Mind) -> set[str]:
    return _first_words((*mind.world.bodies, mind.commons.books.visitor_name))


@lru_cache(maxsize=2)
def _first_words(names: tuple[str, ...]) -> set[str]:
    return {word for name in names for word in words(name)[:1]}


def _to_the_point(act: Act, parts: list[str], plain_line: str) -> list[str]:
    """Without what is tacked on to a fact, or a question that nobody will answer."""

    def belongs(part: str) -> bool:
        if is_question(part) and any(map(is_question, sentences(plain_line))):
            return True
        return overlap(part, plain_line) > 0.3 or (len(words(part)) <= FLOURISH and not is_question(part))

    def trimmed(part: str) -> str:
        kept = clauses(part)
        while len(kept) > 1 and len(words(kept[-1])) > FLOURISH and overlap(kept[-1], plain_line) < 0.5:
            kept.pop()
        return as_sentence(" ".join(kept))

    if act.verb == "ask":  # its words are the model's own, so nothing can be trimmed by the plain line
        return [part for part in parts if is_question(part)][:1]
    if act.fact:
        return [trimmed(part) for part in parts if belongs(part)]
    most = max(2, len(sentences(plain_line)))
    return [part for at, part in enumerate(parts[:most]) if not (at and is_question(part))]


def _turns_round(mind: Mind, act: Act, plain_line: str, line: str) -> bool:
    """A small model may take the listener's part. Then a question comes back as an answer, or "I" is lost."""
    if act.verb in mind.language["line.cues"]:
        return False
    own, still_own = (mind.language.mentions_exactly("words.own", each) for each in (act.fact, line))
    return (own and not still_own) or (is_question(plain_line) and not has_question(line))


class Wording(Kind[Words]):
    name = "line"

    def holds(self, mind: Mind, question: Question) -> bool:
        return waiting_talk(mind, question) is not None

    def due_again(self, mind: Mind, question: Question) -> int:
        """The town goes on meanwhile, so that others can file questions, unless the visitor is waiting."""
        talk = mind.commons.talk_of(mind.name)
        hurried = talk and VISITOR in talk.speakers
        return question.due if hurried else max(question.due, mind.now + SOON * MINUTE)

    def read(self, mind: Mind, question: Question, reply: Reply) -> Words:
        act, talk, shown = (
            Act(**question.about["act"]),
            waiting_talk(mind, question),
            question.prompt.turns[-1],
        )
        parts = sentences(spoken_part(reply.whole(question.prompt), first_names(mind)))
        whole = parts[:-1] if reply.cut and parts and not is_whole(parts[-1]) else parts
        line = " ".join(_to_the_point(act, whole, question.about["plain"]))
        if not words(line):
            raise Unusable("it says nothing")
        if self.borrows(mind, line, question):
            raise Unusable("it borrows from the examples")
        if set(mind.commons.named_in(line)) - {mind.name, *mind.commons.named_in(shown)}:
            raise Unusable("it names someone whom it was not told of")
        if mind.language.adds_figure(line, shown):
            raise Unusable("it gives a figure that it was not told")
        if act.fact and act.verb not in ("ask", "update") and overlap(act.fact, line) < FAITHFUL:
            raise Unusable("it loses the news")
        if act.fact and novelty(line, keywords(f"{shown} {mind.language['words.everyday']}")) > NOVEL:
            raise Unusable("it adds to the news")
        if _turns_round(mind, act, question.about["plain"], line):
            raise Unusable("it answers the line instead of saying it")
        weighty = VERBS[act.verb].weight >= WEIGHTY and not act.fact
        if weighty and overlap(question.about["plain"], line) < KEPT:
            raise Unusable("it does not do what it was meant to")
        if not act.introduces and mind.name in set(mind.commons.named_in(line)) - {
            *mind.commons.named_in(act.fact)
        }:
            raise Unusable("it takes the speaker for someone else")
        if talk and any(fuzz.ratio(line, earlier.text) > 80 for earlier in talk.lines):
            raise Unusable("it repeats an earlier line")
        return Words(as_sentence(line))

    def fall_back(self, mind: Mind, question: Question) -> Words:
        return Words(question.about["plain"], by_model=False)

    def use(self, mind: Mind, question: Question, answer: Words) -> None:
        if talk := waiting_talk(mind, question):
            speak(mind, talk, Act(**question.about["act"]), _closed(mind, question, answer), question)


class Rewording(Wording):
    """The story has gone on without these words, so they change only what the record shows."""

    name = "reword"

    @property
    def table(self) -> str:
        return LINE.table

    def holds(self, mind: Mind, question: Question) -> bool:
        return True

    def use(self, mind: Mind, question: Question, answer: Words) -> None:
        if answer.by_model:
            text = closed_up(_closed(mind, question, answer).text)
            mind.world.emit("reword", mind.name, text=text, line=question.about["line"], call=question.id)


def _closed(mind: Mind, question: Question, said: Words) -> Words:
    """Asked to add a parting itself, a small model puts it first."""
    if not question.about.get("closing"):
        return said
    return replace(said, text=f"{said.text} {mind.pick('parting', mind.language['frames.closing'])}")


LINE = Wording()
REWORD = Rewording()
