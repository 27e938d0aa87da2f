"""What a speaker has to go on: the memories, people and plans that bear on what was said."""

import re
from collections.abc import Callable

from game.llm.question import Recalled
from game.mind import bonds, occasions, schedule
from game.mind.dates import day_phrase, read_day, read_period, read_when
from game.mind.hearsay import recount
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.spatial import place_name
from game.mind.state import Block
from game.words import as_sentence, listing, overlap, words
from game.world.clock import spoken

CANDIDATES = 60
BEARING = 0.25  # the least cosine of a memory that bears on what was said
_ABOUT_NEWS = re.compile(r"\b(?:news?|going on|happening|coming up|gossip|events?|how are)\b", re.IGNORECASE)
_ABOUT_THE_PAST = re.compile(r"\b(?:did you do|you been (?:doing|up to)|was your day)\b", re.IGNORECASE)
_ABOUT_PLANS = re.compile(
    r"\b(?:plans?|up to|doing (?:later|today|tonight|tomorrow)|your day|schedule)\b", re.IGNORECASE
)


def recall_for(mind: Mind, cue: str, fit: Callable[[Memory], bool]) -> list[tuple[Memory, Recalled]]:
    """What best fits the words, however old or slight, and beside it what is most on their mind."""
    dated = read_period(cue, mind.now) is not None

    def tellable(memory: Memory) -> bool:
        if not fit(memory) or memory.kind == "plan":
            return False
        if memory.kind == "seed":  # it bears the story's first date, but did not happen then
            return not dated or overlap(cue, memory.text) > 0 or memory.id in mind.state.aims
        return bool(memory.gist) or memory.kind == "reflection" or dated or overlap(cue, memory.text) >= 0.5

    count = mind.tuning.retrieved if mind.deep else min(3, mind.tuning.retrieved)
    ranked = mind.recall(cue, CANDIDATES, tellable)
    fitting = sorted(ranked, key=lambda each: -each[1].relevance)[: (count + 1) // 2]
    if mind.deep or dated:
        shown = fitting + ranked
    elif _ABOUT_NEWS.search(cue):
        shown = fitting[:1] + ranked[:1]
    else:  # a small model works in whatever it is shown
        shown = fitting[:1] + [each for each in ranked[:count] + fitting if _bears_on(mind, cue, each[0])]
    return sorted(list(dict.fromkeys(shown))[:count], key=lambda each: each[0].id)


def _bears_on(mind: Mind, cue: str, memory: Memory) -> bool:
    return overlap(cue, memory.gist) >= 0.5 or mind.closeness(cue, [memory]) >= BEARING


def of_memory(mind: Mind, memory: Memory) -> str:
    for occasion in mind.state.occasions:
        if occasion.story == memory.story and not occasion.moved:
            undecided = occasion.host == mind.name or occasion.going is None or occasion.end <= mind.now
            verdict = "" if undecided else " I am going." if occasion.going else " I am not going."
            return occasions.describe(mind, occasion) + verdict
    return recount(memory, mind.now)


def of_people(mind: Mind, text: str, hide: frozenset[str]) -> list[str]:
    named = [name for name in mind.commons.named_in(text) if name in mind.state.bonds and "seed" not in hide]
    return [f"{name} is {bonds.describe(mind, name)}." for name in named]


def of_plans(mind: Mind, text: str) -> list[str]:
    when = read_when(text, mind.now)
    if when and "you" in words(text) and (block := schedule.block_at(mind, when[0])):
        tense = "will" if when[0] > mind.now else "went to"
        where = "" if " at " in block.text else f" at {place_name(block.place)}"
        return [
            as_sentence(f"{day_phrase(when[0], mind.now)} at {spoken(when[0])} I {tense} {block.text}{where}")
        ]
    if _ABOUT_NEWS.search(text):
        ahead = (each for each in mind.state.occasions if each.public and each.end > mind.now)
        return [occasions.describe(mind, each) for each in ahead if not each.moved][:1]
    if _ABOUT_THE_PAST.search(text):
        day = read_day(text, mind.now) or schedule.day_of(mind, mind.now)
        done = [block for block in schedule.today(mind, day) if block.start < mind.now]
        return _account(f"{day_phrase(day, mind.now).capitalize()} I went to", done)
    if _ABOUT_PLANS.search(text):
        return _account("Later I will", [block for block in mind.state.plan if block.end > mind.now])
    return []


def _account(opening: str, blocks: list[Block]) -> list[str]:
    doings = list(dict.fromkeys(block.text for block in blocks if block.notable))[:4]
    return [f"{opening} {listing(doings)}."] if doings else []
