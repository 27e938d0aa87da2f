"""Hearing of an occasion, deciding whether to go, and keeping or taking back the promise."""

from dataclasses import asdict, replace

from game.llm.question import Priority, Question, Reply
from game.mind import bonds, occasions, schedule, spatial
from game.mind.asking import RARE, Kind, Primer, likeliest, odds
from game.mind.dates import read_day, read_when
from game.mind.hearsay import is_secret
from game.mind.importance import remember
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.world.clock import DAY, HOUR, midnight, spoken
from game.world.events import VISITOR
from game.world.town import building

INVITING = Primer(
    f"{RARE} label it Invitation (a coming event or meeting), Report or Question.",
    (
        ("Meet me at the lake at 6pm?", "Invitation"),
        ("I saw Ben at the bank at 2pm.", "Report"),
        ("There's a quiz at the hall on Friday at 8pm.", "Invitation"),
        ("Is anyone at the bank at 9am?", "Question"),
        ("I start work at the mill at 7am tomorrow.", "Report"),
        ("I am holding a concert at the chapel tonight.", "Invitation"),
    ),
)
DECIDING = Primer(
    "Decide: Accepts or Declines.",
    (
        ("Nora (sociable) is asked to a quiz by a good friend. Nora is free.", "Accepts"),
        ("Ben (gruff) is asked to a concert by a rival. Ben is free.", "Declines"),
        ("Ada (curious) is asked to a picnic by a stranger. Ada is free.", "Accepts"),
        ("Sid (kind) is asked to a dance by a neighbour. Sid has to work.", "Declines"),
    ),
)
# Models like to agree, so a yes needs odds above a bar that is drawn between these.
EAGERNESS = (0.7, 0.95)


def notice(mind: Mind, memory: Memory, text: str, speaker: str, inviting: bool = False) -> None:
    """Looks for an occasion in what was heard or thought. `inviting` is known of a line cued as one."""
    if _correct(mind, memory, text, speaker):
        return
    occasion = occasions.read_occasion(mind, text, speaker)
    if occasion is None or occasion.end <= mind.now:
        return
    if any(occasions.same_occasion(occasion, known) for known in mind.state.occasions):
        return
    occasion = replace(occasion, story=memory.story or memory.id, memory=memory.id, source=memory.source)
    occasion.public &= not is_secret(memory)
    if inviting:
        _learn(mind, occasion, speaker)
    else:
        prompt = INVITING.choose(text[:300], ("Invitation", "Report", "Question"))
        mind.ask(INVITATION, prompt, 0, _priority(speaker), occasion=asdict(occasion), speaker=speaker)


def look_back(mind: Mind) -> None:
    """As a gathering ends, it stops being an aim, and becomes something to talk about for those who came."""
    for occasion in mind.state.occasions:
        if occasion.end > mind.now or occasion.over:
            continue
        occasion.over = True
        mind.state.aims = [aim for aim in mind.state.aims if aim != occasion.memory]
        if occasion.going and occasion.public and mind.world.is_in(mind.name, building(occasion.place)):
            verb = "hosted" if occasion.host == mind.name else "went to"
            text = f"I {verb} {occasion.what} at {spatial.place_name(occasion.place)} today."
            remember(mind, "observation", text, 7, "", gist=text)


def is_deciding(mind: Mind) -> bool:
    return mind.is_asking(INVITATION, RSVP)


def _priority(speaker: str) -> Priority:
    return Priority.VISITOR if speaker == VISITOR else Priority.BACKGROUND


def _correct(mind: Mind, memory: Memory, text: str, speaker: str) -> bool:
    """Word that something they knew of is off, or has moved."""
    off = occasions.CALLED_OFF.search(text)
    if not (off or occasions.MOVED.search(text)) or text.endswith("?"):
        return False
    old = occasions.spoken_of(mind, text)
    if old is None or old.called_off:
        return old is not None
    if old.host == mind.name != speaker:
        return True  # they would know
    new = replace(old, story=memory.story or memory.id, memory=memory.id, source=memory.source, going=None)
    if not off:
        when, named = read_when(text, mind.now), spatial.named_place(mind, text, speaker)
        day = read_day(text, mind.now) or midnight(old.start)
        new.place = named[0] if named else old.place
        new.start = day + (when[0] if when else old.start) % DAY
        new.end = new.start + (when[1] - when[0] if when and when[1] else old.end - old.start)
        if any(occasions.same_occasion(new, known) for known in mind.state.occasions):
            return True
    old.moved = True
    if old.going:
        old.going = False
        _announce(
            mind, "withdraw", replace(old, source=memory.source), reason="cancelled" if off else "moved"
        )
        _replan(mind, old)
    if off:
        mind.state.occasions.append(replace(new, called_off=True, going=False))
    else:
        _learn(mind, new, speaker)
    return True


