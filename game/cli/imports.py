"""`smallville import-town` and `smallville import-card`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.base.errors import BadInput
from game.cli import terminal
from game.cli.new import tell_of_town


def import_town(
    directory: Annotated[Path, Argument(metavar="DIR", help="The top folder of a checkout.")],
    out: Annotated[Path, Option("--out", metavar="DIR", help="A folder that is new or empty.")],
    simulation: Annotated[
        str | None,
        Option(
            "--simulation", metavar="NAME", help="The folder in the original's storage to take the cast from."
        ),
    ] = None,
) -> None:
    """Make a town from a checkout of Generative Agents or GenerativeAgentsCN."""
    from game.content.review import review
    from game.imports.checkout import read_checkout
    from game.imports.town import convert
    from game.store.files import check_empty, write_folder

    check_empty(out)
    try:
        checkout = read_checkout(directory, simulation)
        town = convert(checkout)
    except ValueError as error:
        raise BadInput(f"{directory}: {error}") from None
    write_folder(out, town.files)
    terminal.say("Guessed:")
    for note in town.notes:
        terminal.say(f"  {note}")
    tell_of_town(checkout.name, out)
    if problems := review(out).findings.problems:
        raise BadInput(
            "\n".join([*map(str, problems), f"The town is in {out}. Mend these before you play it."])
        )


def import_card(
    file: Annotated[Path, Argument(metavar="FILE", help="A character card: .json, .png or .charx.")],
    town: Annotated[Path, Option("--town", metavar="DIR", help="The folder of a town of your own.")],
    home: Annotated[
        str | None, Option("--home", metavar="ADDRESS", help="Where they live; by default, at a spare bed.")
    ] = None,
) -> None:
    """Make a resident from a character card."""
    from game.content.load import load
    from game.content.shelf import NO_SCENARIO
    from game.imports.card import read_card
    from game.imports.newcomer import move_in

    if not town.is_dir():
        raise BadInput(
            f"{town} is not a folder. Make a town of your own with `smallville new DIR --from smallville`."
        )
    content = load(town.resolve(), NO_SCENARIO)
    character = read_card(file, content.language)
    fields = character.fields | ({"home": home} if home else {})
    content, path = move_in(content, town / "residents", fields, character.pictures)
    persona = content.cast[content.newcomers[-1]]
    terminal.say(f"{persona.name} lives at {persona.home}, with {len(persona.memories)} memories: {path}")
    if character.left_out:
        terminal.say(
            f"  Left out: {character.left_out} sentences that were not about them, or past the limit."
        )
    terminal.say(f'  Try them: smallville chat "{path}"')
