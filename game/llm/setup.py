"""The first start: Ollama, a language model and the encoder that checks it, each only if it is missing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from game.base import folders
from game.base.errors import ModelError, StorageError
from game.base.settings import Settings
from game.llm import embedding, faithfulness, hub, install, library, models
from game.llm.connect import Connection, ModelChoice, NoOllama, reach
from game.llm.library import Progress
from game.llm.models import Importable

# A model that set-up makes, or the name of one on a server or in its library. None is a server's only model.
Wanted = Importable | str | None


class Declined(ModelError):
    """The player said no."""


def needs(choice: ModelChoice) -> list[str]:
    """Empty too when the trouble is not one that set-up can mend; `connect` then says what it is."""
    try:
        return [] if choice.wants_none() else _missing(choice, _wanted(choice))
    except NoOllama:
        return [f"Ollama, which you can get from {install.DOWNLOAD_PAGE}"]
    except ModelError:
        return []


def has_offer(choice: ModelChoice) -> bool:
    """Whether the game's own model is new to a player who has not just named another."""
    if choice.model or choice.wants_none() or choice.address()[0].openai_style:
        return False
    return Settings.load().offered != models.DEFAULT.edition


def older_model(choice: ModelChoice) -> str | None:
    """What the player goes on with, if they decline the offer of the game's own model."""
    return choice.wanted() if has_offer(choice) else None


def set_up(
    choice: ModelChoice, consent: Callable[[str], bool], progress: Progress, adapter: Path | None = None
) -> None:
    """Asks once, before anything is installed or downloaded, and remembers the model."""
    if choice.wants_none():
        _remember(choice, models.NO_MODEL)
        return
    wanted = models.taught_by(adapter) if adapter else _wanted(choice)
    if (missing := _missing(choice, wanted)) and not consent(_request(missing)):
        raise _declined(choice)
    try:
        folders.home().mkdir(parents=True, exist_ok=True)
        with FileLock(folders.home() / "setup.lock", timeout=0):
            with _reach_or_install(choice, progress) as connection:
                _remember(choice, _get_model(connection, choice, wanted, progress))
            if _lacks_checker():
                _get_checker(progress)
    except Timeout:
        raise ModelError("Another set-up is running.", "Wait for it to finish.") from None
    except OSError as error:
        raise StorageError(
            f"Set-up cannot write to {folders.home()}: {error.strerror or error}. "
            "Make room, or set SMALLVILLE_HOME to another folder."
        ) from error


def _wanted(choice: ModelChoice) -> Wanted:
    name = choice.wanted()
    if choice.address()[0].openai_style:
        return name
    return models.DEFAULT if not name or has_offer(choice) else models.importable(name) or name


def _declined(choice: ModelChoice) -> Declined:
    if not (kept := older_model(choice)):
        return Declined(
            "Nothing was set up, so residents have no model.", "Run `smallville setup` at any time."
        )
    _remember(choice, kept)
    return Declined(
        f"Nothing was set up, so residents go on with {kept}.",
        f"Run `smallville setup --model {models.DEFAULT.name}` at any time.",
    )


def _missing(choice: ModelChoice, wanted: Wanted) -> list[str]:
    missing = []
    try:
        with reach(choice) as connection:
            if not _installed(connection, choice, wanted):
                missing.append(_describe(wanted))
    except NoOllama:
        if (installer := install.find_installer()) is None:
            raise
        missing += [f"Ollama, which runs the model ({installer.description})", _describe(wanted)]
    if _lacks_checker():
        missing.append("the encoder that checks the model's words (330 MB, from Hugging Face)")
    return missing


def _lacks_checker() -> bool:
    return embedding.has_runtime() and not embedding.is_installed(faithfulness.REPOSITORY)


def _installed(connection: Connection, choice: ModelChoice, wanted: Wanted) -> str | None:
    """The server's name for it. One that was made with another edition of its adapter does not count."""
    from game.llm.ollama import OllamaBackend  # late, so that the window opens without the HTTP libraries

    name = wanted.name if isinstance(wanted, Importable) else wanted
    if not isinstance(connection.backend, OllamaBackend):
        # Such a server's models are its owner's to install, so the game's own is not pressed on it.
        return connection.choose(choice.wanted() if wanted is models.DEFAULT else name)
    found = models.find(name, connection.installed)
    if found and isinstance(wanted, Importable) and wanted.adapter:
        return found if connection.backend.edition_of(found) == wanted.edition else None
    return found


def _describe(wanted: Wanted) -> str:
    if not isinstance(wanted, Importable):
        return f"the language model {wanted} (from Ollama's library)"
    taught = ", which has been taught to voice residents" if wanted.adapter else ""
    return f"the language model {wanted.name}{taught} ({wanted.size}, from Hugging Face)"


def _request(missing: list[str]) -> str:
    return "\n".join(["Smallville needs to install or download:", *(f"- {each}" for each in missing)])


def _reach_or_install(choice: ModelChoice, progress: Progress) -> Connection:
    try:
        return reach(choice)
    except NoOllama:
        if (installer := install.find_installer()) is None:
            raise
    progress("Installing Ollama", None)
    installer.run()
    return reach(choice)


def _get_model(connection: Connection, choice: ModelChoice, wanted: Wanted, progress: Progress) -> str:
    if name := _installed(connection, choice, wanted):
        return name
    if isinstance(wanted, Importable):
        library.import_from_hub(connection.host, wanted, progress)
        return wanted.name
    assert wanted
    library.pull(connection.host, wanted, progress)
    return wanted


def _get_checker(progress: Progress) -> None:
    report = partial(progress, "Downloading the encoder that checks the model's words")
    try:
        hub.fetch(faithfulness.REPOSITORY, embedding.FILES, faithfulness.folder(), report)
    except ModelError as error:
        progress(f"{error.cause} News will travel in the words in which it was told", None)


def get_multilingual(consent: Callable[[str], bool], progress: Progress) -> None:
    name = embedding.Multilingual.name
    if embedding.is_installed(embedding.MULTILINGUAL):
        return
    if not consent(_request([f"the embedding model {name} (480 MB, from Hugging Face)"])):
        raise Declined(
            "Towns in other languages will match memories by their words.", "Run it again at any time."
        )
    report = partial(progress, f"Downloading {name}")
    hub.fetch(embedding.MULTILINGUAL, embedding.FILES, embedding.folder_of(embedding.MULTILINGUAL), report)


def _remember(choice: ModelChoice, model: str) -> None:
    settings = Settings.load()
    settings.model, settings.offered = model, models.DEFAULT.edition
    if choice.host is not None:
        settings.host = choice.host or None
    settings.save()
