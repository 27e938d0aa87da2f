"""`smallville import-town` and `smallville import-card`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from game.base.errors import BadInput, ModelError
from game.cli import options as opt
from game.cli import terminal
from game.cli.new import tell_of_town

if TYPE_CHECKING:
    from game.content.content import Content
    from game.imports.card_file import Lorebook
    from game.imports.retelling import Reteller


def import_town(
    directory: Annotated[Path, Argument(metavar="DIR", help="The top folder of a checkout.")],
    out: Annotated[Path, Option("--out", metavar="DIR", help="A folder that is new or empty.")],
    simulation: Annotated[
        str | None,
        Option(
            "--simulation", metavar="NAME", help="The folder in the original's storage to take the cast from."
        ),
    ] = None,
    model: opt.Model = None,
    host: opt.Host = None,
) -> None:
    """Make a town from a checkout of Generative Agents or GenerativeAgentsCN."""
    from game.imports.checkout import read_checkout
    from game.imports.town import convert
    from game.lab.checking.review import review
    from game.store.files import check_empty, write_folder

    check_empty(out)
    try:
        checkout = read_checkout(directory, simulation)
        with _reteller(model, host) as reteller:
            town = convert(checkout, reteller)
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
    file: Annotated[Path, Argument(metavar="FILE", help="A card or a lorebook: .json, .png or .charx.")],
    town: Annotated[Path, Option("--town", metavar="DIR", help="The folder of a town of your own.")],
    home: Annotated[
        str | None,
        Option(
            "--home",
            metavar="ADDRESS",
            help="Where they live; by default, at a spare bed. For a lorebook, the household that knows it.",
        ),
    ] = None,
    work: Annotated[
        str | None,
        Option("--work", metavar="ADDRESS", help="Where they work. For a lorebook, whose staff know it."),
    ] = None,
    model: opt.Model = None,
    host: opt.Host = None,
) -> None:
    """Make a resident from a character card, or shared knowledge from a lorebook."""
    from game.content.loading.load import load
    from game.content.shelf import NO_SCENARIO
    from game.imports.card import read_character
    from game.imports.card_file import Lorebook, open_card
    from game.imports.newcomer import move_in

    if not town.is_dir():
        raise BadInput(
            f"{town} is not a folder. Make a town of your own with `smallville new DIR --from smallville`."
        )
    content, opened = load(town.resolve(), NO_SCENARIO), open_card(file)
    places = {key: _place(content, key, typed) for key, typed in (("home", home), ("work", work)) if typed}
    if isinstance(opened.holds, Lorebook):
        _import_lorebook(file, opened.holds, content, town, places)
        return
    with _reteller(model, host) as reteller:
        character = read_character(opened.holds, content.language, reteller)
    content, path = move_in(content, town / "residents", character.fields | places, opened.pictures)
    persona = content.cast[content.newcomers[-1]]
    terminal.say(f"{persona.name} lives at {persona.home}, with {len(persona.memories)} memories: {path}")
    if persona.about == content.language["imports.about"]:
        terminal.say("  The card names no trade. Say who they are in that file's `about`.")
    _tell_of_omissions(character.left_out)
    terminal.say(f'  Try them: smallville chat "{path}"')


def _import_lorebook(
    file: Path, book: "Lorebook", content: "Content", town: Path, places: dict[str, str]
) -> None:
    from game.content.knowledge import Knowledge
    from game.imports.lorebook import read_lore, write_knowledge
    from game.narration.wording import count

    lore = read_lore(book, content.language)
    if not lore.facts:
        raise BadInput(
            f"{file}: No entry has a fact that a town could know. Switch entries on, and give them `content`"
            " that is about neither {{char}} nor {{user}}."
        )
    knowledge = Knowledge(lore.facts, **places)
    path = write_knowledge(knowledge, town, file.stem)
    sharers = sum(map(knowledge.is_shared_by, content.cast.values()))
    terminal.say(f"{count(len(lore.facts), 'fact')}, known to {count(sharers, 'resident')}: {path}")
    _tell_of_omissions(lore.left_out)


def _place(content: "Content", option: str, address: str) -> str:
    from game.content.reading.names import Names

    try:
        return Names("place", content.town.places).find(address)
    except ValueError as error:
        raise BadInput(f"--{option}: {error}") from None


@contextmanager
def _reteller(model: str | None, host: str | None) -> Iterator["Reteller | None"]:
    """An import needs no model, so one is used only if it has been set up or is named."""
    from game.imports.retelling import Reteller
    from game.llm.connect import ModelChoice, connect
    from game.llm.faithfulness import keeps_meaning

    choice = ModelChoice(model, host)
    if not (choice.wanted() or host):
        yield None
        return
    try:
        with connect(choice) as connection:
            yield Reteller(connection.backend, keeps_meaning) if connection.backend else None
    except ModelError as error:
        error.add_note("Nothing was written. With `--model none`, sentences are kept as they are written.")
        raise


def _tell_of_omissions(left_out: int) -> None:
    if left_out:
        terminal.say(
            f"  Sentences left out, as meant for a model, about the player or past a limit: {left_out}."
        )
