import pytest

from game.imports.relations import plain_relations, relations
from game.language.pack import language
from game.mind.opinions import first_feeling

CAST = ("Tom Reed", "Ann Lee", "阿兰")


@pytest.mark.parametrize(
    ("text", "tom", "ann"),
    [
        ("I hate Tom Reed", "someone I hate", None),
        ("i hate tom and ann.", "someone I hate", "someone I hate"),
        ("Tom is my brother and Ann is my wife.", "my brother", "my wife"),
        ("Tom: my rival; My boss is Ann Lee", "my rival", "my boss"),
        ("I don't like Tom, but I am in love with Ann!", "someone I dislike", "someone I am in love with"),
    ],
)
def test_sentences_become_relations(text, tom, ann):
    found = relations(text, CAST, language())
    assert (found.get("Tom Reed"), found.get("Ann Lee")) == (tom, ann)


@pytest.mark.parametrize(
    ("text", "code"), [("She hates Tom.", "en"), ("I can't stand Tom", "en"), ("我讨厌阿兰。", "zh")]
)
def test_a_dislike_is_one_however_it_is_put(text, code):
    (relation,) = relations(text, CAST, language(code)).values()
    assert first_feeling(language(code), relation).liking < 0


def test_a_mention_in_a_memory_is_no_relationship():
    assert plain_relations("I heard that Tom hates cats. I hate Ann's dog.", CAST, language()) == {}
