"""Hearsay is believed as far as its source is trusted, and never against one's own eyes.

A slur may be doubted, denied, or carried to its subject as a warning, who then has it out with its author.
"""

from dataclasses import replace

from game.base.words import given_name
from game.behaviours.conscience import knows_it_is_true
from game.behaviours.quarrels import confronting
from game.dialogue import sheet, small_talk
from game.dialogue.act import Act, Heard
from game.dialogue.calls import call_on
from game.dialogue.hooks import HEARS
from game.dialogue.moves import Move
from game.dialogue.requests import Request
from game.dialogue.talk import answer_with, talk_of
from game.dialogue.verb import Manner, Verb
from game.dialogue.verbs import DENY, DOUBT, THANK
from game.language.natures import nature
from game.language.speech import statement
from game.llm.question import Priority, Reply
from game.mind import opinions
from game.mind.importance import amend, notice
from game.mind.judgement import Judgement
from game.mind.memory.record import Memory
from game.mind.mentions import called_in, speaks_to
from game.mind.opinions import DEAR, FRIENDLY
from game.mind.query import Choice, Filed
from game.mind.reflection import resolves
from game.mind.reflection.impressions import slant_in
from game.mind.relationships import Feeling
from game.mind.resident import Mind
from game.questions.instincts import Odds, likeliest
from game.sim.hooks import on
from game.sim.simulation import Simulation
from game.world.events import VISITOR, Said

BELIEVED = 0.45  # the least credence with which something is taken for true
# The odds from which words speak ill, speak well, or are untrue. Bad news about one's things reads much like
# a slur on oneself, so that needs more.
ILL, SLUR, GOOD, UNTRUE = 0.6, 0.9, 0.8, 0.9
BEARING = 0.4  # the likeness from which a fact of their own could contradict a claim
LOYALTY, NOVELTY = 0.3, 0.3  # the leaning to warn someone: who is liked in full; of what the visitor says
INDIGNATION = 0.2  # the leaning to confront a slanderer

HEARD_ILL = Feeling("hearsay", -0.15, -0.1, days=3, second_hand=True)
HEARD_GOOD = Feeling("credit", 0.12, 0.08, kindness=True)
SLANDER = Feeling("slander", -0.4, -0.3, days=5)
SMEAR = Feeling("smear", -0.1, -0.05, days=3, second_hand=True)  # of someone dear to them
LIE = Feeling("lie", -0.2, -0.5, days=14)
BETRAYAL = Feeling("betrayal", -0.5, -0.8, days=10)


class Warn(Verb):
    """It tells someone what is being said of them, and by whom."""

    def story_kept(self, act: Act) -> int | None:
        return act.claim.story

    def respond(self, mind: Mind, heard: Heard) -> None:
        claim = heard.act.claim
        secret = mind.stream.get(claim.story)
        source = mind.commons.shared.visitor_name if claim.teller == VISITOR else claim.teller
        framing = mind.language.text("charges.rumour", source=source, fact="")
        if (secret and secret.secret) or knows_it_is_true(mind, claim.story, claim.fact, framing):
            answer_with(mind, THANK, heard.line.id)  # there is no denying it
        _blame(mind, heard.memory, claim.teller)


class Probe(Verb):
    """It asks who has been speaking ill of them."""

    def answered(self, mind: Mind, heard: Heard) -> None:
        if heard.act.claim.person and not isinstance(heard.act.verb, Move | Request):
            _blame(mind, heard.memory, heard.act.claim.person)


WARN = Warn(
    "warn", answer=DENY, feeling=Feeling("warn", 0.05, 0.1), weight=7, manner=Manner.HUSHED, disputes=True
)
PROBE = Probe("probe")
RESENT = Verb("resent")


