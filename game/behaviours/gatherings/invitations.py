"""Asking someone to a gathering or a meeting, and answering."""

from collections.abc import Iterator
from dataclasses import replace

from game.base.words import closed_up, has_question
from game.behaviours.gatherings import arranging, news
from game.behaviours.gatherings.announced import announced_in
from game.behaviours.gatherings.attending import Attend, coming_up, is_meeting, known_as
from game.behaviours.gatherings.reading import gathering_in
from game.dialogue import replies, requests
from game.dialogue.act import Act, Claim, Heard
from game.dialogue.calls import CallOn
from game.dialogue.hooks import HEARS, REPLIES, TOPICS, Decision, Topic
from game.dialogue.talk import Line, Talk, Utterance
from game.dialogue.verb import AnyVerb, Verb
from game.dialogue.verbs import ACCEPT, DECLINE, REMARK, TELL
from game.mind import opinions
from game.mind.activity import Step
from game.mind.hooks import URGES, Urge
from game.mind.importance import amend
from game.mind.planning import schedule
from game.mind.reflection.thoughts import Deed
from game.mind.resident import Mind
from game.world.clock import HOUR
from game.world.events import VISITOR, Said

INVITING = 20  # the keenness to bring a gathering up
FOND = 0.45  # the liking above which they feel like meeting someone


class Announcement(Verb):
    announces = True


class Invite(Announcement):
    def read(self, mind: Mind, act: Act, utterance: Utterance) -> Act:
        gathering = gathering_in(mind, utterance.text, VISITOR, soon=True)
        occasion = announced_in(mind, utterance.text) or (gathering.occasion if gathering else None)
        return replace(super().read(mind, act, utterance), payload=occasion)

    def wording(self, mind: Mind, act: Act) -> str:
        return Bring.name if act.claim.person == mind.name else self.name

    def spoken(self, mind: Mind, act: Act, line: Said, deed: int | None) -> None:
        """They let the guest in. Having asked the visitor to meet, they will be there in hope."""
        if (gathering := Attend.told_in(act)) is None:
            return
        if act.listener in mind.world.bodies:
            mind.world.admit(mind.name, act.listener, gathering.place, gathering.end + HOUR)
        if act.listener == VISITOR and not gathering.public:
            replace(gathering, to=VISITOR, source=line.id).take_on(mind)

    def answered(self, mind: Mind, heard: Heard) -> None:
        for meeting in mind.agenda.open(Attend) if heard.act.verb is DECLINE else ():
            if meeting.to == heard.act.speaker == VISITOR:
                meeting.drop(mind, "declined")

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        told = Attend.told_in(line.act)
        known = known_as(mind, told) if told else None
        answer = requests.verdict(mind, line, known)
        if answer.verb is ACCEPT and told and known and not told.public:  # its proposer has yet to note it
            return replace(answer, payload=replace(told.occasion, what=known.text))
        return answer


CANCEL = Announcement("cancel", news=True, answer=REMARK, weight=6)
INVITE = Invite("invite", news=True, answer=ACCEPT, confirms=(ACCEPT, DECLINE), weight=6, friendly=True)


class ProposeMeeting(CallOn):
    """Its `fact` is what the meeting is for, if it is for anything."""

    name = "invite"
    says: AnyVerb = INVITE

    def next_step(self, mind: Mind) -> Step | None:
        if is_meeting(mind, self.to):
            self.drop(mind, "overtaken")
        step = super().next_step(mind) if self.is_open else None
        return step if step and self.act(mind) else None  # with no free hour, there is nothing to ask yet

    def act(self, mind: Mind) -> Act | None:
        if (meeting := arranging.arrange(mind, self.to)) is None:
            return None
        words = closed_up(f"{self.fact} {meeting.in_words(mind, 'proposal')}".strip())
        return Act(INVITE, mind.name, self.to, Claim(words, memory=self.memory), meeting.occasion)


class Bring(CallOn):
    """Asking someone along to the gathering that has the same story."""

    name = "bring"
    says: AnyVerb = INVITE

    def next_step(self, mind: Mind) -> Step | None:
        return super().next_step(mind) if self._party(mind) else None

    def act(self, mind: Mind) -> Act | None:
        if (party := self._party(mind)) is None:
            return None
        companion = "" if party.host == mind.name else mind.name
        claim = Claim(party.in_words(mind), companion, story=party.story, memory=self.memory)
        return Act(INVITE, mind.name, self.to, claim, party.occasion)

    def _party(self, mind: Mind) -> Attend | None:
        return next((each for each in mind.agenda.open(Attend) if each.story == self.story), None)


