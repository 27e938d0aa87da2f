"""`smallville ask`"""

from typing import Annotated

from typer import Argument, Option

from game.base.errors import BadInput
from game.cli import options as opt
from game.cli import terminal

_COLUMNS = ["who", "time", "question", "answer", "source"]


def ask(
    save: opt.SaveFile,
    name: Annotated[str, Argument(metavar="NAME", help="A resident. Leave it out with --all.")],
    question: Annotated[str | None, Argument(metavar="QUESTION", help="In quotes.")] = None,
    everyone: Annotated[bool, Option("--all", help="Ask every resident, and print CSV.")] = False,
    at: opt.At = None,
    csv: Annotated[bool, Option("--csv", help="Print CSV, as --all does.")] = False,
    json: opt.Json = False,
    built_in_faculties: opt.BuiltInFaculties = False,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
    answers: opt.Answers = None,
) -> None:
    """Interview a resident, and leave the town unchanged."""
    from game.cli.progress import counted
    from game.lab.interviews import asking as interviews
    from game.lab.typed import checked_line, resident_named
    from game.sim.records import SetDepth
    from game.store.opening import ModelOptions
    from game.store.reading import SaveReader

    if everyone == (question is not None):
        raise BadInput(
            'Ask one resident with `ask SAVE NAME "QUESTION"`, or all with `ask SAVE --all "QUESTION"`.'
        )
    text = checked_line(name if question is None else question)
    thinking = ModelOptions(model, host, depth, answers)
    with SaveReader(save) as reader:
        sim = reader.simulation(opt.moment(at), built_in_faculties=built_in_faculties)
    names = list(sim.content.cast) if everyone else [resident_named(name, sim.content.cast)]
    if depth:
        sim.apply(SetDepth(depth))

    with thinking.connect() as (backend, _):
        rows = [interviews.ask(sim, who, text, backend) for who in counted(names, len(names))]

    if json:
        terminal.say_json({"answers": rows} if everyone else rows[0])
    elif csv or everyone:
        terminal.say_csv([{key: row[key] for key in _COLUMNS} for row in rows], _COLUMNS)
    else:
        terminal.say(rows[0]["answer"])
        if rows[0]["source"] == "fallback":
            terminal.warn("That answer is put together from their memories: no model wrote it.")
