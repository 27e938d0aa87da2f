"""Answering the visitor: the resident's sheet, then a bare chat, with notes where the engine is sure."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeVar

from game.base.words import is_question, overlap
from game.language.speech import tongue_of
from game.llm.question import Priority, Prompt, Question, Recalled, Reply
from game.mind.memory.record import Memory
from game.mind.planning import schedule
from game.mind.prompting import sheet
from game.mind.prompting.kind import Choice, Kind
from game.mind.prompting.sheet import Hidden
from game.mind.resident import Mind
from game.mind.social import gatherings, moves, opinions, relevance, romance, wording
from game.mind.social.acts import Act, Line, Talk
from game.mind.social.streaming import read_reply
from game.mind.social.wording import Words
from game.world.events import VISITOR

T = TypeVar("T")
RETOLD = 0.5  # the share of a piece of news's keywords with which a reply has passed it on
FOND, TRUSTED = 0.45, 0.35  # the liking that shows in their tone, and the trust that opens a secret
# The odds from which the sheet is taken to cover a question, and a claim, which does more harm if let by.
COVERS, BEARS_OUT = 0.35, 0.65
CLAIMS = 0.25  # the odds from which an uncovered line is taken for a claim
HISTORY = 2000  # bytes of earlier lines that are shown


@dataclass(frozen=True)
class Briefing:
    prompt: Prompt
    check: Prompt | None  # asks whether the sheet covers the line, where that is in doubt
    act: Act
    plain: str  # the reply with no model
    recalled: list[Recalled]  # the memories that were brought to mind
    considered: list[Memory]  # the best candidates for that


def reply_to(mind: Mind, talk: Talk, gap: str | None = None) -> None:
    """Files the reply to the visitor's last line, or first the question of whether the sheet covers it."""
    talk.sheet = talk.sheet or written_sheet(mind, since=talk.lines[0].event)
    briefing = brief(mind, talk.lines, talk.sheet, gap=gap or "")
    about: dict[str, Any] = {"talk": talk.id, "turn": len(talk.lines)}
    if gap is None and briefing.check:
        talk.asking = mind.ask(COVERED, briefing.check, 0, Priority.VISITOR, (), **about)
        return
    talk.lines[-1] = replace(talk.lines[-1], prompted=briefing.prompt.turns[-1])
    factual = talk.lines[-1].act.verb in ("ask", "tell", "invite") and briefing.act.verb in ("answer", "deny")
    about |= {"act": asdict(briefing.act), "plain": briefing.plain, "strict": factual}
    talk.asking = mind.ask(REPLY, briefing.prompt, 0, Priority.VISITOR, briefing.recalled, **about)


