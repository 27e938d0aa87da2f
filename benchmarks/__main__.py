"""Runs every test set of behaviour that code can score, one after another.

python -m benchmarks [--model none]

The sets of talk need a judge, so docs/figures.md gives their commands.
"""

import subprocess
import sys

SETS = (
    "benchmarks.verbs benchmarks/instincts/verbs.tsv",
    "benchmarks.states benchmarks/instincts/states.tsv",
    "benchmarks.activities benchmarks/instincts/activities.tsv",
    "benchmarks.secrets benchmarks/instincts/secrets.tsv",
    "benchmarks.character benchmarks/character.tsv",
    "game situations benchmarks/situations --plain-talk",
    "game situations benchmarks/situations/more",
    "game situations benchmarks/situations/fresh",
)


def main() -> None:
    for command in SETS:
        print(f"\n== python -m {command}", flush=True)
        subprocess.run([sys.executable, "-m", *command.split(), *sys.argv[1:]], check=False)


if __name__ == "__main__":
    main()
