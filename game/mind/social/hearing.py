"""Taking in an act: it is remembered with its source, it is felt, and what it asks for is weighed."""

from dataclasses import replace

from game.base.text import one_line
from game.base.words import as_sentence, given_name, has_question, sentences
from game.language.pronouns import first_person, second_to_third, third_person
from game.llm.question import Question, Reply
from game.mind.memory.importance import amend, notice, remember
from game.mind.memory.record import Memory
from game.mind.planning import intentions, reacting
from game.mind.prompting import speech
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import beliefs, gatherings, moves, opinions, requests, romance, trade
from game.mind.social.acts import Act
from game.mind.social.verbs import VERBS
from game.world.events import VISITOR, Event

EARSHOT = 2  # tiles within which a bystander overhears
BYSTANDERS = 2  # the most who make out a line in a crowd


def bystanders(mind: Mind, act: Act) -> list[str]:
    """Who else takes in a line that a resident speaks, or that the visitor speaks to them."""
    manner = VERBS[act.verb].manner
    if manner == "hushed" or (manner == "plain" and act.who == VISITOR):
        return []
    near = mind.world.company(mind.name, EARSHOT if manner == "plain" else mind.tuning.vision)
    awake = [body.name for body in near if not body.asleep and body.name != act.who]
    return awake[:BYSTANDERS] if manner == "plain" else awake


def hear(mind: Mind, event: Event) -> None:
    act = Act.of(event)
    verb, addressed = VERBS[act.verb], act.listener == mind.name
    if act.who == VISITOR:
        meet_visitor(mind)
    elif act.introduces and act.who not in mind.state.bonds and _is_in_talk(mind, event):
        _meet(mind, event)
    if corrected := event.details.get("corrects"):
        _take_back(mind, corrected)
    if act.verb == "deny":
        beliefs.hear_denial(mind, act)
    if not addressed and verb.manner in ("angry", "courting"):
        _witness(mind, act, event)
    overheard = verb.news and verb.manner != "hushed" and act.verb not in ("relay", "introduce")
    memory = _keep(mind, act, event) if addressed or overheard else None
    if memory is None:
        return
    if memory.story is not None and verb.news:
        for person in (act.who, *event.to):
            mind.note_heard(person, memory.story)
    _note_gathering(mind, act, event, memory)
    reacting.hear_of(mind, memory.story)
    carrying = act.verb == "relay" and not act.teller  # with a teller, the message has arrived
    if memory.gist and not carrying and act.verb not in ("invite", "cancel"):
        beliefs.weigh_news(mind, act, memory, event.text if act.who == VISITOR else act.fact)
    if addressed:
        _respond(mind, act, event, memory)


def _note_gathering(mind: Mind, act: Act, event: Event, memory: Memory) -> None:
    gathering = gatherings.told_in(act)
    if gathering and not gathering.public and act.listener != mind.name and act.who != VISITOR:
        return  # a meeting of two, overheard
    if gathering and act.verb == "invite":
        gatherings.learn(mind, gathering, memory)
    elif gathering and act.verb == "accept":  # their own proposal, which stands only now
        own = replace(gathering, to=act.who, asker=mind.name, memory=memory.id, source=event.id)
        intentions.take_on(mind, own)
    elif gathering and act.verb == "cancel" and (known := gatherings.known_as(mind, gathering)):
        gatherings.call_off(mind, known, memory)
    elif not gathering and act.who == VISITOR and act.verb in ("tell", "invite"):
        proposed = act.verb == "invite" and act.listener == mind.name and _is_personal(mind, event.text)
        gatherings.notice(mind, memory, event.text, VISITOR, proposed)


def _is_personal(mind: Mind, text: str) -> bool:
    """An announcement that speaks of neither of them is news, and no offer to meet."""
    either = any(mind.language.mentions_exactly(key, text) for key in ("words.own", "words.listener"))
    return either or has_question(text)


def _respond(mind: Mind, act: Act, event: Event, memory: Memory) -> None:
    verb, talk = VERBS[act.verb], mind.commons.talk_of(mind.name)
    answers = talk.last_verb_of(mind.name) if talk else ""
    if verb.feeling and act.verb != "chat":  # that counts once, as the talk ends
        opinions.feel(mind, act.who, act.verb, memory.id)
    if verb.otherwise:
        moves.respond(mind, act, memory)
    elif verb.errand and not act.teller:
        requests.consider(mind, act, memory.id, event.id)
    elif act.verb == "dismiss":
        for errand in mind.intending("follow", "help", "lead"):
            intentions.end(mind, errand, "done")
            mind.interrupt()
        mind.owe("excuse", mind.language["replies.dismiss"])
    elif act.verb == "order":
        trade.take_order(mind, act)
    elif act.verb == "give":
        trade.take_gift(mind, act)
    elif act.verb == "decline" and act.who == VISITOR:
        for meeting in [
            each for each in mind.intending("attend") if each.to == VISITOR and answers == "invite"
        ]:
            intentions.end(mind, meeting, "dropped", mind.language["reasons.declined"])
    elif act.verb == "wish":
        mind.state.to_ask_after.append(memory.id)
    elif act.verb == "warn":
        secret = mind.stream.get(act.story)
        if (secret and secret.secret) or opinions.has_conscience(mind):
            mind.answer_with("thank", event.id)  # there is no denying it
        beliefs.blame(mind, memory, act.teller)
    elif answers == "probe" and act.person:  # they asked who speaks ill of them
        beliefs.blame(mind, memory, act.person)
    elif act.verb == "requite":
        if answers == "confess":
            opinions.feel(mind, act.who, "confess", memory.id)
        intentions.take_on(mind, moves.call(mind, "invite", act.who, memory.id))
    elif act.verb == "accept" and answers in ("help", "relay"):
        opinions.feel(mind, act.who, "favour", memory.id)
    elif act.verb == "decline" and act.reason == mind.language["reasons.unwilling"]:
        opinions.feel(mind, act.who, "snub", memory.id)
    if act.who == VISITOR and act.verb in ("tell", "help"):
        reacting.look_into(mind, event.text, memory.id)


