"""Makes the sample save of the newest format, and its list of names: `python -m tests.store.sample`.

Once a format has been released, its sample is never made again.
"""

from pathlib import Path

from game.store.schema import MIGRATIONS
from game.world.clock import HOUR, MINUTE
from game.world.commands import Arrive, Say, SetState
from tests.store.games import START, Scripted, hamlet, new, perform
from tests.store.shapes import stored_names

WORDS = "The well has run dry."


def sample(version):
    return Path(__file__).with_name("formats") / f"{version}.smallville"


if __name__ == "__main__":
    stove = next(address for address in hamlet().town.things if address.endswith("stove"))
    script = [
        (START, Arrive("Wren", "a reporter")),
        (START + 10 * MINUTE, Say(next(iter(hamlet().cast)), WORDS)),
        (START + 50 * MINUTE, SetState(stove, "on fire")),
    ]
    with new(sample(len(MIGRATIONS)), Scripted(), force=True) as play:
        perform(play, script, START + HOUR)
    sample(len(MIGRATIONS)).with_suffix(".txt").write_text("\n".join([*stored_names(), ""]), "utf-8")
