"""A mystery: its suspects, their lies, the traces and the verdict."""

from dataclasses import replace

import pytest

from game.behaviours.trade import UNIMPRESSED
from game.content.plots import Mystery
from game.dialogue import sheet
from game.lab.measures.goals import progress
from game.mind import opinions
from game.mind.persona import Habit
from game.plots.favours.progress import HELPED
from game.plots.mystery import motives
from game.plots.mystery.case import Case
from game.plots.mystery.evidence import bears_on, contradicts
from game.plots.mystery.verdicts import RASH, REWARD
from game.sim.arrival import Stay
from game.world.clock import HOUR
from game.world.commands import Say, Use
from game.world.events import VISITOR
from game.world.town import building
from tests.plots.street import Street, verbs
from tests.towns import resident
from tests.village import ANN, needs_runtime

TRADES = {
    "Di Roy": "poet",
    "Ed Fox": "poet",
    "Flo Gray": "painter",
    "Gil Hart": "painter",
    "Hal Ives": "poet",
}
LOITERERS = [
    replace(
        resident(
            name,
            "Ivy House",
            routine=(Habit(9 * HOUR, "sit on the bench", 20 * HOUR, "Mill Park"),),
            knows={other: "a neighbour" for other in TRADES if other != name},
            secrets=(f"I have {number} toes.",),
        ),
        about=f"A {trade}.",
    )
    for number, (name, trade) in enumerate(TRADES.items(), 11)
]
ASK = ("What did you see?", "inquire")
ACCUSE = ("It was you.", "accuse")


class Inquiry(Street):
    def __init__(self, seed=0, **options):
        super().__init__(ANN, *LOITERERS, mystery=Mystery(), seed=seed, **options)
        while not self.happened("case"):
            self.wait(minutes=30)
        self.case = self.sim.state(Case)
        self.crime, self.culprit = self.case.crime, self.case.crime.culprit
        self.liars = [name for name, each in self.case.suspects.items() if each.is_lying]
        self.honest = [name for name in self.case.suspects if name in TRADES and name not in self.liars]

    @property
    def standing(self):
        return progress(self.sim.content, self.events, [], self.sim.tick)[-1]

    def question(self, *names):
        for name in names or (self.crime.victim, *self.case.suspects):
            opinions.meet_visitor(self.mind(name))
            opinions.feel(self.mind(name), VISITOR, HELPED)
            self.talk(name, *ASK)

    def witness_against(self, name):
        words = self.case.statements
        honest = (word for word in words.values() if word.who not in self.liars)
        return next(word.who for word in honest if contradicts(word, words[name]))

    def say(self, name, text, verb=""):
        """One line of a talk that goes on."""
        self.do(Say(name, text, verb=verb))
        self.wait(minutes=1)
        return self.happened("say", name)[-1]


@pytest.mark.parametrize("seed", range(4))
def test_each_lie_can_be_broken_and_the_innocent_can_then_be_checked(seed):
    town = Inquiry(seed)
    town.question()
    assert 4 <= len(town.happened("suspects")[0].to) <= 6 and 2 <= len(town.liars) <= 4
    for name in town.liars:
        assert (
            verbs(town.talk(name, f"{town.witness_against(name)} says otherwise.", "inquire"))[0] == "recant"
        )
    town.question(*town.sim.minds)
    for name in set(town.liars) - {town.culprit}:
        story, words = town.case.statements[name], town.case.statements.values()
        assert story.place == town.crime.whereabouts[name] and story.text
        assert any(bears_on(word, story) and not contradicts(word, story) for word in words)


def test_a_town_of_friends_has_a_crime_in_the_end():
    friends = [replace(each, knows=dict.fromkeys(each.knows, "my best friend")) for each in LOITERERS[:4]]
    street = Street(*friends, mystery=Mystery())
    street.wait(hours=34)
    assert street.happened("case")


