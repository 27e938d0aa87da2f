"""What a model is good and bad at: a few small situations for each skill, put with the game's own prompts."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.language.pack import Language, language
from game.llm.backend import Backend, errand
from game.llm.checkup import Finding
from game.llm.patience import ask_patiently
from game.llm.question import Prompt
from game.questions import speech
from game.questions.prompts import Primer, labelling, open_verbs

PASS_MARK = 0.65


def passes(backend: Backend) -> bool:
    return all(mark.verdict == "ok" for mark in marks(backend))


def marks(backend: Backend) -> Iterator[Finding]:
    pack = language()
    for skill, paper in pack["exam"].items():
        right = sum(_is_right(backend, _prompt(pack, paper, case["asks"]), case) for case in paper["cases"])
        score = f"{right} of {len(paper['cases'])}"
        if right >= PASS_MARK * len(paper["cases"]):
            yield Finding(skill, "ok", f"Good at {paper['means']}: {score}.")
        else:
            yield Finding(skill, "warning", f"Bad at {paper['means']}: {score}.", paper["otherwise"])


def _prompt(pack: Language, paper: Mapping[str, Any], asks: str) -> Prompt:
    table = pack[paper["table"]]
    if paper["table"] == "understand":
        return labelling(table, open_verbs(pack), asks)
    if "labels" in table:
        return Primer.of(table).choose(asks, labels=tuple(table["labels"].values()))
    voice, other = speech.Voice(paper["name"], paper["voice"]), paper["other"]
    if paper["table"] == "chat":
        turn = speech.chat_turn(pack, visitor=other, typed=asks)
        return speech.chat(pack, speech.chat_core(pack, voice, paper["facts"]), [turn])
    return speech.scene(
        pack, [speech.scene_turn(pack, voice, other, (), [speech.cue(pack, "say", asks)], True)]
    )


def _is_right(backend: Backend, prompt: Prompt, case: Mapping[str, Any]) -> bool:
    reply = ask_patiently(backend, errand("exam", prompt))
    if prompt.labels:
        return bool(reply.odds) and max(reply.odds, key=reply.odds.__getitem__) == case["label"]
    return all(any(way in reply.text.lower() for way in part.split("|")) for part in case["says"])
