"""Answering the visitor: the resident's sheet, then a bare chat, with notes where the engine is sure."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from game.language.speech import other_tongue, spoken_part
from game.llm.question import Priority, Prompt, Question, Recalled, Reply
from game.mind.memory.places import named_place
from game.mind.memory.record import Memory
from game.mind.prompting import sheet
from game.mind.prompting.kind import Kind, Unusable
from game.mind.prompting.sheet import Fact, Hidden
from game.mind.resident import Mind
from game.mind.social import opinions, requests, wording
from game.mind.social.acts import Act, Line, Talk
from game.mind.social.wording import Words
from game.words import is_whole, keywords, overlap, sentences, words
from game.world.events import VISITOR

CONSIDERED = 5
STRONG = 0.62  # how well a fact has to match a line to be brought to mind
PASSABLE = 0.5  # and to be given as the answer, with no model
HISTORY = 2000  # bytes of earlier lines that are shown
GROUNDED = 0.6  # the share of a second sentence's keywords that must come from the prompt
SUBSTANCE = 3  # keywords, with which a sentence is more than an exclamation
HELD = 3  # words of a streaming reply that are held back, until it is clear that they can be said


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    act: Act
    plain: str  # the reply with no model
    recalled: list[Recalled]  # the memories that were brought to mind
    considered: list[Memory]  # the best candidates for that


def answer(mind: Mind, talk: Talk) -> None:
    """Files the reply to the visitor's last line."""
    talk.sheet = talk.sheet or written_sheet(mind, since=talk.lines[0].event)
    briefing = brief(mind, talk.lines, talk.sheet)
    talk.lines[-1] = replace(talk.lines[-1], prompted=briefing.prompt.turns[-1])
    about = {"talk": talk.id, "turn": len(talk.lines), "act": asdict(briefing.act), "plain": briefing.plain}
    talk.asking = mind.ask(REPLY, briefing.prompt, 0, Priority.VISITOR, briefing.recalled, **about)


def written_sheet(mind: Mind, hide: Hidden = frozenset(), since: int = 0) -> str:
    persona = mind.persona
    return REPLY.text(
        mind,
        "system",
        town=mind.world.town.name,
        places="\n".join(fact.text for fact in sheet.venues(mind)),
        name=persona.name,
        voice=persona.voice[:120] or mind.traits,
        sayings=" / ".join(saying[:160] for saying in persona.sayings[1:3] or persona.sayings),
        facts="\n".join(fact.text for fact in sheet.facts(mind, hide, since)),
    )


def chat_prompt(mind: Mind, system: str, lines: Sequence[Line], last: str) -> Prompt:
    """`last` is the visitor's newest line, after `lines`."""
    turns: list[str] = []
    for line in lines:
        own = line.act.who != VISITOR
        if own != len(turns) % 2:  # turns have to alternate
            turns.append(REPLY.text(mind, "meeting") if own else '"…"')
        turns.append(f'"{line.text}"' if own else line.prompted or line.text)
    turns += ['"…"'] * (len(turns) % 2)
    while len("".join(turns).encode()) > HISTORY:
        del turns[:8]  # several at once, since each cut makes the server read the rest again
    primer = replace(REPLY.primer(mind), system=system)
    return primer.write(*turns, last, opening='"', tokens=56, temperature=0.2, stop=('"', "\n"))


def brief(mind: Mind, lines: Sequence[Line], system: str, hide: Hidden = frozenset()) -> Briefing:
    """Changes nothing."""
    line, since = lines[-1], lines[0].event

    def fit(memory: Memory) -> bool:
        return sheet.is_open_about(memory, hide) and not (since and (memory.source or 0) >= since)

    found = mind.recall(line.text, CONSIDERED, fit, asked=True)
    matches = _matches(mind, line.text, [memory for memory, _ in found], hide, since)
    if mind.commons.faculties.retrieval:  # a script's own choice stands
        matches = [(1.0, sheet.of_memory(mind, memory)) for memory, _ in found[:2]] + matches
    act, stance, plain = _decision(mind, line)
    strong = [fact for match, fact in matches[:2] if match >= STRONG and act.verb == "answer"]
    notes = [REPLY.text(mind, "recall", facts=" ".join(fact.text for fact in strong))] if strong else []
    tongue = other_tongue(line.text, mind.language.code, mind.language["tongues"])
    notes += filter(None, [stance, mind.language["tongues"].get(tongue)])
    last = REPLY.text(mind, "note", text=line.text[:400], notes=" ".join(notes)) if notes else line.text[:400]
    if not plain:
        said = {each.text for each in lines}
        apt = [fact for match, fact in matches if match >= PASSABLE]
        best = next((fact for fact in apt if fact.text not in said), next(iter(apt), None))
        plain, strong = (best.text, [best, *strong]) if best else (mind.language["replies.unknown"], strong)
    used = {fact.memory.id for fact in strong if fact.memory}
    recalled = [scores for memory, scores in found if memory.id in used]
    return Briefing(
        chat_prompt(mind, system, lines[:-1], last), act, plain, recalled, [memory for memory, _ in found]
    )


def _matches(
    mind: Mind, text: str, memories: list[Memory], hide: Hidden, since: int
) -> list[tuple[float, Fact]]:
    """Each fact with how well it answers a line, by meaning and by words together. The best come first."""
    place = named_place(mind, text, VISITOR)
    known = [name for name in mind.commons.named_in(text) if name in mind.state.bonds and "seed" not in hide]
    facts = [
        *sheet.facts(mind, hide, since),
        *(sheet.about_place(mind, place) if place else ()),
        *(sheet.about_person(mind, name) for name in known),
        *(sheet.of_memory(mind, memory) for memory in memories if memory.kind != "plan"),
    ]

    def match(fact: Fact) -> float:
        return max(mind.likeness(text, each) + 0.25 * overlap(text, each) for each in (fact.text, *fact.asks))

    ranked = sorted(((match(fact), fact) for fact in facts), key=lambda each: -each[0])
    return [
        each for at, each in enumerate(ranked) if all(each[1].text != other.text for _, other in ranked[:at])
    ]


