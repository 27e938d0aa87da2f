"""What the visitor could do next, and where."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.behaviours import escort
from game.language.window import tr
from game.plots.welcome import SHOW
from game.ui.news import knowledge, ripples
from game.ui.news.deeds import voice
from game.ui.news.notes import Notes, unexamined
from game.ui.scene import Scene
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR, FavourChanged
from game.world.tasks import Task
from game.world.town import Address, Tile, building, distance, parent, short_name

BEDTIME, DAWN = 22 * HOUR, 6 * HOUR
# The lead on show counts as this many tiles nearer, so that passers-by do not keep changing it.
HEAD_START = 20


@dataclass(frozen=True)
class Lead:
    title: str
    text: str
    person: str = ""
    place: Address = ""
    thing: Address = ""
    edits: bool = False  # the thing is to be changed, and not used
    guides: bool = False  # the person is to be followed, and not spoken to
    watches: bool = False  # only the camera goes to them

    def tile(self, scene: Scene) -> Tile | None:
        town = scene.content.town
        if self.person:
            return scene.tile(self.person)
        spot = town.things.get(self.thing) or town.places.get(self.place)
        return spot.tiles[len(spot.tiles) // 2] if spot and spot.tiles else None


def open_requests(scene: Scene) -> list[FavourChanged]:
    return [each for each in scene.requests.values() if each.status in ("asked", "promised")]


def due_tasks(request: FavourChanged) -> list[Task]:
    """The last step, telling the asker or handing over, has to wait for the others."""
    undone = [task for task in request.tasks if not task.done]
    return undone[:-1] or undone


def next_lead(scene: Scene, pinned: int | None, shown: Lead | None = None) -> Lead | None:
    """`pinned` is the request that the player has chosen to follow, and `shown` is the lead on their card."""
    return next(_leads(scene, pinned, shown), None)


def _leads(scene: Scene, pinned: int | None, shown: Lead | None) -> Iterator[Lead]:
    for person in scene.present():
        verbs = [each.verb for each in person.intentions.values() if VISITOR in each.to]
        if SHOW.name in verbs or escort.Lead.name in verbs:
            yield Lead(
                "A guide",
                tr("Keep up with {name}.", name=person.name),
                person.name,
                guides=escort.Lead.name in verbs,
            )
    for person in scene.present():
        if call := ripples.under_way(scene, person):
            text = tr("{who} is on the way to {aim}.", who=person.name, aim=voice(scene).aim(call))
            yield Lead("Because of you", text, person.name, watches=True)
    if scene.bed and not DAWN <= scene.tick % DAY < BEDTIME:
        text = tr(
            "Turn in: your {thing} is at {place}.", thing=short_name(scene.bed), place=building(scene.bed)
        )
        yield Lead("It is late", text, place=parent(scene.bed), thing=scene.bed)
    due = {
        each.request: _step(scene, each, task, shown)
        for each in open_requests(scene)
        for task in due_tasks(each)[:1]
    }
    steps = sorted(due.values(), key=lambda step: _how_far(scene, step.tile(scene), step == shown))
    if pinned in due:
        yield due[pinned]
    if is_on_a_case := knowledge.is_case_open(scene):
        yield from _legwork(scene, shown)
    yield from (step for step in steps if not (step.person and scene.person(step.person).asleep))
    if is_on_a_case:  # what to make of the clues is for the player to work out
        return
    for name in _nearest(scene, shown, [each.name for each in scene.present() if each.wants_a_word]):
        yield Lead("Someone needs you", tr("{name} would like a word.", name=name), name)
    if scene.content.scenario.election and not scene.count:
        for name in _nearest(scene, shown, set(scene.content.cast) - set(knowledge.pledges(scene))):
            yield Lead("The election", tr("Canvass {name}.", name=name), name)
    met = knowledge.met(scene)
    for name in _nearest(scene, shown, set(scene.content.cast) - set(met)):
        yield Lead("A new face", tr("Say hello to {name}.", name=name), name)
    for name in _awake(scene, met[::-1]):
        yield Lead("It has been a while", tr("Ask {name} for news.", name=name), name)


def _legwork(scene: Scene, shown: Lead | None) -> Iterator[Lead]:
    """The victim, the scene, and then each suspect once."""
    notes, victims = Notes.of(scene), [scene.case.who] if scene.case else []
    things = unexamined(scene) if notes.suspects else []
    things.sort(key=lambda each: (scene.is_private(parent(each.address)), _how_far(scene, each.tiles[0])))
    for thing in things[:1]:
        text = tr("Search {place} for traces.", place=building(thing.address))
        yield Lead("The case", text, thing=thing.address)
    for name in _nearest(
        scene, shown, set(notes.suspects) - set(notes.statements) if notes.suspects else victims
    ):
        yield Lead("The case", tr("Question {name}.", name=name), name)


def _step(scene: Scene, request: FavourChanged, task: Task, shown: Lead | None) -> Lead:
    person = task.person
    if task.kind == "buy":
        staff = (name for name, each in scene.content.cast.items() if building(each.work or "") == task.place)
        person = next((name for name in staff if name in scene.occupants[task.place]), "")
    elif task.say and not person:  # anyone will do
        since = (line for line in scene.heard if line.who == VISITOR and line.tick >= request.tick)
        tried = {line.listener for line in since if line.verb == task.verb}
        person = next(iter(_nearest(scene, shown, set(scene.content.cast) - {request.who, *tried})), "")
    return Lead(request.text, task.text, person, task.place, task.thing, edits=task.kind == "change")


def _awake(scene: Scene, names: list[str]) -> list[str]:
    return [name for name in names if scene.tile(name) and not scene.person(name).asleep]


def _nearest(scene: Scene, shown: Lead | None, names: set[str] | list[str]) -> list[str]:
    """Those whom the visitor can walk up to come first."""
    sought = shown.person if shown else ""

    def remoteness(name: str) -> tuple[bool, int]:
        return scene.is_private(scene.person(name).place), _how_far(scene, scene.tile(name), name == sought)

    return sorted(_awake(scene, sorted(names)), key=remoteness)


def _how_far(scene: Scene, tile: Tile | None, on_show: bool = False) -> int:
    here = scene.tile(VISITOR) or (0, 0)
    return distance(tile or here, here) - (HEAD_START if on_show else 0)
