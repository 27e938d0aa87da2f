"""A scenario's goals, checked against what happened."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.behaviours.canvassing import CANVASS
from game.content.content import Content
from game.content.goals import Gather, Goal, Spread, Trace, is_about
from game.content.plots import Election, Mystery
from game.lab.measures.accounts import Accounts, accounts
from game.lab.measures.gatherings import gatherings
from game.lab.measures.stories import Story, stories
from game.language.window import current, tr
from game.mind.memory.record import Memory
from game.narration.wording import count, listed, when
from game.venture.expressions import names_in
from game.venture.model import figure
from game.world.clock import Tick
from game.world.events import (
    VISITOR,
    CaseOpened,
    CrimeDone,
    Entered,
    Event,
    GoalEvent,
    Left,
    Said,
    Verdict,
    VotesCounted,
    of_kind,
)


@dataclass(frozen=True)
class Progress:
    text: str
    done: int
    needed: int
    won: bool
    lost: bool
    note: str  # how things stand, in words that give nothing away
    ending: str  # the scenario's, to show on winning


@dataclass(frozen=True)
class _Standing:
    done: int
    needed: int
    note: str
    spoilt: bool = False


def progress(
    content: Content, events: Sequence[Event], memories: Sequence[Memory], now: Tick
) -> list[Progress]:
    """One for each goal, then for each plot. What is won stays won, and nothing after a deadline counts."""
    scenario = content.scenario
    found = [_progress(goal, events, memories, now) for goal in scenario.goals]
    if scenario.venture:
        found.append(_venture(accounts(scenario.venture, events)))
    if scenario.mystery:
        found.append(_mystery(scenario.mystery, events, now))
    if scenario.election:
        found.append(_election(scenario.election, events))
    return found


def _mystery(mystery: Mystery, events: Sequence[Event], now: Tick) -> Progress:
    """The culprit is named only once the case is over."""
    crimes = of_kind(events, CrimeDone)
    cases = of_kind(events, CaseOpened)
    verdicts = of_kind(events, Verdict)
    if not (crimes and cases):
        return Progress("Something is about to happen.", 0, 1, False, False, "Look round the town.", "")
    crime, case = crimes[0], cases[0]
    text, left = tr("{text} Who did it?", text=case.text), mystery.accusations - len(verdicts)
    if verdicts and verdicts[-1].result == "guilty":
        return Progress(
            text, 1, 1, True, False, tr("It was {who}.", who=crime.who), f"{crime.who}: “{verdicts[-1].text}”"
        )
    if left <= 0 or now > case.until:
        return Progress(
            text, 0, 1, False, True, tr("It was {who}: “{text}”", who=crime.who, text=crime.text), ""
        )
    note = tr(
        "Solve it by {time} {day}. {count} left.",
        count=count(left, "accusation"),
        time=current().time(case.until),
        day=current().day(case.until, now),
    )
    return Progress(text, 0, 1, False, False, note, "")


def _election(election: Election, events: Sequence[Event]) -> Progress:
    """The visitor's candidate is whoever they have canvassed for most."""
    lines = (each for each in of_kind(events, Said) if each.who == VISITOR and each.tick <= election.at)
    pleas = Counter(each.person or VISITOR for each in lines if each.verb == CANVASS.name)
    backed = next((name for name, _ in pleas.most_common(1)), "")
    text = tr("Get your candidate elected {office}, or stand yourself.", office=election.office)
    result = next(iter(of_kind(events, VotesCounted)), None)
    if result is None:
        side = (
            "You are standing"
            if backed == VISITOR
            else tr("You back {backed}", backed=backed)
            if backed
            else "Canvass for someone"
        )
        return Progress(
            text,
            0,
            1,
            False,
            False,
            tr("{side}. The vote is on {when}.", side=side, when=when(election.at)),
            "",
        )
    tally = listed(
        [f"{'you' if name == VISITOR else name} {votes}" for name, votes in result.votes.items()],
        9,
    )
    won, note = bool(backed) and result.who == backed, tr("The votes: {tally}.", tally=tally or "none")
    if not result.who:
        note += f" {tr('It was a tie')}{tr('.')}"
    return Progress(text, int(won), 1, won, not won, note, note)