@HEARS.add
def weigh_news(mind: Mind, heard: Heard) -> None:
    """A resident's news comes with its slant, and the visitor's has to be read."""
    act, claim, memory = heard.act, heard.act.claim, heard.memory
    author = act.verb.author(act)
    if not (memory.gist and author) or memory.secret or act.verb.announces:
        return
    if author == VISITOR:
        words = claim.fact if claim.teller else heard.line.text
        of_listener = claim.teller or speaks_to(mind, statement(words) or words)
        by_tie = claim.person and claim.person not in mind.commons.named_in(words)  # "your wife" is not "you"
        people = [act.listener] if of_listener and not by_tie else []
        people += [claim.person] if claim.person and not claim.teller else []
        Slant(
            memory=memory.id,
            words=words,
            listener=act.listener,
            author=claim.teller or claim.person,
            people=people,
        ).pose(mind)
    elif memory.slant:
        _judge(mind, memory, act.listener)


@on(Said)
def hear_denial(sim: Simulation, line: Said) -> None:
    """It is one person's word against another's. Each hearer sides with the one whom they trusted more."""
    for mind in filter(None, map(sim.minds.get, line.to)) if line.story and line.verb == DENY.name else ():
        claim = next(
            (each for each in mind.stream.memories if each.speaker and each.story == line.story), None
        )
        if not claim or line.who not in mind.bonds:
            continue
        if opinions.trust_before(mind, line.who, claim) > mind.trust(claim.speaker):
            _find_out(mind, claim)


def consider_warning(mind: Mind, who: str, memory: Memory, charge: str, liking: float) -> None:
    """`charge` is a key under [charges]."""
    fact = mind.language.text(
        f"charges.{charge}", source=mind.first_name_of(memory.speaker), fact=memory.gist
    )
    resolves.weigh(
        mind,
        call_on(mind, WARN, who, memory.id, fact),
        LOYALTY * liking + (NOVELTY if memory.speaker == VISITOR else 0),
    )


def _credence(mind: Mind, memory: Memory, about: str) -> float:
    """Ill of a friend is hard to believe, and so is good of an enemy."""
    return 0.5 + mind.trust(memory.speaker) + 0.5 * memory.slant * mind.warmth(about)


def _doubt(mind: Mind, memory: Memory, answer: Verb = DOUBT) -> None:
    amend(mind, memory, doubted=True)
    answer_with(mind, answer, memory.source)


def _judge(mind: Mind, memory: Memory, listener: str) -> None:
    about, source = memory.about, memory.speaker
    if about == mind.name:  # said in their hearing
        if memory.slant < 0 and not knows_it_is_true(mind, memory.story, memory.gist):
            _doubt(mind, memory, DENY)
            opinions.feel(mind, source, SLANDER, memory.id)
            if listener in mind.bonds:
                call_on(mind, DENY, listener, memory.id).take_on(mind)
        return
    credence, liking = _credence(mind, memory, about), mind.warmth(about)
    # What a newcomer says, or what is said of one, is worth carrying even to a slight friend.
    least = FRIENDLY if VISITOR in (source, about) else DEAR
    stands_up = memory.slant < 0 and liking >= max(least, mind.warmth(source) if about != VISITOR else 0)
    if credence < BELIEVED:
        _doubt(mind, memory)
    elif memory.slant:
        opinions.feel(mind, about, HEARD_ILL if memory.slant < 0 else HEARD_GOOD, memory.id, min(1, credence))
    if stands_up:
        opinions.feel(mind, source, SMEAR, memory.id)
        if about not in mind.relationships.hearers(memory.story):
            consider_warning(mind, about, memory, "rumour", liking)


def _blame(mind: Mind, memory: Memory, author: str) -> None:
    """They are told that someone speaks ill of them, or has given away what they confided."""
    secret = mind.stream.get(memory.story)
    feeling = BETRAYAL if secret and secret.secret else SLANDER
    if feeling is BETRAYAL:
        author = next(
            (name for name in mind.relationships.hearers(memory.story) if name != memory.speaker), author
        )
    if author == VISITOR:
        opinions.know_of(mind, VISITOR)  # a newcomer is easily pointed out
    if author not in mind.bonds:
        answer_with(mind, PROBE, memory.source)
        return
    if memory.speaker == VISITOR:
        answer_with(mind, RESENT, memory.source)
    opinions.feel(mind, author, feeling, memory.id, min(1, max(0.4, _credence(mind, memory, author))))
    resolves.weigh(mind, confronting(mind, author, memory.id, feeling.name), INDIGNATION)


