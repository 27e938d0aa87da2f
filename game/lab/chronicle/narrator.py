"""Joins a story's events into passages. Each clause comes from an event's own fields, so it is true."""

from itertools import cycle

from game.base.words import as_sentence, capitalised
from game.behaviours.canvassing import CANVASS
from game.behaviours.secrets import BETRAY, CONFIDE
from game.lab.chronicle.history import History, candidate_of, listener, verb
from game.lab.chronicle.tale import Episode, Passage, is_meeting
from game.language.window import tr
from game.narration.sentences import ANSWERS, MOVES
from game.narration.voice import Voice
from game.narration.wording import count, date, listed
from game.plots.mystery.inquiry import QUESTIONING, RECANT, WITHHOLD
from game.world.clock import DAY, HOUR, MINUTE, Tick, weekday
from game.world.events import (
    VISITOR,
    Alarmed,
    BondChanged,
    CaseOpened,
    Event,
    FavourChanged,
    Noticed,
    ObjectChanged,
    Said,
    Voted,
    VotesCounted,
    of_kind,
)
from game.world.town import building

OPENING, CLOSING = 3, 3  # the episodes that are told of a story too long to tell in full

_INQUIRING = [each.name for each in QUESTIONING]
_SEQUELS = ("Later that {part}", "After that", "Later still")  # taken in turn, as a story can have many
_PARTS_OF_DAY = ((5, "night"), (12, "morning"), (18, "afternoon"), (24, "evening"))  # up to which hour


