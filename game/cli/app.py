"""The `smallville` program: its commands, and how each way of ending becomes an exit status."""

import errno
import os
import signal
import sys
from collections.abc import Callable
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from game.base.errors import SmallvilleError, StorageError
from game.cli import terminal
from game.cli.ask import ask
from game.cli.chat import chat
from game.cli.check import check
from game.cli.chronicle import chronicle
from game.cli.doctor import doctor
from game.cli.experiment import experiment
from game.cli.export import export
from game.cli.forge import forge
from game.cli.fork import fork
from game.cli.import_history import import_history
from game.cli.imports import import_card, import_town
from game.cli.interview import interview
from game.cli.new import new
from game.cli.play import play, replay
from game.cli.report import report
from game.cli.run import run
from game.cli.setup import setup
from game.cli.situations import situations

INTERRUPTED = 130  # what shells report for Ctrl-C

# In the order that --help lists them. Their modules import the engine only when they are called.
COMMANDS: tuple[Callable[..., None], ...] = (
    *(play, run, ask, export, report, chronicle, replay, fork, interview, experiment, situations, forge),
    *(check, new, chat, import_town, import_card, import_history, setup, doctor),
)


class _BareFlags:
    """Typer's help puts <bool> beside a flag, as if it took a value."""

    def get_params(self, ctx: Any) -> Any:
        params = super().get_params(ctx)  # type: ignore[misc]
        for param in params:
            if getattr(param, "is_flag", False):
                param.metavar = ""
        return params


class _Command(_BareFlags, TyperCommand):
    pass


class _Group(_BareFlags, TyperGroup):
    pass


app = typer.Typer(
    cls=_Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in COMMANDS:
    app.command(cls=_Command)(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from game.base.release import version

        terminal.say(f"smallville {version()}")
        raise typer.Exit


@app.callback()
def smallville(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A town of residents who remember, reflect, plan and gossip. With no command, it plays."""


def main(arguments: list[str] | None = None) -> NoReturn:
    terminal.prepare_streams()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads spin, and starve the model
    for name in ("SIGTERM", "SIGBREAK"):  # a polite kill, or Ctrl-Break on Windows, saves as Ctrl-C does
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    sys.exit(execute(sys.argv[1:] if arguments is None else arguments))


def execute(arguments: list[str]) -> int:
    """Runs one command line and gives its exit status."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["play", *arguments]
    try:
        app(arguments, prog_name="smallville")
    except SystemExit as ending:
        if isinstance(ending.__context__, BrokenPipeError):
            return _reader_left()
        return int(ending.code or 0)
    except SmallvilleError as error:
        terminal.warn("\n".join([str(error), *getattr(error, "__notes__", [])]))
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if _is_closed_pipe(error):
            return _reader_left()
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        terminal.warn(f"{error.filename or 'The output'} could not be written: {error.strerror}. Make room.")
        _discard_output()
        return StorageError.exit_status
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls writing to one an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _reader_left() -> int:
    """Piping into `head` is no failure."""
    _discard_output()
    return 0


def _discard_output() -> None:
    """Python flushes once more at exit, and would fail again."""
    if sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
