"""The first start: Ollama, a language model and the embedding model, each only if it is missing."""

from collections.abc import Callable
from functools import partial

from filelock import FileLock, Timeout

from game.base import folders
from game.base.errors import ModelError, StorageError
from game.base.settings import Settings
from game.llm import embedding, hub, install, library, models
from game.llm.connect import Connection, ModelChoice, NoOllama, reach
from game.llm.host import Host
from game.llm.library import Progress


class Declined(ModelError):
    """The player said no."""


def needs(choice: ModelChoice) -> list[str]:
    """Empty too when the trouble is not one that set-up can mend; `connect` then says what it is."""
    try:
        return [] if choice.wants_none() else _missing(choice)
    except NoOllama:
        return [f"Ollama, which you can get from {install.DOWNLOAD_PAGE}"]
    except ModelError:
        return []


def set_up(choice: ModelChoice, consent: Callable[[str], bool], progress: Progress) -> None:
    """Asks once, before anything is installed or downloaded, and remembers the model."""
    if choice.wants_none():
        _remember(choice, models.NO_MODEL)
        return
    if (missing := _missing(choice)) and not consent(_request(missing)):
        raise Declined(
            "Nothing was set up, so residents have no model.", "Run `smallville setup` at any time."
        )
    try:
        folders.home().mkdir(parents=True, exist_ok=True)
        with FileLock(folders.home() / "setup.lock", timeout=0):
            with _reach_or_install(choice, progress) as connection:
                _remember(choice, _get_model(connection, choice.wanted(), progress))
            if embedding.has_runtime():
                _get_embedder(progress)
    except Timeout:
        raise ModelError("Another set-up is running.", "Wait for it to finish.") from None
    except OSError as error:
        raise StorageError(
            f"Set-up cannot write to {folders.home()}: {error.strerror or error}. "
            "Make room, or set SMALLVILLE_HOME to another folder."
        ) from error


def _missing(choice: ModelChoice) -> list[str]:
    wanted, missing = choice.wanted(), []
    try:
        with reach(choice) as connection:
            if connection.host.openai_style:
                connection.choose(wanted)  # such a server's models are its owner's to install
            elif not models.find(wanted, connection.installed):
                missing.append(_describe(wanted))
    except NoOllama:
        if (installer := install.find_installer()) is None:
            raise
        missing += [f"Ollama, which runs the model ({installer.description})", _describe(wanted)]
    if embedding.has_runtime() and isinstance(embedding.best_embedder(), embedding.HashedWords):
        missing.append(f"the embedding model {embedding.MiniLM.name} (23 MB, from Hugging Face)")
    return missing


def _describe(wanted: str | None) -> str:
    if wanted is None:
        return (
            f"the language model {models.DEFAULT} ({models.DEFAULT_SIZE}) or, if Ollama's library cannot be "
            f"reached, {models.REFERENCE.name} ({models.REFERENCE.size}, from Hugging Face)"
        )
    if model := models.importable(wanted):
        return f"the language model {model.name} ({model.size}, from Hugging Face)"
    return f"the language model {wanted} (from Ollama's library)"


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


def _get_model(connection: Connection, wanted: str | None, progress: Progress) -> str:
    if connection.host.openai_style or models.find(wanted, connection.installed):
        return connection.choose(wanted)
    return _download(connection.host, wanted, progress)


def _download(host: Host, wanted: str | None, progress: Progress) -> str:
    model = models.importable(wanted) if wanted else None
    if model is None:
        try:
            library.pull(host, wanted or models.DEFAULT, progress)
            return wanted or models.DEFAULT
        except ModelError as error:
            if wanted:
                raise
            model = models.REFERENCE
            progress(f"{error.cause} Getting {model.name} instead", None)
    library.import_from_hub(host, model, progress)
    return model.name


def _get_embedder(progress: Progress) -> None:
    report = partial(progress, f"Downloading {embedding.MiniLM.name}")
    try:
        hub.fetch(
            embedding.MINILM, embedding.MINILM_FILES, embedding.folder_of(embedding.MiniLM.name), report
        )
    except ModelError as error:
        progress(f"{error.cause} Memories will be matched by their words alone", None)


def get_multilingual(consent: Callable[[str], bool], progress: Progress) -> None:
    name = embedding.Multilingual.name
    if embedding.best_embedder("zh").name == name:
        return
    if not consent(_request([f"the embedding model {name} (480 MB, from Hugging Face)"])):
        raise Declined(
            "Towns in other languages will match memories by their words.", "Run it again at any time."
        )
    report = partial(progress, f"Downloading {name}")
    hub.fetch(embedding.MULTILINGUAL, embedding.MULTILINGUAL_FILES, embedding.folder_of(name), report)


def _remember(choice: ModelChoice, model: str) -> None:
    settings = Settings.load()
    settings.model = model
    if choice.host is not None:
        settings.host = choice.host or None
    settings.save()
