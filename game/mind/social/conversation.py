"""A talk between residents, act by act: answer what was said, raise something, or take leave."""

from dataclasses import asdict, replace
from string import ascii_uppercase

from game.language.pronouns import own_description
from game.llm.question import Priority, Question, Reply
from game.mind.memory import privacy
from game.mind.prompting.kind import Choice
from game.mind.resident import Mind
from game.mind.social import gatherings, opinions, topics, wording
from game.mind.social.acts import Act, Talk
from game.mind.social.verbs import VERBS

LINES = {"light": 4, "full": 6}  # after which only something pressing is raised
MOST_LINES = 9
OPTIONS = 4  # topics that the model picks from, at full depth
RELATED = 6  # what a topic's keenness gains from being just like the last one


def take_turn(mind: Mind, talk: Talk, listener: str) -> bool:
    """Files the next line. False if they have no more to say."""
    room = LINES[mind.commons.books.depth] + 2 * (len(talk.speakers) > 2) - len(talk.lines)
    if answer := _answer(mind, talk):
        verb = VERBS[answer.verb]
        leads_on = verb.answer or verb.final or answer.verb in ("requite", "accept", "confirm")
        last = room <= 1 and not leads_on and not _has_more(mind, talk, listener)
        wording.word(mind, talk, answer, closing=last)
    elif listener not in mind.state.bonds and not talk.lines and not topics.has_call(mind, listener):
        wording.word(mind, talk, _introduction(mind, listener))
    elif (room > 1 or _has_more(mind, talk, listener)) and (options := _options(mind, talk, listener)):
        if mind.deep and len(options) > 1:
            _ask_which(mind, talk, options)
        else:
            wording.word(mind, talk, options[0])
    elif not talk.lines_of(mind.name) and room > 1 and privacy.is_openly_busy(mind):
        fact = mind.language.text("acts.busy", doing=mind.body.doing)
        wording.word(mind, talk, Act("tell", mind.name, listener, fact))
    elif room > 0 and talk.lines:
        wording.word(mind, talk, Act("part", mind.name, listener))
    else:
        return False
    return True


def next_speakers(talk: Talk) -> list[tuple[str, str]]:
    """Who may speak next and to whom, in order of their claim."""
    last = talk.lines[-1].act
    if last.verb == "part" or VERBS[last.verb].final:
        return []
    if VERBS[last.verb].answer and not _is_settled(talk):
        return [(last.listener, last.who)]
    # Whoever has raised the least has the floor, so that neither does all the telling.
    raised = [
        line.act.who for line in talk.lines if VERBS[line.act.verb].answer and line.act.verb != "introduce"
    ]
    order = sorted(talk.speakers, key=lambda name: (raised.count(name), name == last.who))
    return [(name, last.listener if name == last.who else last.who) for name in order]


def _is_settled(talk: Talk) -> bool:
    """An introduction that is itself an answer needs none."""
    return [line.act.verb for line in talk.lines[-2:]] == ["introduce"] * 2


def _has_more(mind: Mind, talk: Talk, listener: str) -> bool:
    return len(talk.lines) <= MOST_LINES - 2 and topics.has_pressing(mind, listener)


def _answer(mind: Mind, talk: Talk) -> Act | None:
    if not talk.lines or (heard := talk.lines[-1].act).listener != mind.name or _is_settled(talk):
        return None
    asks = heard.verb == "relay" and not heard.teller
    act = Act(talk.lines[-1].answer or ("accept" if asks else VERBS[heard.verb].answer), mind.name, heard.who)
    match act.verb:
        case "introduce":
            return _introduction(mind, heard.who)
        case "accept":
            return _answer_request(mind, talk, act)
        case "deny":
            return replace(act, story=heard.story)
        case "update" if own := mind.stream.get(heard.story):
            return replace(act, fact=own.gist, memory=own.id)
        case "remark" if mind.warmth(heard.who) < opinions.COLD:
            return replace(act, verb="scoff")
        case "remark" if heard.verb == "gossip" and _knew_already(mind, talk):
            return replace(act, verb="knew")
        case "update":
            return replace(act, verb="remark")
    return act if act.verb else None