@pytest.mark.parametrize("seed", range(3))
def test_an_excuse_goes_by_the_place_and_not_by_guilt_and_no_idle_secret_comes_into_it(seed):
    town = Inquiry(seed)
    stories = [town.case.suspects[name].stories[-1] for name in town.liars]
    at_the_scene = {each.excuse for each in stories if each.place == town.crime.place}
    assert len(at_the_scene) > 1 and at_the_scene <= set(town.sim.language["inquiry.hiding.scene"])
    assert len({each.excuse for each in stories}) == len(stories) and "toes" not in town.crime.motive


def test_motives_vary_unless_there_is_a_grudge():
    town, found = Inquiry(), set()
    culprit = town.mind(town.culprit)
    for _ in range(8):
        town.wait(minutes=1)
        found.add(motives.motive(culprit, "Ann Lee").text)
    assert len(found) > 3
    opinions.know(culprit, "Ann Lee", "my enemy", opinions.first_feeling(culprit.language, "my enemy"))
    assert "Ann Lee is my enemy" in motives.motive(culprit, "Ann Lee").text


@needs_runtime
def test_anyone_will_say_whom_they_suspect_and_why():
    town = Inquiry(instincts=True)
    victim, witness = town.crime.victim, town.honest[0]
    hunch = next(each.person for each in town.talk(victim, "Who do you think did it?") if each.person)
    (why,) = town.talk(victim, f"Why do you suspect {hunch.split()[0]}?")
    assert why.person == hunch and "only a feeling" in why.text
    for question in ("Who do you think did it?", "who do you think stole the purse"):
        (guess,) = town.talk(witness, question)
        assert guess.person in town.case.suspects.keys() - {witness}
    for question in (f"What do you think of {victim}?", "Who do you live with?", "Who told you that?"):
        assert "testify" not in verbs(town.talk(witness, question, "ask"))


def test_someone_who_was_at_home_alone_says_so():
    town = Inquiry()
    town.crime.whereabouts[ANN.name] = building(ANN.home)
    town.case.suspects.pop(ANN.name, None)
    town.crime.victim = town.honest[0]
    town.question(ANN.name)
    assert town.happened("say", ANN.name)[-1].text == "I was on my own."


def test_nobody_thinks_of_a_favour_to_ask_until_the_case_is_over():
    town = Inquiry()
    town.sim.state(Stay).has_begun = True
    for mind in town.sim.minds.values():
        mind.persona = replace(mind.persona, wants=("I want kite string.",))
    town.wait(hours=3)
    assert not town.intended("", "request")
    town.case.is_closed = True
    town.wait(hours=3)
    assert town.intended("", "request")


@pytest.mark.parametrize("verb", ["ask", "tell", "inquire", "accuse", "insult"])
def test_a_liar_holds_to_their_story_until_the_witness_has_really_spoken(verb):
    town = Inquiry()
    witness = town.honest[0]
    line = f"{witness.split()[0]} saw you there. Why are you lying?"
    town.question(town.culprit)
    (held,) = town.talk(town.culprit, line, verb)
    assert held.verb == "maintain" and witness.split()[0] in held.text
    town.question(witness)
    assert verbs(town.talk(town.culprit, line, verb))[0] == "recant" and not town.happened("verdict")


@needs_runtime
def test_typed_words_challenge_a_story_and_a_question_near_the_case_gets_the_statement():
    town = Inquiry(instincts=True)
    witness, line = town.honest[0], "{} saw you there. Why are you lying?"
    for question in ("What did you get up to this morning?", f"Were you at {town.crime.place}?"):
        assert verbs(town.talk(town.culprit, question, "ask"))[0] == "alibi"
    assert verbs(town.talk(town.culprit, line.format(witness.split()[0]))) == ["maintain"]
    town.question(witness)
    for question in (f"Where is {witness}?", "What do you do for a living?", "Any news?", "How are you?"):
        assert verbs(town.talk(town.culprit, question, "ask")) == ["answer"]
    assert verbs(town.talk(town.culprit, line.format(witness.split()[0])))[0] == "recant"


def test_the_model_is_shown_the_story_that_they_tell_and_never_the_deed():
    town = Inquiry()
    alibi = town.talk(town.culprit, *ASK)[0].fact
    facts = [fact.text for fact in sheet.facts(town.mind(town.culprit))]
    assert alibi in facts and town.crime.describe(town.mind(town.culprit), "deed") not in facts


