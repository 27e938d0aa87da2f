"""What a resident brings up with someone, of all that the behaviours offer."""

from game.dialogue import calls
from game.dialogue.act import Act
from game.dialogue.hooks import PRESSING, RESPONSES, TOPICS, Topic
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Manner
from game.dialogue.verbs import WHATS_NEW
from game.mind.resident import Mind

RESOLVED = 30  # the keenness to say what they came to say
RELATED = 6  # what a topic's keenness gains from being just like the last one
WHIM = 3  # the most that chance adds to it
OPTIONS = 4  # topics that the model picks from, at full depth


def has_pressing(mind: Mind, listener: str) -> bool:
    return any(topic.keenness >= PRESSING for topic in on_offer(mind, listener))


def options(mind: Mind, talk: Talk, listener: str) -> list[Act]:
    """What they could bring up now, the best first. Something pressing is the only option."""
    last = next((line.act.claim.fact for line in reversed(talk.lines) if line.act.claim.fact), "")

    def rank(topic: Topic) -> tuple[bool, float]:
        if topic.keenness >= PRESSING:
            return True, topic.keenness
        claim = topic.act.claim
        related = RELATED * mind.likeness(last, claim.fact) if last else 0
        return False, topic.keenness + related + WHIM * mind.chance(f"topic {claim.memory}")

    def is_discreet(topic: Topic) -> bool:
        if topic.act.verb.manner is Manner.HUSHED:
            return len(talk.speakers) == 2
        claim = topic.act.claim
        return topic.openly or {claim.person, *mind.commons.named_in(claim.fact)}.isdisjoint(talk.speakers)

    offered = filter(is_discreet, on_offer(mind, listener))
    if talk.lines and talk.lines[-1].act.verb is WHATS_NEW:  # a question is no answer to that
        offered = filter(lambda topic: topic.act.verb.news or topic.keenness >= PRESSING, offered)
    ranked = sorted(offered, key=rank, reverse=True)
    return [topic.act for topic in ranked[: 1 if ranked and ranked[0].keenness >= PRESSING else OPTIONS]]


def response(mind: Mind, talk: Talk, line: Line) -> Act | None:
    """The best of the ways in which they could take up a line."""

    def keenness(topic: Topic) -> float:
        return topic.keenness + WHIM * mind.chance(f"response {topic.act.verb.name} {topic.act.claim.memory}")

    best = max(RESPONSES.joined(mind, talk, line), key=keenness, default=None)
    return best.act if best else None


def on_offer(mind: Mind, listener: str) -> list[Topic]:
    resolved = (Topic(RESOLVED, act, openly=True) for act in calls.due_to(mind, listener))
    return [*resolved, *TOPICS.joined(mind, listener)]
