"""What a resident knows to be true of themselves, and so does not deny."""

from dataclasses import field

from game.base.words import keywords, words
from game.dialogue.act import Act
from game.dialogue.hooks import SPEAKS
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.mind.state import State
from game.world.events import Said

KEPT = 200  # stories, of which far fewer are going round at a time
OPENING = 2  # words, among which a memory of their own doing has its "I"


class TrueStories(State):
    """Ill news that began with someone who saw or suffered it. Whoever did it was there too."""

    name = "witnessed"
    stories: list[int] = field(default_factory=list)


@SPEAKS.add
def note_a_true_story(mind: Mind, act: Act, line: Said, deed: int | None) -> None:
    claim, true = act.claim, mind.commons.state(TrueStories)
    if claim.slant < 0 and claim.story and claim.story not in true.stories:
        behind = (each for each in map(mind.stream.get, line.memories) if each)
        told = (each for each in behind if claim.story in (each.id, each.story))
        if any(each.kind == "observation" or each.speaker == claim.person for each in told):
            true.stories = [*true.stories, claim.story][-KEPT:]


def knows_it_is_true(mind: Mind, story: int | None, charge: str, framing: str = "") -> bool:
    """`framing` is any words in the charge that are not a part of it."""
    if story in mind.commons.state(TrueStories).stories:
        return True
    beside_the_point = keywords(" ".join([framing, mind.name, *mind.world.town.buildings]))
    alleged = keywords(mind.commons.by_first_names(charge)) - beside_the_point
    for memory in filter(lambda each: _is_own_doing(mind, each), mind.stream.memories):
        if alleged <= keywords(memory.text) and _is_denied(mind, memory.text) == _is_denied(mind, charge):
            # "I caught a thief" has all of "You are a thief", but most of it is something else.
            done = keywords(mind.commons.by_first_names(memory.text)) - beside_the_point
            if 2 * len(alleged) > len(done) > 0:
                return True
    return False


def _is_own_doing(mind: Mind, memory: Memory) -> bool:
    opening = " ".join(words(memory.text)[:OPENING])
    return memory.kind in ("seed", "observation") and mind.language.mentions_exactly("words.doer", opening)


def _is_denied(mind: Mind, text: str) -> bool:
    return mind.language.mentions_exactly("words.negatives", text)
