"""The tick. Inputs go in, pages come out, and nothing here waits for a model."""

from collections.abc import Callable
from contextlib import suppress

from game.base.errors import BadInput
from game.base.plugins import Rulebook
from game.content.content import Content
from game.dialogue.talk import Talks
from game.language.pack import Language
from game.llm.embedding import Embedder, Vector
from game.llm.question import Depth
from game.mind import perception
from game.mind.commons import MILESTONE, Commons, SharedState
from game.mind.planning import day, schedule
from game.mind.query import Filed
from game.mind.reflection import insights
from game.mind.resident import Mind
from game.sim import answers, arrival, conduct, founding, revision, talks, visitor
from game.sim.hooks import ADOPTED, EVERY_MINUTE, EVERY_TICK, FOUNDED, RESTORED, SETTLED, notify
from game.sim.records import Answer, Call, Input, Page, Postpone, Revise, Schedule, SetDepth, SetFaculties
from game.sim.snapshot import SNAPSHOT, MindSnapshot, Snapshot
from game.world.clock import MINUTE, Tick
from game.world.commands import Happening
from game.world.events import Revised
from game.world.world import World


class Simulation:
    def __init__(self, content: Content, commons: Commons) -> None:
        """Use `start` or `restore`."""
        self.commons = commons
        self.world = commons.world
        self.rulebook = commons.rulebook
        self.state = commons.state
        self.talks = commons.state(Talks)
        self.minds: dict[str, Mind] = {}
        self._happenings: list[Happening] = []
        self._version = 0
        self._inputs: list[tuple[Tick, Input]] = []
        self._calls: list[Call] = []
        self._noticed = 0  # how many of the page's events have been reacted to
        self.adopt(content)

    @classmethod
    def start(
        cls,
        content: Content,
        rulebook: Rulebook,
        embedder: Embedder,
        *,
        seed: int = 0,
        norms: bool = True,
        depth: Depth = "light",
    ) -> "Simulation":
        bodies = [founding.body_for(persona, content.town) for persona in content.cast.values()]
        world = World.begin(content.town, bodies, content.scenario.start, norms)
        sim = cls(content, Commons(world, rulebook, embedder, SharedState(seed, depth), ()))
        if guest := content.scenario.visitor:  # a scenario's lines can come with nobody at the keyboard
            arrival.introduce(sim, guest, guest.name)
        sim._schedule(content.scenario.happenings)
        sim.minds.update({name: Mind(persona, sim.commons) for name, persona in content.cast.items()})
        for mind in sim.minds.values():
            founding.move_in(mind, content)
        world.state.pockets = content.scenario.pockets
        FOUNDED(sim)
        for mind in sim.minds.values():
            conduct.carry_on(mind)
        ADOPTED(sim)
        sim._react()
        return sim

    @classmethod
    def restore(
        cls,
        content: Content,
        rulebook: Rulebook,
        embedder: Embedder,
        snapshot: bytes,
        stored: Callable[[str], Vector | None],
    ) -> "Simulation":
        saved = SNAPSHOT.validate_json(snapshot, context=rulebook)
        sim = cls(
            content, Commons(World(content.town, saved.world), rulebook, embedder, saved.shared, saved.state)
        )
        sim._happenings, sim._version = saved.happenings, saved.version
        for name, each in saved.minds.items():
            mind = sim.minds[name] = Mind(content.cast[name], sim.commons, each.state)
            for memory, recalled in zip(each.memories, each.recalled, strict=True):
                vector = stored(memory.text)
                mind.stream.add(
                    memory, sim.commons.embed(memory.text) if vector is None else vector, recalled
                )
        RESTORED(sim)
        return sim

    def snapshot(self) -> bytes:
        minds = {
            name: MindSnapshot(mind.state.in_use(), mind.stream.memories, mind.stream.recalled.tolist())
            for name, mind in self.minds.items()
        }
        town = self.world.state, self.commons.shared, self.state.in_use()
        return SNAPSHOT.dump_json(Snapshot(*town, minds, self._happenings, self._version))

    def adopt(self, content: Content) -> None:
        self.content, self.scenario = content, content.scenario
        self.commons.adopt(content.language, content.scenario.tuning, content.cast, content.scenario.plots)

    @property
    def language(self) -> Language:
        return self.commons.language

    @property
    def tick(self) -> Tick:
        return self.world.now

    @property
    def seed(self) -> int:
        return self.commons.shared.seed

    @property
    def depth(self) -> Depth:
        return self.commons.shared.depth

    @property
    def pending(self) -> dict[int, Filed]:
        """The questions that wait for the model."""
        return self.commons.shared.pending.for_model

    def step(self) -> None:
        self.world.tick()
        while self._happenings and self._happenings[0].at <= self.tick:
            with suppress(BadInput):  # what it names has since been edited out of the town
                visitor.obey(self, self._happenings.pop(0).command, scripted=True)
            self._react()
        if self.tick % MILESTONE == 0:
            self.commons.date_latest_memory()
        if self.tick % MINUTE == 0:
            for _ in EVERY_MINUTE.each(self):
                if self._noticed < len(self.world.events):  # so that the next behaviour sees what came of it
                    self._react()
        self._react()
        EVERY_TICK(self)
        for turn, mind in enumerate(self.minds.values(), self.tick):
            if mind.name not in self.talks.by_speaker:
                conduct.carry_on(mind)
            if turn % MINUTE == 0 and not mind.body.asleep:
                talks.strike_up(self, mind, perception.look(mind))
                if insights.is_due(mind):
                    insights.reflect(mind)
        self._react()

    def apply(self, input: Input) -> None:
        match input:
            case Answer():
                question = self._take(input.question)
                self._calls.append(answers.settle(self.minds[question.who], question, input.reply, "model"))
            case Postpone():
                question = self._take(input.question)
                self._calls.append(answers.postpone(self.minds[question.who], question))
            case Schedule():
                self._schedule(input.happenings)
            case SetDepth():
                self.commons.shared.depth = input.depth
            case SetFaculties():
                self.commons.shared.own_faculties = input.own
                for mind in self.minds.values() if self.commons.faculties.planner else ():
                    day.plan_day(mind, schedule.last_day_planned(mind))
            case Revise():
                revision.revise(self, input.content)
                self._version += 1
                self.world.emit(Revised(version=self._version))
                ADOPTED(self)
            case _:
                visitor.obey(self, input)
        self._inputs.append((self.tick, input))
        self._react()

    def turn_page(self) -> Page:
        """Hands over all that is new since the last page."""
        commons = self.commons
        memories = [memory for memory, _ in commons.written]
        vectors = {memory.text: vector for memory, vector in commons.written}
        page = Page(
            self.tick,
            self._inputs,
            self.world.events,
            memories,
            self._calls,
            vectors,
            commons.instincts.fresh,
        )
        self._inputs, self._calls, self._noticed = [], [], 0
        self.world.events, commons.written, commons.instincts.fresh = [], [], {}
        return page

    def _take(self, question: int) -> Filed:
        if question not in self.pending:
            raise BadInput(f"Question {question} is not waiting for an answer.")
        return self.pending.pop(question)

    def _schedule(self, happenings: tuple[Happening, ...]) -> None:
        self._happenings += [each for each in happenings if each.at >= self.tick]
        self._happenings.sort(key=lambda each: each.at)

    def _react(self) -> None:
        """Gives each new event to its listeners, until nothing more follows from it."""
        events, known = self.world.events, self.commons.shared.pending.known
        while True:
            if self._noticed < len(events):
                self._noticed += 1
                notify(self, events[self._noticed - 1])
            elif known:
                question, reply = known.pop(0)
                self._calls.append(answers.settle(self.minds[question.who], question, reply, "cache"))
            else:
                SETTLED(self)
                talks.keep_going(self)
                if self._noticed == len(events) and not known:
                    return
