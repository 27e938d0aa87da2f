"""What a resident has to talk about: an occasion, their own news, gossip, or what they were once told."""

import re

from game.mind import manners, occasions
from game.mind.bonds import KIN, tie_to
from game.mind.dates import redate
from game.mind.hearsay import headline, is_secret
from game.mind.lines import lead_into
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.mind.talk import Move, Talk
from game.words import as_sentence, sentences
from game.world.clock import DAY, HOUR
from game.world.events import VISITOR

NEWSWORTHY = 5.0  # the least importance of hearsay that is passed on
PRESSING = 7.0  # the least importance of news that is worth stopping someone for

_OWN_LEADS = ("", "Well,", "Actually,", "You know,", "So,", "Oh,")
_MUSING_LEADS = (
    "Oh, I was just thinking:",
    "Well, you know,",
    "Here's a thing:",
    "I keep thinking:",
    "Listen:",
)
_FINE = ("Fine, thanks.", "Not bad.", "Oh, all right.")
_HEARSAY_LEADS = ("I heard", "Apparently", "Word is", "Did you hear?", "They say")
_CHANGING_LEADS = ("By the way,", "Oh, and", "Anyway,", "Also,")
_ASKING_LEADS = ("How's the", "How's that", "Any luck with")
_UNDER_WAY = re.compile(r"^\S+ (?:(?:am|is) (?:\w+ )?\w+ing|wants? to|needs? to|would like to|hopes? to)\b")


def has_pressing_news(mind: Mind, listener: str) -> bool:
    news = news_for(mind, listener)
    return bool(invitation_for(mind, listener) or any(_urge(mind, memory) >= PRESSING + 2 for memory in news))


def invitation_for(mind: Mind, listener: str) -> Occasion | None:
    heard = mind.state.shared.get(listener, [])
    for occasion in mind.state.occasions:
        there = occasion.start - mind.now < HOUR // 4 and mind.world.is_in(listener, occasion.place)
        timely = mind.now < occasion.start and occasion.public and not (occasion.moved or there)
        theirs = listener == occasion.host or listener in mind.commons.named_in(occasion.what)
        owed = occasion.host == mind.name or occasion.called_off
        keen = owed or (occasion.going and listener in mind.state.bonds and mind.warmth(listener) >= 0)
        if timely and keen and not theirs and occasion.story not in heard:
            return occasion
    return None


def bring_up(mind: Mind, talk: Talk, listener: str) -> Move:
    asked = bool(talk.lines) and talk.lines[-1].move == "enquire"
    changing = mind.pick("change", _CHANGING_LEADS) if talk.lines and not asked else ""
    fine = mind.pick("fine", _FINE) if asked and "How" in talk.lines[-1].text else ""
    opener = fine if talk.lines else manners.first_words(mind, talk, listener)
    lead = changing or opener
    if occasion := invitation_for(mind, listener):
        news = occasions.describe(mind, occasion)
        direction, plain = ("tells", news) if occasion.called_off else ("invites", f"{news} Will you come?")
        lead = lead_into(lead, news.partition(" at ")[0])
        return Move("invite", listener, direction, plain, lead, news, occasion.memory, occasion.story)

    def keenness(memory: Memory) -> float:
        return _urge(mind, memory) + 3 * mind.chance(f"topic {memory.id}")

    present = set(talk.others(mind.name))
    memory = max(
        (each for each in news_for(mind, listener) if not present & {*each.people}),
        key=keenness,
        default=None,
    )
    if memory is None:
        news = f"I've been {mind.body.doing or 'busy'}."
        return Move("tell", listener, "tells", news, lead_into(lead, "I've been"), news)

    gist = headline(memory.gist) if memory.kind == "heard" else memory.gist
    news = _put_to(mind, listener, redate(gist, memory.tick, mind.now))
    name, plain = "tell", news
    if memory.kind == "heard":
        name, plain = "pass on", lead_into("Word is,", news)
        named = mind.commons.named_in(news)
        if not (named or mind.name_of(VISITOR) in news) and memory.speaker in mind.state.bonds:
            source = f"{mind.first_name_of(memory.speaker)} says"  # an opinion, or a rumour
            plain, lead = lead_into(source, news), f"{lead} {source}"
        elif not any(tie_to(mind, person) in KIN for person in named):
            lead = f"{changing} I heard" if changing else f"{opener} {mind.pick('lead', _HEARSAY_LEADS)}"
    elif memory.kind == "seed" and not (changing or is_under_way(news)):
        unused = [each for each in _MUSING_LEADS if not any(each in line.text for line in talk.lines)]
        lead = f"{opener * (not asked)} {mind.pick('lead', unused or _MUSING_LEADS)}"
    elif asked:
        lead = mind.pick("lead", _OWN_LEADS)
    lead = lead_into(lead.strip(), " ".join(news.split()[:3]))
    return Move(name, listener, "tells", plain, lead, news, memory.id, memory.story)


