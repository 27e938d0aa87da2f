"""Hearsay is believed as far as its source is trusted, and never against one's own eyes."""

from dataclasses import replace
from typing import Any

from game.base.words import given_name
from game.language.speech import statement
from game.llm.question import Priority, Question
from game.mind.instincts import Odds, likeliest
from game.mind.memory.importance import amend, notice
from game.mind.memory.record import Memory
from game.mind.planning import intentions, judging
from game.mind.prompting import sheet
from game.mind.prompting.judgement import Judgement
from game.mind.resident import Mind
from game.mind.social import moves, opinions, small_talk
from game.mind.social.acts import Act
from game.mind.social.mentions import called_in
from game.world.events import VISITOR
from game.world.town import Address, short_name

BELIEVED = 0.45  # the least credence with which something is taken for true
# The odds from which each answer is acted on. Bad news about one's things reads much like a slur on oneself,
# and a thought of one's own is put more mildly than gossip.
SURE = {"ill": 0.6, "good": 0.8, "untrue": 0.9}
SURE_OF_SLUR, SURE_OF_THOUGHT = SURE | {"ill": 0.9}, {"ill": 0.35, "good": 0.35}
BEARING = 0.4  # the likeness from which a fact of their own could contradict a claim


def weigh_news(mind: Mind, act: Act, memory: Memory, words: str) -> None:
    """Fresh news. A resident's comes with its slant, and the visitor's has to be read."""
    if memory.secret:
        _keep_or_tell(mind, memory)
    elif act.who == VISITOR or (act.verb == "relay" and act.teller == VISITOR):
        personal = act.teller or mind.language.mentions_exactly("words.listener", statement(words) or words)
        # "Your wife" is about her, and not about the listener.
        by_tie = act.person and act.person not in mind.commons.named_in(words)
        own = bool(personal) and not by_tie
        people = [*[act.listener] * own, *filter(None, [act.person] * (not act.teller))]
        _ask_slant(
            mind,
            memory,
            people,
            {"words": words, "listener": act.listener, "author": act.teller or act.person},
        )
    elif memory.slant:
        _judge(mind, memory, act.listener)


def _ask_slant(mind: Mind, memory: Memory, people: list[str], about: dict[str, Any]) -> None:
    """Of one person at a time: a small model cannot say both who is spoken of, and how."""
    if not people:
        _compare(mind, memory, about["words"])
        return
    names = {"listener": given_name(about["listener"]), "name": given_name(people[0])}
    words, about = about["words"][:300], about | {"memory": memory.id, "people": people}
    asks = SLANT.text(mind, text=words, **names)
    SLANT.put(mind, words, called_in(mind, words, people[0]), 0, Priority.VISITOR, asks, **about)


def form_impression(mind: Mind, thought: Memory, person: str, slant: str = "") -> None:
    """`slant` stands unless the thought is surely "ill" or "good"."""
    names = {"listener": mind.persona.first_name, "name": mind.first_name_of(person)}
    words = thought.text[:300]
    asks, called = SLANT.text(mind, text=words, **names), called_in(mind, words, person)
    IMPRESSION.put(mind, words, called, 5, asks=asks, memory=thought.id, people=[person], slant=slant)


def _credence(mind: Mind, memory: Memory, about: str) -> float:
    """Ill of a friend is hard to believe, and so is good of an enemy."""
    return 0.5 + mind.trust(memory.speaker) + 0.5 * memory.slant * mind.warmth(about)


def _doubt(mind: Mind, memory: Memory, answer: str = "doubt") -> None:
    amend(mind, replace(memory, doubted=True))
    mind.answer_with(answer, memory.source)


