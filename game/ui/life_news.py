"""Notices about the visitor's requests and pockets, and about a case or a vote."""

from game.lab.wording import count
from game.ui import agenda
from game.ui.hud.notices import Tone
from game.ui.visit import Visit
from game.world.events import VISITOR, Event
from game.world.pockets import MONEY

News = tuple[str, Tone, str]  # with its topic


def life_news(visit: Visit, event: Event) -> News | None:
    details = event.details
    match event.kind:
        case "request":
            return _request(visit, event)
        case "give" if event.who != VISITOR and details["item"] != MONEY:
            return f"You put the {details['item']} in your pocket.", "good", ""
        case "verdict" if details["result"] == "innocent":
            return f"{event.who} is innocent. Word gets round, and everyone trusts you less.", "warning", ""
        case "result":
            return "The votes have been counted.", "news", ""
    return None


def _request(visit: Visit, request: Event) -> News | None:
    topic, steps = f"request {request.details['request']}", agenda.due_tasks(request)
    match request.details["status"]:
        case "asked" | "promised" if any(task.done for task in agenda.tasks_of(request)):
            visit.window.sound.play("chime")
            return f"That is done. Next: {steps[0].text}", "good", topic
        case "asked" | "promised":
            visit.pinned = (
                visit.pinned if visit.scene.content.scenario.has_goals else request.details["request"]
            )
            return f"In your journal: {request.text}.", "news", topic
        case "done":
            visit.window.sound.play("win")
            return (
                f"{request.who} is grateful, and pays you {count(request.details['pay'], 'coin')}.",
                "good",
                topic,
            )
        case "failed":
            return f"You have let {request.who} down: {request.text}.", "warning", topic
    return None
