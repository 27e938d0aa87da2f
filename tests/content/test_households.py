from game.content.cast.households import HOUSEHOLD, acquainted
from game.language.pack import language
from tests.towns import resident


def known(*cast):
    people = acquainted({each.name: each for each in cast}, language())
    return {name: persona.knows for name, persona in people.items()}


def test_those_who_live_or_work_together_know_each_other():
    ties = known(
        resident("Ann Lee", "Rose Cottage:attic", work="Mill:loft"),
        resident("Bo Diaz", "Rose Cottage:cellar"),
        resident("Cy Roy", "Ivy House", work="Mill"),
    )
    assert ties["Ann Lee"] == {"Bo Diaz": "someone I live with", "Cy Roy": "someone I work with"}
    assert ties["Bo Diaz"] == {"Ann Lee": "someone I live with"}


def test_family_is_read_from_the_about_line():
    kit = resident("Kit Roy", "Loft", about="A student who visits their grandfather Gordon and her cat Bo.")
    ties = known(kit, resident("Gordon Roy", "Quay"), resident("Bo Diaz", "Mill"))
    assert ties["Kit Roy"] == {"Gordon Roy": "my grandfather"} and "Kit Roy" in ties["Gordon Roy"]


def test_a_file_that_says_whom_they_know_is_taken_at_its_word():
    ties = known(resident("Ann Lee", "Inn", knows={"Cy Roy": "my aunt"}), resident("Bo Diaz", "Inn"))
    assert ties == {"Ann Lee": {"Cy Roy": "my aunt"}, "Bo Diaz": {}}


def test_a_block_of_flats_is_no_household():
    assert not any(known(*(resident(f"Tenant {n}", "Tower") for n in range(HOUSEHOLD + 1))).values())
