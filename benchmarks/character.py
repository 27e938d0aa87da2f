"""Whether character counts: the same scene twice, with only the persona's text swapped.

python -m benchmarks.character benchmarks/character.tsv [--model none]

Each row has a scene, then the traits and `about` of someone who would, then those of someone who would not.
The model is asked only the choice itself. All else falls back.
"""

from dataclasses import replace

from benchmarks.asking import paper
from game.content.content import Content
from game.content.loading.load import load
from game.llm.backend import Backend
from game.llm.embedding import Embedder, best_embedder
from game.rulebook import RULEBOOK
from game.sim.records import Answer
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE
from game.world.commands import Arrive, Say
from game.world.events import Intended, Said

SUBJECT, FRIEND = "Adam Smith", "Sam Moore"
Text = tuple[str, str]  # traits, and what their file says about them
SORRY = [("insult", "You are a fraud."), ("apologise", "I am sorry.")]
SECRET = [("confide", "Keep this to yourself: I am deep in debt.")]
# What the visitor says, by the verb that shows a yes.
SCENES = {
    "forgive": SORRY,
    "betray": SECRET,
    "retort": SORRY[:1],
    "follow": [("follow", "Come with me.")],
    "attend": [("invite", "Come to my party in Johnson Park tomorrow at 7pm.")],
    "requite": [("flirt", "You have lovely eyes.")],
}


def verbs_of(
    town: Content, text: Text, lines: list[tuple[str, str]], backend: Backend | None, embedder: Embedder
) -> set[str]:
    """All that the subject says or intends."""
    persona = replace(
        town.cast[SUBJECT], traits=tuple(text[0].split(", ")), about=text[1], memories=(), wants=()
    )
    scenario = replace(town.scenario, start=town.scenario.start + 12 * HOUR)
    sim = Simulation.start(
        replace(town, cast={SUBJECT: persona, FRIEND: town.cast[FRIEND]}, scenario=scenario),
        RULEBOOK,
        embedder,
    )
    sim.apply(Arrive("Alex"))
    for verb, line in lines:
        sim.apply(Say(SUBJECT, line, verb=verb))
        end = sim.tick + 10 * MINUTE
        while sim.tick < end:
            if question := next((each for each in sim.pending.values() if each.due <= sim.tick), None):
                chooses = backend and question.query.table == "weigh"
                sim.apply(Answer(question.id, backend.ask(question) if backend and chooses else None))
            else:
                sim.step()
    own = (
        each for each in sim.turn_page().events if each.who == SUBJECT and isinstance(each, Said | Intended)
    )
    return {each.verb for each in own}


def main() -> None:
    town, embedder, held = load(None, "none"), best_embedder(), 0
    with paper(__doc__) as (pairs, backend):
        for verb, *cells in pairs:
            texts = (cells[0], cells[1]), (cells[2], cells[3])
            would, would_not = (
                verb in verbs_of(town, text, SCENES[verb], backend, embedder) for text in texts
            )
            held += would and not would_not
            print(f"{verb}: {would} for {texts[0]}, {would_not} for {texts[1]}", flush=True)
    print(f"{held} of {len(pairs)} pairs differ the expected way.")


if __name__ == "__main__":
    main()
