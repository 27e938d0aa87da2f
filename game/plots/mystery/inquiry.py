"""Giving a statement, and holding to it or changing it. Its words are fixed, so no model adds evidence."""

from collections.abc import Iterator
from dataclasses import replace

from game.base.words import listing
from game.behaviours.secrets import BETRAY
from game.behaviours.trade import DELIGHTED, UNIMPRESSED
from game.dialogue.act import Destination
from game.dialogue.hooks import FACTS
from game.dialogue.talk import queue_reply
from game.dialogue.verb import Manner, Verb
from game.mind import choices
from game.mind.resident import Mind
from game.plots.mystery.case import Case, Crime, Story
from game.plots.mystery.evidence import contradicts
from game.world.events import VISITOR, Stated, Suspected
from game.world.town import OUTDOORS, Address, building

CANDOUR = 0.15  # the openness that a witness needs to name anyone
WHIM = 0.15  # the most that chance adds to that
COAXED = 0.2  # what a present adds, even one that does not please
PREJUDICE = 0.3  # how far dislike counts against chance, in whom someone suspects

INQUIRE = Verb("inquire", weight=4)
ALIBI = Verb("alibi", exact=True)
TESTIFY = Verb("testify", exact=True)
WITHHOLD = Verb("withhold", exact=True)
MAINTAIN = Verb("maintain", exact=True)
RECANT = Verb("recant", exact=True, manner=Manner.HUSHED)
QUESTIONING = (INQUIRE, ALIBI, TESTIFY, WITHHOLD, MAINTAIN, RECANT)


def complain(victim: Mind, case: Case, crime: Crime) -> None:
    """The victim says what happened, and names the suspects. Whom they name first is only a hunch."""
    say, hunch = victim.language.text, _hunch(victim, case, crime)
    others = listing([name for name in case.suspects if name != hunch])
    queue_reply(victim, TESTIFY, crime.describe(victim, "loss"))
    queue_reply(victim, TESTIFY, say("inquiry.suspects", person=hunch, people=others), person=hunch)
    victim.world.emit(Suspected(victim.name, to=tuple(case.suspects)))
    if crime.whereabouts[victim.name] == crime.place:
        queue_reply(victim, TESTIFY, say("inquiry.back_turned"))
    else:
        testify(victim, case, crime)


def guess(mind: Mind, case: Case, crime: Crime) -> None:
    """They say whom they suspect, and why."""
    hunch = _hunch(mind, case, crime)
    key = "inquiry.dislike" if mind.warmth(hunch) < 0 else "inquiry.hunch"
    queue_reply(mind, TESTIFY, mind.language.text(key, person=hunch), person=hunch)


def testify(mind: Mind, case: Case, crime: Crime) -> None:
    story = _story(mind, case, crime)
    queue_reply(mind, ALIBI, _alibi(mind, crime, story.place), Destination(story.place))
    _name_company(mind, case, crime)


def face_word(mind: Mind, case: Case, crime: Crime, witness: str) -> None:
    """The visitor says that a witness has spoken of them. It counts only if the witness really has."""
    word = case.statements.get(witness)
    if word and _is_lying(mind, case) and contradicts(word, case.statements[mind.name]):
        _recant(mind, case, crime, word.place if mind.name in word.to else None)
    else:
        key = "borne_out" if word and _bears_out(word, case.statements[mind.name]) else "maintain"
        _maintain(mind, case, crime, key, person=mind.commons.by_first_names(witness))


def face_traces(mind: Mind, case: Case, crime: Crime) -> None:
    """The visitor shows what they found at the scene. It counts only if it fits no other suspect."""
    fitting = case.fitting(case.traces_found)
    if fitting == [mind.name] and _is_lying(mind, case):
        _recant(mind, case, crime, crime.place)
    else:
        _maintain(mind, case, crime, "not_only_mine" if mind.name in fitting else "not_mine")


def is_caught_out(case: Case, crime: Crime, name: str) -> bool:
    """Whether they have changed their story, or the visitor has something that contradicts it."""
    if not (story := case.statements.get(name)):
        return False
    by_traces = story.place != crime.place and case.fitting(case.traces_found) == [name]
    return bool(story.text) or by_traces or any(contradicts(word, story) for word in case.statements.values())


@FACTS.add
def keep_to_the_story(mind: Mind) -> Iterator[tuple[str, dict[str, str]]]:
    """It is on their sheet, so that the model has it if a free reply strays near the case."""
    case = mind.commons.state(Case)
    if crime := case.unsolved(mind.now):
        yield "memory", {"text": _alibi(mind, crime, _story(mind, case, crime).place)}


