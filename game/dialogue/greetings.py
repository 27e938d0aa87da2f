"""How a resident opens a talk that the visitor has begun: at once, and then with what they remember."""

from game.dialogue import sheet
from game.dialogue.act import Act, Claim
from game.dialogue.verbs import GREET, REMINISCE
from game.mind.goals import COLD
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.world.clock import HOUR
from game.world.events import VISITOR

APART = HOUR  # since their last talk, after which there is something to look back on
OPENERS = (GREET, REMINISCE)


def greeting(mind: Mind) -> list[Act]:
    """Their opening lines, of which the first needs no model."""
    acts = [Act(GREET, mind.name, VISITOR, Claim(_hello(mind)))]
    if memory := _last_time(mind):
        acts.append(
            Act(REMINISCE, mind.name, VISITOR, Claim(sheet.of_memory(mind, memory).text, memory=memory.id))
        )
    return acts


def _hello(mind: Mind) -> str:
    ways, own = mind.language["greetings"], mind.persona.sayings[:1]
    if mind.warmth(VISITOR) < COLD:
        choices = ways["cold"]
    elif VISITOR not in mind.relationships.met:
        choices = own or ways["first"]
    elif mind.now - mind.relationships.met[VISITOR] < APART:
        choices = ways["soon"]
    else:
        choices = [*own, *ways["again"]]
    words: str = mind.pick("greeting", choices)
    return words if words in own else words.format(to=mind.first_name_of(VISITOR))


def _last_time(mind: Mind) -> Memory | None:
    """What matters most of their last talk with the visitor, or of what they have learnt since."""
    met = mind.relationships.met.get(VISITOR)
    if met is None or mind.now - met < APART:
        return None
    recent = (each for each in sheet.of_visitor(mind) if each.tick > met - APART and not each.secret)
    return max(recent, key=lambda each: (each.importance, each.id), default=None)
