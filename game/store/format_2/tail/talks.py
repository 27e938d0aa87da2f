"""Who talked in a tail and what they shared, and the talks that were still going on at its end."""

from game.store.format_2.tail.log import Tail
from game.store.stored import VISITOR, Json


def fold(snapshot: Json, tail: Tail) -> None:
    books, states = snapshot["books"], {name: mind["state"] for name, mind in snapshot["minds"].items()}
    talks = {talk["id"]: talk for talk in books["talks"]}
    for event in tail.of("talk", "say", "part", "act"):
        details = event["details"]
        match event["kind"]:
            case "talk":
                id = books["last_talk"] = details["talk"]
                talks[id] = {"id": id, "speakers": event["to"], "lines": [], "last_word": event["tick"]}
                talks[id]["attended"] = False
            case "say":
                _share(states, event)
                if talk := talks.get(details.get("talk")):
                    line = {"who": event["who"], "text": event["text"], "hello": ""}
                    talk["lines"].append(
                        line | {key: details.get(key) for key in ("move", "story", "listener")}
                    )
                    talk["last_word"] = event["tick"]
            case "part":
                talks.pop(details["talk"], None)
                for name in states.keys() & event["to"]:
                    states[name]["talks_today"] += 1
                    states[name]["met"] |= {other: event["tick"] for other in event["to"] if other != name}
            case "act" if details["use"] == "sleeping" and event["who"] in states:
                states[event["who"]].update(talks_today=0, tokens_today=0)
    # The player has open the talk with whomever they last went up to, or spoke to.
    addressed = [entry["to"] for _, entry in tail.journal if entry["kind"] in ("approach", "say")]
    for talk in talks.values():
        talk["attended"] |= bool(addressed) and {VISITOR, addressed[-1]} == set(talk["speakers"])
    books["talks"] = list(talks.values())


def _share(states: Json, event: Json) -> None:
    story, present = event["details"].get("story"), (event["who"], *event["to"])
    for name in present if story else ():
        for other in present if name in states else ():
            if other != name and story not in states[name]["shared"].setdefault(other, []):
                states[name]["shared"][other].append(story)
