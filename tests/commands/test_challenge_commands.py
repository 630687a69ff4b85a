import json

import pytest
from helpers.program import run

import fourcade
from fourcade.cli.commands import run_command
from fourcade.games import GAMES


@pytest.fixture
def printed(capsys):
    def print_with(*words):
        with pytest.raises(SystemExit, match="0"):
            run_command(list(words))
        return capsys.readouterr().out

    return print_with


def test_each_daily_starts_from_python_and_its_code_prints_the_same_object(printed):
    dailies = json.loads(printed("daily", "--date", "2028-02-29", "--json"))
    assert [each["game"] for each in dailies] == [entry.name for entry in GAMES]
    for each in dailies:
        assert list(each) == ["game", "mode", "seed", "options", "code"]
        game = fourcade.new(each["game"], mode=each["mode"], seed=each["seed"], **each["options"])
        assert not game.over
        unquoted = [each["code"][:4].lower(), each["code"][4:]]
        assert json.loads(printed("challenge", *unquoted, "--json")) == each


def test_the_table_shows_each_code_in_threes(printed):
    code = json.loads(printed("daily", "--date", "2027-01-01", "--json"))[0]["code"]
    assert f"{code[:3]} {code[3:6]} {code[6:9]}" in printed("daily", "--date", "2027-01-01")


@pytest.mark.parametrize("day", ["2027-02-29", "0000-01-01", "20270101", "2027-W01-1", "today", ""])
def test_a_bad_date_is_refused(day):
    with pytest.raises(fourcade.Error, match="YYYY-MM-DD"):
        run_command(["daily", "--date", day])


def test_a_code_opens_its_game(printed, monkeypatch):
    screens = []

    def look_and_close(cabinet):
        screens.extend(cabinet.screens)
        cabinet.close()

    monkeypatch.setattr("fourcade.cli.window.run", look_and_close)
    printed("challenge", "yw7", "vj6", "jdq")
    assert [screen.session.next_game.seed for screen in screens] == [81570]


@pytest.mark.long
def test_a_bad_code_is_one_line_and_status_2():
    done = run("challenge", "YW7-VJ6-JQD", "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "That code has a mistake in it. Check each letter.\n"
