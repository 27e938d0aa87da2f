"""`smallville report`"""

from pathlib import Path
from typing import Annotated

from typer import Option

from game.base.errors import BadInput
from game.cli import options as opt
from game.cli import terminal

_MOST_STORIES = 3  # in the terminal, unless --about picks them


def report(
    save: opt.SaveFile,
    html: Annotated[
        Path | None,
        Option("--html", metavar="FILE", help="Write one page with charts, in place of the text."),
    ] = None,
    about: Annotated[
        str | None, Option("--about", metavar="WORDS", help="Follow only the news that holds these words.")
    ] = None,
    json: opt.Json = False,
    force: opt.Force = False,
) -> None:
    """Tell what happened in a save, and what it cost."""
    from game.lab.reports.page import as_html
    from game.lab.reports.report import as_data, measure
    from game.lab.reports.sections import as_text
    from game.store.files import check_free, same_file, write_file
    from game.store.reading import SaveReader

    if html:
        if same_file(html, save):
            raise BadInput(f"{html} is the save itself. Name another file for the page.")
        check_free(html, force)
    with SaveReader(save) as reader:
        found = measure(reader.info, reader.content(), reader.history(), about or "")
    if html:
        write_file(html, as_html(found))
        terminal.warn(f"Wrote {html}.")
    if json:
        terminal.say_json(as_data(found))
    elif not html:
        terminal.say(as_text(found, len(found.stories) if about else _MOST_STORIES))