def test_an_honest_person_never_changes_their_story():
    town = Inquiry()
    town.question()
    for name in town.case.suspects.keys() - {town.honest[0]}:
        assert verbs(town.talk(town.honest[0], f"{name} says otherwise.", "inquire")) == ["maintain"]


def test_an_object_at_the_scene_gives_one_trace_which_fits_the_culprit_and_an_innocent():
    town = Inquiry()
    world = town.sim.world
    for address in ("Corner Cafe:table", "Mill Park:bench", "Mill Park:bench"):
        world.put(world.bodies[VISITOR], world.town.spots(world.town.things[address])[0])
        town.do(Use(address))
    trace, again = (each.text for each in town.happened("examine"))
    town.question()
    fitting = {each.who for each in town.happened("statement") if trace in each.signs}
    assert fitting > {town.culprit} and not again
    assert verbs(town.talk(town.culprit, f"I found {trace} there.", "tell")) == ["maintain"]


def test_traces_that_fit_nobody_else_break_a_story():
    town = Inquiry()
    town.case.traces, town.case.examined = ["soot"], ["Mill Park:bench"]
    town.case.suspects[town.culprit].signs = ("soot",)
    town.question(town.culprit)
    recanting = town.talk(town.culprit, "I found soot there.", "tell")[0]
    assert (recanting.verb, recanting.venue) == ("recant", town.crime.place)


def test_a_witness_who_distrusts_the_visitor_names_nobody_until_they_get_a_present():
    town = Inquiry()
    witness = town.mind(town.honest[0])
    town.talk(witness.name)
    opinions.feel(witness, VISITOR, RASH)
    assert verbs(town.talk(witness.name, *ASK)) == ["alibi", "withhold"]
    assert not town.happened("statement")[-1].to
    for memory in (1, 2):
        opinions.feel(witness, VISITOR, UNIMPRESSED, memory)
    assert verbs(town.talk(witness.name, *ASK)) == ["alibi", "testify"]


def test_the_culprit_owns_up_only_once_their_story_is_contradicted():
    town = Inquiry()
    (denial,) = town.talk(town.culprit, *ACCUSE)
    assert denial.fact == town.sim.language["inquiry.denial"] and town.culprit not in str(town.standing)
    town.question()
    assert town.crime.motive in town.talk(town.culprit, *ACCUSE)[-1].text
    assert town.standing.won and "helped" in town.causes(town.crime.victim, "visitor")


@pytest.mark.parametrize("verb", ["tell", "accuse", "inquire"])
def test_telling_the_victim_closes_the_case_with_a_contradiction_in_hand(verb):
    town = Inquiry()
    victim, line, money = town.crime.victim, f"{town.culprit} did it.", town.pockets.money
    assert verbs(town.talk(victim, line, verb)) == ["excuse"] and not town.happened("verdict")
    town.question()
    assert town.say(victim, line, verb).verb == "verify"
    town.say(victim, "Yes.", "accept")
    assert town.standing.won and town.pockets.money == money + REWARD
    assert f"I have my {town.crime.item} back." in [each.text for each in town.remembered(victim)]


@needs_runtime
@pytest.mark.parametrize(("answer", "verdicts"), [("Yes, I am.", 1), ("No, forget it.", 0)])
def test_a_line_that_is_taken_for_an_accusation_counts_only_once_it_is_confirmed(answer, verdicts):
    town = Inquiry(instincts=True)
    assert town.say(town.culprit, "You stole it, admit it.").verb == "challenge"
    assert not town.happened("verdict")
    town.say(town.culprit, answer)
    assert len(town.happened("verdict")) == verdicts


def test_wrong_accusations_cost_trust_and_then_the_case():
    town = Inquiry()
    liar, other = next(name for name in town.liars if name != town.culprit), town.honest[0]
    town.question()
    town.talk(liar, *ACCUSE)
    assert town.mind(liar).trust(VISITOR) < 0 and "rash" in town.causes(other, "visitor")
    assert not town.standing.lost
    town.talk(other, *ACCUSE)
    town.talk(town.culprit, *ACCUSE)
    assert town.standing.lost and len(town.happened("verdict")) == 2
