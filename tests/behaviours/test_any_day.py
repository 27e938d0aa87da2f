"""Whatever the visitor does and the model answers, the books of intentions and secrets stay straight."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.base.errors import BadInput
from game.language.pack import language
from game.llm.embedding import HashedWords
from game.mind.query import Query
from game.rulebook import RULEBOOK
from game.sim.simulation import Simulation
from game.world.commands import Arrive, Correct, Depart, Farewell, Say, SetState, Whisper
from game.world.events import VISITOR
from tests.towns import resident
from tests.village import ANN, BO, COFFEE, CY, Village

CAST = (
    replace(ANN, age=30, knows={"Bo Diaz": "my crush", "Cy Diaz": "my friend", "Di Roy": "my rival"}),
    replace(BO, age=31, routine=COFFEE),
    replace(CY, age=16, knows={"Bo Diaz": "my brother", "Ann Lee": "my friend"}),
    resident(
        "Di Roy",
        "Rose Cottage",
        age=29,
        work="Corner Cafe",
        knows={"Ann Lee": "my rival", "Bo Diaz": "my best friend"},
        wants=("I want to see more of Bo.",),
        secrets=("I forged my diploma.",),
    ),
)
SECRET_WORDS = ("cannot read", "diploma", "police")
LINES = (
    "{} stole the silver.",
    "{} says that you are a fool.",
    "Tell {} I have a wallet.",
    "Be my Valentine?",
    "Your stove is on fire!",
    "What are you hiding?",
    "I am hosting a fair at the park at 5pm.",
    "The fair is cancelled.",
    "Take me to the cafe.",
)
THOUGHTS = (
    "You must find {}.",
    "{} has been on your mind.",
    "You will take up the cello.",
    "You are hosting a dance at the park at 6pm.",
)

names = st.sampled_from([each.name for each in CAST])
verbs = st.sampled_from(list(language()["verbs"]))


def naming(texts):
    return st.builds(lambda text, name: text.format(name.split()[0]), st.sampled_from(texts), names)


commands = st.one_of(
    st.builds(Say, names, naming(LINES), st.booleans(), st.just("") | verbs),
    st.builds(Whisper, names, naming(THOUGHTS)),
    st.builds(Say, names, st.just("I am hiding from the police."), st.just(False), st.just("confide")),
    st.sampled_from([Arrive(), Depart(), Farewell(), SetState("Ivy House:stove", "on fire")]),
    st.builds(Correct, names, verbs),
)
moves = st.lists(st.tuples(commands, st.sampled_from([0, 1, 1, 10, 45])), min_size=12, max_size=20)


def any_answer(seed):
    """Fixed by the question, so that a restored town is answered alike."""

    def answer(question):
        dice = Random(f"{seed} {question.id}")
        if question.kind == "insight":
            return dice.choice([" means well, on the whole.", None])
        return dice.choice([*question.prompt.labels * 2, None])

    return dict.fromkeys(RULEBOOK.classes(Query), answer)


def play(village, moves, hours):
    for command, minutes in moves:
        unsaying_a_secret = isinstance(command, Correct) and any(
            "police" in line.text for line in village.happened("say", VISITOR)
        )
        if not unsaying_a_secret:  # which would rightly make it news
            with suppress(BadInput):  # they are asleep, or there is nothing to correct
                village.do(command)
        village.wait(minutes=minutes)
    village.do(Farewell())
    village.wait(hours=hours)


def leaks(village):
    """A warning, a charge or a denial refers to a secret by its story, and does not tell it."""
    stories = {each.story for each in village.memories.values() if each.secret and each.gist}
    for line in village.happened("say"):
        verb, text = line.verb, f"{line.text} {line.fact}"
        by_story = line.story in stories and verb not in ("warn", "confront", "deny")
        told = by_story or any(words in text for words in SECRET_WORDS)
        is_their_own = line.to == (VISITOR,) and "Visitor said" in text
        if told and line.who != VISITOR and not is_their_own and verb not in ("confide", "betray", "broach"):
            yield line


def check_outcomes(village):
    intends = {each.id: each for each in village.happened("intend")}
    ended = Counter()
    for outcome in village.happened("outcome"):
        assert outcome.result == "done" or outcome.reason, outcome
        assert (outcome.result == "refused") == (outcome.intention is None), outcome
        if outcome.result != "refused":
            intend = intends[outcome.intention]
            assert intend.id < outcome.id
            assert (intend.who, intend.verb) == (outcome.who, outcome.verb)
            ended[intend.id] += 1
    minds = village.sim.minds.values()
    ended.update(each.event for mind in minds for each in mind.agenda.goals if each.status == "open")
    assert ended == dict.fromkeys(intends, 1)  # each has ended once, or is still open


@settings(max_examples=6, derandomize=True, deadline=None, phases=[Phase.generate])
@given(st.integers(0, 999), moves, moves)
def test_any_day_keeps_its_secrets_accounts_for_its_intentions_and_can_be_resumed(seed, first, second):
    village = Village(*CAST, script=any_answer(seed), seed=seed)
    play(village, first, hours=0)
    twin, cut = Village(*CAST, script=any_answer(seed)), len(village.events)
    twin.sim = Simulation.restore(
        village.sim.content, RULEBOOK, HashedWords(), village.sim.snapshot(), lambda _: None
    )
    twin.events = list(village.events)
    for each in (village, twin):
        play(each, second, hours=24)

    assert twin.events[cut:] == village.events[cut:] and twin.sim.snapshot() == village.sim.snapshot()
    assert list(leaks(village)) == []
    check_outcomes(village)
    for line in village.said("", "flirt", "confess", "requite"):
        assert line.who == VISITOR or "Cy Diaz" not in (line.who, line.listener), line
