"""Saying an act in the speaker's voice. Listeners are given the act, so these words cannot mislead them."""

from dataclasses import asdict, dataclass, replace
from functools import lru_cache

from game.base.words import as_sentence, closed_up, is_whole, lower_first, sentences, words
from game.language.speech import spoken_part
from game.llm.question import Priority, Prompt, Question, Reply
from game.mind.prompting import chat, sheet, speech
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import hearing, opinions
from game.mind.social.acts import Act, Line, Talk
from game.mind.social.verbs import VERBS
from game.world.clock import MINUTE
from game.world.events import VISITOR

MINUTES = 3  # from one line to the next
SOON = 2  # minutes to a talk's first line, or to another try at a line
LATER = 12 * 60  # minutes for which a line that was said plainly may still be worded
FOND = 0.45  # the liking that shows in their tone


@dataclass(frozen=True)
class Words:
    text: str
    by_model: bool = True


def word(mind: Mind, talk: Talk, act: Act, closing: bool = False) -> None:
    """Files the question of how an act is said. With `closing`, they take their leave in the same breath."""
    act = replace(act, introduces=_owes_name(mind, talk, act.listener))
    line = _framed(mind, talk, act, closing)
    if VERBS[act.verb].exact:
        speak(mind, talk, act, Words(line, by_model=False))
        return
    naming, parting = speech.cue(mind.language, "naming"), speech.cue(mind.language, "part")
    cues = [naming] if act.introduces else []
    cues += [cue_for(mind, act), *([parting] if closing else []), *attitude(mind, act.listener)]
    if VISITOR in talk.speakers:
        prompt = chat.settled(mind, talk).prompt(mind, notes=_motive(mind, act), cues=cues)
    else:
        prompt = _scene(mind, talk, act, cues)
    behind = mind.recall(act.fact, 1, lambda each: each.id == act.memory) if act.memory else []
    about = {"talk": talk.id, "turn": len(talk.lines), "act": asdict(act), "plain": line}
    about["keeping"] = act.fact if VERBS[act.verb].news and act.story else ""
    minutes = MINUTES * (talk.lines[-1].act.who != VISITOR) if talk.lines else SOON
    recalled = [scores for _, scores in behind]
    talk.asking = mind.ask(LINE, prompt, minutes, Priority.BACKGROUND, recalled, **about)


def word_later(mind: Mind, question: Question, line: int) -> None:
    mind.ask(REWORD, question.prompt, LATER, Priority.IDLE, line=line, **question.about)


def cue_for(mind: Mind, act: Act) -> str:
    """An act as it is put to the model: by its verb's cue, or else by its plain words."""
    variant = _variant(mind, act)
    if act.verb in ("support", "oppose"):
        return speech.cue(mind.language, act.verb, mind.first_name_of(act.person or act.listener))
    if variant in mind.language["cues"]:
        return speech.cue(mind.language, variant, act.fact or act.reason)
    return speech.cue(mind.language, "say", plain(mind, act))


def attitude(mind: Mind, listener: str) -> list[str]:
    """The cue for a liking that shows in their tone."""
    liking = mind.warmth(listener)
    return (
        []
        if opinions.COLD <= liking < FOND
        else [speech.cue(mind.language, "cold" if liking < 0 else "fond")]
    )


def _scene(mind: Mind, talk: Talk, act: Act, cues: list[str]) -> Prompt:
    earlier = [text for line in talk.lines if line.prompted for text in (line.prompted, line.text)]
    is_first = not any(line.prompted for line in talk.lines_of(mind.name))
    notes = [fact.text for fact in sheet.facing(mind, act.listener)] if is_first else []
    if talk.lines and not act.fact:  # what they make of news depends on whom it is about
        named = mind.commons.named_in(talk.lines[-1].act.fact)
        known = [name for name in named if name in mind.persona.knows and name not in talk.speakers]
        notes += [sheet.tie_to(mind, name).text for name in known[:1]]
    notes += _motive(mind, act)
    # A stranger's name would be used before it had been given.
    listener = (
        mind.name_of(act.listener) if act.listener in mind.state.bonds else mind.language["scene.stranger"]
    )
    turn = speech.scene_turn(mind.language, mind.voice, listener, notes, cues, is_first)
    return speech.scene(mind.language, [*earlier, turn])


