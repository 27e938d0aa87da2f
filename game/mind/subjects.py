"""What everyone gets asked: about their day, their news, their people and their town.

Such a question shares no words with its answer, so retrieval would not find it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from game.mind import bonds, occasions, schedule, spatial, telling, topics
from game.mind.dates import day_phrase, read_day, read_when
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.state import Block
from game.words import as_sentence, listing, overlap, sentences, words
from game.world.clock import HOUR, midnight, spoken
from game.world.events import VISITOR

HOW_ARE_YOU = re.compile(
    r"how(?: are|['’]s| is| have) (?:you(?: doing| been)?|it going|your day going|things|life)"
    r"\b(?: today)?\W*$",
    re.IGNORECASE,
)
_WHERE_OR_WHEN = re.compile(
    r"\b(?:where|when|what time)(?: (?:is|does|and|or)\b|['’]s (?:it|the)|\W*$)", re.IGNORECASE
)
_WHETHER = re.compile(
    r"\b(?:(?:you|not) (?:going|coming)(?: to (?:the|it|his|her|their|\w+['’]s)\b|\W*$|\?)|why not"
    r"|(?:see you|you be) (?:at|there)\b)",
    re.IGNORECASE,
)
_WHO_ELSE = re.compile(r"\bwho(?: else)?(?: is|['’]s| will be) (?:coming|going|there|invited)", re.IGNORECASE)
_CAN_ONE = r"(?:(?:can|could|do|does|should) (?:I|we|one|people|a \w+)|I can)"
_MEAL = re.compile(r"\b(?:have|eat) (?:breakfast|lunch|dinner|supper)\b")
_RELATIVES = {
    "kids children": ("son", "daughter"),
    "married single wife husband boyfriend girlfriend partner": ("wife", "husband", "partner"),
}


@dataclass(frozen=True)
class Asked:
    mind: Mind
    text: str  # the question
    context: str  # the talk so far
    hide: frozenset[str]
    untold: Callable[[Memory], bool]  # fit to be told, and not yet in this talk


Answer = Memory | str  # empty if they have none


def answer_to(asked: Asked) -> Answer:
    if particular := _occasion(asked) or _hour(asked):
        return particular
    found = (
        answer(asked)
        for question in reversed(sentences(asked.text))
        for pattern, answer in _SUBJECTS
        if re.search(rf"\b(?:{pattern})", question, re.IGNORECASE)
        and not asked.mind.commons.named_in(question)
    )
    return next(filter(None, found), "")


def _occasion(asked: Asked) -> str:
    """Where and when the gathering is that is being talked of, or whether they are going."""
    mind = asked.mind
    live = (
        each for each in mind.state.occasions if each.end > mind.now and not (each.moved or each.called_off)
    )
    known = (
        each for each in live if (memory := mind.stream.get(each.memory)) and memory.kind not in asked.hide
    )
    spoken_of = words(re.sub(r"(?i)\bof course\b", "", asked.context))
    by_noun = {words(each.what)[-1]: each for each in known}
    occasion = next((by_noun[word] for word in reversed(spoken_of) if word in by_noun), None)
    if occasion is None or not (occasion.public or occasion.host == VISITOR):
        return ""
    what = occasions.definite(occasion.what)
    if _WHERE_OR_WHEN.search(asked.text):
        return f"It is {occasions.when_and_where(occasion, mind.now)}."
    if _WHO_ELSE.search(asked.text):
        told = [name for name, stories in mind.state.shared.items() if occasion.story in stories]
        known_to = [name.split()[0] for name in told if name in mind.state.bonds and name != VISITOR][:3]
        return f"I only know that word has reached {listing(known_to)}." if known_to else "I don't know yet."
    if _WHETHER.search(asked.text) and occasion.host != mind.name and occasion.going is not None:
        return f"Yes, I am going to {what}." if occasion.going else as_sentence(f"No, {occasion.reason}")
    return ""


def _hour(asked: Asked) -> str:
    mind, when = asked.mind, read_when(asked.text, asked.mind.now)
    about_them = when and "?" in asked.text and "you" in words(asked.text) and "plan" not in asked.hide
    if not (when and about_them and (block := schedule.block_at(mind, when[0]))):
        return ""
    tense = "will" if when[0] > mind.now else "went to"
    day = day_phrase(when[0], mind.now)
    return as_sentence(f"{day} at {spoken(when[0])} I {tense} {_with_place(block)}")


def _past(asked: Asked) -> str:
    mind = asked.mind
    day = read_day(asked.text, mind.now) or schedule.day_of(mind, mind.now)
    done = [block for block in schedule.today(mind, day) if block.start < mind.now]
    return _account(asked, f"{day_phrase(day, mind.now).capitalize()} I went to", done)


def _plans(asked: Asked) -> Answer:
    mind, day = asked.mind, read_day(asked.text, asked.mind.now) or midnight(asked.mind.now)
    if day != midnight(mind.now):
        promised = (
            each.memory for each in mind.state.occasions if each.going and midnight(each.start) == day
        )
        return _first(asked, [memory for id in promised if (memory := mind.stream.get(id))]) or (
            f"I have nothing special planned for {day_phrase(day, mind.now).removeprefix('on ')}."
        )
    since = max(mind.now, day + 18 * HOUR * bool({"tonight", "evening"} & set(words(asked.text))))
    return _account(asked, "Later I will", [block for block in mind.state.plan if block.end > since])


def _account(asked: Asked, opening: str, blocks: list[Block]) -> str:
    doings = list(dict.fromkeys(block.text for block in blocks if block.notable))[:3]
    return f"{opening} {listing(doings)}." if doings and "plan" not in asked.hide else ""


def _with_place(block: Block) -> str:
    return block.text + ("" if " at " in block.text else f" at {spatial.place_name(block.place)}")


def _town_news(asked: Asked) -> Answer:
    mind = asked.mind
    ahead = [
        each.memory for each in mind.state.occasions if each.public and each.end > mind.now and not each.moved
    ]
    news = [memory for id in ahead if (memory := mind.stream.get(id))] + mind.aims
    gossip = [memory for memory in topics.news_for(mind, VISITOR) if memory.kind != "seed"]
    gossip.sort(key=lambda memory: -memory.importance)
    return _first(asked, news + gossip) or "I haven't heard any other news."


def _own_news(asked: Asked) -> Answer:
    own = [memory for memory in asked.mind.stream.memories if memory.kind == "seed"]
    return _first(asked, asked.mind.aims + [memory for memory in own if topics.is_under_way(memory.gist)])


def _first(asked: Asked, memories: list[Memory]) -> Answer:
    return next(filter(asked.untold, memories), "")


def _source(asked: Asked) -> str:
    """Who told them what they last spoke of."""
    mind = asked.mind
    news = [memory for memory in mind.stream.memories if memory.gist and memory.kind not in asked.hide]
    for sentence in reversed(sentences(asked.context)):
        best = max(news, key=lambda memory: overlap(memory.gist, sentence), default=None)
        if best and overlap(best.gist, sentence) >= 0.4:
            if best.kind != "heard":
                return "Nobody had to tell me."
            return f"{'You' if best.speaker == VISITOR else mind.name_of(best.speaker)} told me so."
    return ""


def _now(asked: Asked) -> str:
    return f"I'm {asked.mind.body.doing or 'on my way somewhere'}."


def _self(asked: Asked) -> str:
    about = topics.self_description(asked.mind)
    return about if about.startswith("I'm ") else ""


def _pastimes(asked: Asked) -> str:
    habits = [habit.text for habit in asked.mind.persona.routine if not _MEAL.search(habit.text)][-2:]
    return f"I like to {listing(habits)}." if habits else ""


def _family(asked: Asked) -> Answer:
    mind, said = asked.mind, set(words(asked.text))
    ties = next((ties for named, ties in _RELATIVES.items() if said & set(named.split())), bonds.KIN)
    if "seed" in asked.hide:
        return ""
    if kin := [
        f"my {tie} {name.split()[0]}"
        for name in mind.state.bonds
        if (tie := bonds.tie_to(mind, name)) in ties
    ]:
        return f"There's {listing(kin)}."
    own = (memory for memory in mind.stream.memories if memory.kind == "seed" and memory.gist)
    spoken_of = [
        memory for memory in own if re.search(rf"(?i)\b(?:my|our) (?:{'|'.join(ties)})\b", memory.text)
    ]
    return _first(asked, spoken_of) or "Not here in town, no."


def _friends(asked: Asked) -> str:
    mind = asked.mind
    others = [
        name for name in mind.state.bonds if name != VISITOR and bonds.tie_to(mind, name) not in bonds.KIN
    ]
    best = sorted(others, key=lambda name: -mind.warmth(name))[:1]
    return "" if "seed" in asked.hide else "".join(telling.of_people(mind, best))


def _directions(asked: Asked) -> str:
    wanted = re.split(rf"(?i)\b(?:{_CAN_ONE}|place|spot)\b", asked.text)[-1]
    venue = spatial.venue_for(asked.mind, wanted)
    return f"Try {venue} for that." if venue else ""


_SUBJECTS: tuple[tuple[str, Callable[[Asked], Answer]], ...] = (
    (r"what did you do|what have you been (?:doing|up to)|how (?:was|has) your (?:day|morning)", _past),
    (r"(?:any|your) plans|(?:doing|up to) (?:later|today|tonight|tomorrow|this)|your schedule", _plans),
    (r"(?:any|the|some|latest) (?:\w+ )?(?:news|gossip|rumou?rs|events)|heard any", _town_news),
    (r"what(?:['’]s| is) (?:new|going on|happening|coming up)(?! (?:at|in|with) the\b)", _town_news),
    (r"anything (?:new|interesting|exciting|fun|going on|happening)", _town_news),
    (r"who (?:told|invited) you|(?:how|where) d\w+ you (?:hear|know)(?: that| it| this)?\W*$", _source),
    (HOW_ARE_YOU.pattern, _own_news),
    (r"what\b.{,12} working on|keep(?:s|ing) you busy|on your mind|thinking about\W*$", _own_news),
    (r"what are you (?:doing|up to)(?: here| now| right now)?\W*$", _now),
    (r"(?:what['’]s up|you busy)\W*$", _now),
    (r"for fun|hobb(?:y|ies)|(?:spare|free) time|to relax", _pastimes),
    (r"what (?:do )?you do(?: (?:a?round |in )?(?:here|town)| for (?:a living|work))?\W*$", _self),
    (r"who are you\W*$|about yourself", _self),
    (r"(?:your|any|a) (?:family|kids|children|wife|husband|(?:boy|girl)friend|partner)\W*$", _family),
    (r"you (?:married|single|(?:have|got) (?:any |a )?(?:family|kids|children))", _family),
    (r"(?:your|you (?:got |have )?any) (?:best |closest )?friends?(?: here)?\W*$|who should I", _friends),
    (
        rf"where {_CAN_ONE}|(?:good|best) (?:place|spot) (?:to|for)",
        _directions,
    ),
)
