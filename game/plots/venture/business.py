"""A venture in the living town: a decision each morning, and the books each midnight."""

from dataclasses import asdict, dataclass, field, replace

import numpy as np

from game.base.errors import BadInput
from game.base.text import MAX_STATE, one_line
from game.base.words import as_sentence
from game.mind.resident import Mind
from game.mind.state import State
from game.plots.venture import managing
from game.plots.venture.premises import Premises
from game.plots.venture.tally import Tally
from game.sim.hooks import ADOPTED, EVERY_TICK, on
from game.sim.simulation import Simulation
from game.venture import wording
from game.venture.episodes import Episodes
from game.venture.model import WAIT, Choice, Venture
from game.venture.standing import Standing
from game.world.clock import DAY, MINUTE
from game.world.commands import Decide, Manage, Skip
from game.world.events import VISITOR, Alarmed, BooksClosed, Decided, Entered, Event, Said, StandingChanged
from game.world.town import Rules


@dataclass
class Ledger:
    standing: Standing
    player: bool = False  # the player decides, and the owner is not asked
    asked: bool = False  # the owner has been, today
    done: str = ""  # today's choice in words, once it has been made
    told: list[str] = field(default_factory=list)  # the texts of today's effects
    tally: Tally = field(default_factory=Tally)
    premises: Premises = field(default_factory=Premises)


class Books(State):
    name = "books"
    ledger: Ledger | None = None


