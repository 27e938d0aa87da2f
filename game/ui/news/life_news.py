"""Notices about the visitor's requests and pockets, and about a case or a vote."""

from game.lab.reports.wording import count
from game.language.window import tr
from game.ui.hud.notices import Tone
from game.ui.play import agenda
from game.ui.play.visit import Visit
from game.world.events import VISITOR, Event
from game.world.pockets import MONEY

News = tuple[str, Tone, str]  # with its topic


def life_news(visit: Visit, event: Event) -> News | None:
    details = event.details
    match event.kind:
        case "request":
            return _request(visit, event)
        case "give" if event.who != VISITOR and details["item"] != MONEY:
            return tr("You put the {item} in your pocket.", item=details["item"]), "good", ""
        case "verdict" if details["result"] == "innocent":
            return (
                tr("{who} is innocent. Word gets round, and everyone trusts you less.", who=event.who),
                "warning",
                "",
            )
        case "result":
            return "The votes have been counted.", "news", ""
    return None


def _request(visit: Visit, request: Event) -> News | None:
    topic, steps = f"request {request.details['request']}", agenda.due_tasks(request)
    match request.details["status"]:
        case "asked" | "promised" if any(task.done for task in agenda.tasks_of(request)):
            visit.window.sound.play("chime")
            return tr("Good. Next: {text}", text=steps[0].text), "good", topic
        case "asked" | "promised":
            visit.pinned = (
                visit.pinned if visit.scene.content.scenario.has_goals else request.details["request"]
            )
            return tr("In your journal: {text}.", text=request.text), "news", topic
        case "done":
            visit.window.sound.play("win")
            return (
                tr(
                    "{who} is grateful, and pays you {count}.",
                    who=request.who,
                    count=count(request.details["pay"], "coin"),
                ),
                "good",
                topic,
            )
        case "failed":
            return (
                tr("You have let {who} down: {text}.", who=request.who, text=request.text),
                "warning",
                topic,
            )
    return None