def introduce(mind: Mind, listener: str) -> Move:
    about = self_description(mind)
    plain, lead = "I live here in town.", "I"
    if about.startswith("I'm "):
        plain, lead = as_sentence(about.partition(" who")[0]), " ".join(about.split()[:3])
    return Move("introduce", listener, "introduces themselves to", plain, lead, about)


def self_description(mind: Mind) -> str:
    """The first clause of their `about`, which the model turns from "her" to "my"."""
    about = re.sub(r"^((?:\S+ ){3,}?\S+), .*", r"\1", sentences(mind.persona.about)[0])
    about = as_sentence(re.sub(r"( who .{12,}?) and \w+s\b.*", r"\1", about))
    return re.sub(r"^(An?|The) ", lambda article: f"I'm {article[0].lower()}", about)


def is_under_way(news: str) -> bool:
    return bool(_UNDER_WAY.match(news))


def ask_after(mind: Mind, talk: Talk, listener: str) -> Move | None:
    """How it is going with something that they said, on an earlier day, they were busy with."""
    stale = [each.story for each in mind.state.occasions]
    for row in reversed(mind.stream.rows_of.get(listener, [])):
        memory = mind.stream.memories[row]
        their_own = memory.speaker == listener and memory.gist.startswith(mind.first_name_of(listener))
        fresh = memory.id not in mind.state.asked_after and memory.story not in stale
        if their_own and fresh and is_under_way(memory.gist) and 8 * HOUR < mind.now - memory.tick < 4 * DAY:
            first, news = manners.first_words(mind, talk, listener), headline(memory.gist)
            lead = f"{first} {mind.pick('ask after', _ASKING_LEADS)}".strip()
            plain = f"{first} Any news of what you told me about?".strip()
            direction = "asks how this is going for"
            return Move("ask after", listener, direction, plain, lead, news, memory.id, memory.story)
    return None


def _put_to(mind: Mind, listener: str, news: str) -> str:
    """Only those outside the family are told whose son someone is."""
    if tie_to(mind, listener) in KIN:
        return re.sub(rf"\b[Mm]y (?:{'|'.join(KIN)}),? (?=[A-Z])", "", news)
    subject = mind.commons.named_in(news.partition(" ")[0])
    tie = tie_to(mind, subject[0]) if subject else ""
    return f"My {tie} {news}" if tie in KIN else news


def news_for(mind: Mind, listener: str) -> list[Memory]:
    """What the listener has not heard, as far as they know, and is not the subject of."""
    stale = {*mind.state.shared.get(listener, ()), *(each.story for each in mind.state.occasions)}
    # What has reached them a second time is all over town, and no longer news.
    old = {memory.story for memory in mind.stream.memories if memory.kind == "heard" and not memory.gist}
    return [
        memory
        for memory in mind.stream.memories
        if memory.gist
        and memory.story not in stale
        and listener not in memory.people
        and not is_secret(memory)
        and (memory.kind == "seed" or (memory.importance >= NEWSWORTHY and mind.now - memory.tick < 2 * DAY))
        and (memory.kind != "heard" or (memory.story not in old and _fit_to_pass_on(mind, memory, listener)))
    ]


def _fit_to_pass_on(mind: Mind, memory: Memory, listener: str) -> bool:
    """People gossip with those whom they know, about those whom they know."""
    return all(person in mind.state.bonds for person in (listener, *memory.people))


def _urge(mind: Mind, memory: Memory) -> float:
    """News wears out with telling, but an aim stays on one's mind."""
    told = sum(memory.story in stories for stories in mind.state.shared.values())
    if memory.id in mind.state.aims:
        return memory.importance + 3 - 0.15 * told
    if memory.kind == "seed":
        return min(memory.importance, 5) - told
    return memory.importance + 1.5 - told