class Business:
    """The scenario's venture, its owner and its ledger together."""

    def __init__(self, venture: Venture, owner: Mind, ledger: Ledger) -> None:
        self.venture, self.ledger = venture, ledger
        self._owner, self._world = owner, owner.world

    @classmethod
    def of(cls, sim: Simulation) -> "Business | None":
        venture, ledger = sim.scenario.venture, sim.state(Books).ledger
        return cls(venture, sim.minds[venture.owner], ledger) if venture and ledger else None

    @classmethod
    def begin(cls, venture: Venture, owner: Mind, before: Ledger | None = None) -> "Business":
        """`before` is the ledger of the venture that this one is an edit of."""
        standing = before.standing.fitted(venture) if before else Standing.first(venture)
        business = cls(venture, owner, replace(before, standing=standing) if before else Ledger(standing))
        business._post(business._rules())
        return business

    def step(self) -> None:
        ledger, time = self.ledger, self._world.now % DAY
        if ledger.standing.is_over(self.venture):
            return
        if time == 0:
            before = ledger.standing
            doing = self._say("wait") if ledger.done in ("", WAIT.text) else ledger.done
            rules, books = self._close(self._rules(), ledger.tally.close(self.venture))
            self._look_back(self._say("chose", doing=doing), before, books)
            self._post(rules)
        elif time >= self.venture.decides * MINUTE and not (ledger.asked or ledger.done or ledger.player):
            ledger.asked = True
            self._deliberate()

    def carry_out(self, decision: Decided) -> None:
        self._carry_out(self._choice(decision.choice), decision)

    def obey(self, command: Manage | Decide | Skip) -> None:
        if self.ledger.standing.is_over(self.venture):
            raise BadInput(f"The books of {self.venture.name} are closed.")
        match command:
            case Manage(player=player):
                self.interrupt()
                self.ledger.player = player
                self._post(self._rules())
            case Decide():
                choice = self._choice(command.choice)
                if self.ledger.done:
                    raise BadInput(f"Today is decided already: {self.ledger.done}.")
                if obstacle := self._episode("act").obstacle(choice):
                    raise BadInput(f"You cannot {choice.text}: {obstacle}.")
                self.interrupt()
                self._carry_out(choice, self._announce(choice))
            case Skip():
                self._skip(command.days, [self._choice(name) for name in command.plan] or [WAIT])

    def interrupt(self) -> None:
        """The owner starts thinking afresh, if the day is still theirs to decide."""
        managing.stop_deliberating(self._owner)
        self.ledger.asked = False

    def _deliberate(self) -> None:
        venture, episode = self.venture, self._episode("act")
        options: dict[str, managing.Option] = {}
        legal = [choice for choice in venture.choices if not episode.obstacle(choice)]
        if legal == [WAIT]:
            self._carry_out(WAIT, self._announce(WAIT, venture.owner))
            return
        for choice in sorted(legal, key=lambda each: list(each.settings.values())):
            action = choice.action
            option = managing.Option(action.name, wording.gains(venture, action), [])
            way = managing.Way(choice.name, choice.text, episode.price(choice))
            options.setdefault(action.name, option).ways.append(way)
        listed = [options[each.name] for each in (*venture.actions, WAIT.action) if each.name in options]
        state = wording.state(venture, self.ledger.standing.values)
        managing.deliberate(
            self._owner, episode.day, venture.name, venture.aim or venture.goal, state, listed
        )

    def _announce(self, choice: Choice, who: str = VISITOR, estimated: bool = False) -> Decided:
        day = self.ledger.standing.day
        return self._world.emit(
            Decided(who, text=choice.text, day=day, choice=choice.name, estimated=estimated)
        )

    def _carry_out(self, choice: Choice, decision: Decided) -> None:
        self._post(self._act(self._rules(), choice))
        if choice.action.news:
            managing.announce(self._owner, as_sentence(choice.fill(choice.action.news)), decision.id)

    def _skip(self, days: int, plan: list[Choice]) -> None:
        """The town stands still. What it has counted today goes to the day on which the skip ends."""
        if days < 1:
            raise BadInput("Skip at least one day.")
        ledger, before, rules = self.ledger, self.ledger.standing, self._rules()
        for offset in range(days):
            if not ledger.done:
                choice = plan[offset % len(plan)]
                choice = WAIT if self._episode("act").obstacle(choice) else choice
                self._announce(choice, estimated=True)
                rules = self._act(rules, choice)
            rules, books = self._close(rules, None)
            if ledger.standing.is_over(self.venture):
                break
        ran = self._say("ran_days" if offset else "ran_a_day", days=offset + 1)
        self._look_back(ran, before, books)
        self._post(rules)

    def _act(self, rules: Rules, choice: Choice) -> Rules:
        ledger, episode = self.ledger, self._episode("act")
        episode.act(np.array([self.venture.choices.index(choice)]))
        ledger.standing, ledger.done = episode.standing(), choice.text
        ledger.told += episode.told
        return ledger.premises.change(rules, choice.action, episode.day)

    def _close(self, rules: Rules, measured: dict[str, float] | None) -> tuple[Rules, BooksClosed]:
        self.interrupt()
        venture, ledger, episode = self.venture, self.ledger, self._episode("close")
        reward = episode.close(measured)
        night, told = episode.standing(), [*ledger.told, *episode.told]
        episode.told = []
        episode.dawn()
        ledger.standing, ledger.told, ledger.done = episode.standing(), episode.told, ""
        books = BooksClosed(
            venture.owner,
            venture.place,
            text=wording.changes(venture, night.morning, night.values, self._say),
            day=night.day,
            values=night.values,
            inputs={name: float(each[0]) for name, each in episode.inputs.items()},
            reward=float(reward[0]),
            told=tuple(told),
            outcome=ledger.standing.outcome(venture),
            estimated=measured is None,
        )
        day = None if ledger.standing.is_over(venture) else episode.day
        return ledger.premises.lapse(rules, day), self._world.emit(books)

    def _look_back(self, doing: str, before: Standing, books: BooksClosed) -> None:
        result = self._say(
            "result",
            doing=doing,
            changes=wording.changes(self.venture, before.morning, books.values, self._say),
        )
        managing.take_stock(self._owner, " ".join([*map(as_sentence, books.told[:3]), result]), books.id)
        if books.outcome != before.outcome(self.venture):
            ending = self._say("reached" if books.outcome == "won" else "failed")
            managing.take_stock(self._owner, ending, books.id, momentous=True)

    def _say(self, key: str, **fields: object) -> str:
        return self._owner.language.text(f"venture.{key}", name=self.venture.name, **fields)

    def _post(self, rules: Rules) -> None:
        """Makes the place's rules and the venture's standing known."""
        venture, ledger = self.venture, self.ledger
        if rules != self._rules():
            self._world.set_rules(venture.place, rules, venture.owner)
        standing = asdict(ledger.standing)
        standing["coming"] = list(standing["coming"])
        self._world.emit(
            StandingChanged(venture.owner, text=ledger.done, player=ledger.player, standing=standing)
        )

    def _rules(self) -> Rules:
        return self._world.rules.get(self.venture.place, Rules())

    def _episode(self, purpose: str) -> Episodes:
        standing = self.ledger.standing
        seed = int(self._owner.chance(f"venture {purpose}", standing.day) * 2**48)
        return Episodes(self.venture, 1, np.random.default_rng(seed), standing)

    def _choice(self, name: str) -> Choice:
        for choice in self.venture.choices:
            if choice.name == name:
                return choice
        raise BadInput(f"{self.venture.name} has no action {one_line(name[:MAX_STATE])!r}.")


@ADOPTED.add
def open_for_business(sim: Simulation) -> None:
    """An edited venture keeps its books."""
    books, venture = sim.state(Books), sim.scenario.venture
    if books.ledger:
        managing.stop_deliberating(next(iter(sim.minds.values())))
        books.ledger.asked = False
    books.ledger = Business.begin(venture, sim.minds[venture.owner], books.ledger).ledger if venture else None


@EVERY_TICK.add
def keep_hours(sim: Simulation) -> None:
    if business := Business.of(sim):
        business.step()


@on(Entered, Alarmed, Said)
def count(sim: Simulation, event: Event) -> None:
    if business := Business.of(sim):
        business.ledger.tally.count(business.venture, event, sim.world)


@on(Decided)
def act_on_the_owners_choice(sim: Simulation, decision: Decided) -> None:
    if decision.call and (business := Business.of(sim)):
        business.carry_out(decision)


@on(Manage, Decide, Skip)
def obey(sim: Simulation, command: Manage | Decide | Skip) -> None:
    if not (business := Business.of(sim)):
        raise BadInput("This scenario has no venture.")
    business.obey(command)
