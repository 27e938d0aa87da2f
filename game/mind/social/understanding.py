"""A typed line becomes an act. The model names the verb; people, places and times are matched in code."""

from dataclasses import asdict, replace

from game.language.pack import Language
from game.llm.question import Priority, Prompt, Question, Reply
from game.mind.memory.places import named_place
from game.mind.planning.errands import likely_place
from game.mind.prompting.kind import Kind, Primer, odds
from game.mind.resident import Mind
from game.mind.social import gatherings, hearing
from game.mind.social.acts import Act, Line, Talk, Typed
from game.mind.social.verbs import VERBS
from game.words import words
from game.world.events import VISITOR

ALIKE = 0.55  # with no model, how near an example has to be for a line to be more than a statement


def take_in(mind: Mind, talk: Talk, typed: Typed) -> None:
    if typed.verb:
        _speak(mind, talk.id, typed, typed.verb)
    else:
        asked = prompt(mind.language, typed.text)
        talk.asking = mind.ask(UNDERSTAND, asked, None, Priority.VISITOR, talk=talk.id, typed=asdict(typed))


def prompt(language: Language, text: str) -> Prompt:
    verbs = language["verbs"].values()
    entries = (
        language.text(
            "understand.entry", **verb | {"examples": " ".join(f'"{each}"' for each in verb["examples"])}
        )
        for verb in verbs
    )
    primer = Primer.of(language["understand"])
    primer = replace(primer, system="\n".join([primer.system, *entries]))
    return primer.choose(
        language.text("understand.asks", text=text[:300]), tuple(verb["label"] for verb in verbs)
    )


def act_of(mind: Mind, text: str, verb: str) -> Act:
    others = [name for name in mind.commons.named_in(text) if name != mind.name]
    act = Act(verb, VISITOR, mind.name, person=next(iter(others), ""))
    if VERBS[verb].news:
        fact = _message(mind, text, act.person) if verb == "relay" else text
        act = replace(act, fact=fact, story=mind.commons.books.last_memory + 1)  # the memory about to be made
    if VERBS[verb].needs == "venue":
        venue = named_place(mind, text, mind.name)
        if not venue and act.person in mind.state.bonds:
            venue = likely_place(mind, act.person)
        act = replace(act, venue=venue)
    if verb == "invite" and (gathering := gatherings.read(mind, text, VISITOR, soon=True)):
        act = gatherings.telling(act, gathering)
    return act


def _message(mind: Mind, text: str, person: str) -> str:
    """What follows the name of the one whom it is for."""
    tokens, joining = text.split(), {*words(person), *mind.language.words("words.joining")}
    named = next(
        (at for at, token in enumerate(tokens) if set(words(token)) & set(words(person))), len(tokens)
    )
    start = next((at for at in range(named, len(tokens)) if not set(words(tokens[at])) <= joining), 0)
    return " ".join(tokens[start:])


def _speak(mind: Mind, talk_id: int, typed: Typed, verb: str) -> None:
    """Only now is the line an event, so that it carries its verb."""
    world, hearers = mind.world, tuple(name for name in typed.hearers if name in mind.world.bodies)
    hearing.meet_visitor(mind)
    act = act_of(mind, typed.text, verb)
    details = {"talk": talk_id, "corrects": typed.corrects, **act.details()}
    event = world.emit("say", VISITOR, world.place_of(mind.name), "", hearers, typed.text, **details)
    if talk := mind.commons.talk_numbered(talk_id):  # the visitor may have walked off
        talk.lines.append(Line(act, typed.text, event.id, hearers))
        talk.asking, talk.last_word = None, mind.now


class Understand(Kind[str]):
    name = "understand"
    reusable = True

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        chances = dict(zip(mind.language["verbs"], odds(question, reply).values(), strict=True))
        return max(chances, key=chances.__getitem__)

    def fall_back(self, mind: Mind, question: Question) -> str:
        text = question.about["typed"]["text"]
        asks = text.endswith(("?", "？"))
        gathering = gatherings.read(mind, text, VISITOR)
        if gathering and (mind.language.mentions("words.meeting", text) or (gathering.public and not asks)):
            return "invite"
        verbs = mind.language["verbs"].items()
        nearness, verb = max(
            (mind.likeness(text, each), name) for name, verb in verbs for each in verb["examples"]
        )
        return str(verb) if nearness >= ALIKE else "ask" if asks else "tell"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        _speak(mind, question.about["talk"], Typed(**question.about["typed"]), answer)


UNDERSTAND = Understand()
