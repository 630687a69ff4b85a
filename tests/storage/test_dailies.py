import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest

from fourcade.storage.dailies import Dailies
from fourcade.storage.scores import Scores

RELEASED = Path(__file__).parents[1] / "released"
TODAY = date(2028, 3, 1)  # just after a leap day


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 2, 4), 3), ((2, 3), 0), ((-1, 0), 1)],
)
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(home, days_ago, streak):
    dailies = Dailies(home, pytest.fail)
    for ago in days_ago:
        dailies.record(TODAY - timedelta(ago), "mining", 0)
    assert dailies.streak(TODAY) == streak


def test_each_game_keeps_its_best_score_of_the_day(home):
    dailies = Dailies(home, pytest.fail)
    for game, score in (("mining", 9), ("mining", 4), ("lights", 0)):
        dailies.record(TODAY, game, score)
    assert dailies.scores(TODAY) == {"mining": 9, "lights": 0}


@pytest.mark.parametrize("release", ["1", "2"])
def test_an_older_file_gains_the_table_when_written_and_loses_nothing(home, release):
    shutil.copytree(RELEASED / release, home)
    dailies, scores = Dailies(home, pytest.fail), Scores(home, pytest.fail)
    data, before = dailies.path.read_bytes(), scores.all()
    assert (dailies.streak(TODAY), dailies.path.read_bytes()) == (0, data)
    dailies.record(TODAY, "mining", 3)
    assert (dailies.streak(TODAY), scores.all()) == (1, before)
    with closing(sqlite3.connect(dailies.path)) as database:  # so the older release still reads it
        assert database.execute("PRAGMA user_version").fetchone() == (1,)


def test_a_released_streak_opens_whole(home):
    shutil.copytree(RELEASED / "3", home)
    dailies, day = Dailies(home, pytest.fail), date(2027, 1, 1)
    assert (dailies.streak(day), dailies.scores(day)) == (2, {"mining": 42, "armies": 0})
