"""What a line does to its speaker and hearers: it is remembered with its source, felt and responded to."""

from game.base.words import as_sentence
from game.dialogue import restating
from game.dialogue.act import Act, Heard
from game.dialogue.hooks import ADDRESSED, HEARS, SPEAKS
from game.dialogue.talk import last_verb, talk_of
from game.dialogue.verb import Manner
from game.dialogue.verbs import ACCEPT, ANSWER, DECLINE, INTRODUCE
from game.language.pronouns import first_person, third_person
from game.mind import opinions
from game.mind.goals import Goal
from game.mind.importance import notice, remember
from game.mind.memory.record import Memory
from game.mind.resident import Mind
from game.mind.state import State
from game.world.events import VISITOR, Said

EARSHOT = 2  # tiles within which a bystander overhears
BYSTANDERS = 2  # the most who make out a line in a crowd
OLD_NEWS = 2  # the importance of hearing something again


class Scenes(State):
    """The last line that drew eyes, and the story that all who saw it share."""

    name = "scenes"
    line: int = 0
    story: int = 0

    def story_of(self, line: int, new: int) -> int:
        if line != self.line:
            self.line, self.story = line, new
        return self.story


def bystanders(mind: Mind, act: Act) -> list[str]:
    """Who else takes in a line that a resident speaks, or that the visitor speaks to them."""
    loud = act.verb.manner.draws_eyes
    # A free reply may touch on whatever the visitor has confided, so it is then said low.
    is_delicate = act.verb is ANSWER and any(each.secret for each in mind.stream.about(VISITOR))
    if not loud and (act.verb.manner is Manner.HUSHED or act.speaker == VISITOR or is_delicate):
        return []
    near = mind.world.company(mind.name, mind.tuning.vision if loud else EARSHOT)
    awake = [body.name for body in near if not body.asleep and body.name != act.speaker]
    return awake if loud else awake[:BYSTANDERS]


def after_speaking(mind: Mind, act: Act, line: Said) -> None:
    """The speaker remembers a deed, and ends the goals that saying it has reached or overtaken."""
    deed = None
    if text := mind.language["deeds"].get(act.verb.name):
        text = text.format(
            name=mind.name_of(act.listener), person=mind.name_of(act.claim.person or act.listener)
        )
        deed = remember(mind, "observation", text, 6, source=line.id, people=mind.known(act.listener)).id
    act.verb.spoken(mind, act, line, deed)
    SPEAKS(mind, act, line, deed)
    for goal in mind.agenda.open(Goal):
        if goal.event == act.intention:
            goal.finish(mind)
        elif goal.to == act.listener and act.verb.overtakes(goal):
            goal.drop(mind, "overtaken")


def hear(mind: Mind, act: Act, line: Said) -> None:
    verb, addressed = act.verb, act.listener == mind.name
    if act.speaker == VISITOR:
        opinions.meet_visitor(mind)
    elif act.introduces and (talk := talk_of(mind)) and talk.id == line.talk:
        _meet(mind, line)
    if line.corrects:
        _take_back(mind, line.corrects)
    if not addressed and verb.manner.draws_eyes:
        _witness(mind, act, line)
    overheard = verb.news and verb.overheard and verb.manner is not Manner.HUSHED
    if not (addressed or overheard) or (memory := _keep(mind, act, line)) is None:
        return
    if memory.story is not None and verb.news:
        for person in (act.speaker, *line.to):
            mind.note_heard(person, memory.story)
    heard = Heard(act, line, memory)
    HEARS(mind, heard)
    if addressed:
        if verb.feeling:
            opinions.feel(mind, act.speaker, verb.feeling, memory.id)
        if own := last_verb(mind):
            own.answered(mind, heard)
        verb.respond(mind, heard)
        ADDRESSED(mind, heard)


def _witness(mind: Mind, act: Act, line: Said) -> None:
    """A quarrel or a courtship between others is news. Its words are under [sights]."""
    people = mind.known(act.speaker, act.listener)
    if not (people and mind.tuning.observation):
        return
    names = {"name": mind.name_of(act.speaker), "other": mind.name_of(act.listener)}
    text = as_sentence(
        mind.language.text(f"sights.{act.verb.name}", place=mind.language.place(line.place), **names)
    )
    slant = -1 if act.verb.feeling and act.verb.feeling.liking < 0 else 0
    scenes, knows_both = mind.commons.state(Scenes), len(people) == 2
    story = scenes.story_of(line.id, mind.commons.next_memory) if knows_both else None
    news = {"gist": text, "story": story, "about": act.speaker, "slant": slant} if knows_both else {}
    memory = notice(mind, "witness", act.speaker, text, source=line.id, people=people, **news)
    act.verb.witnessed(mind, act, memory)


def _keep(mind: Mind, act: Act, line: Said) -> Memory | None:
    """The visitor is remembered word for word, and a resident by what they meant."""
    verb, claim, language, name = act.verb, act.claim, mind.language, mind.name_of(act.speaker)
    body = mind.world.bodies.get(act.speaker)
    fact = third_person(claim.fact, mind.first_name_of(act.speaker), body.pronoun if body else "they")
    if act.speaker == VISITOR:
        text, fact = language.text("memories.said", name=name, text=line.text), first_person(fact)
    elif verb.news:
        text = language.text("memories.told", name=name, fact=fact)
    elif verb.name in language["heard"] and (act.what or verb not in (ACCEPT, DECLINE)):
        text = language.text(f"heard.{verb.name}", name=name, what=act.what, fact=claim.fact)
    else:
        return None
    # Only a story is passed on, or can be old news. An introduction or a proposal to meet has none.
    is_story = verb.news and claim.story is not None
    is_old = is_story and any(memory.story == claim.story for memory in mind.stream.memories)
    nameless = act.speaker not in mind.bonds and fact != claim.fact  # news of "a stranger" goes no further
    gist = as_sentence(fact) if is_story and not is_old and fact and not nameless else ""
    memory = remember(
        mind,
        "heard",
        as_sentence(text),
        OLD_NEWS if is_old else verb.weight,
        "" if verb is INTRODUCE else gist,
        source=line.id,
        people=mind.known(act.speaker),
        speaker=act.speaker,
        story=verb.story_kept(act),
        gist=gist,
        secret=verb.news and verb.manner is Manner.HUSHED,
        about=verb.subject(act),
        slant=claim.slant,
    )
    if gist and act.speaker == VISITOR and not verb.announces:
        restating.restate(mind, Heard(act, line, memory))
    return memory


def _meet(mind: Mind, line: Said) -> None:
    if opinions.has_met(mind, line.who):
        return
    opinions.know(mind, line.who, mind.language["people.acquaintance"])
    text = mind.language.text("memories.met", name=line.who, place=mind.language.place(line.place))
    remember(mind, "observation", text, 4, mind.language["classes.met"], source=line.id, people=(line.who,))


def _take_back(mind: Mind, event: int) -> None:
    """The player has said that a line was taken wrongly, so what they felt and intended by it is undone."""
    mistaken = {each.id for each in mind.stream.memories if each.source == event}
    for memory in mistaken:
        opinions.take_back(mind, memory)
    newest = mind.commons.shared.last_memory
    for goal in [each for each in mind.agenda.goals if each.memory in mistaken]:
        goal.drop(mind, "misheard")
        mind.agenda.goals.remove(goal)
    mind.stream.retire({*mistaken, *range(newest + 1, mind.commons.next_memory)})
