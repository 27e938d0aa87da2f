"""`smallville interview`"""

import csv
from dataclasses import asdict
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.base.errors import BadInput
from game.cli import options as opt
from game.cli import terminal

if TYPE_CHECKING:
    from game.lab.interviews.sheets import Key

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
    size: Annotated[
        int | None,
        Option("--survey", metavar="N", min=1, help="Instead, N questions on who knows whom and what."),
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
    built_in_faculties: opt.BuiltInFaculties = False,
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

    from game.cli.progress import counted
    from game.lab.interviews import asking as interviews
    from game.lab.interviews import questionnaire, survey
    from game.lab.interviews.sheets import KEY, SHEET, blind
    from game.lab.interviews.witness import Record
    from game.lab.typed import resident_named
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
        sim = reader.simulation(opt.moment(at), built_in_faculties=built_in_faculties)
        record = Record(sim.content, reader.history(), sim.tick)
    if depth:
        sim.apply(SetDepth(depth))
    names = list(dict.fromkeys(resident_named(name, sim.content.cast) for name in who or sim.content.cast))
    if size:
        items = survey.survey(record, names, size)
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
        _write_sheet(sheets, *blind(answers, sim.content.cast))
    scores = interviews.scores(answers)
    tallies = survey.tallies(record, answers) if size else []
    if json:
        found = {"answers": [answer.as_data() for answer in answers], "scores": list(map(asdict, scores))}
        terminal.say_json(found | ({"survey": list(map(asdict, tallies))} if size else {}))
    else:
        told = (paragraph for tally in tallies for paragraph in survey.in_words(tally))
        terminal.say(
            "\n\n".join([interviews.transcript(answers), *told, str(interviews.score_table(scores))])
        )


def _write_sheet(folder: Path, rows: list[dict[str, str]], key: "Key") -> None:
    from game.lab.interviews.sheets import KEY, SHEET
    from game.store.files import write_file

    sheet = StringIO()
    csv.writer(sheet).writerows([rows[0].keys(), *(map(terminal.cell, row.values()) for row in rows)])
    write_file(folder / KEY, terminal.as_json(key))
    write_file(folder / SHEET, "\ufeff" + sheet.getvalue())  # with this mark, Excel opens it as UTF-8
    terminal.warn(f"Give each person a copy of {folder / SHEET} to rank, and keep {KEY} from them.")


def _rate(folder: Path, json: bool) -> None:
    from game.lab.interviews.ratings import rate, rating_table
    from game.lab.interviews.sheets import rankings

    ranked = rankings(folder)
    found = rate(ranked)
    if json:
        terminal.say_json({"rankings": len(ranked), "ratings": [asdict(rating) for rating in found]})
    else:
        terminal.say(str(rating_table(found)))
