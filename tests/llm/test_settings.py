import pytest

from game.base.errors import StorageError
from game.base.settings import Settings


def test_settings_come_back_as_they_were_saved():
    Settings(model="tiny", window={"name": "Zoë", "volume": 0.5}).save()
    assert Settings.load() == Settings(model="tiny", window={"name": "Zoë", "volume": 0.5})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_reads_and_keeps_what_we_do_not_know(home, encoding):
    home.mkdir()
    Settings.path().write_text('{"model": "tiny",\r\n"later": 1}', encoding=encoding)
    Settings.load().save()
    assert Settings.load().model_dump(exclude_defaults=True) == {"model": "tiny", "later": 1}


@pytest.mark.parametrize("text", ['{"model": "tiny",', '{"window": 3}', "[]", ""])
def test_a_damaged_file_is_named_and_kept(home, caplog, text):
    home.mkdir()
    Settings.path().write_text(text)
    assert Settings.load() == Settings()
    assert "settings.json" in caplog.text
    Settings(model="tiny").save()
    assert (home / "settings.damaged.json").read_text() == text


def test_a_home_that_cannot_be_written_is_a_storage_error(home):
    home.write_text("a file in the folder's place")
    with pytest.raises(StorageError, match="SMALLVILLE_HOME"):
        Settings().save()
