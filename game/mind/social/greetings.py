"""How a resident opens a talk that the visitor has begun: at once, and then with what they remember."""

from game.mind.memory.record import Memory
from game.mind.prompting import sheet
from game.mind.resident import Mind
from game.mind.social import opinions
from game.mind.social.acts import Act
from game.world.clock import HOUR
from game.world.events import VISITOR

APART = HOUR  # since their last talk, after which there is something to look back on
OPENERS = ("greet", "reminisce")


def greeting(mind: Mind) -> list[Act]:
    """The first needs no model."""
    acts = [Act("greet", mind.name, VISITOR, _hello(mind))]
    if memory := _last_time(mind):
        acts.append(
            Act("reminisce", mind.name, VISITOR, sheet.of_memory(mind, memory).text, memory=memory.id)
        )
    return acts


def _hello(mind: Mind) -> str:
    ways, own = mind.language["greetings"], mind.persona.sayings[:1]
    if mind.warmth(VISITOR) < opinions.COLD:
        choices = ways["cold"]
    elif VISITOR not in mind.state.met:
        choices = own or ways["first"]
    elif mind.now - mind.state.met[VISITOR] < APART:
        choices = ways["soon"]
    else:
        choices = [*own, *ways["again"]]
    words: str = mind.pick("greeting", choices)
    return words if words in own else words.format(to=mind.first_name_of(VISITOR))


def _last_time(mind: Mind) -> Memory | None:
    """What matters most of their last talk with the visitor, or of what they have learnt since."""
    met = mind.state.met.get(VISITOR)
    if met is None or mind.now - met < APART:
        return None
    recent = (each for each in sheet.of_visitor(mind) if each.tick > met - APART and not each.secret)
    return max(recent, key=lambda each: (each.importance, each.id), default=None)
