import pytest

from game.cli.app import execute
from game.language.pronouns import first_person

CLEAN = 'Name,Whisper\nAda O\'Neil,"You bake rye, daily; Zoë calls you ""Chef"";"\nZoë Brandt,You are shy\n'
SEEDS = [
    ("Ada O'Neil", "I bake rye, daily"),
    ("Ada O'Neil", 'Zoë calls me "Chef"'),
    ("Zoë Brandt", "I am shy"),
]


@pytest.fixture
def convert(hamlet, tmp_path):
    def run(data, *flags):
        (tmp_path / "in.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        files = str(tmp_path / "in.csv"), "--out", str(hamlet.folder / "scenarios/past.toml")
        return execute(["import-history", *files, "--town", str(hamlet.folder), *flags])

    return run


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("Name,", "Name\t").replace("l,", "l\t").replace("t,", "t\t").encode("utf-16"),
        "sep=;\n" + CLEAN.replace("Name,", "Name;").replace("l,", "l;").replace("t,", "t;"),
        "Our town,\n,\n" + CLEAN.replace("Name,Whisper", " NAME , whisper") + ",\n\n",
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("l,", "l , ").replace(';"\n', ' ; ;" \n'),
        CLEAN.replace("Zoë Brandt", "Zoe Brandt"),
        'Name,Whisper\nAda O\'Neil,You bake rye, daily; Zoë calls you "Chef"\nZoë Brandt,You are shy',
        'Whisper,Name\n"You bake rye, daily; Zoë calls you ""Chef""",Ada O\'Neil\nYou are shy,Zoë Brandt',
    ],
)
def test_as_spreadsheets_save_it(hamlet, convert, saved):
    assert convert(saved) == 0
    assert [(seed.who, seed.text) for seed in hamlet.load("past").scenario.seeds] == SEEDS


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (CLEAN.replace("Zoë Brandt", "Zed"), 'line 3: There is no resident "Zed"'),
        (CLEAN.replace("Name,Whisper\n", ""), "header is missing"),
        (CLEAN.replace(';"\n', ";\n"), "Line 2 cannot be read"),
        ("Name,Whisper\n", "no statements"),
        (b"PK\x03\x04", "save it as CSV"),
    ],
)
def test_a_faulty_history_writes_nothing(hamlet, convert, capsys, saved, message):
    assert convert(saved) == 2
    assert message in capsys.readouterr().err
    assert not (hamlet.folder / "scenarios/past.toml").exists()


def test_it_writes_over_a_file_only_when_told(convert):
    assert [convert(CLEAN), convert(CLEAN), convert(CLEAN, "--force")] == [0, 2, 0]


@pytest.mark.parametrize(
    ("told", "remembered"),
    [
        ("you love your job", "I love my job"),
        ("You and Bo are friends, and he trusts you", "Bo and I are friends, and he trusts me"),
        ("Bo tells you things when you're sad", "Bo tells me things when I'm sad"),
        ("Bo is a neighbour you have known for years", "Bo is a neighbour I have known for years"),
        (
            "This is very important -- you think you were right",
            "This is very important -- I think I was right",
        ),
        ('Your motto is "you do you"', 'My motto is "you do you"'),
        ("The young bayou", "The young bayou"),
    ],
)
def test_statements_become_first_person(told, remembered):
    assert first_person(told) == remembered