def _judge(mind: Mind, memory: Memory, listener: str) -> None:
    about, source = memory.about, memory.speaker
    if about == mind.name:  # said in their hearing
        if memory.slant < 0 and not opinions.has_conscience(mind):
            _doubt(mind, memory, "deny")
            opinions.feel(mind, source, "slander", memory.id)
            if listener in mind.state.bonds:
                intentions.take_on(mind, moves.call(mind, "deny", listener, memory.id))
        return
    credence, liking = _credence(mind, memory, about), mind.warmth(about)
    if credence < BELIEVED:
        _doubt(mind, memory)
    elif memory.slant:
        opinions.feel(mind, about, "hearsay" if memory.slant < 0 else "credit", memory.id, min(1, credence))
    if memory.slant < 0 and liking >= max(opinions.DEAR, mind.warmth(source)):
        opinions.feel(mind, source, "smear", memory.id)
        fact = mind.language.text("charges.rumour", source=mind.first_name_of(source), fact=memory.gist)
        moves.weigh(mind, moves.call(mind, "warn", about, memory.id, fact), 0.3 * liking)


def blame(mind: Mind, memory: Memory, author: str) -> None:
    """They are told that someone speaks ill of them, or has given away what they confided."""
    secret = mind.stream.get(memory.story)
    cause = "betrayal" if secret and secret.secret else "slander"
    if cause == "betrayal":
        confidants = [name for name, told in mind.state.shared.items() if memory.story in told]
        author = next((name for name in confidants if name != memory.speaker), author)
    if author not in mind.state.bonds:
        mind.answer_with("probe", memory.source)
        return
    if memory.speaker == VISITOR:
        mind.answer_with("resent", memory.source)
    opinions.feel(mind, author, cause, memory.id, min(1, max(0.4, _credence(mind, memory, author))))
    moves.weigh(mind, moves.call(mind, "confront", author, memory.id, mind.language["charges"][cause]), 0.2)


def hear_denial(mind: Mind, act: Act) -> None:
    """It is one person's word against another's, and they side with the one whom they trusted more."""
    told = (each for each in mind.stream.memories if each.speaker and each.story == act.story)
    if act.story is None or (claim := next(told, None)) is None or act.who not in mind.state.bonds:
        return
    lost = sum(each.trust for each in mind.state.bonds[act.who].reasons if each.memory == claim.id)
    if mind.trust(act.who) - lost > mind.trust(claim.speaker):
        _find_out(mind, claim)


def _find_out(mind: Mind, claim: Memory) -> None:
    opinions.take_back(mind, claim.id)
    _doubt(mind, claim, "deny")
    opinions.feel(mind, claim.speaker, "lie", claim.id)


def _keep_or_tell(mind: Mind, secret: Memory) -> None:
    """A friend of its owner may warn them that it is out. Anyone may be tempted to pass it on."""
    owner = secret.about
    if secret.speaker != owner and mind.warmth(owner) >= opinions.DEAR:
        fact = mind.language.text("charges.leak", source=mind.first_name_of(secret.speaker))
        moves.weigh(mind, moves.call(mind, "warn", owner, secret.id, fact), 0.3 * mind.warmth(owner))
    elif others := [name for name in mind.state.bonds if name not in (owner, secret.speaker, VISITOR)]:
        friend = max(others, key=mind.warmth)
        leaning = -0.2 * mind.warmth(owner) - 0.1 * (secret.speaker == owner)
        moves.weigh(mind, moves.call(mind, "betray", friend, secret.id), leaning, owner)


def _compare(mind: Mind, memory: Memory, words: str) -> None:
    """With the nearest of what they know at first hand."""
    own = mind.recall(words, 2, lambda each: each.kind in ("seed", "observation") and not each.secret, True)
    known = [
        *(fact.text for fact in sheet.first_hand(mind)),
        *(sheet.of_memory(mind, each).text for each, _ in own),
    ]
    nearest = sorted(dict.fromkeys(known), key=lambda fact: -mind.likeness(words, fact))[:2]
    disputable = small_talk.subject_of(mind, words) not in small_talk.BEYOND_DISPUTE
    if disputable and mind.likeness(words, nearest[0]) >= BEARING:
        _ask_if_conflict(mind, memory, " ".join(nearest), words)
    else:
        _judge(mind, memory, mind.name)


