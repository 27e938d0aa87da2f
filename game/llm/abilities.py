"""What a server can do, found out by asking it, and each prompt in a form that it can answer."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.llm.backend import Refusal, Unwelcome
from game.llm.pieces import Piece
from game.llm.question import Prompt
from game.llm.thoughts import begins_a_thought, without_thoughts

WITHOUT = "SMALLVILLE_WITHOUT"
THOUGHT_TOKENS = 600  # allowed to a model that thinks before it answers
LABEL_TOKENS = 4  # with no odds, a label has to be spelt out far enough to tell it from the others

CHOICE = Prompt(
    "Answer Yes or No.",
    ("Is snow white?", "Yes", "Do fish bark?", "No", "Is fire hot?"),
    max_tokens=3,
    labels=("Yes", "No"),
)
# Nothing but these words would lead to the next, so a server that answers afresh cannot pass by luck.
SEQUEL = Prompt("", ("Count.",), opening="11, 12, 13, 14,", max_tokens=4)
_START_WITH = "{turn}\n(Start your reply with: {opening})"


@dataclass(frozen=True)
class Abilities:
    goes_on: bool = True  # from a reply that has been started for it
    gives_odds: bool = True
    thinks: bool = False  # aloud, before each answer
    takes_system: bool = True  # a system message, for which some models' templates have no place

    def adapt(self, prompt: Prompt) -> Prompt:
        """Stops are left to the reader where a thought or a repeated opening could set them off."""
        if prompt.opening and not self.goes_on:
            prompt = _as_turns(prompt) if prompt.labels else _as_instruction(prompt)
        if prompt.labels and not self.gives_odds:
            prompt = replace(prompt, labels=(), max_tokens=max(prompt.max_tokens, LABEL_TOKENS))
        if self.thinks:
            prompt = replace(prompt, max_tokens=prompt.max_tokens + THOUGHT_TOKENS, stop=())
        return prompt if self.takes_system else _without_system(prompt)


def probe(ask: Callable[[Prompt], Piece]) -> Abilities:
    """Servers word their complaints as they like, so a form that is turned down is tried another way."""
    off = _switched_off()
    try:
        first, takes_system = ask(CHOICE), True
    except Unwelcome:
        first, takes_system = ask(_without_system(CHOICE)), False
    # Some servers keep the thought apart from the text, which is then empty.
    thinks = begins_a_thought(first.text) or (first.ending == "length" and not first.text)
    goes_on = "openings" not in off and _goes_on(ask, thinks)
    return Abilities(goes_on, bool(first.candidates) and "odds" not in off, thinks, takes_system)


def _goes_on(ask: Callable[[Prompt], Piece], thinks: bool) -> bool:
    try:
        sequel = ask(Abilities(thinks=thinks).adapt(SEQUEL))
    except Unwelcome:
        return False
    # A new turn that merely carries on the count would start with no space.
    return without_thoughts(sequel.text).removeprefix(SEQUEL.opening).startswith(" 15")


def _switched_off() -> list[str]:
    names = os.environ.get(WITHOUT, "").lower().replace(",", " ").split()
    if unknown := [name for name in names if name not in ("openings", "odds")]:
        raise Refusal(
            f"{WITHOUT} names {unknown[0][:40]!r}.", "Set it to openings, odds or both, or unset it."
        )
    return names


def _without_system(prompt: Prompt) -> Prompt:
    first, *rest = prompt.turns
    return replace(prompt, system="", turns=("\n\n".join(filter(None, (prompt.system, first))), *rest))


def _as_turns(prompt: Prompt) -> Prompt:
    """An opening that lists labelled examples becomes a chat, with one example to a turn."""
    *examples, last = prompt.opening.split("\n")
    turns = []
    for example in examples:
        label = max((each for each in prompt.labels if example.endswith(each)), key=len, default="")
        turns += [example.removesuffix(label).rstrip(), label] if label else []
    turns.append(last)
    joined = f"{prompt.turns[-1]}\n{turns[0]}"
    return replace(prompt, turns=(*prompt.turns[:-1], joined, *turns[1:]), opening="")


def _as_instruction(prompt: Prompt) -> Prompt:
    last = prompt.turns[-1]
    if any(map(str.isalnum, prompt.opening)):  # a bare quotation mark is taught by the examples
        last = _START_WITH.format(turn=last, opening=prompt.opening)
    tokens = prompt.max_tokens + 2 + len(prompt.opening) // 3
    return replace(prompt, turns=(*prompt.turns[:-1], last), opening="", max_tokens=tokens, stop=())