RESOLVE_TO_MEET = Deed("invite", goal=ProposeMeeting.towards)


@URGES.add
def feel_like_meeting(mind: Mind, who: str) -> Iterator[Urge]:
    if mind.warmth(who) > FOND and who != VISITOR and opinions.is_friendly(mind, who):
        goal = ProposeMeeting.towards(mind, who, opinions.chief_memory(mind, who))
        yield Urge(0.3 * mind.warmth(who) + 0.15 * mind.attraction(who), goal, is_slight=True)


@TOPICS.add
def invitations(mind: Mind, listener: str) -> Iterator[Topic]:
    """A host asks everyone. A guest asks those whom they know, until it has come back to them."""
    heard = mind.relationships.told.get(listener, [])
    for each in coming_up(mind) if listener not in mind.agenda.avoided else ():
        there = each.start - mind.now < schedule.QUARTER and mind.world.is_in(listener, each.place)
        theirs = listener == each.host or listener in mind.commons.named_in(each.text)
        if not each.public or mind.now >= each.start or there or theirs or each.story in heard:
            continue
        friendly = listener in mind.bonds and mind.warmth(listener) >= 0
        asks = each.is_open and (
            each.host == mind.name or (friendly and each.story not in mind.stream.heard_twice())
        )
        if asks or each.cancelled:
            claim = Claim(each.in_words(mind), story=each.story, memory=each.memory)
            act = Act(CANCEL if each.cancelled else INVITE, mind.name, listener, claim, each.occasion)
            yield Topic(INVITING, act, openly=True)


@HEARS.add
def note_a_gathering(mind: Mind, heard: Heard) -> None:
    act, memory, addressed = heard.act, heard.memory, heard.act.listener == mind.name
    if (gathering := Attend.told_in(act)) is None:
        if act.speaker == VISITOR and act.verb in (TELL, INVITE):
            proposed = act.verb is INVITE and addressed and _is_personal(mind, heard.line.text)
            news.look_for_gathering(mind, memory, heard.line.text, VISITOR, proposed)
    elif not (gathering.public or addressed or act.speaker == VISITOR):
        return  # a meeting of two, overheard
    elif act.verb is INVITE and act.speaker == VISITOR and _is_agreed(mind, gathering):
        news.look_for_gathering(mind, memory, heard.line.text, VISITOR)  # they may be calling it off
    elif act.verb is INVITE:
        if act.speaker == VISITOR and gathering.public and memory.gist:  # their own words are no news
            memory = amend(mind, memory, gist=gathering.in_words(mind))
        news.learn(mind, gathering, memory)
    elif act.verb is ACCEPT:  # their own proposal, which stands only now
        replace(gathering, to=act.speaker, asker=mind.name, memory=memory.id, source=heard.line.id).take_on(
            mind
        )
    elif act.verb is CANCEL and (known := known_as(mind, gathering)):
        news.call_off(mind, known, memory)


def _is_agreed(mind: Mind, gathering: Attend) -> bool:
    known = known_as(mind, gathering)
    return bool(known and known.is_open)


def _is_personal(mind: Mind, text: str) -> bool:
    """An announcement that speaks of neither of them is news, and no offer to meet."""
    either = any(mind.language.mentions_exactly(key, text) for key in ("words.own", "words.listener"))
    return either or has_question(text)


@REPLIES.add
def answer_the_visitor(mind: Mind, line: Line) -> Decision | None:
    asked, occasion = requests.asked_in(mind, line), line.act.occasion
    if occasion and not asked:  # they knew of it already
        asked = next((each for each in coming_up(mind) if each.start == occasion.start), None)
    if not isinstance(asked, Attend):
        return None
    if not asked.is_open:
        return replies.refusing(mind, line, asked.excuse) if asked.excuse else None
    if asked.source != line.event:
        return replies.agreeing(mind, line, "confirm", "already")
    if not occasion:  # they chose the time and the place themselves
        return replies.agreeing(mind, line, "propose", "propose", asked.in_words(mind, "proposal"))
    return replies.agreeing(mind, line, "agree", "invite", asked.activity(mind))
