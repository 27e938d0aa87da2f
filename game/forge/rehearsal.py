"""The critic's short run of the town. It has no model, so that it takes seconds and not an hour."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.base.words import overlap
from game.behaviours.gatherings.attending import Attend
from game.content.content import Content
from game.content.goals import Spread
from game.forge.flaws import Flaw
from game.lab.measures.gatherings import Gathering, gatherings
from game.lab.measures.stories import stories
from game.llm.embedding import Embedder
from game.llm.question import Depth
from game.llm.queue import QuestionQueue
from game.rulebook import RULEBOOK
from game.sim.records import Page
from game.sim.runner import Runner
from game.sim.simulation import Simulation
from game.world.clock import DAY, MINUTE, midnight
from game.world.commands import Whisper
from game.world.events import BooksClosed, Said, of_kind

LONGEST = 3 * DAY
HEARD = 0.5  # the least share of the others that should hear the story
CAME = 1 / 3  # and that should come to a gathering


@dataclass(frozen=True)
class Rehearsal:
    tellers: dict[str, str]  # who is given the story, and in what words
    audience: int  # all but one of the cast, so that more tellers do not flatter the share
    heard: list[str]  # of those who were not given it, the first to hear first
    talkers: list[str]  # the same people, hearers or not, those who talked most first
    gathering: Gathering | None
    inputs: dict[str, float]  # what the town gave the venture on its first day

    @property
    def measures(self) -> dict[str, float]:
        counts = {"heard": len(self.heard), "audience": self.audience}
        return {**counts, **({"came": len(self.gathering.came)} if self.gathering else {})}

    def flaws(self, content: Content, gathers: bool) -> Iterator[Flaw]:
        heard, everyone = len(self.heard), self.audience
        if self.tellers and heard < HEARD * everyone:
            text = f"Only {heard} of {everyone} hear the story."
            yield Flaw("unheard", text, 40 - 60 * heard / everyone)
        came = len(self.gathering.came) if self.gathering else 0
        if gathers and came < CAME * everyone:
            guests = self.gathering.guests if self.gathering else ()
            reasons = [guest.reason for guest in guests if guest.reason]
            why = f' Most often: "{max(reasons, key=reasons.count)}".' if reasons else ""
            yield Flaw("unattended", f"Only {came} of {everyone} come.{why}", 40 - 90 * came / everyone)
        for goal in content.scenario.goals:
            if isinstance(goal, Spread) and goal.to not in (*self.heard, *self.tellers):
                yield Flaw("remote", f"Word never reaches {goal.to}, as the goal needs.", 10, goal.to)


def rehearse(content: Content, embedder: Embedder, seed: int, depth: Depth) -> Rehearsal:
    """Through the first day, and on until the last gathering that anyone knows of by then is over."""
    scenario = content.scenario
    sim = Simulation.start(content, RULEBOOK, embedder, seed=seed, depth=depth)
    runner, history = Runner(sim, QuestionQueue(None)), Page(sim.tick)
    runner.readers += [
        lambda page: history.events.extend(page.events),
        lambda page: history.memories.extend(page.memories),
    ]
    runner.run_until(midnight(scenario.start) + DAY + MINUTE)
    given = [(each.who, each.text) for each in scenario.seeds]
    given += [
        (each.command.to, each.command.text)
        for each in scenario.happenings
        if isinstance(each.command, Whisper)
    ]
    hosted = (each for who, _ in given for each in sim.minds[who].agenda.all(Attend) if each.host == who)
    own = next((each for each in hosted if any(overlap(each.text, text) == 1 for _, text in given)), None)
    if own:
        runner.run_until(min(own.end, scenario.start + LONGEST))

    news = stories(history.events, history.memories)
    ours = [
        story
        for story in news
        if any(story.origin == who and overlap(text, story.text) > 0.8 for who, text in given)
    ]
    since = sorted((tick, who) for story in ours for who, tick in story.knowers.items())
    tellers = dict(reversed(given))
    audience = [name for name in content.cast if name not in tellers]
    lines = [line.who for line in of_kind(history.events, Said)]
    held = (each for each in gatherings(history.events, news, sim.tick) if own and each.start == own.start)
    books = of_kind(history.events, BooksClosed)
    return Rehearsal(
        tellers,
        len(content.cast) - 1,
        list(dict.fromkeys(who for _, who in since if who in audience)),
        sorted(audience, key=lambda name: -lines.count(name)),
        max(held, key=lambda each: len(each.guests), default=None),
        dict(books[0].inputs) if books else {},
    )
