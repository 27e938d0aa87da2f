import pytest

from game.imports.relations import relations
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
    assert relations("", CAST, language(), "I heard that Tom hates cats. I hate Ann's dog.") == {}


@pytest.mark.parametrize(
    ("text", "prose"),
    [("I owe Tom money. Tom is my brother.", ""), ("I owe Tom money.", "Tom is my brother.")],
)
def test_all_that_is_said_of_someone_is_kept(text, prose):
    relation = relations(text, CAST, language(), prose)["Tom Reed"]
    assert relation.startswith("my brother, ") and "money" in relation


@pytest.mark.parametrize(
    ("text", "liking", "is_drawn"),
    [
        ("I don't like crowds but I love Tom", 0.8, False),
        ("I hate crowds but I love Tom", 0.8, False),
        ("I don't like to disappoint Tom", 0.2, False),
        ("I could not stand the cold until I met Tom", 0.2, False),
        ("I don't love Tom", 0.2, False),
        ("I don't hate Tom", 0.2, False),
        ("I don't like Tom much", -0.5, False),
        ("Tom is not my friend", 0.2, False),
        ("Tom is my sister's husband", 0.8, False),
        ("Tom is my ex-husband", 0.2, False),
        ("Tom is my husband", 0.8, True),
    ],
)
def test_a_feeling_is_not_reversed(text, liking, is_drawn):
    feeling = first_feeling(language(), relations(text, CAST, language())["Tom Reed"])
    assert (feeling.liking, feeling.attraction > 0) == (liking, is_drawn)
