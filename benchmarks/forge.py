"""The forge on a list of sentences, each run once. It keeps the first draft and the last, to be compared.

python -m benchmarks.forge FOLDER [--sentences benchmarks/forge.txt] [--only 1 4]

A line is a town, a bar and a sentence. One whose result is in the folder already is not run again. The
model's time is scaled to 25 tokens read and 7 written a second, and the rest of the time is as it was.
"""

import json
import time
from pathlib import Path
from typing import Any

from benchmarks import live
from benchmarks.live_day import Meter
from game.base.errors import ModelError
from game.forge.adviser import Adviser
from game.forge.critic import Critic
from game.forge.loop import Forge
from game.forge.playtest import Playtest
from game.lab.reports.tables import Table
from game.llm import speed
from game.llm.backend import Backend
from game.llm.connect import ModelChoice, connect
from game.venture.model import Venture

UNUSED_SEED = 1000


def run(line: str, stem: Path, backend: Backend, rates: speed.Speed) -> dict[str, Any]:
    town, _, sentence = (part.strip() for part in line.partition("|"))
    began, meter, critic = time.monotonic(), Meter(backend), Critic(town)
    with stem.with_suffix(".log").open("w", buffering=1) as log:
        try:
            work = Forge(sentence, critic, Adviser(meter, lambda note: print(note.role, note.text, file=log)))
            stem.with_suffix(".first.toml").write_text(work.draft.text, "utf-8")
            while work.refine():
                pass
        except ModelError as error:
            return {"Failed": error.cause}
    work.write(stem.with_suffix(".toml"))
    seconds = time.monotonic() - began
    own = seconds - meter.reading.total() - meter.writing.total()
    result = {
        "Rounds kept": f"{sum(each.kept for each in work.rounds)} of {len(work.rounds)}",
        "Seconds": f"{seconds:.0f}",
        "Scaled": f"{own + sum(meter.scaled(rates).values()):.0f}",
    }
    return result | (played(critic.playtest(work.draft.venture)) if work.draft.venture else {})


def played(test: Playtest) -> dict[str, str]:
    fresh = Playtest(test.venture, test.seed, UNUSED_SEED, test.policies)
    repeated = [runs for name, runs in fresh.rivals.items() if name != "random"]
    rivals = {
        "Best": fresh.best,
        "Random": fresh.rivals["random"],
        "Repeated": max(repeated, key=lambda runs: runs.mean),
    }
    return {name: f"{runs.mean:,.0f}, {runs.win_rate:.0%}" for name, runs in rivals.items()} | {
        "Structure": structure(test.venture)
    }


def structure(venture: Venture) -> str:
    """The mechanisms that it uses."""
    effects = [each for action in venture.actions for each in action.effects]
    uses = {
        "cost": any(action.cost for action in venture.actions),
        "spoiling": any((each.op, each.amount) == ("*=", "0.85") for each in venture.daily),
        "capacity": any("min(" in each.amount for each in effects),
        "delay": any(each.after for each in effects),
        "plateau": any("max(" in each.amount for each in effects),
        "risk": any(each.chance != "1" for each in effects),
        "price": any(action.parameters for action in venture.actions),
        "fatigue": any(each.op == "-=" and "price" not in each.amount for each in effects),
        "ruin": venture.ruin != "0",
    }
    return ", ".join(name for name, used in uses.items() if used)


def main() -> None:
    parser = live.options(__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sentences", type=Path, default=Path(__file__).with_suffix(".txt"))
    parser.add_argument("--only", type=int, nargs="+", help="the numbers of the lines to run")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with connect(ModelChoice(args.model, args.host)) as model:
        assert model.backend
        rates = speed.measure(model.backend)
        for number, line in enumerate(args.sentences.read_text("utf-8").splitlines(), 1):
            file = args.folder / f"{number:02}.json"
            if not file.exists() and number in (args.only or [number]):
                file.write_text(json.dumps(run(line, file, model.backend, rates)))
    results = [{"#": file.stem} | json.loads(file.read_text()) for file in sorted(args.folder.glob("*.json"))]
    heads = tuple(dict.fromkeys(head for result in results for head in result))
    print(Table(heads, [tuple(result.get(head, "") for head in heads) for result in results]))
    print("Each policy has its mean return and its wins.")
    print(f"The rates were {rates.prompt_rate} and {rates.reply_rate}.")


if __name__ == "__main__":
    main()
