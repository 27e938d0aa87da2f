"""Reflection: insights drawn from memories, which cite them and become memories in their turn."""

from string import digits, punctuation

from rapidfuzz import fuzz

from game.base.text import one_line
from game.base.words import closed_up, is_question
from game.language.dates import redate
from game.llm.question import Reply
from game.mind.hooks import EVENING
from game.mind.importance import remember
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.query import Filed, Query, first_sentence
from game.mind.reflection import resolves
from game.mind.reflection.impressions import form_impression
from game.mind.resident import Mind
from game.questions.reading import Unusable
from game.world.clock import HOUR
from game.world.events import VISITOR, SummaryChanged

RECENT = 100  # records that a reflection starts from
EVIDENCE = 3  # the most that an insight is drawn from at light depth; a small model muddles more
NIGHTLY = {"light": 2, "full": 3}  # insights at the end of a day
MINUTES = 30


def is_due(mind: Mind) -> bool:
    return mind.thinking.unreflected >= mind.tuning.reflection_threshold or _day_is_ending(mind)


def after_visit(mind: Mind) -> None:
    """A newcomer who has had much to say is thought over."""
    told = (each for each in mind.stream.memories[-RECENT:] if each.speaker == VISITOR and _is_evidence(each))
    if sum(each.id > mind.thinking.reflected for each in told) >= EVIDENCE:
        mind.reflect_soon()


def _day_is_ending(mind: Mind) -> bool:
    """Even a quiet day is thought over once, so that tomorrow's plan knows what it held."""
    evening = schedule.day_of(mind, mind.now) + min(
        mind.persona.sleeps - HOUR, mind.persona.wakes + 13 * HOUR
    )
    return mind.thinking.reflected_at < evening <= mind.now


def reflect(mind: Mind) -> None:
    thinking = mind.thinking
    recent = [
        memory
        for memory in mind.stream.memories[-RECENT:]
        if memory.id > thinking.reflected and _is_evidence(memory)
    ]
    wanted = 1
    if _day_is_ending(mind):
        wanted = NIGHTLY[mind.commons.shared.depth]
        EVENING(mind)
    thinking.unreflected = 0.0
    thinking.reflected = mind.commons.shared.last_memory
    thinking.reflected_at = mind.now
    if not mind.tuning.reflection or mind.over_budget:
        return
    if own := mind.commons.faculties.reflection:
        for insight, cited in own(mind.name, mind.stream.memories):
            _conclude(mind, insight, cited)
        return
    subjects = [person] if (person := resolves.most_on_mind(mind)) else []
    if person and not _draw_insight(mind, mind.name_of(person), person):
        resolves.think_of(mind, person)
    recent.sort(key=lambda memory: (memory.kind == "seed" and memory not in mind.aims, -memory.importance))
    if mind.deep and len(recent) > 2:
        notes = "\n".join(memory.recounted(mind.language, mind.now) for memory in recent[:12])
        prompt = Ponder.primer(mind).write(
            notes[: 2 * mind.tuning.context_budget],
            opening=Ponder.wording(mind, "opening"),
            tokens=70,
            stop=("\n\n",),
        )
        Ponder(foci=[memory.text for memory in recent[:2]]).ask(mind, prompt, MINUTES)
        return
    # With little new to go on, the mind wanders back to old concerns.
    old = [memory for memory in mind.stream.memories if memory.is_own_affair and _is_evidence(memory)]
    old.sort(key=lambda memory: mind.chance(f"concern {memory.id}"))
    for focus in [*recent, *old]:
        subject, cue = _subject(mind, focus), focus.gist or focus.text
        if len(subjects) < wanted and subject not in subjects and _draw_insight(mind, cue, subject):
            subjects.append(subject)


def _is_evidence(memory: Memory) -> bool:
    """Worth drawing a conclusion from. An insight may be said aloud, so it rests on no secret."""
    substantial = bool(memory.gist) or memory.kind in ("seed", "reflection") or memory.importance >= 5
    return substantial and memory.kind not in ("plan", "summary") and not (memory.secret or memory.doubted)