class Narrator:
    """Tells one story. It keeps in mind whom it has named, and when and where it left off."""

    def __init__(self, history: History) -> None:
        self._history = history
        self._named: set[str] = set()
        self._quoted = False
        self._time: Tick | None = None
        self._place = ""
        self._sequels = cycle(_SEQUELS)
        self._voice = Voice(self._name)

    def tell(self, episodes: list[Episode]) -> tuple[Passage, ...]:
        if len(episodes) <= OPENING + CLOSING + 1:
            return tuple(map(self._passage, episodes))
        middle = episodes[OPENING:-CLOSING]
        turns = tr("There were {count} more turns in it.", count=len(middle))
        gap = Passage(turns, tuple(event for episode in middle for event in episode))
        return (*map(self._passage, episodes[:OPENING]), gap, *map(self._passage, episodes[-CLOSING:]))

    def _passage(self, episode: Episode) -> Passage:
        return Passage(capitalised(self._text(episode)), tuple(episode))

    def _text(self, episode: Episode) -> str:
        people = [each.who for each in episode]
        match first := episode[0]:
            case Said(verb=CANVASS.name):
                return self._canvassing(of_kind(episode, Said))
            case Said() if first.verb in _INQUIRING:
                return self._inquiries(episode)
            case BondChanged() if len(episode) > 1 and is_meeting(first):
                when = self._when(first.tick)
                names, times = self._names([first.who, *first.to]), count(len(episode), "meeting")
                return tr("{when}, {names} had the first of {times}.", when=when, names=names, times=times)
            case Said() | BondChanged() | Noticed():
                return tr("{setting}, {text}", setting=self._setting(first), text=self._exchange(episode))
            case Voted():
                when, name, voters = self._when(first.tick), self._name(first.to[0]), self._names(people)
                return tr("{when}, {name} had the vote of {voters}.", when=when, name=name, voters=voters)
            case Alarmed():
                return tr("{names} dropped everything.", names=self._names(people))
            case VotesCounted():
                return self._voice.sentence(first)
            case FavourChanged(status="asked") if any(
                each.status == "promised" for each in of_kind(episode, FavourChanged)
            ):
                asked = self._stated(self._when(first.tick), first)
                return asked + tr(" {name} agreed.", name=capitalised(self._name(VISITOR)))
            case FavourChanged() | CaseOpened():
                return self._stated(self._when(first.tick), first)
            case ObjectChanged() if self._time is not None:
                minutes = count(max(1, (first.tick - self._time) // MINUTE), "minute")
                self._time = first.tick
                return self._stated(tr("After {minutes}", minutes=minutes), first)
        return self._stated(self._setting(first), first)

    def _stated(self, setting: str, event: Event) -> str:
        return as_sentence(tr("{setting}, {text}", setting=setting, text=self._voice.clause(event)))

    def _exchange(self, lines: Episode) -> str:
        said: list[str] = []
        open_to = ""  # with whose name the last clause ended
        for line in lines:
            what = line.cause if isinstance(line, BondChanged | Noticed) else verb(line)
            if what in ANSWERS and line.who == open_to:
                said[-1], open_to = tr("{said}, who {answers}", said=said[-1], answers=ANSWERS[what]), ""
            else:
                said.append(self._clause(line, what))
                names = self._history.name(listener(line)), self._history.short_name(listener(line))
                open_to = listener(line) if said[-1].endswith(names) else ""
        first, *rest = (each if each.endswith("”") else each + tr(".") for each in said)
        return " ".join([first, *map(capitalised, rest)])

    def _clause(self, line: Event, what: str) -> str:
        who = self._name(line.who)
        if what in ANSWERS and what not in MOVES:
            return tr("{who} {did}", who=who, did=ANSWERS[what])
        if (principal := self._history.principal(line)) != line.who:
            name, other = self._name(principal), self._name(listener(line))
            return tr("{who} carried {name}'s apology to {other}", who=who, name=name, other=other)
        other = self._name(listener(line))
        if (
            isinstance(line, Said)
            and not self._quoted
            and (what in (CONFIDE.name, BETRAY.name) or what not in MOVES)
        ):
            self._quoted = True
            how = {"confide": "confided to", "betray": "gave away a secret to"}.get(what, "told")
            text = as_sentence(line.fact or line.text)
            return tr("{who} {how} {other}: “{text}”", who=who, how=how, other=other, text=text)
        return tr(MOVES.get(what, "{who} passed it on to {other}"), who=who, other=other)

    def _canvassing(self, lines: list[Said]) -> str:
        pleas = [line for line in lines if verb(line) == CANVASS.name]
        canvassers, candidate = [plea.who for plea in pleas], candidate_of(pleas[0])
        asked = count(len({listener(plea) for plea in pleas}), "person", "people")
        since, who = date(pleas[0].tick), self._names(canvassers)
        text = tr("From {date}, {names} canvassed {asked}", date=since, names=who, asked=asked)
        text += tr(".") if set(canvassers) == {candidate} else tr(" for {name}.", name=self._name(candidate))
        self._time = lines[-1].tick
        last_word = {line.who: verb(line) for line in lines if verb(line) != CANVASS.name}
        for answer, did in (("support", "promised a vote"), ("oppose", "would make no promise")):
            if names := [name for name, word in last_word.items() if word == answer]:
                text += " " + tr("{who} {did}", who=capitalised(self._names(names)), did=did) + tr(".")
        return text

    def _inquiries(self, lines: Episode) -> str:
        asked = [listener(line) if line.who == VISITOR else line.who for line in lines]
        text = tr("{name} questioned {names}.", name=self._name(VISITOR), names=self._names(asked))
        if silent := [line.who for line in lines if verb(line) == WITHHOLD.name]:
            text += tr(" {names} held something back.", names=self._names(silent))
        if liars := [line.who for line in lines if verb(line) == RECANT.name]:
            text += tr(" {names} owned to a lie.", names=self._names(liars))
        return text

    def _setting(self, event: Event) -> str:
        """The place is named only when it changes."""
        before, self._place = self._place, building(event.place) or self._place
        when = self._when(event.tick)
        return when if self._place == before else when + tr(" at {place}", place=self._place)

    def _when(self, tick: Tick) -> str:
        before, self._time = self._time, tick
        part = _part_of_day(tick)
        if before is None or tick // DAY - before // DAY > 6:
            return tr("On the {part} of {date}", part=part, date=date(tick))
        days = tick // DAY - before // DAY
        if days == 0 and part == _part_of_day(before):
            return tr(next(self._sequels), part=part)
        if days == 0:
            return tr("That {part}", part=part)
        if part == "night":
            return tr("In the small hours of {weekday}", weekday=weekday(tick))
        if days == 1:
            return tr("The next {part}", part=part)
        return tr("On {weekday} {part}", weekday=weekday(tick), part=part)

    def _name(self, who: str) -> str:
        """In full the first time."""
        name = self._history.short_name(who) if who in self._named else self._history.name(who)
        self._named.add(who)
        return name

    def _names(self, people: list[str]) -> str:
        return listed([self._name(who) for who in dict.fromkeys(people)], 5)


def _part_of_day(tick: Tick) -> str:
    return next(part for until, part in _PARTS_OF_DAY if tick % DAY < until * HOUR)