def _learn(mind: Mind, occasion: Occasion, speaker: str) -> None:
    mind.state.occasions.append(occasion)
    if speaker == mind.name:
        settle(mind, occasion, True)
    elif obstacle := _obstacle(mind, occasion):
        settle(mind, occasion, False, obstacle)
    else:
        name, traits = mind.persona.first_name, ", ".join(mind.persona.traits[:3]) or "ordinary"
        asker = (
            occasion.host if mind.warmth(occasion.host) < 0 else speaker
        )  # a disliked host outweighs a friend
        text = f"{name} ({traits}) is asked to {occasion.what} by {bonds.describe(mind, asker)}."
        text += f" {name} {'has to work' if _working(mind, occasion) else 'is free'}."
        prompt = DECIDING.choose(text, ("Accepts", "Declines"))
        mind.ask(RSVP, prompt, 0, _priority(speaker), story=occasion.story, asker=asker)


def _obstacle(mind: Mind, occasion: Occasion) -> str:
    """What rules it out, whatever they would like."""
    for other in mind.state.occasions:
        if other.going and other.start < occasion.end and occasion.start < other.end:
            return f"I'm going to {other.what} then"
    if occasion.start + HOUR // 2 > schedule.day_of(mind, occasion.start) + mind.persona.sleeps:
        return f"I'm in bed by {spoken(mind.persona.sleeps)}"
    if mind.world.norms.barred(mind.name, occasion.place, occasion.start + HOUR // 4) == "closed":
        return f"{building(occasion.place)} is closed then"
    return ""


def _working(mind: Mind, occasion: Occasion) -> bool:
    """For most of it, and somewhere else."""
    shift = schedule.shift_on(mind, schedule.day_of(mind, occasion.start))
    if shift is None or building(shift.place) == building(occasion.place):
        return False
    return (
        min(shift.end, occasion.end) - max(shift.start, occasion.start) > (occasion.end - occasion.start) / 2
    )


def settle(mind: Mind, occasion: Occasion, going: bool, reason: str = "") -> None:
    occasion.going, occasion.reason = going, reason
    _announce(mind, "promise" if going else "decline", occasion, reason=reason or None)
    if going:
        _replan(mind, occasion)


def _announce(mind: Mind, kind: str, occasion: Occasion, reason: str | None) -> None:
    details = {name: getattr(occasion, name) for name in ("start", "end", "source", "host", "story")}
    mind.world.emit(kind, mind.name, occasion.place, text=occasion.what, reason=reason, **details)


def _replan(mind: Mind, occasion: Occasion) -> None:
    """A later day takes the promise in when it is planned."""
    day = schedule.day_of(mind, occasion.start)
    if schedule.today(mind, day):
        schedule.rearrange(mind, day)


class Invitation(Kind[bool]):
    name = "invitation"
    reusable = True

    def holds(self, mind: Mind, question: Question) -> bool:
        heard = Occasion(**question.about["occasion"])
        known = any(occasions.same_occasion(heard, each) for each in mind.state.occasions)
        return heard.place in mind.world.rules and not known

    def read(self, mind: Mind, question: Question, reply: Reply) -> bool:
        return likeliest(question, reply) == "Invitation"

    def fall_back(self, mind: Mind, question: Question) -> bool:
        return occasions.sounds_inviting(question.prompt.turns[-1])

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        if answer:
            _learn(mind, Occasion(**question.about["occasion"]), question.about["speaker"])


class Rsvp(Kind[bool]):
    name = "rsvp"

    def holds(self, mind: Mind, question: Question) -> bool:
        return self._occasion(mind, question) is not None

    def read(self, mind: Mind, question: Question, reply: Reply) -> bool:
        low, high = EAGERNESS
        bar = low + (high - low) * mind.chance("rsvp", question.about["story"])
        return odds(question, reply)["Accepts"] > bar - 0.3 * mind.warmth(question.about["asker"])

    def fall_back(self, mind: Mind, question: Question) -> bool:
        occasion = self._occasion(mind, question)
        return (
            occasion is not None
            and not _working(mind, occasion)
            and mind.warmth(question.about["asker"]) >= 0
        )

    def use(self, mind: Mind, question: Question, answer: bool) -> None:
        if occasion := self._occasion(mind, question):
            reason = "it's not my kind of thing"
            if _working(mind, occasion):
                reason = "I have to work then"
            elif mind.warmth(question.about["asker"]) < 0:
                reason = "I'd rather keep my distance"
            obstacle = _obstacle(mind, occasion)
            settle(mind, occasion, answer and not obstacle, obstacle or ("" if answer else reason))

    @staticmethod
    def _occasion(mind: Mind, question: Question) -> Occasion | None:
        open_ones = (each for each in mind.state.occasions if each.going is None and not each.moved)
        return next((each for each in open_ones if each.story == question.about["story"]), None)


INVITATION = Invitation()
RSVP = Rsvp()
