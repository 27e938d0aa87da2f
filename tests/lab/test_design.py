import pytest

from game.base.errors import BadInput
from game.lab.experiments.design import Run, read_design
from game.lab.experiments.experiment import Bench
from game.lab.experiments.outcomes import Outcome, Turnout, outcome, summary
from game.world.clock import HOUR
from tests.lab.diary import Diary, report
from tests.towns import generate


def design(tmp_path, text):
    (tmp_path / "trial.toml").write_text(text)
    return read_design(tmp_path / "trial.toml")


def test_every_combination_is_run_and_saved_apart(tmp_path):
    (tmp_path / "mine.toml").write_text('residents = ["Klaus Mueller"]\n[mind]\nvision = 3\nattention = 2')
    runs = design(
        tmp_path,
        """
        Scenarios = "mine.toml"
        hours = "2.5"
        seeds = [1, 2]
        ablations = ["no reflection", "Norms"]
        [mind]
        decay = [0.9, 0.99]
        attention = 5
        """,
    )
    assert len({run.file_name("none", "light") for run in runs}) == len(runs) == 12
    found = {run.condition: run for run in runs}
    assert runs[0].end - runs[0].content.scenario.start == 2.5 * HOUR
    tuning = found["decay=0.9, no reflection"].content.scenario.tuning
    assert (tuning.decay, tuning.reflection, tuning.vision, tuning.attention) == (0.9, False, 3, 5)
    assert [found[name].norms for name in ("decay=0.99", "decay=0.99, no norms")] == [True, False]


def test_every_problem_is_named_at_once(tmp_path):
    with pytest.raises(BadInput) as refusal:
        design(tmp_path, 'scenarios = []\nseed = 1\nablations = ["reflexion"]\n[mind]\ndecay = [0.5, 2]')
    for complaint in (
        "line 1: scenarios",
        "`hours` is missing",
        '"seeds"?',
        '"reflection"?',
        "line 5: decay",
    ):
        assert complaint in str(refusal.value)


def test_a_vast_sweep_is_refused(tmp_path):
    sweep = list(range(1, 60))
    with pytest.raises(BadInput, match="205,379 runs"):
        design(
            tmp_path,
            f'scenarios = "x"\nhours = 1\nseeds = {sweep}\n[mind]\nvision = {sweep}\nattention = {sweep}',
        )


def test_a_resumed_run_measures_the_same_as_an_unbroken_one(tmp_path, monkeypatch):
    def measures(folder, hours):
        bench, run = (
            Bench(tmp_path / folder, None, "light"),
            Run("a", "b", 1, town, True, start + hours * HOUR),
        )
        bench.carry_out(run)
        return bench.outcome(run).measures

    monkeypatch.setenv("SMALLVILLE_HOME", str(tmp_path))
    town = generate(4)
    start = town.scenario.start
    early, resumed = measures("broken", 1), measures("broken", 12)
    assert early != resumed == measures("unbroken", 12)
    assert measures("unbroken", 1) == early
    assert len(list((tmp_path / "broken").iterdir())) == 1


def test_the_table_gives_medians_with_their_ranges():
    class Measures(dict):
        def __missing__(self, key):
            return 0

    outcomes = [
        Outcome("a", "baseline", seed, "", 9, [Turnout("Ann Lee", "Hi.", *counts)], Measures())
        for seed, counts in enumerate([(9, 1, 5, 4), (2,), (3, 0, 2, 2)])
    ]
    (row,) = summary(outcomes).rows
    assert row[2:9] == ["3", "9", "Ann: Hi.", "3 (2-9)", "0 (0-1)", "2 (0-5)", "2 (0-4)"]


def test_each_of_the_scenarios_stories_has_its_row_and_a_chance_gathering_is_apart(tmp_path):
    diary = Diary()
    party, talk = diary.seed("Ann", "A party."), diary.seed("Bob", "A talk.")
    diary.tell("Ann", "Cy", "A party.", party), diary.tell("Bob", "Cy", "A talk.", talk)
    diary.decide("promise", "Cy", "Ann", party).decide("decline", "Cy", "Bob", talk, place="Hall", day=1)
    for guest in ("Ann", "Bob"):
        diary.decide("promise", guest, "Cy", diary.tell("Cy", guest, "Tea!"), place="Inn").enter(guest, "Inn")
    found = report(diary.enter("Cy", "Cafe").at("20:00"), [("Ann", "A party."), ("Bob", "A talk.")])
    run = Run("a", "baseline", 0, generate(2), True, diary.now)
    first, second = summary([outcome(run, tmp_path, found)]).rows
    assert first[4:10] == ["Ann: A party.", "2", "0", "1", "1", "1"]
    assert second[4:10] == ["Bob: A talk.", "2", "1", "0", "-", ""]


def test_a_new_release_reuses_no_run(tmp_path, monkeypatch):
    (run,) = design(tmp_path, 'scenarios = "small-party"\nhours = 1')
    before = run.file_name("none", "light")
    monkeypatch.setattr("game.base.release.version", lambda: "99")
    assert run.file_name("none", "light") != before