def _hunch(mind: Mind, case: Case, crime: Crime) -> str:
    others = [name for name in case.suspects if name != mind.name] or [crime.victim]
    return max(others, key=lambda name: crime.chance(mind, name) - PREJUDICE * mind.warmth(name))


def _story(mind: Mind, case: Case, crime: Crime) -> Story:
    """Someone who has moved to town since was at none of its places."""
    suspect = case.suspects.get(mind.name)
    return suspect.stories[0] if suspect else Story(crime.whereabouts.get(mind.name, OUTDOORS))


def _is_lying(mind: Mind, case: Case) -> bool:
    return mind.name in case.suspects and case.suspects[mind.name].is_lying


def _bears_out(word: Stated, story: Stated) -> bool:
    return story.who in word.to and word.place == story.place


def _maintain(mind: Mind, case: Case, crime: Crime, key: str, person: str = "") -> None:
    """A liar and an honest person put it in the same words."""
    place = _story(mind, case, crime).place
    words = mind.language.text(f"inquiry.{key}", person=person, place=_called(mind, place))
    queue_reply(mind, MAINTAIN, words, Destination(place))


def _recant(mind: Mind, case: Case, crime: Crime, placed_at: Address | None) -> None:
    """They go on to their next story, or straight to the truth if the evidence shows where they were."""
    stories = case.suspects[mind.name].stories
    del stories[: -1 if placed_at else 1]
    words = mind.language.text(
        "inquiry.recant", place=_called(mind, stories[0].place), excuse=stories[0].excuse
    )
    queue_reply(mind, RECANT, words, Destination(stories[0].place))
    _name_company(mind, case, crime)


def _name_company(mind: Mind, case: Case, crime: Crime) -> None:
    """They say whom they saw, which completes their statement."""
    say, story, suspect = mind.language.text, _story(mind, case, crime), case.suspects.get(mind.name)
    seen = [] if _is_lying(mind, case) else _company(mind, case, crime, story)
    signs = suspect.signs if suspect else ()
    stated = Stated(mind.name, story.place, to=tuple(seen), text=story.excuse, signs=signs)
    if story.place != OUTDOORS and not (story.excuse or _would_talk(mind)):
        stated = replace(stated, to=(), guarded=True)
        queue_reply(mind, WITHHOLD)
    else:
        key = "saw" if seen else "alone" if _is_home_alone(mind, case, crime, story) else "saw_nobody"
        queue_reply(mind, TESTIFY, say(f"inquiry.{key}", people=listing(seen)), Destination(story.place))
    case.statements[mind.name] = mind.world.emit(stated)


def _is_home_alone(mind: Mind, case: Case, crime: Crime, story: Story) -> bool:
    """Other suspects are left out, so that a liar puts it as an honest person would."""
    there = {name for name, place in crime.whereabouts.items() if place == story.place}
    return story.place == building(mind.persona.home) and there <= {mind.name, *case.suspects}


def _company(mind: Mind, case: Case, crime: Crime, story: Story) -> list[str]:
    """All of the suspects who were there. One who has lied also names someone who can vouch for them."""
    there = [name for name, place in crime.whereabouts.items() if place == story.place != OUTDOORS]
    others = [name for name in there if name != mind.name]
    seen = [name for name in others if name in (*case.suspects, crime.victim)]
    return seen + [name for name in others if name not in seen and story.excuse][:1]


def _alibi(mind: Mind, crime: Crime, place: Address) -> str:
    """Each keeps to one way of putting it, which says nothing of their guilt."""
    language, key = mind.language, "inquiry.there" if place == crime.place else "inquiry.elsewhere"
    index = int(crime.chance(mind, key) * len(language[key]))
    fields = {
        "place": _called(mind, place),
        "scene": _called(mind, crime.place),
        "time": language.time(crime.tick),
    }
    return language.filled(language[key][index], **fields)


def _called(mind: Mind, place: Address) -> str:
    return (
        str(mind.language["places.home"])
        if place == building(mind.persona.home)
        else mind.language.place(place)
    )


def _would_talk(mind: Mind) -> bool:
    """A gossip needs less coaxing. Any present loosens a tongue."""
    presents = len(mind.bonds[VISITOR].of(DELIGHTED, UNIMPRESSED)) if VISITOR in mind.bonds else 0
    nature = choices.temper(mind, BETRAY.name) / 2 + WHIM * mind.chance("candour", 0)
    return mind.trust(VISITOR) + mind.warmth(VISITOR) / 2 + nature + COAXED * presents >= CANDOUR
