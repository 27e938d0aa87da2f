"""Every verb has the words that it needs. Without some of them it would fail silently."""

import pytest

from game.dialogue.moves import Move
from game.dialogue.verb import Verb
from game.language.pack import language, shipped, shipped_codes
from game.mind.goals import Goal
from game.mind.reflection.thoughts import Aim
from game.mind.relationships import Feeling
from game.rulebook import RULEBOOK

VERBS = RULEBOOK.instances(Verb)
# Their replies are set ones, or come from what the resident knows.
ANSWERED_ELSEWHERE = ("ask", "volunteer", "order", "give", "inquire", "accuse", "egg_on", "hold_back")
TO_THE_VISITOR = ("suspect", "consult", "report", "lodge")  # who keeps no memories


def needed_keys():
    typed, intended = language()["verbs"], language()["intentions"]
    for name, verb in VERBS.items():
        called = name in intended and name not in RULEBOOK.classes(Goal)
        tables = {
            "feelings": verb.feeling,
            "dilemmas": isinstance(verb, Move),
            "replies": name in typed and not isinstance(verb, Move) and name not in ANSWERED_ELSEWHERE,
            "acts": called or verb.exact or any(each.answer is verb for each in VERBS.values()),
            "heard": called and not verb.news and not verb.exact and name not in TO_THE_VISITOR,
        }
        yield from ((table, name) for table, needed in tables.items() if needed)
    yield from (("feelings", name) for name in RULEBOOK.instances(Feeling))


@pytest.mark.parametrize("code", shipped_codes())
def test_each_verb_and_feeling_has_its_words(code):
    lacking = [(table, name) for table, name in needed_keys() if name not in shipped(code)[table]]
    # A wording that is only a field needs no translation.
    assert [
        f"[{table}] {name}"
        for table, name in lacking
        if language()[table].get(name) not in ("{fact}", "{text}")
    ] == []


def test_each_verb_and_aim_of_the_pack_is_one_of_the_game():
    assert set(language()["verbs"]) <= set(VERBS)
    assert set(language()["aims"]) == set(RULEBOOK.instances(Aim))
