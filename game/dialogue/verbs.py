"""The verbs that any talk is made of. Each behaviour defines its own."""

from game.dialogue.act import Act, Claim
from game.dialogue.talk import Line, Talk
from game.dialogue.verb import Verb
from game.language.pronouns import own_description
from game.mind.resident import Mind

REMARK = Verb("remark")
SCOFF = Verb("scoff")
THANK = Verb("thank")
DOUBT = Verb("doubt")
ACCEPT = Verb("accept", settles=("invite",), leads_on=True)
CONFIRM = Verb("confirm", settles=("bring",), leads_on=True)  # they had agreed already
DECLINE = Verb("decline")
PART = Verb("part")
TELL = Verb("tell", news=True, answer=REMARK, weight=5)
NO_NEWS = Verb("no_news")
WHATS_NEW = Verb("whats_new", answer=NO_NEWS)
# These pass only between a resident and the visitor.
CHAT = Verb("chat")
UNCLEAR_LINE = Verb("unclear")
GREET = Verb("greet", exact=True, greets=True)
REMINISCE = Verb("reminisce")
ANSWER = Verb("answer")  # a free reply
EXCUSE = Verb("excuse", exact=True)  # a set one


class Deny(Verb):
    def wording(self, mind: Mind, act: Act) -> str:
        """They may have come on purpose, to put someone right."""
        return "protest" if act.intention else self.name


class Introduce(Verb):
    """It is answered with an introduction."""

    overheard = False

    def to(self, mind: Mind, listener: str) -> Act:
        fact = own_description(mind.persona.about) or mind.language["introductions.plain"]
        return Act(self, mind.name, listener, Claim(fact))

    def answer_to(self, mind: Mind, talk: Talk, line: Line) -> Act:
        return self.to(mind, line.act.speaker)


DENY = Deny("deny", disputes=True)
ASK = Verb("ask", answer=REMARK)  # one resident asks another only how something of theirs is going
INTRODUCE = Introduce("introduce", news=True, answer=REMARK, weight=3)
