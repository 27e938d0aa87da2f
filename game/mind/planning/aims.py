"""A thought that changes a life: the inner voice, a scenario's seed, or a want that is on their mind."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.base.text import one_line
from game.base.words import as_sentence, closed_up, keywords, lower_first, overlap, pieces, words
from game.llm.question import Priority, Question, Reply
from game.mind.instincts import Odds, likeliest
from game.mind.memory import places, privacy
from game.mind.memory.importance import amend, remember
from game.mind.memory.record import Memory
from game.mind.planning import day, intentions
from game.mind.prompting.judgement import Judgement, Sorting
from game.mind.prompting.kind import Kind, Unusable
from game.mind.resident import Mind
from game.mind.social import beliefs, gatherings, hearing, moves, opinions, romance, ties
from game.mind.social.mentions import called_in, message_for, people_in
from game.mind.social.understanding import INCOMPLETE
from game.mind.social.verbs import CALLS
from game.mind.state import Intention
from game.world.clock import DAY, Tick
from game.world.events import VISITOR
from game.world.town import building

LASTS = {"quit": 365 * DAY, "campaign": 5 * DAY, "pursue": 7 * DAY}
SURE = 0.55  # the odds from which a thought is more than a thought
ACTED_ON = 0.5  # the share of days on which a want that concerns someone may be taken to them
_FELT = ("guilt", "wronged", "fondness")  # these move an opinion, and leave the deed to reflection
_PERSONAL = (*CALLS, *_FELT, "avoid")


def have_thought(
    mind: Mind, text: str, source: int | None = None, gathering: Intention | None = None
) -> None:
    """It becomes what is most on their mind."""
    memory = privacy.remember_own(mind, text, 8, "", source=source)
    if gathering:
        gatherings.learn(mind, replace(gathering, asker=mind.name), memory)
    else:
        gatherings.notice(mind, memory, text, mind.name)
    found = gathering or gatherings.read(mind, text, mind.name)
    if found and found.public:
        _spread(mind, memory)
        for name in people_in(mind, text):
            if name in mind.state.bonds and name != found.host and not memory.secret:
                called = called_in(mind, text, name)
                asks = GUEST.text(mind, text=text[:300], name=called)
                GUEST.put(mind, text, called, asks=asks, memory=memory.id, guest=name, start=found.start)
    else:
        _ask(mind, memory, 0 if source else 1)


def stand_for_office(mind: Mind, text: str) -> None:
    memory = remember(mind, "seed", text, 8, "", gist=text)
    _spread(mind, memory)
    _change_life(mind, "campaign", memory)


def mull(mind: Mind, tomorrow: Tick, minutes: float) -> None:
    want = day.want_of(mind, tomorrow)
    if want and people_in(mind, want.text) and mind.tuning.planning and mind.chance("mull") < ACTED_ON:
        _ask(mind, want, minutes)


def _ask(mind: Mind, memory: Memory, minutes: float) -> None:
    priority = Priority.VISITOR if memory.source else Priority.BACKGROUND
    AIM.put(mind, memory.gist or memory.text, minutes=minutes, priority=priority, memory=memory.id)


def _spread(mind: Mind, memory: Memory) -> None:
    intentions.take_on(mind, _intention("spread", memory.text, memory, mind.now))


def _intention(verb: str, text: str, memory: Memory, now: Tick) -> Intention:
    start, end = now * (verb in LASTS), now + LASTS.get(verb, 0)
    return Intention(
        verb, text, start=start, end=end, story=memory.story, memory=memory.id, source=memory.source
    )


def _approach(mind: Mind, verb: str, person: str, memory: Memory) -> None:
    """A thought about one person. If it is a resolve, it is for them alone, and no news for anyone else."""
    fact = {
        "tell": as_sentence(message_for(mind, memory.gist, person)),
        "confront": mind.language["charges.plain"],
    }
    said = fact.get(verb, "")
    if memory.text in mind.persona.wants:
        if verb not in ("tell", *_FELT) and not (verb == "confess" and romance.objection(mind, person)):
            moves.weigh(mind, moves.call(mind, verb, person, memory.id, said), 0.1)
        return
    if verb == "confess" and not ties.may_court(mind, person):
        amend(mind, replace(memory, secret=True, gist=""))
        return
    if person == VISITOR:
        hearing.meet_visitor(mind)
    elif person not in mind.state.bonds:
        opinions.know(mind, person, mind.language["people.heard_of"])
    if verb == "guilt" and mind.language.mentions_exactly("words.doer", memory.text):
        opinions.feel(mind, person, verb, memory.id)
        mind.state.unreflected += mind.tuning.reflection_threshold
        return
    if verb in _FELT:  # among so many aims, a small model mistakes which way a feeling goes
        beliefs.form_impression(mind, memory, person, {"wronged": "ill", "fondness": "good"}.get(verb, ""))
        return
    amend(mind, replace(memory, secret=True, gist=""))
    if verb == "confess" and mind.attraction(person) < romance.DRAWN:
        opinions.feel(mind, person, "crush", memory.id)
    intentions.take_on(mind, moves.call(mind, verb, person, memory.id, said))
    mind.cut_step_short()  # they set about it at once


def _change_life(mind: Mind, verb: str, memory: Memory) -> None:
    for old in mind.intending(verb):
        intentions.end(mind, old, "dropped", mind.language["reasons.replaced"])
    text = mind.language.text(f"intentions.{verb}", place=mind.language.place(mind.persona.work or ""))
    intentions.take_on(mind, _intention(verb, text, memory, mind.now))
    home = building(mind.persona.home)
    for name in () if memory.secret else mind.state.bonds:
        if (
            name in mind.world.bodies
            and building(mind.world.bodies[name].home) == home
            and mind.warmth(name) > 0.5
        ):
            intentions.take_on(mind, moves.call(mind, "tell", name, memory.id))


class Guest(Judgement[bool]):
    """Whoever a host's thought names is not left to hear by chance, unless they are to be left out."""

    name = head = "guest"

    def decide(self, mind: Mind, question: Question, odds: Odds) -> bool:
        return likeliest(odds, "welcome") == "welcome"

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        about = question.about
        call = moves.call(mind, "bring" if answer else "avoid", about["guest"], about["memory"])
        intentions.take_on(mind, replace(call, end=about["start"]))


