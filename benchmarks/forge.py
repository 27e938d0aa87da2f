"""The forge on the sentences in forge.txt, each run once: first drafts against refined ones.

python -m benchmarks.forge FOLDER [--next N] [-- MODEL OPTIONS]

Sentences whose results are in the folder already are not run again.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from game.content.review import review
from game.lab.reports.tables import Table

SENTENCES = Path(__file__).with_suffix(".txt")


def run(line: str, file: Path, options: list[str]) -> None:
    """A line is a town, a bar and a sentence. The time includes starting the program."""
    town, _, sentence = (part.strip() for part in line.partition("|"))
    command = [sys.executable, "-m", "game", "forge", sentence, "--town", town, "--out", str(file), "--json"]
    began = time.monotonic()
    with file.with_suffix(".log").open("w") as log:
        done = subprocess.run([*command, *options], stdout=subprocess.PIPE, stderr=log, check=False)
    result = json.loads(done.stdout or "{}") | {
        "status": done.returncode,
        "seconds": time.monotonic() - began,
    }
    result["passes"] = file.exists() and not review(town, file).findings.problems
    file.with_suffix(".json").write_text(json.dumps(result, indent=1))


def row(number: int, result: dict[str, Any]) -> tuple[str, ...]:
    def change(measure: str, form: str = ".0f") -> str:
        drafts = [result.get(draft, {}) for draft in ("first", "final")]
        return " → ".join(format(each[measure], form) if measure in each else "-" for each in drafts).strip(
            "-→ "
        )

    rounds = result.get("rounds", [])
    return (
        str(number),
        "yes" if result["passes"] else f"exit {result['status']}",
        change("score"),
        *(change(measure, ".0%") for measure in ("best_wins", "random_wins", "repeated_wins")),
        change("heard"),
        change("came"),
        f"{sum(each['kept'] for each in rounds)} of {len(rounds)}",
        f"{result['seconds']:.0f}",
        f"{result.get('prompt_tokens', 0):,} + {result.get('reply_tokens', 0):,}",
    )


def main(folder: Path, most: int | None, options: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        folder / f"{n:02}.toml": line for n, line in enumerate(SENTENCES.read_text("utf-8").splitlines(), 1)
    }
    for file in [file for file in files if not file.with_suffix(".json").exists()][:most]:
        run(files[file], file, options)
    results = {int(file.stem): json.loads(file.read_text()) for file in sorted(folder.glob("*.json"))}
    heads = ("#", "Check", "Score", "Best wins", "Random wins", "Repeat wins", "Heard", "Came")
    print(Table((*heads, "Rounds kept", "Seconds", "Tokens"), [row(*each) for each in results.items()]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--next", type=int, dest="most", help="run only so many more")
    known, options = parser.parse_known_args()
    main(known.folder, known.most, [each for each in options if each != "--"])