def check(mind: Mind, thing: Address) -> None:
    """They have in sight an object that they were told about."""
    claim = mind.stream.get(mind.state.claims.pop(thing))
    if claim and thing not in mind.world.state.unsettled:
        seen = mind.language.text("memories.as_usual", thing=short_name(thing))
        _ask_if_conflict(mind, claim, seen, claim.gist or claim.text, seen=seen)


def _ask_if_conflict(mind: Mind, memory: Memory, known: str, words: str, seen: str = "") -> None:
    prompt = CONFLICT.prompt(mind, CONFLICT.text(mind, known=known[:400], text=words[:300]))
    mind.ask(CONFLICT, prompt, 0, Priority.VISITOR, (), memory=memory.id, words=words, seen=seen)


class _OfAMemory(Judgement[str]):
    def holds(self, mind: Mind, question: Question) -> bool:
        return mind.stream.get(question.about["memory"]) is not None

    def decide(self, mind: Mind, question: Question, odds: Odds) -> str:
        """Empty unless a label that changes something has the odds that it needs."""
        needed = self.needed(question)
        return next((label for label in needed if odds.get(label, 0) >= needed[label]), "")

    def needed(self, question: Question) -> dict[str, float]:
        return SURE

    @staticmethod
    def memory(mind: Mind, question: Question) -> Memory:
        memory = mind.stream.get(question.about["memory"])
        assert memory
        return memory


class Slant(_OfAMemory):
    """Whether words speak ill or well of someone."""

    name = head = "slant"

    def needed(self, question: Question) -> dict[str, float]:
        of_them = question.about["people"][0] == question.about["listener"]
        return SURE_OF_SLUR if of_them and not question.about["author"] else SURE

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        memory, (person, *others) = self.memory(mind, question), question.about["people"]
        listener = question.about["listener"]
        if not answer:
            _ask_slant(mind, memory, others, question.about)
            return
        memory = replace(memory, about=person, slant=1 if answer == "good" else -1)
        amend(mind, memory)
        if person == listener == mind.name and answer == "ill":
            blame(mind, memory, question.about["author"])
        else:
            _judge(mind, memory, listener)


class Impression(Slant):
    """A thought about someone colours the opinion of them. An insight may lead to a move at once."""

    name = "impression"

    def needed(self, question: Question) -> dict[str, float]:
        return SURE_OF_THOUGHT

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        thought, (person,) = self.memory(mind, question), question.about["people"]
        answer = answer or question.about.get("slant", "")
        if thought.kind == "reflection":
            if answer:
                opinions.feel(mind, person, "insight", thought.id, 1 if answer == "good" else -1)
            moves.think_of(mind, person, thought.id)
        elif answer:
            opinions.feel(mind, person, "fondness" if answer == "good" else "wronged", thought.id)
            mind.state.unreflected += mind.tuning.reflection_threshold


class Conflict(_OfAMemory):
    """No instinct is good enough at this, so it always goes to the model."""

    name = "conflict"

    def fall_back(self, mind: Mind, question: Question) -> str:
        """With none, an object that is as usual belies only a claim that something was wrong with it."""
        natures = (
            mind.commons.instincts.odds("nature", question.about["words"]) if question.about["seen"] else {}
        )
        return "untrue" if judging.nature(mind.language, likeliest(natures, "plain")).work else ""

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        claim, seen = self.memory(mind, question), question.about["seen"]
        if answer == "untrue" and seen:
            notice(mind, "contradiction", claim.speaker, seen, source=claim.source)
            _find_out(mind, claim)
        elif answer == "untrue":  # anyone can be mistaken, so this costs no trust
            _doubt(mind, claim, "deny")
        elif not seen:
            _judge(mind, claim, mind.name)


SLANT = Slant()
IMPRESSION = Impression()
CONFLICT = Conflict()
