"""Makes an adapter from lessons. Run it again after an interruption, and it goes on where it stopped.

python -m teaching                                       # the game's own, from all of its lessons
python -m teaching mylessons --out pirates.safetensors   # the game's own, taught some more
"""

import argparse
import shutil
import sys
from pathlib import Path

from game.base.errors import BadInput, SmallvilleError
from game.llm import library, models
from teaching import course, lessons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    bases = {base.name: base for base in models.BASES}
    parser.add_argument("folders", nargs="*", type=Path, help="of your own lessons, taught in this order")
    parser.add_argument("--out", type=Path, help="the adapter; by default the one that the game ships")
    parser.add_argument("--base", choices=bases, default=models.BASES[0].name, help="the model to teach")
    args = parser.parse_args()
    base = bases[args.base]
    has_adapter = base.repository == models.DEFAULT.repository
    if not args.out and (args.folders or not has_adapter):
        raise BadInput("Name your adapter with --out, as in --out mine.safetensors.")
    out = args.out or models.ADAPTER
    if not out.parent.is_dir():
        raise BadInput(f"There is no folder {out.parent}. Make it, or choose another --out.")
    start = models.ADAPTER if args.folders and has_adapter else None
    folders = args.folders or [course.LESSONS, *course.CORRECTIONS]
    for folder in folders:  # so that a mistake is found before a long download
        lessons.in_folder(folder)

    library.download(base, lambda step, share: print(step) if share is None else None)
    stages = course.plan(base, folders, start)
    for stage, number, loss in course.teach(base, stages, start):
        print(f"{stage.folder}: step {number} of {len(stage.steps)}, loss {loss:.2f}", flush=True)
    shutil.copyfile(stages[-1].result, out)
    print(f"Wrote {out}.")


if __name__ == "__main__":
    try:
        main()
    except SmallvilleError as error:
        sys.exit(str(error))
