"""Whether the forge's critic names a fault that was planted in a design, and leaves the sound one alone.

python -m benchmarks.critic benchmarks/designs [--model NAME]

Only what the model finds is counted. For a missing factor, any that it names counts, so read the list.
"""

import argparse
from pathlib import Path

from game.forge import reading
from game.forge.adviser import Adviser
from game.forge.critic import Critic
from game.forge.flaws import Flaw
from game.llm.connect import ModelChoice, connect


def findings(file: Path, critic: Critic, adviser: Adviser) -> list[Flaw]:
    scenario = critic.check(file).scenario
    assert scenario.venture
    flaws = list(reading.read(scenario.description, scenario.venture, adviser))
    print(file.stem, *(f"\n    {each.kind}: {each.text}" for each in flaws), flush=True)
    return flaws


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--host")
    args = parser.parse_args()
    planted = [line.split("\t") for line in (args.folder / "faults.tsv").read_text("utf-8").splitlines()]
    critic, named, spared = Critic("smallville"), 0, 0
    with connect(ModelChoice(args.model, args.host)) as model:
        adviser = Adviser(model.backend, print, budget=10**7)
        for number, kind, subject in planted:
            spared += not findings(args.folder / f"{number}.toml", critic, adviser)
            flaws = findings(args.folder / f"{number}-faulty.toml", critic, adviser)
            found = any(
                each.kind == kind and (each.subject == subject or kind == "missing") for each in flaws
            )
            named += found
            print(f"    planted: {kind}, {subject}. {'Named' if found else 'Not named'}.")
    print(f"Of {len(planted)}: {named} faults named, and {spared} sound designs left alone.")


if __name__ == "__main__":
    main()