def _find_out(mind: Mind, claim: Memory) -> None:
    opinions.take_back(mind, claim.id)
    _doubt(mind, claim, DENY)
    opinions.feel(mind, claim.speaker, LIE, claim.id)


def _compare(mind: Mind, memory: Memory, words: str) -> None:
    """Sets a claim against the nearest of what they know at first hand."""
    own = mind.recall(words, 2, lambda each: each.kind in ("seed", "observation") and not each.secret, True)
    known = [
        *(fact.text for fact in sheet.first_hand(mind)),
        *(sheet.of_memory(mind, each).text for each, _ in own),
    ]
    nearest = sorted(dict.fromkeys(known), key=lambda fact: -mind.likeness(words, fact))[:2]
    disputable = small_talk.subject_of(mind, words) not in small_talk.BEYOND_DISPUTE
    if disputable and mind.likeness(words, nearest[0]) >= BEARING:
        Conflict(memory=memory.id, words=words).pose(mind, " ".join(nearest))
    else:
        _judge(mind, memory, mind.name)


class Slant(Judgement[int]):
    """Whether words speak ill or well of someone. A small model can judge only one person at a time."""

    name = "slant"
    head = "slant"
    awaited = True
    memory: int
    words: str
    listener: str
    author: str  # to whom the words are put down
    people: list[str]  # who may be spoken of. This asks about the first

    def pose(self, mind: Mind) -> None:
        if not self.people:
            _compare(mind, mind.stream[self.memory], self.words)
            return
        words, person = self.words[:300], self.people[0]
        asks = self.wording(mind, text=words, listener=given_name(self.listener), name=given_name(person))
        self.put(mind, words, called_in(mind, words, person), priority=Priority.VISITOR, asks=asks)

    def holds(self, mind: Mind) -> bool:
        return self.memory in mind.stream

    def decide(self, mind: Mind, odds: Odds) -> int:
        return slant_in(odds, SLUR if self.people[0] == self.listener and not self.author else ILL, GOOD)

    def use(self, mind: Mind, question: Filed, answer: int) -> None:
        person, *others = self.people
        if not answer:
            replace(self, people=others).pose(mind)
            return
        memory = amend(mind, mind.stream[self.memory], about=person, slant=answer)
        if person == self.listener == mind.name and answer < 0:
            _blame(mind, memory, self.author)
        else:
            _judge(mind, memory, self.listener)


class Conflict(Choice[bool]):
    """Whether a claim is untrue, by what they know. No instinct is good enough at this."""

    name = "conflict"
    reusable = True
    awaited = True
    read_ahead = True
    memory: int
    words: str
    seen: str = ""  # what they see, if the claim is about an object that is as usual

    def pose(self, mind: Mind, known: str) -> None:
        text = self.wording(mind, known=known[:400], text=self.words[:300])
        is_addressed = (talk := talk_of(mind)) and VISITOR in talk.speakers  # a bystander holds up no reply
        self.ask(mind, self.prompt(mind, text), 0, Priority.VISITOR if is_addressed else Priority.BACKGROUND)

    def holds(self, mind: Mind) -> bool:
        return self.memory in mind.stream

    def read(self, mind: Mind, question: Filed, reply: Reply) -> bool:
        return self.odds(mind, question, reply).get("untrue", 0) >= UNTRUE

    def fall_back(self, mind: Mind, question: Filed) -> bool:
        """An object that is as usual belies only a claim that something was wrong with it."""
        odds = mind.commons.instincts.odds("nature", self.words) if self.seen else {}
        return nature(mind.language, likeliest(odds, "plain")).work > 0

    def use(self, mind: Mind, question: Filed, answer: bool) -> None:
        claim = mind.stream[self.memory]
        if answer and self.seen:
            notice(mind, "contradiction", claim.speaker, self.seen, source=claim.source)
            _find_out(mind, claim)
        elif answer:  # anyone can be mistaken, so this costs no trust
            _doubt(mind, claim, DENY)
        elif not self.seen:
            _judge(mind, claim, mind.name)
