"""A mystery's crime. The plot finds its suspects and traces when the town is restored."""

from game.store.migrations.stored import Json
from game.world.clock import HOUR

_LATELY = HOUR // 2  # before the crime, within which a witness was sure to have been at the scene


def case(life: Json, scenario: Json) -> Json:
    if not ((crime := life["crime"]) and (mystery := scenario.get("mystery"))):
        return {}
    then = [each for each in life["glimpses"] if crime["tick"] - _LATELY < each["tick"] <= crime["tick"]]
    whereabouts = {each["who"]: each["place"] for each in then}
    whereabouts |= {each["who"]: each["place"] for each in then if each["place"] == crime["place"]}
    whereabouts |= dict.fromkeys((crime["culprit"], crime["victim"]), crime["place"])
    deadline = crime["found"] and crime["found"] + mystery["hours"] * HOUR
    return {
        "crime": crime | {"whereabouts": whereabouts, "deadline": deadline},
        "is_closed": crime["culprit"] in crime["accused"] or len(crime["accused"]) >= mystery["accusations"],
    }
