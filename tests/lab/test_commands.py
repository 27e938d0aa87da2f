import csv
import io
import json
from pathlib import Path

import pytest

from game.base import folders
from game.cli.app import execute
from game.store.play import Playthrough
from game.world.clock import HOUR
from tests.towns import generate

NO_MODEL = ("--model", "none")
TOWN = generate(5)
HOST = TOWN.scenario.seeds[0].who
FIRST_NAME = HOST.split()[0].lower()


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SMALLVILLE_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture(scope="module")
def save(tmp_path_factory, home):
    with Playthrough.new(TOWN, tmp_path_factory.mktemp("saves") / "picnic.smallville") as game:
        game.runner.run_until(TOWN.scenario.start + 14 * HOUR)
    return game.path


@pytest.fixture(scope="module")
def town(tmp_path_factory, home):
    path = tmp_path_factory.mktemp("towns") / "hamlet"
    assert execute(["new", str(path)]) == 0
    return path


@pytest.fixture
def smallville(capsys):
    def run(*arguments, status=0):
        capsys.readouterr()
        assert execute([str(each) for each in arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_the_report_traces_the_invitation_in_every_form(smallville, save, tmp_path):
    data = json.loads(smallville("report", save, "--json", "--html", tmp_path / "report.html"))
    story = data["stories"][0]
    assert (story["origin"], data["violations"], data["cost"]["total"]["model"]) == (
        HOST,
        [],
        0,
    )
    assert story["reach"] > 1
    known = f"Known to {story['reach']} of 5."
    assert known in smallville("report", save)
    assert known in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "--force" in smallville("report", save, "--html", tmp_path / "report.html", status=2)
    assert "save itself" in smallville("report", save, "--html", save, "--force", status=2)


def test_asking_leaves_the_save_alone(smallville, save):
    before = save.read_bytes()
    found = json.loads(smallville("ask", save, FIRST_NAME, "Are you hosting a picnic?", "--json", *NO_MODEL))
    assert "picnic" in found["answer"]
    assert {memory["who"] for memory in found["memories"]} == {HOST}
    assert save.read_bytes() == before


def test_a_poll_shows_who_knew_at_that_moment(smallville, save):
    def knowers(*at):
        rows = list(
            csv.DictReader(
                io.StringIO(smallville("ask", save, "--all", "Is there a picnic?", *at, *NO_MODEL))
            )
        )
        assert len(rows) == 5
        return {row["who"] for row in rows if "hosting a picnic" in row["answer"]}

    assert {HOST} == knowers("--at", "2023-02-13T06:01") < knowers()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([HOST[:-1], "Hello?"], f"Did you mean {HOST}?"),
        ([HOST], "--all"),
        ([HOST, "\u200b "], "empty"),
        ([HOST, "why? " * 300], "Keep it to 1,000"),
    ],
)
def test_a_bad_question_is_refused(smallville, save, arguments, complaint):
    assert complaint in smallville("ask", save, *arguments, *NO_MODEL, status=2)


def test_a_residents_file_can_be_talked_to(smallville, town, tmp_path, monkeypatch):
    file = tmp_path / "nell.toml"
    file.write_text(
        'name = "Nell Orr"\nabout = "A beekeeper."\nhome = "Rose Cottage"\n'
        'memories = ["My bees swarmed into the chimney."]\n'
    )
    monkeypatch.setattr("sys.stdin", io.StringIO("How are your bees?\n\nAnd yourself?\n"))
    first, second = smallville("chat", file, "--town", town, *NO_MODEL).splitlines()
    assert "chimney" in first
    assert second.startswith("Nell Orr: ")
    assert not any(folders.saves().glob("*"))


def test_hiding_memories_costs_recall_and_the_sheets_can_be_rated(smallville, save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = json.loads(
        smallville("interview", save, "--who", FIRST_NAME, "--sheets", tmp_path, "--json", *NO_MODEL)
    )
    recalled = {each["condition"]: each["recalled"] for each in found["scores"] if each["group"] == "all"}
    assert len(found["answers"]) == 100
    assert recalled["full"] > recalled["no-memory"]
    assert not any(each["memories"] for each in found["answers"] if each["condition"] == "no-memory")

    key = json.loads((tmp_path / "key.json").read_text())
    ranks = [f"{label},{2 if condition == 'no-memory' else 1}" for label, condition in key.items()]
    (tmp_path / "mine.csv").write_text("\n".join(["label,rank", *ranks]))
    assert smallville("interview", "--ratings", ".").splitlines()[-1].startswith("no-memory")


def test_a_survey_finds_by_interview_what_the_report_finds_in_memories(smallville, save):
    (tally,) = json.loads(smallville("interview", save, "--survey", 40, "--json", *NO_MODEL))["survey"]
    knowers = json.loads(smallville("report", save, "--json"))["stories"][0]["knowers"]
    assert {HOST} < {claim["who"] for claim in tally["news"][0]["claims"]} <= set(knowers)
    assert "pairs asked about each other" in smallville("interview", save, "--survey", 40, *NO_MODEL)


def test_an_experiment_estimates_runs_and_is_not_run_twice(smallville, town, monkeypatch):
    monkeypatch.chdir(town.parent)
    file = Path("trial.toml")
    file.write_text('town = "hamlet"\nscenarios = "picnic"\nhours = 1\nablations = ["norms"]')
    assert "2 of 2 runs to go" in smallville("experiment", file, "--estimate", *NO_MODEL)
    assert not (town.parent / "trial-runs").exists()
    baseline, lawless = smallville("experiment", file, *NO_MODEL).splitlines()[2:]
    assert "baseline" in baseline
    assert "no norms" in lawless
    assert "0 of 2 runs to go" in smallville("experiment", file, "--estimate", *NO_MODEL)