class Aim(Sorting[str]):
    name = head = "aim"

    def sorts(self, mind: Mind) -> Mapping[str, Any]:
        return dict(mind.language["aims"])

    def holds(self, mind: Mind, question: Question) -> bool:
        return mind.stream.get(question.about["memory"]) is not None

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        named = people_in(mind, self._memory(mind, question).text)
        fitting = {aim: odds[aim] * (INCOMPLETE if aim in _PERSONAL and not named else 1) for aim in odds}
        best = likeliest(fitting, "think")
        return best if odds.get(best, 0) >= SURE else "think"

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        memory = self._memory(mind, question)
        people = people_in(mind, memory.text)
        if answer in _PERSONAL and people:
            _approach(mind, answer, people[0], memory)
            return
        if memory.text in mind.persona.wants:
            return
        _spread(mind, memory)
        if answer == "think" and people and people[0] in mind.state.bonds:
            beliefs.form_impression(mind, memory, people[0])
        elif answer == "resume":
            for old in mind.intending("quit"):
                intentions.end(mind, old, "dropped", mind.language["reasons.reconsidered"])
        elif answer == "campaign" or (answer == "quit" and mind.persona.work):
            _change_life(mind, answer, memory)
        elif answer == "pursue":
            asks = PURSUIT.primer(mind).write(memory.gist[:300], tokens=14, temperature=0)
            mind.ask(PURSUIT, asks, 2, memory=memory.id)

    @staticmethod
    def _memory(mind: Mind, question: Question) -> Memory:
        memory = mind.stream.get(question.about["memory"])
        assert memory
        return memory


class Pursuit(Kind[str]):
    """What someone who has taken something up does about it each day."""

    name = "pursuit"

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        text = one_line(reply.text).strip('。."')
        if reply.cut or not overlap(text, question.prompt.turns[-1]):
            raise Unusable("it is not what they took up")
        return lower_first(text, mind.world.bodies)

    def fall_back(self, mind: Mind, question: Question) -> str:
        tokens, idle = (
            pieces(question.prompt.turns[-1].strip(".!。！")),
            mind.language.words("words.resolving"),
        )
        start = next((at for at, token in enumerate(tokens) if not set(words(token)) <= set(idle)), 0)
        return closed_up(" ".join(tokens[start : start + 8]))

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        if keywords(answer) and (memory := mind.stream.get(question.about["memory"])):
            pursuit = _intention("pursue", answer, memory, mind.now)
            place = places.named_place(mind, answer, mind.name) or day.place_for(mind, answer, mind.now)
            pursuit.place = place or building(mind.persona.home)
            intentions.take_on(mind, pursuit)


GUEST = Guest()
AIM = Aim()
PURSUIT = Pursuit()