def _motive(mind: Mind, act: Act) -> list[str]:
    """What lies behind something that they have resolved to say, such as an insult or an apology."""
    resolved = act.intention and not VERBS[act.verb].news
    return [each.text for each in opinions.on_their_mind(mind, act.listener, 1)] if resolved else []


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


def _framed(mind: Mind, talk: Talk, act: Act, closing: bool) -> str:
    """Its plain words, as they stand in this talk."""
    line, say = plain(mind, act), mind.language.text
    if closing:
        line = f"{line} {mind.pick('parting', mind.language['frames.closing'])}"
    if act.verb in ("show", "greet"):  # which are greetings themselves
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
    prompted = question.prompt.turns[-1] if question else ""
    talk.lines.append(Line(act, said.text, event.id, hearers, prompted))
    talk.asking, talk.last_word = None, mind.now
    if VISITOR in talk.speakers:
        chat.deal(mind, talk)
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


class Speech(Kind[Words]):
    """A line of a talk. Its question is `about` the talk, the turn, the act and its plain words."""

    def holds(self, mind: Mind, question: Question) -> bool:
        return waiting_talk(mind, question) is not None

    def read(self, mind: Mind, question: Question, reply: Reply) -> Words:
        parts = sentences(spoken_part(reply.whole(question.prompt), mind.name, first_names(mind)))
        if reply.cut and parts and not is_whole(parts[-1]):
            del parts[-1]
        cues = [words(cue) for cue in mind.language["cues"].values() if cue in question.prompt.turns[-1]]
        # A cue that is read out is a stage direction.
        line = closed_up(
            " ".join(part for part in parts if not any(words(part)[: len(cue)] == cue for cue in cues))
        )
        if not words(line):
            raise Unusable("it says nothing, or never ends")
        if reply.faithful is False:
            raise Unusable("it changes the news")
        return Words(as_sentence(line))

    def fall_back(self, mind: Mind, question: Question) -> Words:
        return Words(question.about["plain"], by_model=False)

    def so_far(self, mind: Mind, text: str) -> str:
        """What can be shown of a line that is still coming."""
        return spoken_part(text, mind.name, first_names(mind), finished=False)


class Wording(Speech):
    name = "line"
    table = "scene"

    def due_again(self, mind: Mind, question: Question) -> int:
        """The town goes on meanwhile, so that others can file questions, unless the visitor is waiting."""
        talk = mind.commons.talk_of(mind.name)
        hurried = talk and VISITOR in talk.speakers
        return question.due if hurried else max(question.due, mind.now + SOON * MINUTE)

    def read(self, mind: Mind, question: Question, reply: Reply) -> Words:
        said, shown = super().read(mind, question, reply), str(question.prompt)
        if set(mind.commons.named_in(said.text)) - {mind.name, *mind.commons.named_in(shown)}:
            raise Unusable("it names someone whom it was not told of")
        return said

    def use(self, mind: Mind, question: Question, answer: Words) -> None:
        if talk := waiting_talk(mind, question):
            speak(mind, talk, Act(**question.about["act"]), answer, question)


class Rewording(Wording):
    """The story has gone on without these words, so they change only what the record shows."""

    name = "reword"

    def holds(self, mind: Mind, question: Question) -> bool:
        return True

    def use(self, mind: Mind, question: Question, answer: Words) -> None:
        if answer.by_model:
            mind.world.emit(
                "reword", mind.name, text=answer.text, line=question.about["line"], call=question.id
            )


LINE = Wording()
REWORD = Rewording()