def _venture(books: Accounts) -> Progress:
    venture, won, lost = books.venture, books.outcome == "won", books.outcome == "lost"
    named, values = names_in(venture.goal), books.standing.values
    figures = [f"{each.title} {figure(values[each.name])}" for each in venture.shown if each.name in named]
    note = (
        tr("{note} Now: {list}.", note=books.note, list=", ".join(figures))
        if figures and not (won or lost)
        else books.note
    )
    return Progress(venture.aim or venture.goal, int(won), 1, won, lost, note, venture.ending)


def _progress(goal: Goal, events: Sequence[Event], memories: Sequence[Memory], now: Tick) -> Progress:
    end = now if goal.deadline is None else min(now, goal.deadline)
    if isinstance(goal, Gather):
        standing = _gather(goal, events, end)
    else:
        lines = [line for line in of_kind(events, Said) if line.tick <= end]
        news = stories(lines, [each for each in memories if each.story is not None and each.tick <= end])
        # The model may restate the visitor's news in other words, so their own count too.
        typed = {line.id for line in lines if line.who == VISITOR and is_about(line.text, goal.about)}
        news = [
            story
            for story in news
            if is_about(story.text, goal.about) or any(each.event in typed for each in story.tellings[:1])
        ]
        standing = _spread(goal, news, lines) if isinstance(goal, Spread) else _trace(goal, news)
    won = standing.done >= standing.needed
    late = not won and not standing.spoilt and end < now
    note = "Time has run out." if late else standing.note
    done = min(standing.done, standing.needed)
    return Progress(goal.text, done, standing.needed, won, late or standing.spoilt, note, goal.ending)


def _gather(goal: Gather, events: Sequence[Event], now: Tick) -> _Standing:
    relevant = [
        event for event in events if isinstance(event, Entered | Left | GoalEvent) and event.tick <= now
    ]
    own = [each for each in gatherings(relevant, (), now) if each.host == VISITOR]
    came = max((len(each.came) for each in own), default=0)
    promised = max((len(each.said_yes) for each in own if now < each.end), default=0)
    if promised or came:
        note = (
            tr("{came} came.", came=came)
            if came >= promised
            else tr("{promised} said yes.", promised=promised)
        )
    else:
        note = "Invite people to a place, with a day and a time."
    return _Standing(came, goal.people, note)


def _spread(goal: Spread, news: list[Story], lines: list[Said]) -> _Standing:
    spoke = next((line.tick for line in lines if line.who == VISITOR and line.listener == goal.to), None)
    own = [story for story in news if story.origin == VISITOR]
    relayed = [telling for story in own for telling in story.tellings if telling.teller != VISITOR]
    if any(
        each.hearer == goal.to and each.first and (spoke is None or each.tick < spoke) for each in relayed
    ):
        return _Standing(3, 3, tr("It reached {to}.", to=goal.to))
    done = bool(own) + any(telling.first for telling in relayed)
    if spoke is not None:
        return _Standing(done, 3, tr("You spoke to {to} yourself.", to=goal.to), spoilt=True)
    return _Standing(done, 3, ("Tell someone.", "Wait for them to pass it on.", "It is going round.")[done])


def _trace(goal: Trace, news: list[Story]) -> _Standing:
    done = 0
    for story in news:
        if story.origin == goal.source:
            tellers = [telling.teller for telling in story.tellings if telling.hearer == VISITOR]
            hearsay = next((index for index, name in enumerate(tellers) if name != goal.source), None)
            if hearsay is not None:
                done = max(done, 1 + (goal.source in tellers[hearsay:]))
    notes = (
        "Ask around.",
        "You have heard it at second hand. Who told them?",
        tr("{source} started it.", source=goal.source),
    )
    return _Standing(done, 2, notes[done])
