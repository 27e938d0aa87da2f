"""What a speaker has to go on: the memories and the people that bear on what was said."""

from collections.abc import Callable

from game.llm.question import Recalled
from game.mind import bonds, occasions
from game.mind.dates import read_period
from game.mind.hearsay import recount
from game.mind.knowing import is_question
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.words import keywords, overlap

CANDIDATES = 60
# The least cosine of a memory that bears on a question, and of one that speaks to the very point.
BEARING, TELLING = 0.25, 0.45
HEARSAY = 0.1  # more for what concerns someone else, which a small model takes for its own


def recall_for(mind: Mind, cue: str, fit: Callable[[Memory], bool]) -> list[tuple[Memory, Recalled]]:
    """What best fits the words, however old or slight, and beside it what is most on their mind."""
    dated = read_period(cue, mind.now) is not None and is_question(cue)

    def tellable(memory: Memory) -> bool:
        if not fit(memory) or memory.kind == "plan":
            return False
        if mind.commons.faculties.retrieval:
            return True
        if memory.kind == "seed" and dated:  # it bears the story's first date, but did not happen then
            return overlap(cue, memory.text) > 0 or memory.id in mind.state.aims
        return bool(memory.gist) or memory.kind == "reflection" or dated or overlap(cue, memory.text) > 0.5

    count = mind.tuning.retrieved if mind.deep else min(3 if dated else 2, mind.tuning.retrieved)
    ranked = mind.recall(cue, CANDIDATES, tellable)
    fitting = sorted(ranked, key=lambda each: -each[1].relevance)[: (count + 1) // 2]
    shown = fitting + ranked
    if not (mind.deep or dated or mind.commons.faculties.retrieval):  # a small model works in all it is shown
        least = BEARING if is_question(cue) else TELLING
        shown = [each for each in fitting if bears_on(mind, cue, each[0], least)]
        shown += [each for each in ranked[:count] if bears_on(mind, cue, each[0], TELLING)]
    return sorted(list(dict.fromkeys(shown))[:count], key=lambda each: each[0].id)


def invitation_to(mind: Mind, matter: str, fit: Callable[[Memory], bool]) -> list[tuple[Memory, Recalled]]:
    """How they heard of a gathering that is asked about. An evening spent there would crowd that out."""
    told = {each.memory for each in mind.state.occasions}

    def quoted(memory: Memory) -> bool:
        return memory.id in told and fit(memory) and overlap(matter, of_memory(mind, memory)) > 0.5

    return mind.recall(matter, 1, quoted) if told and len(keywords(matter)) > 2 else []


def bears_on(mind: Mind, cue: str, memory: Memory, least: float) -> bool:
    least += HEARSAY * (memory.kind == "heard" or bool(memory.people))
    return overlap(cue, memory.gist or memory.text) > 0.5 or mind.closeness(cue, [memory]) >= least


def of_memory(mind: Mind, memory: Memory) -> str:
    for occasion in mind.state.occasions:
        if occasion.story == memory.story and not occasion.moved:
            undecided = occasion.host == mind.name or occasion.going is None or occasion.end <= mind.now
            verdict = "" if undecided else " I am going." if occasion.going else " I am not going."
            return occasions.describe(mind, occasion) + verdict
    return recount(memory, mind.now)


def of_people(mind: Mind, names: list[str]) -> list[str]:
    return [f"{name} is {bonds.describe(mind, name)}." for name in names if name in mind.state.bonds]
