"""Every verb has the words that it needs. Without some of them it would fail silently."""

import pytest

from game.language.pack import language, shipped, shipped_codes
from game.mind.social.verbs import CALLS, VERBS

# Their answers are the game's own, or come from what was decided.
ANSWERED_ELSEWHERE = ("ask", "volunteer", "order", "give", "inquire", "accuse")


def needed_keys():
    typed = language()["verbs"]
    for name, verb in VERBS.items():
        called = name in CALLS
        tables = {
            "feelings": verb.feeling,
            "dilemmas": verb.otherwise,
            "replies": name in typed and not verb.otherwise and name not in ANSWERED_ELSEWHERE,
            "acts": called,
            "intentions": called,
            "heard": called and not verb.news and not verb.exact,
        }
        yield from ((table, name) for table, needed in tables.items() if needed)


@pytest.mark.parametrize("code", shipped_codes())
def test_each_verb_has_its_words(code):
    lacking = [(table, name) for table, name in needed_keys() if name not in shipped(code)[table]]
    # A wording that is only a field needs no translation.
    assert [f"[{table}] {name}" for table, name in lacking if language()[table].get(name) != "{fact}"] == []


def test_each_verb_of_the_pack_is_one_of_the_game():
    assert set(language()["verbs"]) <= set(VERBS)
