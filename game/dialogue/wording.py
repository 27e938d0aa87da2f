"""Saying an act in the speaker's voice. Listeners are given the act, so these words cannot mislead them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from game.base.plugins import Part
from game.base.words import as_sentence, capitalised, closed_up, is_whole, lower_first, sentences, words
from game.dialogue import chat, hearing, sheet
from game.dialogue.act import Act
from game.dialogue.talk import Line, Talk, Talks, talk_of
from game.dialogue.trimming import to_the_point
from game.dialogue.verb import Manner
from game.dialogue.verbs import ANSWER, ASK, INTRODUCE, REMARK, SCOFF, WHATS_NEW
from game.language.speech import spoken_part
from game.llm.question import Priority, Prompt, Question, Reply
from game.mind import opinions
from game.mind.goals import COLD
from game.mind.query import Filed, Query
from game.mind.resident import Mind
from game.questions import speech
from game.questions.reading import Unusable
from game.world.clock import MINUTE, Tick
from game.world.events import VISITOR, Reworded

MINUTES = 3  # from one line to the next
SOON = 2  # minutes to a talk's first line, or to another try at a line
LATER = 12 * 60  # minutes for which a line that was said plainly may still be worded
EARLIER = 3  # the most lines of a talk between residents that the model is shown
FOND = 0.45  # the liking that shows in their tone


@dataclass(frozen=True)
class Words:
    text: str
    by_model: bool = True


def word(mind: Mind, talk: Talk, act: Act, closing: bool = False) -> None:
    """Files the question of how an act is said. With `closing`, they take their leave in the same breath."""
    act, claim = replace(act, introduces=_owes_name(mind, talk, act.listener)), act.claim
    line = _framed(mind, talk, act, closing)
    # The visitor is addressed at once, and the model reads who the speaker is while the player types.
    if act.verb.exact or (VISITOR in talk.speakers and not talk.lines):
        speak(mind, talk, act, Words(line, by_model=False))
        return
    cues = attitude(mind, act.listener)  # first, as a cue that follows words to be said is said with them
    cues += [speech.cue(mind.language, "naming")] if act.introduces else []
    cues.append(cue_for(mind, act))
    # Between residents a parting adds nothing, and the model makes nonsense of many.
    cues += [speech.cue(mind.language, "part")] if closing and VISITOR in talk.speakers else []
    if VISITOR in talk.speakers:
        prompt = chat.settled(mind, talk).prompt(mind, notes=_motive(mind, act), cues=cues)
    else:
        prompt = _scene(mind, talk, act, cues)
    behind = mind.recall(claim.fact, 1, lambda each: each.id == claim.memory) if claim.memory else []
    minutes = 0 if talk.awaits_reply else MINUTES if talk.lines else SOON
    # The check takes the listener's name for a change to the news, unless it has seen them addressed.
    addressed = f"{mind.first_name_of(act.listener)}, {claim.fact}"
    keeping = f"{claim.fact}\n{addressed}" if act.verb.news and claim.story else ""
    query = Wording(talk=talk.id, turn=len(talk.lines), act=act, plain=line)
    talk.asking = query.ask(mind, prompt, minutes, recalled=[scores for _, scores in behind], keeping=keeping)


def raise_subject(mind: Mind, talk: Talk, act: Act) -> None:
    talk.subject = None
    word(mind, talk, act)


def cue_for(mind: Mind, act: Act) -> str:
    """An act as it is put to the model: by its verb's cue, or else by its plain words."""
    key, text = act.verb.cue(mind, act)
    if key in mind.language["cues"]:
        return speech.cue(mind.language, key, text)
    return speech.cue(mind.language, "say", plain(mind, act))


def attitude(mind: Mind, listener: str) -> list[str]:
    """The cue for a liking that shows in their tone."""
    if COLD <= (liking := mind.warmth(listener)) < FOND:
        return []
    return [speech.cue(mind.language, "cold" if liking < 0 else "fond")]


