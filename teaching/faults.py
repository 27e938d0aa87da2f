"""The critic's lessons, and some of the designer's. They are made by planting faults in sound designs."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.base.words import keywords, overlap
from game.forge import mechanisms, mending, reading
from game.forge.brief import Brief, Need
from game.forge.designer import design_venture
from game.forge.flaws import Flaw
from game.forge.sizes import with_action
from game.language.pack import Language
from game.venture.model import Action, Effect, Venture

FAULTY = 0.3  # the chance that any one part of a design is spoilt
READINGS = 1.25  # of each design
MENDED = 0.2  # the share of faults whose cure is taught too

Chat = list[tuple[str, str]]  # what is asked, and the answer


@dataclass(frozen=True)
class Design:
    sentence: str
    brief: Brief
    idle: str  # a deed that sounds like the work, and would add nothing


@dataclass
class _Spoilt:
    design: Design
    venture: Venture
    verdicts: dict[str, tuple[str, str]] = field(default_factory=dict)  # by action, or else by fault
    cures: list[tuple[Flaw, str]] = field(default_factory=list)


def lessons(language: Language, designs: Sequence[Design]) -> Iterator[tuple[str, Chat]]:
    """Each with its table in the pack."""
    dice = random.Random(0)
    for number in range(round(READINGS * len(designs))):
        spoilt = _spoil(designs[number % len(designs)], designs, dice)
        sentence, venture, chat = spoilt.design.sentence, spoilt.venture, []
        for exhibit in reading.exhibits(language, sentence, venture):
            part = exhibit.action.name if exhibit.action else next(iter(exhibit.faults), "")
            found = spoilt.verdicts.get(part, (reading.SOUND, ""))
            chat.append((exhibit.text, reading.verdict(language, *found)))
        yield "critic", chat
        for flaw, cure in spoilt.cures:
            if dice.random() < MENDED:
                yield (
                    "mend",
                    [(language.text("mend.asks", **mending.fields(sentence, venture, flaw.text)), cure)],
                )


def _spoil(design: Design, others: Sequence[Design], dice: random.Random) -> _Spoilt:
    brief = design.brief
    named = [each for each in brief.needs if overlap(each.label, design.sentence) == 1]
    lost = dice.choice(named) if named and len(brief.needs) > 1 and dice.random() < 2 * FAULTY else None
    brief = replace(brief, needs=tuple(each for each in brief.needs if each is not lost))
    spoilt = _Spoilt(design, design_venture(brief))
    if lost:
        spoilt.verdicts["missing"] = "missing", lost.label
        spoilt.cures.append((reading.missing(lost.label), str(lost)))
    needs = {each.deed.text: each for each in brief.needs}
    for action in spoilt.venture.actions:
        if dice.random() < FAULTY:
            if dice.random() < 1 / 3:
                _drift(spoilt, action, dice.choice(others), dice)
            else:
                _make_senseless(spoilt, action, needs.get(action.text), brief, dice)
    if dice.random() < FAULTY / 2:
        spoilt.venture = replace(
            spoilt.venture, reward=f"change({dice.choice(spoilt.venture.variables[1:]).name})"
        )
        spoilt.verdicts["misrewarded"] = "misrewarded", ""
    return spoilt


def _drift(spoilt: _Spoilt, action: Action, other: Design, dice: random.Random) -> None:
    """A deed from another story takes its place. Resting and earning fit any story, so they stay."""
    own = [
        other.brief.work,
        *(each.deed for each in other.brief.needs if each.kind in ("skill", "equipment")),
    ]
    text, ours = dice.choice(own).text, spoilt.design
    general = [mechanisms.variable_of(spoilt.venture, kind) for kind in ("money", "energy")]
    is_general = any(each and each.name in mechanisms.raised_by(action) for each in general)
    if not is_general and keywords(text).isdisjoint(keywords(f"{ours.sentence} {ours.brief}")):
        stray = replace(action, text=text)
        _swap(spoilt, action, stray, reading.drifting(stray))
        spoilt.verdicts[action.name] = "drift", ""


def _make_senseless(
    spoilt: _Spoilt, action: Action, need: Need | None, brief: Brief, dice: random.Random
) -> None:
    """The work becomes idle, or a deed loses what it should gain, or moves something unrelated."""
    venture, gain = spoilt.venture, action.effects[0]
    things = [each.label for each in brief.needs if each.kind in ("supply", "equipment") and each is not need]
    stray = [each.name for each in venture.variables if each.title in things]
    ways = [
        "backwards",
        *(["astray", "astray"] if need and stray else []),
        *([] if need else ["idle", "idle"]),
    ]
    ways += ["wasteful"] if need and need.kind == "energy" and stray else []
    variable, effects = gain.variable, action.effects
    match dice.choice(ways):
        case "idle":
            idle = replace(action, text=spoilt.design.idle)
            _swap(spoilt, action, idle, reading.senseless(idle, variable, venture))
        case way:
            variable = variable if way == "backwards" else dice.choice(stray)
            wrong = Effect(variable, "+=" if way == "astray" else "-=", "10")
            effects = (*effects, wrong) if way == "wasteful" else (wrong, *effects[1:])
            spoilt.venture = with_action(venture, replace(action, effects=effects))
    spoilt.verdicts[action.name] = "senseless", venture.named[variable].title


def _swap(spoilt: _Spoilt, action: Action, wrong: Action, flaw: Flaw) -> None:
    spoilt.venture = with_action(spoilt.venture, wrong)
    spoilt.cures.append((flaw, f"instead: {wrong.text} | {action.text.partition(', with ')[0]}"))
