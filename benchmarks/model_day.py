"""The time, the tokens and the liveliness of a saved run, against their targets.

smallville run --scenario valentine --depth light --hours 48 --save two-days.smallville
python -m benchmarks.model_day two-days.smallville --minutes 52
"""

import argparse
from pathlib import Path

from game.lab.report import Report, measure
from game.lab.sections import cost_table, day_table, heading
from game.lab.tables import Table
from game.store.reading import SaveReader
from game.world.clock import HOUR

PROMPT_RATE, REPLY_RATE = 55, 16  # tokens a second on the machine that the targets are set for


def show(save: Path, minutes: float | None = None, prompt_rate: float | None = None) -> None:
    with SaveReader(save) as reader:
        report = measure(reader.info, reader.content(), reader.history())
    print(*heading(report), sep="\n")
    for part in (cost_table(report.cost), day_table(report.days)):
        print(f"\n{part.text}\n{part.table}")
    rows = _times(report, minutes, prompt_rate or report.cost.prompt_rate) + _life(report)
    print(f"\n{Table(('Work', 'Measured', 'Target'), rows)}")


def _times(report: Report, minutes: float | None, prompt_rate: float | None) -> list[tuple[str, str, str]]:
    total, reply_rate = report.cost.total, report.cost.reply_rate
    target = f"{(report.info.tick - report.info.start) / HOUR:.0f} min"
    rows = [("The model's time", f"{total.seconds / 60:.1f} min", "")]
    if minutes:
        rows.append(("The whole run", f"{minutes:.1f} min", ""))
    if prompt_rate and reply_rate:
        reading = total.prompt_seconds * prompt_rate / PROMPT_RATE
        writing = (total.seconds - total.prompt_seconds) * reply_rate / REPLY_RATE
        rest = max(0, minutes - total.seconds / 60) if minutes else 0
        what = f"{'The whole run' if minutes else 'That'} at {PROMPT_RATE} and {REPLY_RATE} tokens a second"
        rates = f"from {prompt_rate:.0f} and {reply_rate:.1f}"
        rows.append((what, f"{(reading + writing) / 60 + rest:.1f} min, {rates}", target))
    return rows


def _life(report: Report) -> list[tuple[str, str, str]]:
    cost = report.cost
    rows = [("Tokens a resident-day", f"{cost.tokens_per_resident_day:,.0f}", "at most 13,000")]
    if worst := max(cost.kinds, key=lambda kind: kind.fallback_share, default=None):
        rows.append(
            ("Fallbacks in the worst kind", f"{worst.fallback_share:.1%} ({worst.kind})", "at most 5%")
        )
    planned = f"{sum(day.model_plans for day in report.days)} of {sum(day.plans for day in report.days)}"
    rows.append(("Day plans from the model", planned, "all"))
    if whole := [day for day in report.days if day.hours == 24]:
        rows += [
            ("Conversations a day", ", ".join(str(day.conversations) for day in whole), "60"),
            ("Model-written lines in each", ", ".join(f"{day.model_lines_each:.1f}" for day in whole), "4"),
            ("Insights a day", ", ".join(str(day.insights) for day in whole), "50"),
        ]
    return rows


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("save", type=Path)
    parser.add_argument("--minutes", type=float, help="how long the run took by the wall clock")
    parser.add_argument("--prompt-rate", type=float, help="from `smallville doctor`; else it is estimated")
    show(**vars(parser.parse_args()))