def _answer_request(mind: Mind, talk: Talk, act: Act) -> Act:
    line = talk.lines[-1]
    told = gatherings.told_in(line.act) if line.act.verb == "invite" else None
    asked = next((each for each in mind.state.intentions if each.source == line.event), None)
    known = gatherings.known_as(mind, told) if told else asked
    if not known or known.status == "dropped":
        return replace(act, verb="decline", reason=mind.language["reasons.changed"])
    verb = "decline" if known.status != "open" else "confirm" if _knew_already(mind, talk) else "accept"
    if verb == "accept" and told and not told.public:  # whoever proposed it has yet to put it in their diary
        act = gatherings.telling(act, told)
    return replace(act, verb=verb, what=known.text, reason=known.reason)


def _knew_already(mind: Mind, talk: Talk) -> bool:
    line = talk.lines[-1]
    told = (each for each in mind.stream.memories if each.story == line.act.story and each.story)
    return any(each.source != line.event for each in told)


def _introduction(mind: Mind, listener: str) -> Act:
    fact = own_description(mind.persona.about) or mind.language["introductions.plain"]
    return Act("introduce", mind.name, listener, fact)


def _options(mind: Mind, talk: Talk, listener: str) -> list[Act]:
    """The best first. Something pressing leaves no choice."""
    last = next((line.act.fact for line in reversed(talk.lines) if line.act.fact), "")
    present = set(talk.speakers)

    def keenness(topic: topics.Topic) -> float:
        urge, act = topic
        if urge >= topics.PRESSING:
            return 100 + urge
        related = RELATED * mind.likeness(last, act.fact) if last else 0
        return urge + related + 3 * mind.chance(f"topic {act.memory}")

    def is_discreet(act: Act) -> bool:
        if VERBS[act.verb].manner == "hushed":
            return len(present) == 2
        meant = act.intention or act.verb in ("invite", "cancel", "ask")
        return bool(meant) or not present & {*mind.commons.named_in(act.fact)}

    ranked = sorted(
        (each for each in topics.topics(mind, listener) if is_discreet(each[1])), key=keenness, reverse=True
    )
    return [act for _, act in ranked[: 1 if ranked and ranked[0][0] >= topics.PRESSING else OPTIONS]]


def _ask_which(mind: Mind, talk: Talk, options: list[Act]) -> None:
    listener = options[0].listener
    lines = (
        f"{letter}. {wording.plain(mind, act)[:200]}"
        for letter, act in zip(ascii_uppercase, options, strict=False)
    )
    text = TOPIC.text(
        mind,
        name=mind.persona.first_name,
        traits=mind.traits,
        listener=mind.first_name_of(listener),
        relation=opinions.describe(mind, listener),
        options="\n".join(lines),
    )
    about = {"talk": talk.id, "turn": len(talk.lines), "options": [asdict(act) for act in options]}
    talk.asking = mind.ask(TOPIC, TOPIC.prompt(mind, text, len(options)), 1, Priority.BACKGROUND, (), **about)


class WhichTopic(Choice[int]):
    name = "topic"

    def holds(self, mind: Mind, question: Question) -> bool:
        return wording.waiting_talk(mind, question) is not None

    def read(self, mind: Mind, question: Question, reply: Reply) -> int:
        return int(self.likeliest(mind, question, reply))

    def fall_back(self, mind: Mind, question: Question) -> int:
        return 0

    def use(self, mind: Mind, question: Question, answer: int) -> None:
        if talk := wording.waiting_talk(mind, question):
            wording.word(mind, talk, Act(**question.about["options"][answer]))


TOPIC = WhichTopic()
