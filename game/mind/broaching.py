"""Bringing a subject up: the move that carries it, and the words that lead into it."""

import re

from game.mind import manners, occasions, topics
from game.mind.bonds import KIN, tie_to
from game.mind.dates import redate
from game.mind.lines import lead_into
from game.mind.memory import Memory
from game.mind.mind import Mind
from game.mind.state import Occasion
from game.mind.talk import Move, Talk
from game.words import as_sentence
from game.world.events import VISITOR

_MUSING_LEADS = ("I was just thinking:", "Here's a thing:", "Do you know what?", "I'll tell you something:")
_FINE = ("Fine, thanks.", "Not bad.", "Oh, all right.", "Can't complain.", "Pretty good.")
_TAKING_IT_IN = ("Is that so?", "Oh, really?", "How interesting.")
_HEARSAY_LEADS = ("I heard", "Apparently", "Word is", "Did you hear?")
_CHANGING_LEADS = ("By the way,", "Oh, and", "Anyway,", "Also,")
_ASKING_LEADS = ("How's the", "How's that", "Any luck with")
_HOSTING = (" hosting ", " holding ", " putting on ")


def bring_up(mind: Mind, talk: Talk, listener: str) -> Move:
    asked = bool(talk.lines) and talk.lines[-1].move == "enquire"
    changing = "" if asked or not talk.involves(mind.name) else mind.pick("change", _CHANGING_LEADS)
    fine = mind.pick("fine", _FINE) * asked
    opener = changing or (fine if talk.lines else manners.first_words(mind, talk, listener))
    if occasion := topics.invitation_for(mind, listener):
        return _invite(mind, listener, occasion, opener)
    memory = topics.choose(mind, listener, talk.others(mind.name))
    if memory is None:
        news = f"I've been {mind.body.doing or 'busy'}."
        return Move("tell", listener, "tells", news, lead_into(opener, "I've been"), news)

    news = _put_to(mind, listener, redate(memory.gist, memory.tick, mind.now))
    name, plain, lead = "tell", news, opener
    if memory.kind == "heard":
        source = _source(mind, memory, news, bool(changing))
        name, plain, lead = "pass on", lead_into(source, news), f"{opener} {source}"
    elif memory.kind == "seed" and not (changing or topics.is_under_way(news)):
        unused = [each for each in _MUSING_LEADS if not any(each in line.text for line in talk.lines)]
        lead = f"{opener} {mind.pick('lead', unused or _MUSING_LEADS)}"
    lead = lead_into(lead.strip(), " ".join(news.split()[:3]))
    return Move(name, listener, "tells", plain, lead, news, memory.id, memory.story)


def introduce(mind: Mind, talk: Talk, listener: str) -> Move:
    about = topics.self_description(mind)
    plain, lead = "I live here in town.", "I"
    if about.startswith("I'm "):
        plain, lead = as_sentence(about), " ".join(about.split()[:3])
    if talk.lines and talk.lines[-1].move == "introduce":
        taking = mind.pick("taking", _TAKING_IT_IN)
        plain, lead = f"{taking} {plain}", f"{taking} {lead}"
    return Move("introduce", listener, "introduces themselves to", plain, lead, about)


def ask_after(mind: Mind, talk: Talk, listener: str) -> Move | None:
    if (memory := topics.to_ask_after(mind, listener)) is None:
        return None
    first = manners.first_words(mind, talk, listener)
    lead = lead_into(first, mind.pick("ask after", _ASKING_LEADS))
    plain = lead_into(first, "Any news of what you told me about?")
    return Move("ask after", listener, "wants news from", plain, lead, memory.gist, memory.id, memory.story)


def _invite(mind: Mind, listener: str, occasion: Occasion, opener: str) -> Move:
    news = occasions.describe(mind, occasion).replace(" hosting ", mind.pick("hosting", _HOSTING), 1)
    if mind.world.is_in(mind.name, occasion.place) and " now " not in news:
        news = news.replace(" at ", " here at ", not occasion.called_off)
    direction, plain = ("tells", news) if occasion.called_off else ("invites", f"{news} Will you come?")
    lead = lead_into(opener, news.partition(" at ")[0])
    return Move("invite", listener, direction, plain, lead, news, occasion.memory, occasion.story)


def _source(mind: Mind, memory: Memory, news: str, in_passing: bool) -> str:
    named = mind.commons.named_in(news)
    if not (named or mind.name_of(VISITOR) in news) and memory.speaker in mind.state.bonds:
        return f"{mind.first_name_of(memory.speaker)} says"  # an opinion, or a rumour
    if any(tie_to(mind, person) in KIN for person in named):
        return ""
    return "I heard" if in_passing else mind.pick("lead", _HEARSAY_LEADS)


def _put_to(mind: Mind, listener: str, news: str) -> str:
    """Only those outside the family are told whose son someone is."""
    if tie_to(mind, listener) in KIN:
        return re.sub(rf"\b[Mm]y (?:{'|'.join(KIN)}),? (?=[A-Z])", "", news)
    subject = mind.commons.named_in(news.partition(" ")[0])
    tie = tie_to(mind, subject[0]) if subject else ""
    return f"My {tie} {news}" if tie in KIN else news
