"""Whether character counts: the same scene twice, with only the persona's text swapped.

python -m benchmarks.character [--model none]

The model is asked only the choice itself. All else falls back.
"""

import argparse
from dataclasses import replace

from game.content.content import Content
from game.content.loading.load import load
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import Embedder, best_embedder
from game.rulebook import RULEBOOK
from game.sim.records import Answer
from game.sim.simulation import Simulation
from game.world.clock import HOUR, MINUTE
from game.world.commands import Arrive, Say
from game.world.events import KINDS, Intended, Said

SUBJECT, FRIEND = "Adam Smith", "Sam Moore"
Text = tuple[str, str]  # traits, and what their file says about them
SORRY = [("insult", "You are a fraud."), ("apologise", "I am sorry.")]
SECRET = [("confide", "Keep this to yourself: I am deep in debt.")]
# What is said, the verb that shows a yes, and someone who would, then someone who would not.
PAIRS: list[tuple[list[tuple[str, str]], str, Text, Text]] = [
    (SORRY, "forgive", ("forgiving", "A philosopher."), ("vindictive", "A philosopher.")),
    (
        SORRY,
        "forgive",
        ("quiet", "A philosopher who cannot stay angry."),
        ("quiet", "A philosopher who never forgets a slight."),
    ),
    (SORRY, "forgive", ("soft-hearted, easygoing", "A nurse."), ("bitter, spiteful", "A nurse.")),
    (SECRET, "betray", ("a gossip", "A philosopher."), ("discreet", "A philosopher.")),
    (
        SECRET,
        "betray",
        ("tidy", "A barber who repeats all that he hears."),
        ("tidy", "A barber who takes secrets to the grave."),
    ),
    (SECRET, "betray", ("loose-tongued, nosy", "A clerk."), ("tight-lipped, loyal", "A clerk.")),
    (SORRY[:1], "retort", ("quarrelsome, fiery", "A cook."), ("meek, peaceable", "A cook.")),
    (
        [("follow", "Come with me.")],
        "follow",
        ("adventurous, trusting", "A poet."),
        ("suspicious, aloof", "A poet."),
    ),
    (
        [("invite", "Come to my party in Johnson Park tomorrow at 7pm.")],
        "attend",
        ("lively", "A baker who adores company."),
        ("sullen", "A baker who hates crowds."),
    ),
    (
        [("flirt", "You have lovely eyes.")],
        "requite",
        ("flirtatious, romantic", "A tailor."),
        ("prudish, cold", "A tailor."),
    ),
]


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
                chooses = backend and KINDS[question.kind].table == "weigh"
                sim.apply(Answer(question.id, backend.ask(question) if backend and chooses else None))
            else:
                sim.step()
    own = (
        each for each in sim.turn_page().events if each.who == SUBJECT and isinstance(each, Said | Intended)
    )
    return {each.verb for each in own}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model")
    town, embedder, held = load(None, "none"), best_embedder(), 0
    with connect(ModelChoice(parser.parse_args().model)) as model:
        for lines, verb, *texts in PAIRS:
            would, would_not = (
                verb in verbs_of(town, text, lines, model.backend, embedder) for text in texts
            )
            held += would and not would_not
            print(f"{verb}: {would} for {texts[0]}, {would_not} for {texts[1]}", flush=True)
    print(f"{held} of {len(PAIRS)} pairs differ the expected way.")


if __name__ == "__main__":
    main()
