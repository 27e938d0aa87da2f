"""`smallville check`."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.base.errors import BadInput
from game.cli import options as opt
from game.cli import terminal

if TYPE_CHECKING:
    from game.content.reading.problems import Problem
    from game.lab.checking.review import Review
    from game.world.town import Place, Town


def check(
    town: Annotated[str, typer.Argument(metavar="TOWN", help="A town's folder, zip or name.")],
    scenario: Annotated[
        str | None,
        typer.Option("--scenario", metavar="FILE|NAME", help="Check only this one; by default, all."),
    ] = None,
    draw: Annotated[
        Path | None,
        typer.Option("--draw", metavar="FILE.png", help="Draw the map's places, walls and problems."),
    ] = None,
    force: opt.Force = False,
    json: opt.Json = False,
) -> None:
    """Find all that is wrong with a town's map, residents, scenarios and situations."""
    from game.lab.checking.review import review
    from game.store.files import check_free

    if draw:
        check_free(draw, force)
    result = review(town, scenario)
    if json:
        terminal.say_json(_as_data(result))
    else:
        _tell(result)
    if draw:
        _draw(result, draw)
    if result.findings.problems:
        raise typer.Exit(BadInput.exit_status)


def _tell(result: "Review") -> None:
    from game.narration.wording import count

    problems, town = result.findings.problems, result.town
    for warning in result.findings.warnings:
        terminal.warn(f"Warning: {warning}")
    for number, problem in enumerate(problems, 1):
        terminal.say(f"{number}. {problem}")
    if problems or not town:
        terminal.say(f"{count(len(problems), 'problem')} to mend.")
        return
    counts = {
        "resident": result.residents,
        "place": town.places,
        "object": town.things,
        "scenario": result.scenarios,
    }
    if result.situations:
        counts["situation"] = result.situations
    terminal.say(
        f"{town.name} is ready to play: {', '.join(count(len(of), noun) for noun, of in counts.items())}."
    )


def _draw(result: "Review", path: Path) -> None:
    from game.content.map.sketch import sketch
    from game.store.files import write_file

    if result.town is None:
        terminal.warn("Nothing was drawn, since the map cannot be read.")
        return
    sketch(result.town, result.art, result.findings.problems).save(picture := BytesIO(), "PNG")
    write_file(path, picture.getvalue())


def _as_data(result: "Review") -> dict[str, Any]:
    town = result.town
    return {
        "ok": not result.findings.problems,
        "problems": list(map(_problem, result.findings.problems)),
        "warnings": list(map(_problem, result.findings.warnings)),
        "residents": result.residents,
        "places": [_place(place, town) for place in town.places.values()] if town else [],
    }


def _problem(problem: "Problem") -> dict[str, str]:
    return {"file": problem.file, "where": problem.where, "message": problem.message}


def _place(place: "Place", town: "Town") -> dict[str, Any]:
    return {
        "address": place.address,
        "open": place.rules.open.text if place.rules.open else None,
        "capacity": place.rules.capacity,
        "private": place.rules.private,
        "forbids": place.rules.forbids,
        "objects": [thing.address for thing in town.things_in(place.address)],
    }
