"""`smallville forge`."""

import sys
import time
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.base.errors import BadInput, ModelError
from game.cli import options as opt
from game.cli import terminal

if TYPE_CHECKING:
    from game.forge.critic import Verdict
    from game.forge.loop import Forge


def forge(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The story, in a sentence.")],
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="The scenario to write.")],
    criticism: Annotated[
        list[str] | None,
        typer.Option(
            "--criticism", metavar="TEXT", help="A change to ask of the first draft; may be repeated."
        ),
    ] = None,
    pause: Annotated[
        bool, typer.Option("--pause", help="Stop between rounds, for your edits and criticism.")
    ] = False,
    rounds: Annotated[
        int | None,
        typer.Option(
            "--rounds", metavar="N", min=0, max=50, help="The most rounds of criticism; 6 by default."
        ),
    ] = None,
    tokens: Annotated[
        int | None,
        typer.Option("--tokens", metavar="N", min=1, help="The most tokens to spend; 30,000 by default."),
    ] = None,
    town: opt.Town = None,
    seed: opt.Seed = None,
    model: opt.Model = None,
    host: opt.Host = None,
    depth: opt.Depth = None,
    force: opt.Force = False,
    json: opt.Json = False,
) -> None:
    """Write a playable scenario from one sentence."""
    from game.forge.adviser import TOKENS, Adviser
    from game.forge.critic import Critic
    from game.forge.loop import ROUNDS, Forge, checked
    from game.llm.connect import ModelChoice, connect
    from game.store.files import check_free

    began, sentence = time.monotonic(), checked(text)
    wishes = [checked(each, "criticism") for each in criticism or ()]
    check_free(out, force)
    critic = Critic(town, seed or 0, depth or "light")
    work = None
    try:
        with connect(ModelChoice(model, host)) as connection:
            adviser = Adviser(
                connection.backend, lambda note: terminal.warn(f"{note.role:9} {note.text}"), tokens or TOKENS
            )
            work = Forge(sentence, critic, adviser, ROUNDS if rounds is None else rounds)
            for wish in wishes:
                work.criticise(wish)
            if pause:
                _consult(work)
            while not pause and work.refine():
                pass
    except ModelError as error:
        if work:
            check_free(out, force)
            work.write(out)
        error.add_note(f"The best draft so far is in {out}." if work else "Nothing was written.")
        if json:
            terminal.say_json({"ok": False, "stopped": str(error), "seconds": _since(began)})
        raise
    check_free(out, force)  # again, since minutes have passed
    work.write(out)
    if json:
        terminal.say_json(
            {"ok": True, "stopped": None, "file": str(out), "seconds": _since(began)} | _facts(work)
        )
        return
    terminal.say(f"Wrote {out}. Score: {work.first.score:.0f} at first, {work.verdict.score:.0f} now.")
    for flaw in work.verdict.flaws:
        terminal.say(f"  Not mended: {flaw.text}")
    where = f' --town "{town}"' if town else ""
    terminal.say(f'  Play it: smallville play{where} --scenario "{out}"')


def _consult(work: "Forge") -> None:
    """Rounds with a person at the keyboard. At the end of their input, the rest run unasked."""
    with TemporaryDirectory() as folder:
        file, shown = Path(folder) / "draft.toml", None
        while True:
            if shown is not work.draft:  # an edit that was refused stays, to be mended
                work.write(file)
                shown = work.draft
            terminal.warn(
                f"The draft is {file}. Edit it or type a criticism, and press Enter; or type `done`."
            )
            line = sys.stdin.readline()
            try:
                edited = work.adopt(file)
                if line.strip().lower() == "done":
                    return
                if line.strip():
                    work.criticise(line)
                elif not edited and not work.refine():
                    return
            except BadInput as error:
                if not line:
                    raise
                terminal.warn(str(error))


def _facts(work: "Forge") -> dict[str, Any]:
    adviser = work.adviser
    return {
        "name": work.verdict.content.scenario.name,
        "venture": work.draft.venture is not None,
        "first": _judged(work.first),
        "final": _judged(work.verdict),
        "rounds": list(map(asdict, work.rounds)),
        "calls": adviser.calls,
        "prompt_tokens": adviser.prompt_tokens,
        "reply_tokens": adviser.reply_tokens,
    }


def _judged(verdict: "Verdict") -> dict[str, Any]:
    return {**verdict.measures, "flaws": list(map(asdict, verdict.flaws))}


def _since(began: float) -> float:
    return round(time.monotonic() - began, 1)
