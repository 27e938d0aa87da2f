"""Whether a town's stories go on: a month with no model, week by week.

python -m benchmarks.month
python -m benchmarks.month --scenario benchmarks/eight.toml --days 35 --show 20
"""

import argparse
import time
from collections import Counter

from game.behaviours.gossip import COMPLAIN
from game.content.loading.load import load
from game.dialogue.verb import Manner, Verb
from game.dialogue.verbs import INTRODUCE
from game.lab.chronicle import chronicle
from game.lab.measures.audit import audit
from game.llm.embedding import best_embedder
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.records import Page
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.store.reading import latest
from game.world.clock import DAY, WEEK, digits
from game.world.events import Happened, Hired, Said, TieChanged, WantChanged, of_kind

FRESH = 4 * DAY
PUBLIC = 3  # people besides its owner who know a secret


def play(sim: Simulation, days: int) -> Page:
    history, runner, start = Page(sim.tick), Runner(sim, QuestionQueue(None)), sim.tick
    runner.readers += [
        lambda page: history.events.extend(page.events),
        lambda page: history.memories.extend(page.memories),
    ]
    seconds = []
    for day in range(1, days + 1):
        began = time.process_time()
        runner.run_until(start + day * DAY)
        seconds.append(time.process_time() - began)
        if day % 7 == 0:
            known, people = sum(len(mind.bonds) for mind in sim.minds.values()), len(sim.minds)
            density = known / people / (people - 1)
            print(f"Week {day // 7}: {sum(seconds[-7:]) / 7:.1f} s of CPU a day; density {density:.2f}")
    history.tick, history.memories = sim.tick, latest(history.memories)
    return history


def report_on_talk(history: Page) -> None:
    verbs, origins = RULEBOOK.instances(Verb), {each.id: each for each in history.memories}
    lines = of_kind(history.events, Said)
    told = [line for line in lines if verbs[line.verb].news and line.verb != INTRODUCE.name and line.fact]
    told = [line for line in told if line.public or not line.start]  # a proposal to meet tells nothing
    last = [line for line in told if line.tick > history.tick - WEEK]
    fresh = sum(line.story not in origins or line.tick - origins[line.story].tick < FRESH for line in last)
    angry = {line.id for line in lines if verbs[line.verb].manner is Manner.ANGRY or verbs[line.verb].final}
    rows = {each.id for each in history.memories if each.source in angry}
    sour = sum(line.verb == COMPLAIN.name or line.slant < 0 or line.story in rows for line in last)
    print(
        f"Told in the last week: {len(last)}, of which {fresh} under four days old, and {sour} of quarrels."
    )
    (_, _, fact), times = Counter((line.who, line.listener, line.fact) for line in told).most_common(1)[0]
    print(f"Most often told by one person to another: {times} times, {fact!r}")
    secrets = {each.id for each in history.memories if each.secret and each.is_own_affair}
    knowers = Counter(
        story for story, _ in {(each.story, each.who) for each in history.memories if each.speaker}
    )
    known = [knowers[story] for story in secrets]
    public = sum(each >= PUBLIC for each in known)
    print(f"Secrets: {len(secrets)}; {sum(map(bool, known))} told to anyone, and {public} public.")
    subjects = {(line.talk, line.subject) for line in lines if line.verb != INTRODUCE.name}
    talks = len({line.talk for line in lines})
    print(
        f"Talks: {talks}, with {len(lines) / talks:.1f} lines and {len(subjects) / talks:.1f} subjects each."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--town")
    parser.add_argument("--scenario", default="none")
    parser.add_argument("--days", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--show", type=int, default=0, help="how many of the last talks to print, after the stories"
    )
    args = parser.parse_args()
    content = load(args.town, args.scenario)
    history = play(
        Simulation.start(content, RULEBOOK, best_embedder(content.language.code), seed=args.seed), args.days
    )
    tales, events = chronicle(history.events, history.memories), history.events
    if args.show:
        print(*(f"{tale.title}: {tale.text}" for tale in tales), sep="\n")
        lines = of_kind(events, Said)
        for talk in list(dict.fromkeys(line.talk for line in lines))[-args.show :]:
            print(
                "",
                *(
                    f"{digits(line.tick)} {line.who} ({line.verb}): {line.text}"
                    for line in lines
                    if line.talk == talk
                ),
                sep="\n",
            )
    weeks = Counter((tale.start - content.scenario.start) // WEEK + 1 for tale in tales)
    print(f"Stories begun, by week: {dict(weeks)}; by kind: {dict(Counter(tale.kind for tale in tales))}")
    wants = Counter(each.result + (" with help" if each.to else "") for each in of_kind(events, WantChanged))
    print(f"Wants: {dict(wants)}")
    print(f"Ties: {dict(Counter(f'{each.text} {each.result}' for each in of_kind(events, TieChanged)))}")
    print(f"Happenings: {len(of_kind(events, Happened))}. Jobs filled: {len(of_kind(events, Hired))}.")
    print(f"Norms broken: {len(audit(events))}.")
    report_on_talk(history)


if __name__ == "__main__":
    main()
