"""Whether an event carries out one of a favour's tasks."""

from game.behaviours.gatherings.attending import Attend, coming_up
from game.behaviours.gatherings.invitations import INVITE
from game.behaviours.hearsay import HEARD_GOOD
from game.behaviours.quarrels import APOLOGISE
from game.dialogue.requests import Request
from game.dialogue.verb import Verb
from game.dialogue.verbs import CHAT, TELL
from game.mind import ties
from game.plots.favours.favour import Favour
from game.sim.simulation import Simulation
from game.world.events import VISITOR, BondChanged, Event, Gave, Intended, ObjectChanged, Said
from game.world.tasks import Task

ALIKE = 0.4  # the likeness to a plea from which a line passes it on


def is_done_by(sim: Simulation, favour: Favour, task: Task, event: Event) -> bool:
    match task.kind, event:
        case _, Said() if event.who == VISITOR:
            return _is_said(sim, favour, task, event)
        case "word", BondChanged(who=task.person, cause=HEARD_GOOD.name) if event.to == (favour.asker,):
            heard = sim.minds[task.person].stream.get(event.memory)
            return heard is not None and heard.speaker == VISITOR
        case "guest", Intended(verb=Attend.name, start=favour.start) if event.who != favour.asker:
            return any(
                (each.asker, each.start) == (VISITOR, favour.start)
                for each in coming_up(sim.minds[event.who])
            )
        case "buy" | "bring", Gave():
            return event.item == task.item and event.to == (task.person or VISITOR,)
        case "change", ObjectChanged() if event.who == VISITOR:
            return event.usable is None or bool(event.nature)  # and was not merely used
        case "mend", ObjectChanged(object=task.thing) if event.who == VISITOR:
            return bool(event.usable) and task.thing not in sim.world.state.unsettled
    return False


def _is_said(sim: Simulation, favour: Favour, task: Task, line: Said) -> bool:
    verb, to_them = sim.rulebook.instances(Verb)[line.verb], line.listener == task.person
    match task.kind:
        case "talk":
            return to_them
        case "report":
            return to_them and verb in (TELL, CHAT, INVITE)
        case "recruit" if to_them and line.person == favour.asker:
            asks = sim.language.mentions("words.help", ties.affirmed(sim.language, line.text))
            return asks or sim.minds[line.listener].likeness(line.text, favour.plea) >= ALIKE
        case "ask":
            return isinstance(verb, Request) or verb is INVITE
        case "apology":
            sorry = verb is APOLOGISE or sim.language.mentions("words.sorry", line.text)
            return to_them and sorry and line.person == favour.asker
    return False
