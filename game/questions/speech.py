"""The prompts for speech, built from plain text. The game and its model's lessons both use these.

Each prompt of a chat begins with the whole of the one before it, so a server reads only the newest turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from game.base.words import given_name
from game.language.pack import Language
from game.language.speech import tongue_of
from game.llm.question import Prompt

SAYINGS = 150  # characters of sayings that are shown
LONGEST_LINE = 400  # characters of a typed line that are shown
LONGEST_CUE = 600
TOKENS = 64  # of one line


@dataclass(frozen=True)
class Voice:
    name: str
    manner: str
    sayings: tuple[str, ...] = ()


def cue(language: Language, key: str, text: str = "") -> str:
    """What the game has decided that a line does."""
    return language.text(f"cues.{key}", text=text[:LONGEST_CUE])


def tongue_cues(language: Language, typed: Sequence[str]) -> list[str]:
    """Once the visitor has used another language, each reply is told which language their last line is in."""
    tongues = [tongue_of(line, language.code, language["tongues"]) for line in typed]
    return [language["tongues"].get(tongues[-1], "")] if set(tongues) - {language.code} else []


def chat_core(language: Language, voice: Voice, facts: Sequence[str]) -> str:
    """How a chat's prompt begins: the resident's voice, and the few facts that every reply needs."""
    manner = language.text("chat.manner", voice=voice.manner)
    sayings = _sayings(language, voice.sayings[1:] or voice.sayings)  # the first is their greeting
    return _lines(language["chat.heading"], manner, sayings, *_facts(language, facts))


def chat_turn(
    language: Language,
    ahead: Sequence[str] = (),
    visitor: str = "",
    typed: str = "",
    notes: Sequence[str] = (),
    cues: Sequence[str] = (),
) -> str:
    """The facts `ahead` come first, so that they can be read before the line is typed. `notes` bear on it."""
    line = typed and language["chat.line"].format(name=visitor, text=typed[:LONGEST_LINE])
    turn = _lines(*_facts(language, ahead), line, *_facts(language, notes), _cues(language, cues))
    return turn or language["chat.silence"]


def scene_turn(
    language: Language, voice: Voice, listener: str, notes: Sequence[str], cues: Sequence[str], is_first: bool
) -> str:
    """A speaker's voice is described before their first line."""
    card = language.text("scene.card", name=voice.name, voice=voice.manner), _sayings(language, voice.sayings)
    turn = language.text(
        "scene.turn", name=given_name(voice.name), listener=given_name(listener), cues=_cues(language, cues)
    )
    return _lines(*(card if is_first else ()), *_facts(language, notes), turn)


def chat(language: Language, core: str, turns: Sequence[str]) -> Prompt:
    return replace(_prompt(language, "chat", core, turns), reminder=language["chat.reminder"])


def scene(language: Language, turns: Sequence[str]) -> Prompt:
    return _prompt(language, "scene", language["scene.heading"], turns)


def restating(language: Language, speaker: str, listener: str, typed: str) -> Prompt:
    asks = language.text("restate.asks", speaker=speaker, listener=listener, text=typed[:LONGEST_LINE])
    return _prompt(language, "restate", language["restate.heading"], [asks])


def retelling(language: Language, name: str, earlier: str, sentence: str) -> Prompt:
    """A sentence about someone, to be put as they would say it. `earlier` is what its pronouns lean on."""
    before = earlier and language["retell.earlier"].format(text=earlier[-LONGEST_LINE:])
    asks = language["retell.asks"].format(name=name, text=sentence[:LONGEST_LINE])
    return _prompt(language, "retell", language["retell.heading"], [_lines(before, asks)])


def _prompt(language: Language, table: str, system: str, turns: Sequence[str]) -> Prompt:
    examples = [
        language["speech.example"].format(asked=asked, answer=answer)
        for asked, answer in language[f"{table}.examples"]
    ]
    coaching = "\n\n".join([language[f"{table}.system"], *examples])
    return Prompt(system, tuple(turns), max_tokens=TOKENS, stop=("\n",), coaching=coaching)


def _sayings(language: Language, sayings: Sequence[str]) -> str:
    lengths = accumulate(map(len, sayings))
    shown = [saying for saying, length in zip(sayings, lengths, strict=True) if length <= SAYINGS]
    return language["speech.sayings"].format(sayings=" / ".join(shown)) if shown else ""


def _facts(language: Language, facts: Sequence[str]) -> list[str]:
    return [language["speech.fact"].format(text=fact) for fact in facts]


def _cues(language: Language, cues: Sequence[str]) -> str:
    return language.text("speech.cues", cues=" ".join(cues)) if any(cues) else ""


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))