def _scene(mind: Mind, talk: Talk, act: Act, cues: list[str]) -> Prompt:
    notes = [fact.text for fact in sheet.facing(mind, act.listener)]
    if talk.lines and act.verb in (REMARK, SCOFF):  # what they make of news depends on whom it is about
        named = mind.commons.named_in(talk.lines[-1].act.claim.fact)
        known = [name for name in named if name in mind.persona.knows and name not in talk.speakers]
        notes += [sheet.tie_to(mind, name).text for name in known[:1]]
    notes += _motive(mind, act)
    voice = replace(mind.voice, sayings=())  # shown them, the model pastes one in, apt or not
    # A stranger's name would be used before it had been given.
    listener = mind.name_of(act.listener) if act.listener in mind.bonds else mind.language["scene.stranger"]
    turn = speech.scene_turn(mind.language, voice, listener, notes, cues, True)
    earlier = () if act.verb.news else _subject_so_far(talk)  # it would link any news to what came before
    return speech.scene(mind.language, [*earlier, turn])


def _subject_so_far(talk: Talk) -> Iterator[str]:
    """The turns since the last news, without their speakers' manners, which the model would borrow."""
    lines = [line for line in talk.lines if line.prompted]
    start = max((at for at, line in enumerate(lines) if line.act.verb.news), default=0)
    for line in lines[start:][-EARLIER:]:
        yield line.prompted.splitlines()[-1]
        yield line.act.claim.fact if line.act.verb.news else line.text


def _motive(mind: Mind, act: Act) -> list[str]:
    """What lies behind something that they have resolved to say, such as an insult or an apology."""
    resolved = act.intention and not act.verb.news
    reasons = opinions.on_their_mind(mind, act.listener, 1) if resolved else []
    return [each.text for each in opinions.sayable(reasons, act.verb.admits)]


def plain(mind: Mind, act: Act) -> str:
    """An act's own words, from the language pack."""
    claim, ways = act.claim, mind.language["acts"][act.verb.wording(mind, act)]
    names = {"to": act.listener, "source": claim.teller, "person": claim.person}
    line = str(ways if isinstance(ways, str) else mind.pick("plain", ways)).format(
        fact=claim.fact,
        clause=lower_first(claim.fact, first_names(mind)),
        reason=act.reason,
        **{role: mind.first_name_of(name) for role, name in names.items()},
    )
    return capitalised(line)  # it may begin with "a stranger"


def _framed(mind: Mind, talk: Talk, act: Act, closing: bool) -> str:
    """Its plain words, as they stand in this talk."""
    line, say = plain(mind, act), mind.language.text
    if closing:
        line = f"{line} {mind.pick('parting', mind.language['frames.closing'])}"
    if act.verb.greets:
        return line
    if act.introduces:
        return say("frames.naming", me=mind.name, line=line)
    if not talk.lines:
        frame = "frames.accosting" if act.verb.manner is Manner.ANGRY else "frames.opening"
        return say(frame, to=_called(mind, act.listener), line=line)
    if talk.lines[-1].act.verb is WHATS_NEW:
        return line
    if talk.subject is None and (act.verb is ASK or (act.verb.news and not act.intention)):
        lead = mind.pick("changing", mind.language["frames.changing"])
        return closed_up(f"{lead} {lower_first(line, first_names(mind))}")
    if act.verb.news and talk.lines[-1].act.verb.news and act.verb is not INTRODUCE and not act.intention:
        return closed_up(f"{mind.pick('adding', mind.language['frames.adding'])} {line}")
    return line


def _called(mind: Mind, who: str) -> str:
    tie = "".join(words(opinions.describe(mind, who).partition(",")[0])[1:])
    return str(mind.language["pet_names"].get(tie, mind.first_name_of(who)))


def _owes_name(mind: Mind, talk: Talk, listener: str) -> bool:
    """Strangers give their names, and a name is given in return."""
    given = any(line.act.introduces and line.act.listener == mind.name for line in talk.lines)
    has_met = opinions.has_met(mind, listener) and (listener != VISITOR or VISITOR in mind.relationships.met)
    return not talk.lines_of(mind.name) and (given or not has_met)


def speak(mind: Mind, talk: Talk, act: Act, said: Words, question: Question | None = None) -> None:
    hearers = tuple(dict.fromkeys([act.listener, *talk.others(mind.name), *hearing.bystanders(mind, act)]))
    recalled = [each.memory for each in question.recalled] if question else []
    story = None if act.verb is ASK else act.claim.story  # asking after something does not tell it
    line = act.as_event(
        place=mind.place,
        to=hearers,
        text=closed_up(said.text),
        talk=talk.id,
        subject=talk.subject_of(mind.world),
        story=story,
        call=question.id if question and said.by_model else None,
        memories=tuple(dict.fromkeys([*recalled, *filter(None, [act.claim.memory])])),
    )
    prompted = question.prompt.turns[-1] if question else ""
    talk.add(Line(act, said.text, mind.world.emit(line).id, hearers, prompted), mind.now)
    if VISITOR in talk.speakers:
        chat.deal(mind, talk)
    if act.verb.news:
        mind.relationships.note_said(act.listener, act.claim.fact)
    if story and (act.verb.news or act.verb is ANSWER):
        for hearer in hearers:
            mind.note_heard(hearer, story)


