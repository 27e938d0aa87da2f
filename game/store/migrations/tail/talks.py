"""Who talked in a tail and what they shared, and the talks that were still going on at its end."""

from game.base.words import words
from game.store.migrations import defaults
from game.store.migrations.stored import VISITOR, Json, picked
from game.store.migrations.tail.log import Tail

_ACT = (
    *("verb", "listener", "introduces", "intention", "fact", "story", "person", "teller", "slant"),
    *("venue", "start", "end", "what", "host", "public", "reason"),
)


def fold(snapshot: Json, tail: Tail) -> None:
    books, states = snapshot["books"], {name: mind["state"] for name, mind in snapshot["minds"].items()}
    talks = {talk["id"]: talk for talk in books["talks"]}
    for event in tail.of("talk", "say", "part", "act"):
        id = event["details"].get("talk")
        books["last_talk"] = max(books["last_talk"], id or 0)  # a shout takes a number too
        match event["kind"]:
            case "talk":
                talks[id] = defaults.talk(id=id, speakers=event["to"], last_word=event["tick"])
            case "say":
                _share(states, event)
                if id in talks:
                    _add_line(talks[id], event)
            case "part":
                talks.pop(id, None)
                for name in states.keys() & event["to"]:
                    states[name]["talks_today"] += 1
                    states[name]["met"] |= {other: event["tick"] for other in event["to"] if other != name}
            case "act" if event["details"]["use"] == "sleeping" and event["who"] in states:
                states[event["who"]].update(talks_today=0, tokens_today=0)
    books["talks"] = list(talks.values())
    for talk in books["talks"]:
        if str(talk["asking"]) not in books["desk"]["pending"]:
            talk["asking"] = None
        if VISITOR in talk["speakers"]:
            _hear_out(talk, tail)


def _add_line(talk: Json, event: Json) -> None:
    who = event["who"]
    act = {"who": who, "listener": next(name for name in talk["speakers"] if name != who)}
    act |= picked(event["details"], *_ACT)
    talk["lines"].append({"act": act, "text": event["text"], "event": event["id"], "hearers": event["to"]})
    talk.update(last_word=event["tick"], owed=talk["owed"][1:])


def _hear_out(talk: Json, tail: Tail) -> None:
    """Notes whether the player has the talk open, and what they have typed that has yet to be taken in."""
    resident = next(name for name in talk["speakers"] if name != VISITOR)
    began = next((each["tick"] for each in tail.of("talk") if each["details"]["talk"] == talk["id"]), 0)
    inputs = [entry for tick, entry in tail.journal if tick >= began and entry["kind"] in ("approach", "say")]
    talk["attended"] |= bool(inputs) and inputs[-1]["to"] == resident
    talk["typed"] += [
        {"text": entry["text"], "hearers": [resident], "verb": entry.get("verb", "")}
        for entry in inputs
        if (entry["kind"], entry["to"]) == ("say", resident)
    ]
    for event in tail.of("say"):
        same = [each for each in talk["typed"] if words(each["text"]) == words(event["text"])]
        if same and event["who"] == VISITOR and event["tick"] >= began and resident in event["to"]:
            talk["typed"].remove(same[0])


def _share(states: Json, event: Json) -> None:
    story, present = event["details"].get("story"), (event["who"], *event["to"])
    for name in present if story else ():
        for other in present if name in states else ():
            if other != name and story not in states[name]["shared"].setdefault(other, []):
                states[name]["shared"][other].append(story)
