"""Taking in an act: it is remembered with its source, it is felt, and what it asks for is weighed."""

from dataclasses import replace

from game.language.pronouns import first_person, third_person
from game.llm.question import Question, Reply
from game.mind.memory.importance import amend, remember
from game.mind.memory.places import place_name
from game.mind.memory.record import Memory
from game.mind.planning import intentions, reacting
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import gatherings, opinions, requests
from game.mind.social.acts import Act
from game.mind.social.verbs import VERBS
from game.mind.state import Intention
from game.text import one_line
from game.words import as_sentence, overlap, sentences
from game.world.events import VISITOR, Event


def hear(mind: Mind, event: Event) -> None:
    act = Act.of(event)
    verb, addressed = VERBS[act.verb], act.listener == mind.name
    if act.who == VISITOR:
        meet_visitor(mind)
    elif act.introduces and act.who not in mind.state.bonds and _is_in_talk(mind, event):
        _meet(mind, event)
    if corrected := event.details.get("corrects"):
        _take_back(mind, corrected)
    overheard = verb.news and act.verb not in ("relay", "confide", "introduce")
    memory = _keep(mind, act, event) if addressed or overheard else None
    if memory is None:
        return
    if memory.story is not None:
        for person in (act.who, *event.to):
            mind.note_heard(person, memory.story)
    if gathering := gatherings.told_in(act):
        if act.verb == "invite":
            gatherings.learn(mind, gathering, memory)
        elif act.verb == "cancel" and (known := gatherings.known_as(mind, gathering)):
            gatherings.call_off(mind, known, memory)
    elif act.who == VISITOR and act.verb in ("tell", "invite"):
        gatherings.notice(mind, memory, event.text, VISITOR)
    if addressed:
        _respond(mind, act, event, memory)


def _respond(mind: Mind, act: Act, event: Event, memory: Memory) -> None:
    if act.verb != "chat":  # that counts once, as the talk ends
        opinions.feel(mind, act.who, act.verb, memory.id)
    if VERBS[act.verb].errand and not act.teller:  # with a teller, the message has arrived
        requests.consider(mind, act, memory.id, event.id)
    if act.verb == "wish":
        mind.state.to_ask_after.append(memory.id)
    if act.who == VISITOR and act.verb in ("tell", "help"):
        reacting.look_into(mind, event.text)


def _keep(mind: Mind, act: Act, event: Event) -> Memory | None:
    """The visitor is remembered word for word, and a resident by what they meant."""
    verb, language, name = VERBS[act.verb], mind.language, mind.name_of(act.who)
    body = mind.world.bodies.get(act.who)
    fact = third_person(act.fact, mind.first_name_of(act.who), body.pronoun if body else "they")
    if act.who == VISITOR:
        text, fact = language.text("memories.said", name=name, text=event.text), first_person(fact)
    elif verb.news:
        text = language.text("memories.told", name=name, fact=fact)
    elif act.verb in ("accept", "decline") and act.what:
        text = language.text(f"memories.{act.verb}", name=name, what=act.what)
    else:
        return None
    fresh = verb.news and not any(memory.story == act.story for memory in mind.stream.memories)
    # News of somebody nameless goes no further.
    gist = as_sentence(fact) if fresh and fact and (act.who in mind.state.bonds or fact == act.fact) else ""
    memory = remember(
        mind,
        "heard",
        as_sentence(text),
        verb.weight if fresh or not verb.news else 2,
        gist if act.verb != "introduce" else "",
        source=event.id,
        people=(act.who,) * (act.who in mind.state.bonds),
        speaker=act.who,
        story=act.story,
        gist=gist,
        secret=act.verb == "confide",
    )
    if gist and act.who == VISITOR and act.verb != "invite":
        asks = RESTATE.text(
            mind, speaker=mind.first_name_of(VISITOR), listener=mind.persona.first_name, text=event.text[:400]
        )
        mind.ask(RESTATE, RESTATE.primer(mind).write(asks, tokens=48, temperature=0), 1, memory=memory.id)
    return memory


def meet_visitor(mind: Mind) -> None:
    """The visitor gives their name and says who they are as they walk up."""
    if VISITOR not in mind.state.bonds:
        books, language = mind.commons.books, mind.language
        relation = books.visitor_role or language["people.visitor"]
        opinions.know(mind, VISITOR, relation)
        text = language.text("memories.met_visitor", name=books.visitor_name, relation=relation)
        remember(mind, "observation", text, 4, language["classes.met"], people=(VISITOR,))


def have_thought(
    mind: Mind, text: str, source: int | None = None, gathering: Intention | None = None
) -> None:
    """A scenario's seed, the inner voice or an idea: it becomes what is most on their mind."""
    memory = remember(mind, "seed", text, 8, "", source=source, gist=text, secret=is_secret(mind, text))
    intentions.take_on(
        mind, Intention("spread", text, end=mind.now, story=memory.story, memory=memory.id, source=source)
    )
    if gathering:
        gatherings.learn(mind, replace(gathering, asker=mind.name), memory)
    else:
        gatherings.notice(mind, memory, text, mind.name)


def is_secret(mind: Mind, text: str) -> bool:
    return text.lower().startswith(mind.language["words.secretly"])


def _is_in_talk(mind: Mind, event: Event) -> bool:
    talk = mind.commons.talk_of(mind.name)
    return talk is not None and talk.id == event.details.get("talk")


def _meet(mind: Mind, event: Event) -> None:
    opinions.know(mind, event.who, mind.language["people.acquaintance"])
    text = mind.language.text("memories.met", name=event.who, place=place_name(event.place))
    remember(mind, "observation", text, 4, mind.language["classes.met"], source=event.id, people=(event.who,))


def _take_back(mind: Mind, event: int) -> None:
    """The player has said that a line was taken wrongly, so all that came of it is undone."""
    mistaken = {each.id for each in mind.stream.memories if each.source == event and each.kind == "heard"}
    for memory in mistaken:
        opinions.take_back(mind, VISITOR, memory)
    newest = mind.commons.books.last_memory
    for intention in [each for each in mind.state.intentions if each.memory in mistaken]:
        intentions.end(mind, intention, "dropped", mind.language["reasons.misheard"])
        mind.state.intentions.remove(intention)
    mind.stream.retire({*mistaken, *range(newest + 1, mind.commons.books.last_memory + 1)})


class Restate(Kind[str]):
    """The news in the visitor's words, made fit to pass on. Until it comes, pronouns are swapped by rule."""

    name = "restate"

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        fact = "".join(sentences(one_line(reply.text))[:1])
        if reply.cut or overlap(fact, question.prompt.turns[-1]) < 0.6:
            raise Unusable("it is not what was said")
        return as_sentence(fact)

    def fall_back(self, mind: Mind, question: Question) -> str:
        return ""

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        if answer and (memory := mind.stream.get(question.about["memory"])):
            amend(mind, replace(memory, gist=answer))


RESTATE = Restate()