def _draw_insight(mind: Mind, cue: str, subject: str | None = None) -> bool:
    """About a person, about themselves if `subject` is empty, or about anything.
    What the model is shown is the evidence, so a citation cannot be made up."""

    def fit(memory: Memory) -> bool:
        own = subject or memory.kind != "heard"  # what others say of themselves is no evidence about oneself
        return _is_evidence(memory) and (subject is None or (bool(own) and _subject(mind, memory) == subject))

    found = mind.recall(cue, mind.tuning.retrieved if subject is None else EVIDENCE if subject else 20, fit)
    if subject == "":
        found = sorted(found, key=lambda each: -each[1].relevance)[:2]
    found.sort(key=lambda each: each[0].id)
    cited = tuple(memory.id for memory, _ in found)
    if len(found) < 2 or any(memory.evidence == cited for memory in mind.stream.memories):
        return False
    notes = "\n".join(
        redate(mind.language, memory.gist or memory.text, memory.tick, mind.now) for memory, _ in found
    )[: mind.tuning.context_budget]
    openings = mind.language["insight.about_others" if subject != "" else "insight.about_self"]
    opening = " ".join(
        [mind.pick(f"insight {cue}", openings), *([mind.first_name_of(subject)] if subject else [])]
    )
    prompt = Insight.primer(mind).write(
        Insight.wording(mind, notes=notes), opening=closed_up(opening), tokens=32, temperature=0.4
    )
    recalled = [scores for _, scores in found]
    Insight(subject=subject).ask(mind, prompt, MINUTES, recalled=recalled, keeping=notes)
    return True


def _subject(mind: Mind, memory: Memory) -> str:
    """Whom a memory is about, which for hearsay is not always who told it."""
    named = [name for name in mind.commons.named_in(memory.gist or memory.text) if name != mind.name]
    return named[0] if named else VISITOR if VISITOR in memory.people else ""


class Ponder(Query[list[str]]):
    name = "ponder"
    foci: list[str]  # what they think about if the model raises no question

    def read(self, mind: Mind, question: Filed, reply: Reply) -> list[str]:
        asked = [
            one_line(line).lstrip(f"{digits}{punctuation} ")
            for line in reply.text.splitlines()
            if is_question(line.strip())
        ]
        if not any(asked):
            raise Unusable("it asks nothing")
        return [line for line in asked if line][:3]

    def fall_back(self, mind: Mind, question: Filed) -> list[str]:
        return self.foci

    def use(self, mind: Mind, question: Filed, answer: list[str]) -> None:
        for cue in answer:
            _draw_insight(mind, cue)


class Insight(Query[str]):
    name = "insight"
    attempts = 1  # nothing waits for an insight, and a second try mostly repeats the first
    subject: str | None

    def read(self, mind: Mind, question: Filed, reply: Reply) -> str:
        notes, insight = question.prompt.turns[-1], first_sentence(question, reply, longest=240)
        if not set(mind.commons.named_in(insight)) <= set(mind.commons.named_in(notes)):
            raise Unusable("it names someone who is not in its evidence")
        if mind.language.mentions_exactly("insight.not_own", insight):
            raise Unusable("it is not their own thought")
        if self.borrows(mind, insight, question) or any(
            fuzz.ratio(insight, note) > 90 for note in notes.splitlines()
        ):
            raise Unusable("it only copies")
        if reply.faithful is False:
            raise Unusable("it does not follow from its evidence")
        return insight

    def fall_back(self, mind: Mind, question: Filed) -> str:
        return ""  # an insight that the model did not have is not made up for it

    def use(self, mind: Mind, question: Filed, answer: str) -> None:
        if answer:
            _conclude(mind, answer, tuple(each.memory for each in question.recalled), self.subject)
        elif self.subject:
            resolves.think_of(mind, self.subject)


def _conclude(mind: Mind, insight: str, cited: tuple[int, ...], subject: str | None = None) -> None:
    """An insight about nobody else is about themselves, and goes into their self-summary."""
    evidence = [memory for each in cited if (memory := mind.stream.get(each))]
    weight = max((memory.importance for memory in evidence), default=5.0)
    memory = remember(mind, "reflection", insight, weight, evidence=cited)
    if (person := subject or next(iter(memory.people), "")) in mind.bonds:
        form_impression(mind, memory, person)
    elif not memory.people and not any(each.people for each in evidence):
        mind.thinking.outlook = insight
        mind.world.emit(SummaryChanged(mind.name, text=mind.summary))
