"""A venture's ledger at the end of a tail."""

from game.content.goals import is_about
from game.store.migrations.stored import VISITOR, Json
from game.store.migrations.tail.log import Tail
from game.store.migrations.tail.world import hours, rules_in
from game.world.town import within


def fold(snapshot: Json, tail: Tail) -> None:
    """Comes before the world's own fold, since it starts from the rules as they were."""
    venture = tail.content["scenario"]["venture"]
    if venture is None:
        snapshot["ledger"] = None
        return
    blank: Json = {"told": [], "tally": {"today": {}, "earlier": {}}, "premises": {"spells": {}}}
    ledger = snapshot["ledger"] = snapshot["ledger"] or blank
    spells = ledger["premises"]["spells"]
    rules = snapshot["world"]["rules"].get(venture["place"])
    for event in tail.events:
        details = event["details"]
        match event["kind"]:
            case "standing":
                ledger.update(standing=details["standing"], player=details["player"], done=event["text"])
                for name in [name for name in spells if spells[name]["until"] <= details["standing"]["day"]]:
                    del spells[name]
            case "rule" if event["place"] == venture["place"]:
                rules = rules_in(event)
            case "decide" if rules:
                _change_premises(spells, rules, venture, details)
            case "books":
                ledger["told"] = []
                if not details["estimated"]:
                    _close(ledger["tally"])
            case "enter" | "alarm" | "say":
                _count(ledger["tally"], event, venture, tail.content["cast"])
    # If today is still undecided, the owner thinks about it afresh.
    ledger["asked"] = False
    desk = snapshot["books"]["desk"]
    desk["pending"] = {id: each for id, each in desk["pending"].items() if each["kind"] != "decide"}


def _change_premises(spells: Json, rules: Json, venture: Json, decision: Json) -> None:
    """Notes the rules that an action changes for a while, so that they go back."""
    action = next(
        (each for each in venture["actions"] if each["name"] == decision["choice"].split()[0]), None
    )
    if action is None:
        return
    changes: Json = {"open": hours(action["open"])} if action["open"] else {}
    if action["capacity"] is not None:
        changes["capacity"] = action["capacity"] or None
    for name in changes:
        usual = spells.pop(name, {}).get("usual", rules)
        if action["lasts"]:
            spells[name] = {
                "until": decision["day"] + action["lasts"],
                "usual": usual,
                "changed": rules | changes,
            }


def _close(tally: Json) -> None:
    for name, counted in tally["today"].items():
        tally["earlier"][name] = list(dict.fromkeys([*tally["earlier"].get(name, ()), *counted]))
    tally["today"] = {}


def _count(tally: Json, event: Json, venture: Json, cast: Json) -> None:
    for input in venture["inputs"]:
        for name in _subjects(input, event, venture, cast):
            today = tally["today"].setdefault(input["name"], [])
            if name not in today and not (input["new"] and name in tally["earlier"].get(input["name"], ())):
                today.append(name)


def _subjects(input: Json, event: Json, venture: Json, cast: Json) -> list[str]:
    place, who = input["place"] or venture["place"], event["who"]
    match input["counts"], event["kind"]:
        case "visitors", "enter" if event["place"] == place and who != venture["owner"]:
            own = (cast.get(who, {}).get(key) or "" for key in ("home", "work"))
            return [] if any(within(each, place.partition(":")[0]) for each in own) else [who]
        case "trouble", "alarm" if within(event["object"], place):
            return [event["object"]]
        case "heard", "say" if is_about(event["text"], tuple(input["about"])):
            return [name for name in event["to"] if name not in (venture["owner"], VISITOR, who)]
    return []
