"""Talks between residents for a reader to label, as JSON lines.

python -m benchmarks.talks --scenario valentine --seed 1 --count 40
python -m benchmarks.talks --town strangers --scenario none --after 48 --every 2 --count 10

The model words only the talks of the sample. All else falls back.
"""

import argparse
import json

from benchmarks.asking import answer
from game.content.loading.load import load
from game.dialogue.wording import Speech
from game.language.pack import language
from game.llm.connect import ModelChoice, connect
from game.llm.embedding import best_embedder
from game.mind.query import families
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.world.clock import HOUR, iso
from game.world.events import Said, TalkBegan, TalkEnded


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--town")
    parser.add_argument("--scenario", default="valentine")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--every", type=int, default=3, help="one talk in so many is taken")
    parser.add_argument("--after", type=int, default=0, help="hours that pass before the first")
    parser.add_argument("--model")
    args = parser.parse_args()
    sim = Simulation.start(load(args.town, args.scenario), RULEBOOK, best_embedder(), seed=args.seed)
    start = sim.tick + args.after * HOUR
    talks: dict[int, list[Said]] = {}
    memories: dict[int, str] = {}
    with connect(ModelChoice(args.model)) as model:
        if model.backend:
            model.backend.prime(families(language(), RULEBOOK))
        while args.count > 0:
            if question := next((each for each in sim.pending.values() if each.due <= sim.tick), None):
                is_sampled = isinstance(question.query, Speech) and question.query.talk in talks
                answer(sim, question, model.backend if is_sampled else None)
            else:
                sim.step()
            page = sim.turn_page()
            memories |= {memory.id: memory.text for memory in page.memories}
            for event in page.events:
                if isinstance(event, TalkBegan) and event.tick >= start and event.talk % args.every == 0:
                    talks[event.talk] = []
                elif isinstance(event, Said) and event.talk in talks:
                    talks[event.talk].append(event)
                elif isinstance(event, TalkEnded) and talks.get(event.talk):
                    args.count -= 1
                    print(json.dumps(_described(talks.pop(event.talk), memories)), flush=True)


def _described(lines: list[Said], memories: dict[int, str]) -> dict[str, object]:
    said = [
        {
            "who": line.who,
            "verb": line.verb,
            "fact": line.fact,
            "text": line.text,
            "memories": [memories[id] for id in line.memories],
            "worded": line.call is not None,
        }
        for line in lines
    ]
    return {
        "talk": lines[0].talk,
        "time": iso(lines[0].tick),
        "place": lines[0].place,
        "lines": said,
    }


if __name__ == "__main__":
    main()