def _decision(mind: Mind, line: Line) -> tuple[Act, str, str]:
    """What the reply has to do: as an act, as a note to the model, and in plain words."""
    language, verb, act = mind.language, line.act.verb, Act("answer", mind.name, VISITOR)
    asked = next((each for each in reversed(mind.state.intentions) if each.source == line.event), None)
    if verb == "invite" and not asked:
        asked = next((each for each in mind.gatherings if each.start == line.act.start), None)
    if asked and asked.status == "open":
        doing = language.text("doing.attend", what=asked.text) if asked.verb == "attend" else asked.text
        plain = language["replies"]["invite" if asked.verb == "attend" else verb]
        return replace(act, verb="accept"), REPLY.text(mind, "agree", text=doing), plain
    if reason := asked.reason if asked else _objection(mind, line.act):
        act = replace(act, verb="decline", reason=reason)
        return act, REPLY.text(mind, "decline", reason=reason), wording.plain(mind, act)
    stance = language["reply.stances"].get(verb, "")
    if not stance and mind.warmth(VISITOR) < opinions.COLD:
        stance = REPLY.text(mind, "cold")
    return act, stance, "" if verb in ("ask", "invite") else language["replies"][verb]


def _objection(mind: Mind, act: Act) -> str:
    """Why they turn down something that needs no weighing."""
    bonds, reasons = mind.state.bonds, mind.language["reasons"]
    if act.verb == "order" and not requests.is_serving(mind):
        return str(reasons["not_serving"])
    if act.verb == "apologise" and mind.warmth(VISITOR) < opinions.COLD:
        return str(reasons["hurt"])
    if act.verb == "flirt" and any(
        bonds[name].total("attraction", mind.now) > 0.5 for name in bonds if name != VISITOR
    ):
        return str(reasons["taken"])
    return str(reasons["dislike"]) if act.verb == "flirt" and mind.warmth(VISITOR) < 0 else ""


def said_so_far(mind: Mind, prompt: Prompt, text: str, finished: bool = False) -> str:
    """As much of a reply as may be spoken. More text only ever adds to it, so nothing is taken back.

    The first sentence of substance comes word by word. A second, where most invention starts, is spoken only
    once it is whole, and only if its words come from the prompt.
    """
    parts = sentences(spoken_part(text, wording.first_names(mind)))
    own = prompt.turns[2 * len(REPLY.primer(mind).examples) + 1 :: 2]
    earlier = [sentence for turn in own for sentence in sentences(turn.strip('"'))]
    shown, kept, points = " ".join([prompt.system, *prompt.turns]), [], 0
    for count, part in enumerate(parts, 1):
        whole = count < len(parts) or finished
        if any(each.lower() in part.lower() for each in mind.language["reply.out_of_character"]):
            # Some of it may have been heard already, so it is broken off where it goes wrong.
            break
        if points and not (
            whole and (part.endswith("?") or overlap(part, shown) >= GROUNDED or len(keywords(part)) < 2)
        ):
            break
        if _is_stale(part, [*earlier, *kept], whole):
            continue
        kept.append(part if whole else " ".join(part.split()[:-HELD]))
        points += len(keywords(part)) >= SUBSTANCE or bool(points)
        if points == 2:
            break
    return " ".join(filter(None, kept))


def _is_stale(sentence: str, earlier: list[str], whole: bool) -> bool:
    """It has been said before or, while it is coming, may yet turn out to have been."""
    said = words(sentence)
    if whole:
        return any(said == words(old) for old in earlier)
    return any(said[:-1] == words(old)[: len(said) - 1] for old in earlier)


def read_reply(mind: Mind, prompt: Prompt, reply: Reply) -> str:
    """Raises Unusable."""
    line = said_so_far(mind, prompt, reply.text, finished=not reply.cut or is_whole(reply.text.strip()))
    if not words(line):
        raise Unusable("it says nothing new")
    return line if is_whole(line) else line.rstrip(",;: ") + ("…" if reply.cut else ".")


class Answer(Kind[Words]):
    name = "reply"

    def holds(self, mind: Mind, question: Question) -> bool:
        return wording.waiting_talk(mind, question) is not None

    def read(self, mind: Mind, question: Question, reply: Reply) -> Words:
        return Words(read_reply(mind, question.prompt, reply))

    def fall_back(self, mind: Mind, question: Question) -> Words:
        return Words(question.about["plain"], by_model=False)

    def use(self, mind: Mind, question: Question, answer: Words) -> None:
        if talk := wording.waiting_talk(mind, question):
            wording.speak(
                mind, talk, _with_news(mind, Act(**question.about["act"]), answer.text), answer, question
            )


def _with_news(mind: Mind, act: Act, line: str) -> Act:
    """The news that a reply turns out to carry, so that the visitor can follow a rumour."""
    known = (
        each for each in mind.stream.memories if each.gist and not each.secret and each.speaker != VISITOR
    )
    best = max(known, key=lambda each: overlap(each.gist, line), default=None)
    if act.verb == "answer" and best and overlap(best.gist, line) >= wording.FAITHFUL:
        return replace(act, story=best.story, memory=best.id)
    return act


REPLY = Answer()