def written_sheet(mind: Mind, hide: Hidden = frozenset(), since: int = 0) -> str:
    return REPLY.text(
        mind,
        "system",
        town=mind.world.town.name,
        places="\n".join(fact.text for fact in sheet.venues(mind)),
        name=mind.name,
        voice=mind.voice,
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
    return primer.write(*turns, last, opening='"', tokens=48, temperature=0.2, stop=('"', "\n"))


def brief(
    mind: Mind, lines: Sequence[Line], system: str, hide: Hidden = frozenset(), gap: str = ""
) -> Briefing:
    """`gap` is the sort of line that it is, if the sheet does not cover it. Changes nothing."""
    line, language = lines[-1], mind.language
    act, stance, plain = _decision(mind, line)
    grounds = relevance.find(mind, lines, hide)
    strong = grounds.strong if act.verb in ("answer", "deny") else []
    tongue = tongue_of(line.text, language.code, language["tongues"])
    foreign = any(tongue_of(each.text, language.code, language["tongues"]) != language.code for each in lines)
    native = tongue == language.code
    unknown = grounds.unknown if line.act.verb == "ask" and native else ""
    pointed = [fact.text for fact in strong if fact.text.rstrip(".。") not in system]
    if line.act.verb in ("ask", "tell"):
        pointed += grounds.reminders
    if line.act.verb == "tell":  # or, in doubting a tale, they deny knowing those whom it is about
        pointed += [fact.text for fact in grounds.people]
    recall = REPLY.text(mind, "recall", facts=" ".join(dict.fromkeys(pointed))) if pointed else ""

    def prompt(*notes: str) -> Prompt:
        last = REPLY.text(mind, "line", name=mind.commons.books.visitor_name, text=line.text[:400])
        noted = REPLY.text(mind, "note", text=last, notes=" ".join(filter(None, notes)))
        return chat_prompt(mind, system, lines[:-1], noted if any(notes) else last)

    notes = [
        recall,
        unknown and REPLY.text(mind, "unknown", words=unknown),
        # In another language, a stance would draw them back into the town's.
        stance if native or act.verb != "answer" else "",
        language["tongues"].get(tongue, "")
        if foreign
        else "",  # or the model stays in the last one that it spoke
    ]
    openings = language["gap.openings"].get(gap, [""])  # told not to make it up, the model still would
    personal = language.mentions_exactly("words.listener", line.text) or is_question(line.text)
    doubtful = line.act.verb == "ask" or (line.act.verb == "tell" and personal)
    check = None
    if doubtful and native and act.verb == "answer":
        asked = prompt(recall, REPLY.text(mind, "check"))
        check = Prompt(asked.system, asked.turns, labels=tuple(language["reply.labels"].values()))
    if not plain and grounds.best and (not unknown or (strong and not unknown.istitle())):
        plain, strong = grounds.best.text, [grounds.best, *strong]
    used = {fact.memory.id for fact in strong if fact.memory}
    return Briefing(
        replace(prompt(*notes), opening='"' + mind.pick(f"gap {len(lines)}", openings)),
        check,
        act,
        plain or language["replies.unknown"],
        [scores for memory, scores in grounds.considered if memory.id in used],
        [memory for memory, _ in grounds.considered],
    )


def _decision(mind: Mind, line: Line) -> tuple[Act, str, str]:
    """What the reply has to do: as an act, as a note to the model, and in plain words."""
    language, verb, act = mind.language, line.act.verb, Act("answer", mind.name, VISITOR)
    decided = (each for each in reversed(mind.state.intentions) if each.status != "dropped")
    asked = next((each for each in decided if each.source == line.event and each.asker), None)
    if verb == "invite" and not asked:
        asked = next((each for each in mind.gatherings if each.start == line.act.start), None)
    if asked and asked.status == "open":
        act = replace(act, verb=line.answer or "accept")
        if asked.verb == "attend" and asked.source != line.event:
            return act, REPLY.text(mind, "already"), language["replies.already"]
        if asked.verb == "attend" and not line.act.venue:  # they chose the time and the place themselves
            proposal = gatherings.describe(mind, asked, "proposal")
            return (
                act,
                REPLY.text(mind, "propose", text=proposal),
                language.text("replies.propose", text=proposal),
            )
        plain = language["replies"]["invite" if asked.verb == "attend" else verb]
        return act, REPLY.text(mind, "agree", text=schedule.activity(mind, asked)), plain
    if reason := asked.reason if asked else _objection(mind, line):
        act = replace(act, verb=line.answer or "decline", reason=reason)
        return act, REPLY.text(mind, "decline", reason=reason), language.text("acts.decline", reason=reason)
    if line.answer:
        act = replace(act, verb=line.answer, person=line.act.person if verb == "canvass" else "")
        candidate = mind.first_name_of(act.person or VISITOR)
        note = language["reply.answers"][act.verb].format(voice=mind.voice, person=candidate)
        return act, note, wording.plain(mind, act)
    if verb == "ask" and (secret := _secret_asked_for(mind, line.text)):
        act = replace(act, verb="confide", fact=secret.gist, story=secret.story, memory=secret.id)
        return act, REPLY.text(mind, "confide", text=secret.gist), wording.plain(mind, act)
    stance, liking = language["reply.stances"].get(verb, language["reply.stances.ask"]), mind.warmth(VISITOR)
    if not opinions.COLD <= liking < FOND:
        stance = f"{stance} {REPLY.text(mind, 'cold' if liking < 0 else 'fond')}".strip()
    return act, stance, language["replies"].get(verb, "") if verb != "invite" else ""


def _objection(mind: Mind, line: Line) -> str:
    """Why they turn down something that needs no weighing."""
    return romance.objection(mind, VISITOR) if line.answer == "reject" else ""


def _secret_asked_for(mind: Mind, text: str) -> Memory | None:
    secret = moves.untold_secret(mind, VISITOR) if mind.trust(VISITOR) >= TRUSTED else None
    ways = (secret.gist, *mind.language["reply.prying"]) if secret else ()
    return secret if any(mind.likeness(text, each) >= relevance.REMINDING for each in ways) else None


class _BeforeReplying(Choice[T]):
    def holds(self, mind: Mind, question: Question) -> bool:
        return wording.waiting_talk(mind, question) is not None


class Covered(_BeforeReplying[float]):
    """A small model can tell that its sheet is silent on something, but left alone it answers anyway."""

    name = "covered"

    @property
    def table(self) -> str:
        return "reply"

    def read(self, mind: Mind, question: Question, reply: Reply) -> float:
        return self.odds(mind, question, reply)["yes"]

    def fall_back(self, mind: Mind, question: Question) -> float:
        return 1.0

    def use(self, mind: Mind, question: Question, answer: float) -> None:
        talk = wording.waiting_talk(mind, question)
        if talk and answer >= BEARS_OUT:
            reply_to(mind, talk, "")
        elif talk:
            asks = GAP.prompt(mind, talk.lines[-1].text[:300])
            talk.asking = mind.ask(GAP, asks, 0, Priority.VISITOR, (), covered=answer, **question.about)


class Gap(_BeforeReplying[str]):
    """What sort of line it is that the sheet does not cover, which decides how the reply starts."""

    name = "gap"

    def read(self, mind: Mind, question: Question, reply: Reply) -> str:
        if self.odds(mind, question, reply)["claim"] >= CLAIMS:
            return "claim"
        return self.likeliest(mind, question, reply) if question.about["covered"] < COVERS else ""

    def fall_back(self, mind: Mind, question: Question) -> str:
        return ""

    def use(self, mind: Mind, question: Question, answer: str) -> None:
        if talk := wording.waiting_talk(mind, question):
            reply_to(mind, talk, answer)


class Answer(Kind[Words]):
    name = "reply"

    def holds(self, mind: Mind, question: Question) -> bool:
        return wording.waiting_talk(mind, question) is not None

    def again(self, mind: Mind, prompt: Prompt) -> Prompt:
        last = self.text(mind, "note", text=prompt.turns[-1], notes=self.text(mind, "again"))
        return replace(prompt.warmer(), turns=(*prompt.turns[:-1], last))

    def read(self, mind: Mind, question: Question, reply: Reply) -> Words:
        return Words(read_reply(mind, question.prompt, reply, question.about["strict"]))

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
    if act.verb == "answer" and best and overlap(best.gist, line) >= RETOLD:
        return replace(act, story=best.story, memory=best.id)
    return act


COVERED = Covered()
GAP = Gap()
REPLY = Answer()
