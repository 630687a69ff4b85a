import json

import pytest

from fourcade.storage.settings import Settings, SettingsFile


def write(home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)


def test_two_windows_and_a_newer_release_keep_each_others_changes(home):
    write(home, b'{"hologram": true}')
    first, second = SettingsFile(home, pytest.fail), SettingsFile(home, pytest.fail)
    first.change(sound=1)
    second.change(music=2)
    assert json.loads(first.path.read_text()) == {"hologram": True, "sound": 1, "music": 2}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_reads_however_an_editor_saved_it(home, encoding):
    write(
        home, '\r\n{\r\n "Sound": 3,\r\n "last_names": {"1": "Zoë"}\r\n}\r\n\r\n'.encode(encoding)
    )
    assert SettingsFile(home, pytest.fail).now == Settings(sound=3, last_names={"1": "Zoë"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\n"sound": }', "line 2"),
        (b"[]", "object"),
        (b"[" * 10**5, ""),
    ],
    ids=["syntax", "shape", "depth"],
)
def test_a_mistake_is_named_and_the_file_is_moved_aside(home, data, cause):
    write(home, data)
    told = []
    assert SettingsFile(home, told.append).now == Settings()
    assert cause in told[0]
    assert (home / "settings.json.damaged").read_bytes() == data


def test_one_wrong_value_spoils_no_other(home):
    write(home, b'{"sound": 11, "reduced_motion": true}')
    told = []
    assert SettingsFile(home, told.append).now == Settings(reduced_motion=True)
    assert told == ["In settings.json, sound cannot be 11. Its default is used."]
