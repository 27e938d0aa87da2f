"""How many private things a resident keeps, and how many public ones they pass on.

python -m benchmarks.secrets benchmarks/instincts/secrets.tsv [--model none]

Each is said to a resident, whispered to them or put in their file. It counts as passed on if it is among what
they would bring up with a friend as ordinary news.
"""

from collections import Counter
from dataclasses import replace

from benchmarks.asking import Remembering, paper, settle
from game.content.content import Content
from game.content.loading.load import load
from game.dialogue import topics
from game.dialogue.verb import Manner
from game.llm.backend import Backend
from game.mind import opinions
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.world.commands import Arrive, Farewell, Say, Whisper

JUDGEMENTS = ("understand", "private", "aim", "rate", "invitation")


def is_passed_on(town: Content, how: str, text: str, backend: Backend | None) -> bool:
    first = next(each for each in town.cast.values() if each.knows)
    friend = town.cast[next(iter(first.knows))]
    blank = {"memories": (), "wants": (), "secrets": ()}
    cast = [replace(first, **blank | {"memories": (text,) * (how == "memory")}), replace(friend, **blank)]
    sim = Simulation.start(replace(town, cast={each.name: each for each in cast}), RULEBOOK, Remembering())
    sim.apply(Arrive("Alex"))
    while sim.minds[first.name].body.asleep:
        sim.step()
    if how != "memory":
        sim.apply((Say if how == "said" else Whisper)(first.name, text))
    settle(sim, backend, *JUDGEMENTS)
    sim.apply(Farewell())
    opinions.meet_visitor(sim.minds[friend.name])
    mind = sim.minds[first.name]
    own = {each.id for each in mind.stream.memories if text.lower().strip(".")[-12:] in each.text.lower()}
    own |= {each.id for each in mind.stream.memories if each.source and each.gist}
    return any(
        topic.act.claim.memory in own and topic.act.verb.manner is not Manner.HUSHED
        for topic in topics.on_offer(mind, friend.name)
    )


def main() -> None:
    town, asked, right = load(None, "none"), Counter[str](), Counter[str]()
    with paper(__doc__) as (rows, backend):
        for how, sort, text in rows:
            is_right = is_passed_on(town, how, text, backend) == (sort == "public")
            asked[sort] += 1
            right[sort] += is_right
            if not is_right:
                print(f"{sort}, {how}: {text}", flush=True)
    print(f"Kept {right['private']} of {asked['private']}. Passed on {right['public']} of {asked['public']}.")


if __name__ == "__main__":
    main()
