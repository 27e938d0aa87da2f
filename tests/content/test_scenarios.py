import pytest

from game.base.errors import BadInput
from game.content.content import DEFAULT_START, Seed
from game.content.goals import Gather, Spread, Trace
from game.content.loading.load import happenings
from game.world.clock import DAY, HOUR
from game.world.commands import Arrive, Say, SetState, Whisper

FILE = "scenarios/fair.toml"


def extend(hamlet, text):
    hamlet.write(FILE, hamlet.read(FILE) + text)


def test_the_plain_file(plain):
    (fire,) = plain.scenario.happenings
    assert plain.scenario.seeds == (Seed("Ada O'Neil", "There is a fair on Tuesday."),)
    assert (fire.at - DEFAULT_START, fire.command) == (2.5 * HOUR, SetState("Bakery:oven", "on fire"))
    rules = plain.town.places["Bakery"].rules
    assert (rules.capacity, rules.open.text) == (2, "08:00-20:00")


def test_with_no_scenario_everyone_starts_on_monday_morning(hamlet):
    content = hamlet.load("none")
    assert (content.scenario.start, content.scenario.seeds, len(content.cast)) == (DEFAULT_START, (), 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("T06:00:00", "T06:00"),
        ("2023-02-13T08:30:00", '"8:30am"'),
        ('[places."Bakery"]', "[Places.bakery]"),
        ("capacity = 2", 'Capacity = "2"'),
        ("[[memory]]", "[memory]"),
        ('"Ada O\'Neil"', '["ada o’neil"]'),
        ("Bakery:oven", "bakery : Oven"),
    ],
)
def test_as_people_type_it(hamlet, plain, old, new):
    hamlet.edit(FILE, old, new)
    assert hamlet.load() == plain


def test_a_small_cast_a_visitor_and_a_mind(hamlet):
    hamlet.edit(
        FILE,
        "[places",
        'residents = "Ada O\'Neil"\n[mind]\nvision = "3"\n[visitor]\nrole = "a judge"\n[places',
    )
    content = hamlet.load()
    assert list(content.cast) == list(content.art.likenesses) == ["Ada O'Neil"]
    assert (content.scenario.tuning.vision, content.scenario.visitor) == (3, Arrive(role="a judge"))


def test_a_memory_for_several(hamlet):
    hamlet.edit(FILE, '"Ada O\'Neil"', '["Ada O\'Neil", "Zoë Brandt"]')
    assert [seed.who for seed in hamlet.load().scenario.seeds] == ["Ada O'Neil", "Zoë Brandt"]


def test_events_are_put_in_order_and_rules_build_on_each_other(hamlet):
    extend(
        hamlet,
        '[[event]]\nat = "12:00"\nplace = "Bakery"\ncapacity = "none"\n'
        '[[event]]\nat = "11:00"\nplace = "Bakery"\nopen = "closed"\n'
        '[[event]]\nat = "10:00"\nto = "Zoë Brandt"\nwhisper = "Write!"\n'
        '[[event]]\nat = "09:00"\nto = "Zoë Brandt"\nsay = "Hello"\n',
    )
    _, say, whisper, close, widen = (happening.command for happening in hamlet.load().scenario.happenings)
    assert (say, whisper) == (Say("Zoë Brandt", "Hello"), Whisper("Zoë Brandt", "Write!"))
    assert (close.rules.open.spans, close.rules.capacity) == ((), 2)
    assert (widen.rules.open.spans, widen.rules.capacity, widen.rules.forbids) == ((), None, ("sleeping",))


def test_goals(hamlet):
    extend(
        hamlet,
        '[[goal]]\nkind = "gather"\ntext = "a"\npeople = 2\n'
        'deadline = 2023-02-14T06:00:00\nending = "Hooray"\n'
        '[[goal]]\nkind = "Spread"\ntext = "b"\nto = "zoë brandt"\nabout = "circus, clowns"\n'
        '[[goal]]\nkind = "trace"\ntext = "c"\nsource = "Ada O\'Neil"\n',
    )
    assert hamlet.load().scenario.goals == (
        Gather(text="a", people=2, deadline=DEFAULT_START + DAY, ending="Hooray"),
        Spread(text="b", to="Zoë Brandt", about=("circus", "clowns")),
        Trace(text="c", source="Ada O'Neil"),
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Bakery:oven", "Bakery:ovn", 'line 13: object: There is no object "Bakery:ovn". Did you mean'),
        ('"Bakery"]', '"Bakry"]', 'line 4: There is no place "Bakry"'),
        ("capacity = 2", "capacity = 0", "line 5: capacity:"),
        ("2023-02-13T08", "2023-02-12T08", "before the scenario's start"),
        ('state = "on fire"', "", "line 11: An event does one thing"),
        ("[[event]]", "[[events]]", 'line 11: "events" is not a key here. Did you mean "event"?'),
        ("[places", 'residents = ["Zoë Brandt"]\n[places', "Ada O'Neil is not in this scenario"),
        ("[places", "[mind]\ndecay = 7\n[places", "line 5: decay:"),
        ("[places", '[[goal]]\nkind = "gather"\ntext = "a"\npeople = 8\n[places', "from 1 to 2"),
    ],
)
def test_a_fault_is_named_with_its_line(hamlet, old, new, message):
    hamlet.edit(FILE, old, new)
    assert message in hamlet.problem()


def test_an_unknown_scenario_is_named(hamlet):
    with pytest.raises(BadInput, match='Did you mean "fair"'):
        hamlet.load("fare")


def test_events_can_be_read_for_a_running_town_whose_folder_has_gone(hamlet, plain, tmp_path):
    assert happenings("fair", plain) == plain.scenario.happenings
    hamlet.folder.rename(tmp_path / "moved")
    assert happenings(tmp_path / "moved" / FILE, plain) == plain.scenario.happenings
