"""`smallville interview`"""

import csv
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli import options as opt
from game.cli import terminal
from game.errors import BadInput

_CONDITIONS = "full, no-reflection, no-plans, no-memory, or all of them"


def interview(
    save: Annotated[Path | None, Argument(metavar="SAVE", help="A saved game.")] = None,
    who: Annotated[
        list[str] | None,
        Option("--who", metavar="NAME", help="Whom to ask; by default everyone. Repeatable."),
    ] = None,
    condition: Annotated[
        list[str] | None, Option("--condition", metavar="NAME|all", help=f"{_CONDITIONS}. Repeatable.")
    ] = None,
    survey: Annotated[
        int | None,
        Option("--survey", metavar="N", min=1, help="Ask N questions on who knows whom and what, instead."),
    ] = None,
    sheets: Annotated[
        Path | None, Option("--sheets", metavar="DIR", help="Write a blind sheet for people to rank.")
    ] = None,
    ratings: Annotated[
        Path | None, Option("--ratings", metavar="DIR", help="Turn the ranked sheets there into ratings.")
    ] = None,
    at: opt.At = None,
    json: opt.Json = False,
    force: opt.Force = False,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
) -> None:
    """Put 25 questions to residents, and mark their answers against the save."""
    if ratings and not (save or sheets):
        _rate(ratings, json)
        return
    if ratings or not save:
        raise BadInput("Give either a SAVE to interview, or --ratings DIR alone to rate ranked sheets.")

    from game.cli.counting import counted
    from game.lab import interviews, questionnaire
    from game.lab.asking import resident_named
    from game.lab.sheets import KEY, SHEET, blind
    from game.lab.witness import Record
    from game.sim.records import SetDepth
    from game.store.files import check_free, writing
    from game.store.opening import ModelOptions
    from game.store.reading import SaveReader

    conditions = interviews.chosen(condition or ["all" if sheets else "full"])
    if sheets:
        if len(conditions) < 2:
            raise BadInput("A sheet ranks conditions against each other. Name two or more with --condition.")
        for name in (SHEET, KEY):
            check_free(sheets / name, force)
    with SaveReader(save) as reader:
        sim = reader.simulation(opt.parse_time(at) if at else None)
        record = Record(sim.content, reader.history(), sim.tick)
    if depth:
        sim.apply(SetDepth(depth))
    names = list(dict.fromkeys(resident_named(name, sim.content.cast) for name in who or sim.content.cast))
    if survey:
        items = questionnaire.survey(record, names, survey)
    else:
        items = [item for name in names for item in questionnaire.questionnaire(record, name)]

    if sheets:
        with writing(sheets):  # before the model's time is spent
            sheets.mkdir(parents=True, exist_ok=True)
    with ModelOptions(model, host).connect() as (backend, _):
        answers = list(
            counted(interviews.hold(sim, items, conditions, backend), len(items) * len(conditions))
        )

    if sheets:
        rows, key = blind(answers, sim.content.cast)
        with writing(sheets):
            (sheets / KEY).write_text(terminal.as_json(key), encoding="utf-8")
            with (sheets / SHEET).open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file).writerows(
                    [rows[0].keys(), *(map(terminal.cell, row.values()) for row in rows)]
                )
        terminal.warn(f"Give each person a copy of {sheets / SHEET} to rank, and keep {KEY} from them.")
    scores = interviews.scores(answers)
    if json:
        rows = [answer.as_data() for answer in answers]
        terminal.say_json({"answers": rows, "scores": [asdict(score) for score in scores]})
    else:
        terminal.say(f"{interviews.transcript(answers)}\n\n{interviews.score_table(scores)}")


def _rate(folder: Path, json: bool) -> None:
    from game.lab.ratings import rate, rating_table
    from game.lab.sheets import rankings

    ranked = rankings(folder)
    found = rate(ranked)
    if json:
        terminal.say_json({"rankings": len(ranked), "ratings": [asdict(rating) for rating in found]})
    else:
        terminal.say(str(rating_table(found)))