def _witness(mind: Mind, act: Act, event: Event) -> None:
    """A quarrel or a courtship between others is news, and they take sides."""
    pair, angry = (act.who, act.listener), VERBS[act.verb].manner == "angry"
    if not mind.tuning.observation or not mind.state.bonds.keys() & set(pair):
        return
    names = {
        "name": mind.name_of(act.who),
        "other": mind.name_of(act.listener),
        "place": mind.language.place(event.place),
    }
    text = as_sentence(mind.language.text(f"sights.{act.verb}", **names))
    people = tuple(name for name in pair if name in mind.state.bonds)
    news = {"gist": text, "about": act.who, "slant": -(act.verb == "insult")} if len(people) == 2 else {}
    memory = notice(mind, "witness", act.who, text, source=event.id, people=people, **news)
    if act.verb == "insult" and mind.warmth(act.listener) >= 0:
        opinions.feel(mind, act.who, "witness", memory.id)
    for loved, rival in (pair, pair[::-1]):
        if not angry and mind.attraction(loved) >= romance.DRAWN:
            opinions.feel(mind, rival, "jealousy", memory.id)


def _keep(mind: Mind, act: Act, event: Event) -> Memory | None:
    """The visitor is remembered word for word, and a resident by what they meant."""
    verb, language, name = VERBS[act.verb], mind.language, mind.name_of(act.who)
    body = mind.world.bodies.get(act.who)
    fact = third_person(act.fact, mind.first_name_of(act.who), body.pronoun if body else "they")
    if act.who == VISITOR:
        text, fact = language.text("memories.said", name=name, text=event.text), first_person(fact)
    elif verb.news:
        text = language.text("memories.told", name=name, fact=fact)
    elif act.verb in language["heard"] and (act.what or act.verb not in ("accept", "decline")):
        text = language.text(f"heard.{act.verb}", name=name, what=act.what, fact=act.fact)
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
        story=act.story if verb.news or act.verb == "warn" else None,
        gist=gist,
        secret=verb.news and verb.manner == "hushed",
        about=act.who if act.verb == "confide" else act.person if act.slant or act.verb == "betray" else "",
        slant=act.slant,
    )
    # A restatement can be checked only in English. Other words travel as they are.
    if gist and act.who == VISITOR and act.verb != "invite" and mind.commons.instincts.odds("tongue", gist):
        prompt = speech.restating(language, mind.first_name_of(VISITOR), given_name(act.listener), event.text)
        source = third_person(
            second_to_third(act.fact, given_name(act.listener)), mind.first_name_of(VISITOR)
        )
        mind.ask(RESTATE, prompt, 1, memory=memory.id, keeping=source)
    return memory


def meet_visitor(mind: Mind) -> None:
    """The visitor gives their name and says who they are as they walk up."""
    if VISITOR not in mind.state.bonds:
        books, language = mind.commons.books, mind.language
        relation = books.visitor_role or language["people.visitor"]
        opinions.know(mind, VISITOR, relation)
        text = language.text("memories.met_visitor", name=books.visitor_name, relation=relation)
        remember(mind, "observation", text, 4, language["classes.met"], people=(VISITOR,))


def _is_in_talk(mind: Mind, event: Event) -> bool:
    talk = mind.commons.talk_of(mind.name)
    return talk is not None and talk.id == event.details.get("talk")


def _meet(mind: Mind, event: Event) -> None:
    opinions.know(mind, event.who, mind.language["people.acquaintance"])
    text = mind.language.text("memories.met", name=event.who, place=mind.language.place(event.place))
    remember(mind, "observation", text, 4, mind.language["classes.met"], source=event.id, people=(event.who,))


def _take_back(mind: Mind, event: int) -> None:
    """The player has said that a line was taken wrongly, so what they felt and intended by it is undone."""
    mistaken = {each.id for each in mind.stream.memories if each.source == event}
    for memory in mistaken:
        opinions.take_back(mind, memory)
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
        if reply.cut or reply.faithful is False:
            raise Unusable("it is not what was said")
        return as_sentence(fact) if reply.faithful else ""

    def fall_back(self, mind: Mind, question: Question) -> str:
        return ""

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        if answer and (memory := mind.stream.get(question.about["memory"])):
            amend(mind, replace(memory, gist=answer))


RESTATE = Restate()
