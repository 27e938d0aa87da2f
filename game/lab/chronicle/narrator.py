"""Events in words. Every clause comes from an event's own fields, so nothing is told that did not happen."""

from itertools import cycle

from game.base.words import as_sentence
from game.lab.chronicle.history import History, candidate_of, listener, verb
from game.lab.chronicle.tale import Passage
from game.lab.reports.wording import capitalised, count, date, listed
from game.language.window import tr
from game.world.clock import DAY, HOUR, MINUTE, Tick, weekday
from game.world.events import VISITOR, Event
from game.world.town import building, short_name

OPENING, CLOSING = 3, 3  # the episodes that are told of a story too long to tell in full

# By verb, or by a feeling's cause. Those that can be answered end with whoever answers.
_MOVES = {
    "insult": "{who} insulted {other}",
    "confront": "{who} confronted {other}",
    "apologise": "{who} apologised to {other}",
    "flirt": "{who} flirted with {other}",
    "confess": "{who} made a declaration of love to {other}",
    "invite": "{who} proposed a meeting to {other}",
    "confide": "{who} trusted {other} with the secret",
    "betray": "{who} gave the secret away to {other}",
    "warn": "{who} warned {other} of what was being said",
    "deny": "{who} denied it to {other}",
    "praise": "{who} thanked {other}",
    "date": "{who} and {other} spent time together",
    "stood_up": "{who} waited in vain for {other}",
    "lie": "{who} decided that {other} had not told the truth",
    "contradiction": "{who} saw that it was not so",
}
_ANSWERS = {
    "bristle": "took offence",
    "retort": "hit back",
    "defy": "refused to apologise",
    "apologise": "apologised",
    "forgive": "accepted the apology",
    "rebuff": "would not accept the apology",
    "requite": "welcomed it",
    "reject": "said no",
    "accept": "said yes",
    "decline": "said no",
}
_INQUIRING = ("inquire", "alibi", "testify", "withhold")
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

    def tell(self, episodes: list[list[Event]]) -> tuple[Passage, ...]:
        if len(episodes) <= OPENING + CLOSING + 1:
            return tuple(map(self._passage, episodes))
        middle = episodes[OPENING:-CLOSING]
        gap = Passage(
            tr("There were {count} more turns in it.", count=len(middle)),
            tuple(e for each in middle for e in each),
        )
        return (*map(self._passage, episodes[:OPENING]), gap, *map(self._passage, episodes[-CLOSING:]))

    def _passage(self, episode: list[Event]) -> Passage:
        first = episode[0]
        if verb(first) == "canvass":
            text = self._canvassing(episode)
        elif verb(first) in _INQUIRING:
            text = self._inquiries(episode)
        elif first.kind in ("say", "bond", "notice"):
            text = tr("{setting}, {text}", setting=self._setting(first), text=self._exchange(episode))
        else:
            text = self._happening(episode)
        return Passage(capitalised(text), tuple(episode))

    def _exchange(self, lines: list[Event]) -> str:
        said: list[str] = []
        open_to = ""  # with whose name the last clause ended
        for line in lines:
            what = verb(line) or line.details["cause"]
            if what in _ANSWERS and line.who == open_to:
                said[-1], open_to = tr("{said}, who {answers}", said=said[-1], answers=_ANSWERS[what]), ""
            else:
                said.append(self._clause(line, what))
                names = self._history.name(listener(line)), self._history.short_name(listener(line))
                open_to = listener(line) if said[-1].endswith(names) else ""
        first, *rest = (each if each.endswith("”") else each + tr(".") for each in said)
        return " ".join([first, *map(capitalised, rest)])

    def _clause(self, line: Event, what: str) -> str:
        who = self._name(line.who)
        if what in _ANSWERS and what not in _MOVES:
            return tr("{who} {did}", who=who, did=_ANSWERS[what])
        if (principal := self._history.principal(line)) != line.who:
            return tr(
                "{who} carried {name}'s apology to {other}",
                who=who,
                name=self._name(principal),
                other=self._name(listener(line)),
            )
        other = self._name(listener(line))
        if not self._quoted and (what in ("confide", "betray") or what not in _MOVES):
            self._quoted = True
            how = {"confide": "confided to", "betray": "gave away a secret to"}.get(what, "told")
            text = as_sentence(line.details.get("fact") or line.text)
            return tr("{who} {how} {other}: “{text}”", who=who, how=how, other=other, text=text)
        return tr(_MOVES.get(what, "{who} passed it on to {other}"), who=who, other=other)

    def _canvassing(self, lines: list[Event]) -> str:
        pleas = [line for line in lines if verb(line) == "canvass"]
        canvassers, candidate = [plea.who for plea in pleas], candidate_of(pleas[0])
        asked = count(len({listener(plea) for plea in pleas}), "person", "people")
        text = tr(
            "From {date}, {names} canvassed {asked}",
            date=date(pleas[0].tick),
            names=self._names(canvassers),
            asked=asked,
        )
        text += tr(".") if set(canvassers) == {candidate} else tr(" for {name}.", name=self._name(candidate))
        self._time = lines[-1].tick
        last_word = {line.who: verb(line) for line in lines if verb(line) != "canvass"}
        for answer, did in (("support", "promised a vote"), ("oppose", "would make no promise")):
            if names := [name for name, word in last_word.items() if word == answer]:
                text += " " + tr("{who} {did}", who=capitalised(self._names(names)), did=did) + tr(".")
        return text

    def _inquiries(self, lines: list[Event]) -> str:
        asked = [listener(line) if line.who == VISITOR else line.who for line in lines]
        text = tr("{name} questioned {names}.", name=self._name(VISITOR), names=self._names(asked))
        if silent := [line.who for line in lines if verb(line) == "withhold"]:
            text += tr(" {names} held something back.", names=self._names(silent))
        return text

    def _happening(self, events: list[Event]) -> str:
        first, details = events[0], events[0].details
        thing, since = short_name(first.object), self._time
        match first.kind:
            case "crime":
                return tr(
                    "{setting}, {who} {did} {other}'s {item}.",
                    setting=self._setting(first),
                    who=self._name(first.who),
                    did="spoiled" if thing else "took",
                    other=self._name(first.to[0]),
                    item=details["item"],
                )
            case "case":
                return tr("{when} it came out: {text}", when=self._when(first.tick), text=first.text)
            case "verdict":
                charge = tr(
                    "{setting}, {name} accused {other}",
                    setting=self._setting(first),
                    name=self._name(VISITOR),
                    other=self._name(first.who),
                )
                guilty = details["result"] == "guilty"
                return (
                    tr("{charge}, who owned up: “{text}”", charge=charge, text=first.text)
                    if guilty
                    else tr("{charge}, who was innocent.", charge=charge)
                )
            case "vote":
                voters = self._names([each.who for each in events])
                return tr(
                    "{when}, {name} had the vote of {voters}.",
                    when=self._when(first.tick),
                    name=self._name(first.to[0]),
                    voters=voters,
                )
            case "result":
                tally = listed([f"{self._name(name)} {votes}" for name, votes in details["votes"].items()], 9)
                end = (
                    tr("{name} was elected {text}", name=self._name(first.who), text=first.text)
                    if first.who
                    else "It was a tie"
                )
                return tr("The count was {tally}. {end}.", tally=tally, end=capitalised(end))
            case "request":
                return self._request(events)
            case "alarm":
                return tr("{names} dropped everything.", names=self._names([each.who for each in events]))
            case "object" if since is not None:
                self._time, minutes = first.tick, count(max(1, (first.tick - since) // MINUTE), "minute")
                return tr(
                    "After {minutes}, {name} had dealt with it, and left it {text}.",
                    minutes=minutes,
                    name=self._name(first.who),
                    text=first.text,
                )
        setting = self._setting(first)
        if first.who:
            return tr(
                "{setting}, {name} left the {thing} {text}.",
                setting=setting,
                name=self._name(first.who),
                thing=thing,
                text=first.text,
            )
        return tr("{setting}, the {thing} was {text}.", setting=setting, thing=thing, text=first.text)

    def _request(self, steps: list[Event]) -> str:
        first, when = steps[0], self._when(steps[0].tick)
        if first.details["status"] == "failed":
            return tr("{when}, time ran out with the promise unkept.", when=when)
        if first.details["status"] == "done":
            return tr(
                "{when} it was done, and {name} paid {count}.",
                when=when,
                name=self._name(first.who),
                count=count(first.details["pay"], "coin"),
            )
        text = tr(
            "{when}, {name} asked {other} a favour ({text}).",
            when=when,
            name=self._name(first.who),
            other=self._name(VISITOR),
            text=first.text,
        )
        promised = any(each.details["status"] == "promised" for each in steps)
        return text + (tr(" {name} agreed.", name=capitalised(self._name(VISITOR))) if promised else "")

    def _setting(self, event: Event) -> str:
        """The place is named only when it changes."""
        before, self._place = self._place, building(event.place) or self._place
        return self._when(event.tick) + (
            tr(" at {place}", place=self._place) if self._place != before else ""
        )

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
        return (
            tr("The next {part}", part=part)
            if days == 1
            else tr("On {weekday} {part}", weekday=weekday(tick), part=part)
        )

    def _name(self, who: str) -> str:
        """In full the first time."""
        name = self._history.short_name(who) if who in self._named else self._history.name(who)
        self._named.add(who)
        return name

    def _names(self, people: list[str]) -> str:
        return listed([self._name(who) for who in dict.fromkeys(people)], 5)


def _part_of_day(tick: Tick) -> str:
    return next(part for until, part in _PARTS_OF_DAY if tick % DAY < until * HOUR)
