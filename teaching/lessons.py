"""Reading lessons, whose form is in lessons/README.md, into the prompts that the game would send."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

from game.base.errors import BadInput
from game.base.words import overlap
from game.forge.brief import read_brief
from game.language.overrides import fields
from game.language.pack import Language, language
from game.llm.question import Prompt
from game.questions import speech
from game.questions.prompts import Primer
from game.questions.reading import Unusable
from game.questions.speech import Voice
from teaching import faults

CORE = 4  # the facts of a chat that are always shown
# The game's recall is not exact, so the pupil has to meet the same mistakes here.
STRAY_NOTES = (0, 0, 1, 1, 2)  # how many facts are recalled that are beside the point
READ_AHEAD = (0, 0, 1, 2, 3)  # how many facts come before a line
REMINDED = 0.3  # the chance that a fact which the reply needs is shown a second time
THOUGHT = 160  # tokens of an answer in a rehearsal

_CITED = re.compile(r"(?:\[([\d, ]*)\])? *(.*)")


@dataclass(frozen=True)
class Turn:
    asked: str
    reply: str
    line: int  # of the reply, in its file
    is_taught: bool = True
    wrong: str = ""  # a reply that this one is taught to beat


@dataclass(frozen=True)
class Lesson:
    start: Prompt  # without turns
    turns: tuple[Turn, ...]
    design: faults.Design | None = None  # that it teaches, from which more lessons are made

    @property
    def length(self) -> int:
        return len(self.start.system) + sum(len(turn.asked) + len(turn.reply) for turn in self.turns)

    def prompt(self, number: int) -> Prompt:
        """What the game would send for that turn."""
        earlier = [text for turn in self.turns[:number] for text in (turn.asked, turn.reply)]
        return replace(self.start, turns=(*earlier, self.turns[number].asked))


@dataclass
class _Beat:
    """What the lines before a reply have said about it."""

    people: list[str] = field(default_factory=list)
    typed: str = ""
    notes: list[str] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)
    cited: list[str] = field(default_factory=list)
    turn: Turn = field(default_factory=lambda: Turn("", "", 0))


@dataclass
class _Script:
    language: Language
    voices: list[Voice] = field(default_factory=list)
    visitor: str = ""
    character: str = ""  # whom a sentence is retold by
    facts: dict[int, str] = field(default_factory=dict)
    question: str = ""  # its table in the pack
    fields: dict[str, str] = field(default_factory=dict)
    beats: list[_Beat] = field(default_factory=lambda: [_Beat()])

    def take(self, number: int, line: str) -> None:
        """Raises ValueError, with the cure."""
        mark, _, text = (part.strip() for part in line.partition(" "))
        beat = self.beats[-1]
        match mark, [part.strip() for part in text.split("|")]:
            case "@", [name, manner, *visitor]:
                self.voices.append(Voice(name, manner))
                self.visitor = "".join(visitor)
            case "~", _ if self.voices:
                self.voices[-1] = replace(self.voices[-1], sayings=tuple(text.split(" / ")))
            case ">", [_, _] as people:
                beat.people = people
            case "=", _:
                self.character = text
            case "U", _:
                beat.typed = text
            case "-", _:
                beat.notes.append(text)
            case "!", _:
                key, _, content = (part.strip() for part in text.partition(":"))
                if key not in self.language["cues"]:
                    raise ValueError(f"{key!r} is not a cue. Choose from {', '.join(self.language['cues'])}.")
                beat.cues.append(speech.cue(self.language, key, content))
            case "X", _:
                beat.turn = replace(beat.turn, wrong=text)
            case "G" | "P" | "R", _:
                self._reply(number, text, is_taught=mark == "R")
            case "?", _:
                self.question = text
            case _ if mark.endswith(":"):
                self.fields[mark[:-1]] = _in_lines(text)
            case _ if mark.isdecimal():
                self.facts[int(mark)] = text
            case _:
                raise ValueError(
                    "This is not a line of a lesson. teaching/lessons/README.md has their forms."
                )

    def _reply(self, number: int, text: str, is_taught: bool) -> None:
        beat = self.beats[-1]
        cited, reply = _CITED.findall(text)[0]
        numbers = [int(each) for each in cited.replace(",", " ").split()]
        if unknown := set(numbers) - self.facts.keys():
            raise ValueError(f"There is no fact {unknown.pop()}. Give the number of one above.")
        beat.cited = [self.facts[each] for each in numbers]
        beat.turn = replace(beat.turn, reply=reply, line=number, is_taught=is_taught)
        self.beats.append(_Beat())


def files(folder: Path) -> list[Path]:
    if paths := sorted(folder.glob("*/*.txt")):
        return paths
    raise BadInput(f"{folder} has no lessons. Put them in files like {folder / 'en' / 'chats.txt'}.")


def in_folder(folder: Path) -> list[Lesson]:
    written = [lesson for path in files(folder) for lesson in in_file(path)]
    return [*written, *_planted([each.design for each in written if each.design], language())]


def in_file(path: Path) -> Iterator[Lesson]:
    forms = {
        "chats": _chat,
        "scenes": _scene,
        "restating": _restating,
        "retelling": _retelling,
        "thinking": _thinking,
        "designs": _design,
    }
    form = next((form for name, form in forms.items() if path.name.startswith(name)), None)
    if form is None:
        raise BadInput(f"{path}: Start its name with one of {', '.join(forms)}.")
    numbered = enumerate(path.read_text("utf-8-sig").splitlines(), 1)
    for is_text, lines in groupby(numbered, lambda each: bool(each[1].strip())):
        if is_text:
            script, number = _Script(language(path.parent.name)), 0
            try:
                for number, line in lines:
                    script.take(number, line.strip())
                if script.beats.pop() != _Beat() or not script.beats:
                    raise ValueError("This lesson ends without a reply. Add an R line.")
                yield form(script)
            except ValueError as error:
                raise BadInput(f"{path}, line {number}: {error}") from None


def _chat(script: _Script) -> Lesson:
    if not (script.voices and script.visitor):
        raise ValueError("Start this chat with a line like: @ name | manner | the visitor's name")
    pack, facts = script.language, list(script.facts.values())
    dice, unread = random.Random(script.voices[0].name), facts[CORE:]
    dice.shuffle(unread)
    turns: list[Turn] = []
    typed: list[str] = []
    for beat in script.beats:
        ahead = unread[: dice.choice(READ_AHEAD)] if typed else []
        unread, notes, tongue = unread[len(ahead) :], [], []
        if beat.typed:
            typed.append(beat.typed)
            tongue = speech.tongue_cues(pack, typed)
            others = (fact for fact in unread if fact not in beat.cited)
            near = sorted(others, key=lambda fact: -overlap(beat.typed, fact))
            notes = near[: dice.choice(STRAY_NOTES)]
        notes += [
            each
            for each in beat.cited
            if each in unread or (each in facts[CORE:] and dice.random() < REMINDED)
        ]
        notes += beat.notes
        dice.shuffle(notes)
        unread = [fact for fact in unread if fact not in notes]
        asked = speech.chat_turn(pack, ahead, script.visitor, beat.typed, notes, [*beat.cues, *tongue])
        turns.append(replace(beat.turn, asked=asked))
    return Lesson(speech.chat(pack, speech.chat_core(pack, script.voices[0], facts[:CORE]), ()), tuple(turns))


def _scene(script: _Script) -> Lesson:
    voices, turns, heard = {voice.name: voice for voice in script.voices}, [], set()
    for beat in script.beats:
        if not beat.people or beat.people[0] not in voices:
            raise ValueError("Before each reply put: > speaker | listener. Give each speaker an @ line.")
        speaker, listener = beat.people
        if script.language["sheet.unmet.text"] in beat.notes and listener not in heard:
            listener = script.language["scene.stranger"]
        asked = speech.scene_turn(
            script.language, voices[speaker], listener, beat.notes, beat.cues, speaker not in heard
        )
        heard.add(speaker)
        turns.append(replace(beat.turn, asked=asked))
    return Lesson(speech.scene(script.language, ()), tuple(turns))


def _restating(script: _Script) -> Lesson:
    beat, *others = script.beats
    if others or not (beat.people and beat.typed):
        raise ValueError("This lesson should be three lines: > speaker | listener, then U, then R.")
    speaker, listener = beat.people
    return _single(speech.restating(script.language, speaker, listener, beat.typed), beat)


def _retelling(script: _Script) -> Lesson:
    beat, *others = script.beats
    if others or not (script.character and beat.typed):
        raise ValueError("This lesson should be: = name, then any - lines, then U, then R.")
    prompt = speech.retelling(script.language, script.character, " ".join(beat.notes), beat.typed)
    return _single(prompt, beat)


def _thinking(script: _Script) -> Lesson:
    (beat, *others), taught = script.beats, script.language.taught_questions
    if others or not (table := taught.get(script.question)):
        raise ValueError(f"This lesson should be: ? and one of {', '.join(taught)}; its fields; then R.")
    if script.fields.keys() != (wanted := fields(table["asks"])):
        raise ValueError(f"Give it these fields, each like `name: words`: {', '.join(sorted(wanted))}.")
    beat.turn = replace(beat.turn, reply=_in_lines(beat.turn.reply), wrong=_in_lines(beat.turn.wrong))
    return _single(Primer.of(table).write(table["asks"].format(**script.fields), tokens=THOUGHT), beat)


def _design(script: _Script) -> Lesson:
    beat, *others = script.beats
    if others or not (beat.typed and beat.notes):
        raise ValueError("This lesson should be three lines: U, then -, then R.")
    try:
        design = faults.Design(beat.typed, read_brief(beat.typed, _in_lines(beat.turn.reply)), beat.notes[0])
    except Unusable as error:
        raise ValueError(f"This is no design: {error}. teaching/lessons/README.md has its form.") from None
    script.question, script.fields = "design", {"story": beat.typed}
    return replace(_thinking(script), design=design)


def _planted(designs: list[faults.Design], pack: Language) -> Iterator[Lesson]:
    for table, chat in faults.lessons(pack, designs):
        yield Lesson(
            Primer.of(pack[table]).write(tokens=THOUGHT),
            tuple(Turn(asked, reply, 0) for asked, reply in chat),
        )


def _in_lines(text: str) -> str:
    return text.replace(" // ", "\n")


def _single(prompt: Prompt, beat: _Beat) -> Lesson:
    return Lesson(replace(prompt, turns=()), (replace(beat.turn, asked=prompt.turns[0]),))
