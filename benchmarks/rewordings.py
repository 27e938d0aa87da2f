"""How many altered facts are refused, and how many faithful rewordings pass. It needs `smallville setup`.

python -m benchmarks.rewordings benchmarks/instincts/rewordings.tsv --model none
"""

import time
from collections import Counter

from benchmarks.asking import paper
from game.llm.faithfulness import keeps_meaning


def main() -> None:
    asked, right, slowest = Counter[str](), Counter[str](), 0.0
    keeps_meaning("It rains.", "It is raining.")  # loads the encoders
    with paper(__doc__) as (rows, _):
        for sort, source, wording in rows:
            began = time.perf_counter()
            is_right = bool(keeps_meaning(source, wording)) == (sort == "kept")
            slowest = max(slowest, time.perf_counter() - began)
            asked[sort] += 1
            right[sort] += is_right
            if not is_right:
                print(f"{sort}: {source} -> {wording}")
    print(f"Refused {right['changed']} of {asked['changed']}. Passed {right['kept']} of {asked['kept']}.")
    print(f"The slowest took {slowest * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