def first_names(mind: Mind) -> set[str]:
    return _first_words((*mind.world.bodies, mind.commons.shared.visitor_name))


@lru_cache(maxsize=2)
def _first_words(names: tuple[str, ...]) -> set[str]:
    return {word for name in names for word in words(name)[:1]}


def spoken_words(mind: Mind, prompt: Prompt, reply: Reply) -> str:
    """The speech in the model's reply. Raises Unusable if there is none."""
    parts = sentences(spoken_part(reply.whole(prompt), mind.name, first_names(mind)))
    if reply.cut and parts and not is_whole(parts[-1]):
        del parts[-1]
    # A cue that is read out is a stage direction.
    cues = [words(cue) for cue in mind.language["cues"].values() if cue in prompt.turns[-1]]
    line = closed_up(
        " ".join(part for part in parts if not any(words(part)[: len(cue)] == cue for cue in cues))
    )
    if not words(line):
        raise Unusable("it says nothing, or never ends")
    return as_sentence(line)


def words_so_far(mind: Mind, text: str) -> str:
    """What can be shown of a line that is still coming."""
    return spoken_part(text, mind.name, first_names(mind), finished=False)


class Turn(Part):
    """A query that one moment of a talk is waiting for."""

    talk: int
    turn: int  # how many lines there had been

    def waiting_talk(self, mind: Mind) -> Talk | None:
        """None if it has ended or moved on."""
        talk = mind.commons.state(Talks).numbered(self.talk)
        return talk if talk and len(talk.lines) == self.turn else None


class Speech(Turn, Query[Words]):
    act: Act
    plain: str

    def holds(self, mind: Mind) -> bool:
        return self.waiting_talk(mind) is not None

    def read(self, mind: Mind, question: Filed, reply: Reply) -> Words:
        line = spoken_words(mind, question.prompt, reply)
        if reply.faithful is False:
            raise Unusable("it changes the news")
        return Words(line)

    def fall_back(self, mind: Mind, question: Filed) -> Words:
        return Words(self.plain, by_model=False)


class Wording(Speech):
    name = "line"
    table = "scene"
    leeway = 12  # after which it is said plainly

    def due_again(self, mind: Mind, question: Filed) -> Tick:
        """The town goes on meanwhile, so that others can file questions, unless the visitor is waiting."""
        hurried = (talk := talk_of(mind)) and VISITOR in talk.speakers
        return question.due if hurried else max(question.due, mind.now + SOON * MINUTE)

    def read(self, mind: Mind, question: Filed, reply: Reply) -> Words:
        said, shown = super().read(mind, question, reply), str(question.prompt)
        if set(mind.commons.named_in(said.text)) - {mind.name, *mind.commons.named_in(shown)}:
            raise Unusable("it names someone whom it was not told of")
        # The visitor has read theirs as it came, and can answer any question.
        return said if self.act.listener == VISITOR else Words(to_the_point(said.text, self.act, self.plain))

    def use(self, mind: Mind, question: Filed, answer: Words) -> None:
        if talk := self.waiting_talk(mind):
            speak(mind, talk, self.act, answer, question)

    def put_off(self, mind: Mind, question: Filed, line: int) -> None:
        """Asks again, for when the model has time, about a line that has now been said plainly."""
        later = Rewording(talk=self.talk, turn=self.turn, act=self.act, plain=self.plain, line=line)
        later.ask(mind, question.prompt, LATER, Priority.IDLE, keeping=question.keeping)


class Rewording(Wording):
    """The story has gone on without these words, so they change only what the record shows."""

    name = "reword"
    line: int

    def holds(self, mind: Mind) -> bool:
        return True

    def use(self, mind: Mind, question: Filed, answer: Words) -> None:
        if answer.by_model:
            mind.world.emit(Reworded(mind.name, text=answer.text, line=self.line, call=question.id))
