"""The tick. Inputs go in, pages come out, and nothing here waits for a model."""

from collections.abc import Callable
from contextlib import suppress

from game.base.errors import BadInput
from game.content.content import Content
from game.llm.embedding import Embedder, Vector
from game.llm.question import Depth, Question
from game.mind import perception
from game.mind.commons import Books, Commons
from game.mind.memory import reflection
from game.mind.planning import doors
from game.mind.resident import Mind
from game.mind.social import hearing, moves
from game.sim import answers, conduct, founding, revision, talks, things
from game.sim.business import Business
from game.sim.life.town_life import TownLife
from game.sim.records import Answer, Call, Input, Page, Postpone, Revise, Schedule, SetDepth
from game.sim.snapshot import SNAPSHOT, MindSnapshot, Snapshot
from game.sim.visitor import Visitor
from game.world.clock import MINUTE, Tick
from game.world.commands import Command, Decide, Happening, Manage, Skip
from game.world.events import VISITOR, Event
from game.world.world import World


class Simulation:
    def __init__(self, content: Content, world: World, books: Books, embedder: Embedder) -> None:
        """Use `start` or `restore`."""
        self.content = content
        self.world = world
        self.commons = Commons(world, books, content.scenario.tuning, content.language, embedder)
        self.commons.cast = content.cast
        self.minds: dict[str, Mind] = {}
        self.commons.adopt(content.language, content.scenario.plots)
        self.life = TownLife(self.commons, self.minds, content.scenario)
        self._visitor = Visitor(self.commons, self.minds, self.life)
        self.business: Business | None = None
        self._happenings: list[Happening] = []
        self._version = 0
        self._inputs: list[tuple[Tick, Input]] = []
        self._calls: list[Call] = []
        self._noticed = 0  # how many of the page's events the minds have been shown

    @classmethod
    def start(
        cls,
        content: Content,
        embedder: Embedder,
        *,
        seed: int = 0,
        norms: bool = True,
        depth: Depth = "light",
    ) -> "Simulation":
        scenario = content.scenario
        bodies = [founding.body_for(persona, content.town) for persona in content.cast.values()]
        sim = cls(
            content, World.begin(content.town, bodies, scenario.start, norms), Books(seed, depth), embedder
        )
        sim._schedule(scenario.happenings)
        sim.minds.update({name: Mind(persona, sim.commons) for name, persona in content.cast.items()})
        for mind in sim.minds.values():
            founding.learn(mind, content.known_to(mind.name))
            founding.move_in(mind, [each for each in scenario.seeds if each.who == mind.name])
        sim.life.begin()
        for mind in sim.minds.values():
            conduct.carry_on(mind)
        sim._open_business()
        sim._react()
        return sim

    @classmethod
    def restore(
        cls, content: Content, embedder: Embedder, snapshot: bytes, stored: Callable[[str], Vector | None]
    ) -> "Simulation":
        saved = SNAPSHOT.validate_json(snapshot)
        sim = cls(content, World(content.town, saved.world), saved.books, embedder)
        sim._happenings, sim._version, sim.life.state = saved.happenings, saved.version, saved.life
        for name, each in saved.minds.items():
            mind = sim.minds[name] = Mind(content.cast[name], sim.commons, each.state)
            for memory, recalled in zip(each.memories, each.recalled, strict=True):
                vector = stored(memory.text)
                mind.stream.add(
                    memory, sim.commons.embed(memory.text) if vector is None else vector, recalled
                )
        if (venture := content.scenario.venture) and saved.ledger:
            sim.business = Business(venture, sim.minds[venture.owner], saved.ledger)
        return sim

    def snapshot(self) -> bytes:
        minds = {
            name: MindSnapshot(mind.state, mind.stream.memories, mind.stream.recalled.tolist())
            for name, mind in self.minds.items()
        }
        ledger = self.business.ledger if self.business else None
        return SNAPSHOT.dump_json(
            Snapshot(
                self.world.state,
                self.commons.books,
                minds,
                self._happenings,
                self._version,
                ledger,
                self.life.state,
            )
        )

    @property
    def tick(self) -> Tick:
        return self.world.now

    @property
    def seed(self) -> int:
        return self.commons.books.seed

    @property
    def depth(self) -> Depth:
        return self.commons.books.depth

    @property
    def pending(self) -> dict[int, Question]:
        return self.commons.books.desk.pending

    def step(self) -> None:
        self.world.tick()
        while self._happenings and self._happenings[0].at <= self.tick:
            with suppress(BadInput):  # what it names has since been edited out of the town
                self._obey(self._happenings.pop(0).command, scripted=True)
            self._react()
        if self.tick % MINUTE == 0:
            things.pass_a_minute(self.commons, self.minds)
            self._react()  # so that a repair counts for the visitor before its request is found to be moot
            self.life.pass_a_minute()
        self._react()
        if self.business:
            self.business.step()
        talking = self.commons.books.talk_of
        for turn, mind in enumerate(self.minds.values(), self.tick):
            if mind.name not in talking:
                conduct.carry_on(mind)
            if turn % MINUTE == 0 and not mind.body.asleep:
                self._look(mind)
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
                self.commons.books.depth = input.depth
            case Revise():
                revision.revise(self.commons, self.minds, self.content, input.content)
                self.content, self._version = input.content, self._version + 1
                self.life.adopt(input.content.scenario)
                self.world.emit("revise", version=self._version)
                self._open_business()
            case _:
                self._obey(input)
        self._inputs.append((self.tick, input))
        self._react()

    def turn_page(self) -> Page:
        written = self.commons.written
        memories, vectors = (
            [memory for memory, _ in written],
            {memory.text: vector for memory, vector in written},
        )
        judged, self.commons.instincts.fresh = self.commons.instincts.fresh, {}
        page = Page(self.tick, self._inputs, self.world.events, memories, self._calls, vectors, judged)
        self._inputs, self._calls, self.world.events, self.commons.written, self._noticed = [], [], [], [], 0
        return page

    def _take(self, question: int) -> Question:
        if question not in self.pending:
            raise BadInput(f"Question {question} is not waiting for an answer.")
        return self.pending.pop(question)

    def _open_business(self) -> None:
        """An edited venture keeps its books."""
        old, venture = self.business, self.content.scenario.venture
        if old:
            old.interrupt()
        ledger = old.ledger if old else None
        self.business = Business.begin(venture, self.minds[venture.owner], ledger) if venture else None

    def _obey(self, command: Command, scripted: bool = False) -> None:
        if not isinstance(command, Manage | Decide | Skip):
            self._visitor.obey(command, scripted)
        elif self.business:
            self.business.obey(command)
        else:
            raise BadInput("This scenario has no venture.")

    def _schedule(self, happenings: tuple[Happening, ...]) -> None:
        self._happenings += [each for each in happenings if each.at >= self.tick]
        self._happenings.sort(key=lambda each: each.at)

    def _look(self, mind: Mind) -> None:
        talks.strike_up(mind, perception.look(mind), self.minds)
        if reflection.is_due(mind):
            reflection.reflect(mind)

    def _react(self) -> None:
        """Shows each new event to those it concerns, until nothing more follows from it."""
        events, desk = self.world.events, self.commons.books.desk
        while True:
            if self._noticed < len(events):
                self._noticed += 1
                self._show(events[self._noticed - 1])
            elif desk.known:
                question, reply = desk.known.pop(0)
                self._calls.append(answers.settle(self.minds[question.who], question, reply, "cache"))
            else:
                things.understand(self.commons, self.minds)
                talks.keep_going(self.commons, self.minds)
                if self._noticed == len(events) and not desk.known:
                    return

    def _show(self, event: Event) -> None:
        mind = self.minds.get(event.who)
        if self.business:
            self.business.notice(event)
        match event.kind:
            case "say":
                if mind:
                    moves.after_speaking(mind, event)
                for name in event.to:
                    if name != VISITOR:
                        hearing.hear(self.minds[name], event)
            case "refuse" if mind and event.text != "forbidden":
                conduct.turned_away(mind, event)
                for thing in self.world.town.things_in(event.place) if event.text == "dangerous" else ():
                    if thing.address in self.world.state.conditions:  # they can see why from the door
                        perception.sense(mind, thing.address)
            case "alarm" | "usher":
                for talk in [talk for talk in self.commons.books.talks if event.who in talk.speakers]:
                    talks.end(self.commons, talk, self.minds)
                if mind:
                    conduct.drop_everything(mind, event)
            case "knock" if event.to:
                doors.answer_door(self.minds[event.to[0]], event)
            case "object":
                things.changed(self.commons, self.minds, event)
            case "enter" if mind and self.world.state.conditions:
                perception.look(mind)
            case "rule" if event.who:
                for name in self.world.state.inside.get(event.place, []):
                    if name in self.minds:
                        conduct.mind_the_rules(self.minds[name])
        self.life.notice(event)
