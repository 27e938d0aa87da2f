"""A scenario's venture without the town: simple policies against the best that a search finds.

python benchmarks/venture.py [SCENARIO] [--town TOWN]
"""

import argparse
import time

from game.content.loading.load import load
from game.venture.policies import baselines
from game.venture.rollouts import rollout
from game.venture.search import search

HELD_OUT = 1000  # the seed of every row; no search uses it


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="cafe")
    parser.add_argument("--town")
    parser.add_argument("--episodes", type=int, default=2000)
    parser.add_argument("--searches", type=int, default=3)
    options = parser.parse_args()
    if (venture := load(options.town, options.scenario).scenario.venture) is None:
        parser.error("The scenario has no [venture].")

    policies, notes = baselines(venture), []
    for seed in range(options.searches):
        began = time.perf_counter()
        playbook = policies[f"search, seed {seed}"] = search(venture, seed)
        notes += [f"\nSearch {seed} took {time.perf_counter() - began:.1f} s:", *playbook.lines()]

    print("| Policy | Return | Won | Ruined |\n|---|---|---|---|")
    began = time.perf_counter()
    for name, policy in policies.items():
        runs = rollout(venture, policy, options.episodes, HELD_OUT)
        print(
            f"| {name} | {runs.mean:,.0f} ± {runs.error:.0f} | {runs.win_rate:.0%} | {runs.ruin_rate:.0%} |"
        )
    seconds = time.perf_counter() - began
    print(f"\n{len(policies) * options.episodes:,} episodes of {venture.days} days took {seconds:.1f} s.")
    print("\n".join(notes))


if __name__ == "__main__":
    main()
