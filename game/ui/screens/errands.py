"""What the player can do to the people and things around them."""

from collections.abc import Callable
from functools import partial

from game.base.words import capitalised
from game.language.window import tr
from game.ui.kit import theme
from game.ui.kit.rows import Row
from game.ui.news import agenda, knowledge, phrases
from game.ui.news.agenda import Lead
from game.ui.news.notes import unexamined
from game.ui.panels.dialogue import Dialogue, talk
from game.ui.panels.menu import Choices
from game.ui.panels.picker import Picker
from game.ui.panels.place_editor import PlaceEditor
from game.ui.panels.thing_editor import ThingEditor
from game.ui.panels.whisper import InnerVoice
from game.ui.play.visit import Visit
from game.ui.play.walker import Walker
from game.world.commands import Knock, Use
from game.world.events import VISITOR, Admitted, Event, Rebuffed, Refused
from game.world.town import Address, Thing, Tile, distance, parent, short_name, within

LEAD_EVERY = 0.5  # seconds between looks for what to do next
BESIDE, NEAR = (
    1,
    3,
)  # tiles from which an object is offered for examining: with someone in earshot, and without


class Errands:
    def __init__(self, visit: Visit, walker: Walker) -> None:
        self.visit, self.walker, self.window = visit, walker, visit.window
        self.lead: Lead | None = None
        self._lead_age = LEAD_EVERY
        self._answered = 0  # the last line for which the dialogue box opened by itself
        self._sought = ""  # whom the player has set out to talk to
        self._opening: tuple[str, ...] = ()  # what they will say to them, and its verb
        self._waiting: tuple[Address, Tile | None] | None = None  # for which full room, and where
        self._read = len(visit.scene.events)

    def update(self, seconds: float) -> None:
        visit, scene = self.visit, self.visit.scene
        self._lead_age += seconds
        if self._lead_age >= LEAD_EVERY:
            settled = visit.tile and (scene.bed or scene.requests)
            self._lead_age = 0.0
            self.lead = agenda.next_lead(scene, visit.pinned, self.lead) if settled else None
        visit.view.aim = self.lead.tile(scene) if self.lead and not self.window.panels else None
        self._answer_caller()
        if self.window.panels or self.window.heading():
            self._sought, self._waiting = "", None
        elif self._waiting and not within(scene.person(self._sought).place, self._waiting[0]):
            (_, spot), self._waiting = self._waiting, None
            if spot == visit.tile:
                self.talk(self._sought, *self._opening)
        for event in scene.events[self._read :]:
            self._at_the_door(event)
        self._read = len(scene.events)

    def follow_lead(self) -> None:
        scene = self.visit.scene
        if not (self.visit.tile and (lead := agenda.next_lead(scene, self.visit.pinned, self.lead))):
            return
        thing = scene.content.town.things.get(lead.thing)
        if lead.watches:
            self.visit.follow(lead.person)
        elif lead.guides:
            self.walker.go_behind(lead.person)
        elif lead.person:
            self.talk(lead.person)
        elif thing and lead.edits:
            self.walker.go_to_thing(thing, partial(self.edit_thing, thing.address))
        elif thing:
            self.use(thing)
        elif floor := scene.content.town.floor(lead.place):
            self.walker.go(floor[len(floor) // 2])

    def choices(self, name: str) -> Choices:
        """What can be done from a resident's page."""
        near: Choices = {"Talk": partial(self.talk, name)} if self.visit.tile else {}
        return near | {"Inner voice": partial(self.whisper, name)}

    def _answer_caller(self) -> None:
        """A caller opens the box, unless it would swallow a busy player's keys."""
        scene = self.visit.scene
        current = scene.talks.get(scene.person(VISITOR).talk or -1)
        busy = self.window.panels or self.window.held or self.walker.chasing or knowledge.is_case_open(scene)
        for line in current.lines[-1:] if current else ():
            if any(isinstance(panel, Dialogue) for panel in self.window.panels):
                self._answered = line.id
            elif line.intention and line.id > self._answered and not busy:
                self._answered = line.id
                talk(self.visit, line.who)

    def _at_the_door(self, event: Event) -> None:
        """The visitor knocks or waits for whoever they seek. Kept out, they can talk on the doorstep."""
        if VISITOR not in (event.who, *event.to) or self.window.panels:
            return
        if isinstance(event, Refused) and event.text == "private" and self._sought:
            self.knock()
        elif isinstance(event, Refused) and event.text == "full" and self._sought:
            if within(self.visit.scene.person(self._sought).place, event.place):
                self._waiting = event.place, self.visit.tile
                self.visit.notices.post(tr("You wait for {name} to come out.", name=self._sought))
        elif isinstance(event, Admitted) and self._sought:
            self.talk(self._sought, *self._opening)
        elif isinstance(event, Rebuffed) and self.walker.door():
            sought = self._sought and self.visit.scene.person(self._sought)
            at_home = sought and not sought.asleep and within(sought.place, event.place)
            talk(self.visit, *((self._sought, *self._opening) if at_home else (event.who,)))

    def at_hand(self) -> tuple[str, Callable[[], object]] | None:
        """The one thing that the action key would do, in words and in deed."""
        person, door, thing = self.walker.listener(), self.walker.door(), self.walker.thing()
        if clue := self._to_examine(BESIDE if person else NEAR):
            return tr("Examine the {thing}", thing=short_name(clue.address)), partial(self.use, clue)
        if person and not (person.asleep and (door or thing)):
            text = (
                tr("{label} is asleep", label=person.label)
                if person.asleep
                else tr("Talk to {label}", label=person.label)
            )
            return text, partial(talk, self.visit, person.name)
        if door and self.visit.runner.sim.world.refusal(VISITOR, door) == "private":
            return tr("Knock at {thing}", thing=short_name(door)), self.knock
        if thing and thing.address == self.visit.scene.bed:
            return tr("Sleep on your {thing}", thing=short_name(thing.address)), partial(self.use, thing)
        if thing:
            verb = "Use" if "sit" not in thing.uses else "Sit on" if thing.uses[0] == "sit" else "Sit at"
            return tr("{verb} the {thing}", verb=verb, thing=short_name(thing.address)), partial(
                self.use, thing
            )
        return None

    def _to_examine(self, reach: int) -> Thing | None:
        scene, here = self.visit.scene, self.visit.tile or self.visit.centre()

        def away(thing: Thing) -> int:
            return min(distance(tile, here) for tile in thing.tiles)

        things = (each for each in unexamined(scene) if parent(each.address) == scene.person(VISITOR).place)
        return min((each for each in things if away(each) <= reach), key=away, default=None)

    def act(self) -> None:
        if found := self.at_hand():
            found[1]()
        else:
            self.visit.notices.post("There is nobody and nothing within reach.")

    def knock(self) -> None:
        if door := self.walker.door():
            self.visit.send(Knock(door))
        else:
            self.visit.notices.post("Stand at a private door to knock.")

    def talk(self, name: str, *opening: str) -> None:
        """`opening` is a line to say on reaching them, and its verb."""
        self.window.close_panels()
        self._sought, self._opening, self._waiting = name, opening, None
        self.walker.go_to_person(name, partial(talk, self.visit, name, *opening))

    def whisper(self, name: str) -> None:
        self.window.open(InnerVoice(self.visit, name))

    def use(self, thing: Thing) -> None:
        self.walker.go_to_thing(thing, partial(self.visit.send, Use(thing.address)))

    def click_thing(self, address: Address) -> None:
        """At the scene of a crime it is examined, and anywhere else changed."""
        clue = next((each for each in unexamined(self.visit.scene) if each.address == address), None)
        if clue and self.visit.tile:
            self.use(clue)
        else:
            self.edit_thing(address)

    def edit_thing(self, address: Address) -> None:
        if thing := self.visit.scene.content.town.things.get(address):
            view = self.visit.view
            view.selected = address  # which lifts the roof over it, so that the change can be watched
            if thing.tiles and not view.camera.visible().inflate(-4, -4).collidepoint(thing.tiles[0]):
                view.camera.look_at(thing.tiles[0])
            self.window.open(ThingEditor(self.visit, thing, self.use))

    def edit_place(self, address: Address) -> None:
        if address in self.visit.scene.content.town.places:
            self.window.open(PlaceEditor(self.visit, address))

    def nearby(self) -> None:
        """Every object and place, the nearest first, so that none needs the mouse."""
        scene, here = self.visit.scene, self.visit.centre()
        town, found = scene.content.town, []
        for address, thing in town.things.items():
            row = Row(
                capitalised(short_name(address)),
                phrases.where(parent(address)),
                tag=scene.state(address),
                action=partial(self.edit_thing, address),
            )
            away = min((distance(tile, here) for tile in thing.tiles), default=0)
            found.append((parent(address) != town.place_at(here), away, row))
        for address, place in town.places.items():
            row = Row(
                capitalised(short_name(address)),
                phrases.where(parent(address)) if parent(address) else "",
                tag="rules",
                style=theme.STRONG,
                accent=theme.BLUE,
                action=partial(self.edit_place, address),
            )
            away = min((distance(tile, here) for tile in place.tiles), default=0)
            found.append((not within(town.place_at(here), address), away, row))
        rows = [row for *_, row in sorted(found, key=lambda each: each[:2])]
        self.window.open(Picker("Change something", "Search the town's objects and places", rows))
