import json
import shlex
import subprocess
import sys

import pytest
from helpers.classroom import BROKEN, MOVE, bot_processes, write
from helpers.games import MODES
from helpers.program import PROGRAM, environment, run, until
from PIL import Image

from fourcade.arena import bot_process
from fourcade.arena.bots import FunctionBot, arena_mode, read_contestant
from fourcade.arena.match import MOST_TURNS, Match, new_game
from fourcade.arena.starters import starter
from fourcade.games import GAMES

GAME_NAMES = [entry.name for entry in GAMES]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def game_of(name, seed=1, mode=None):
    entry = GAMES.find(name)
    return new_game(entry, arena_mode(entry, mode), seed)


def outcome(name, *bots, seed=1):
    return Match(game_of(name, seed), [read_contestant(str(bot)) for bot in bots]).play()


def hurry(monkeypatch):
    monkeypatch.setattr(bot_process, "SECONDS_AN_ANSWER", 0.1)


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(source, name="bot"):
        write(tmp_path / f"{name}.py", source)
        return f"{name}.py"

    return save


@pytest.mark.long
@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_starter_works_and_loses_to_the_hard_house(name, bot):
    file = bot(starter(GAMES.find(name)))
    if len(game_of(name).scores) == 2:
        assert outcome(name, file, "house:hard").winner == 1
        assert outcome(name, "house:hard", file, seed=2).winner == 0
        assert outcome(name, file, bot(MOVE + "    pass", "idle")).winner == 0
    else:
        ours, theirs = (
            sum(outcome(name, who, seed=seed).scores[0] for seed in range(1, 6))
            for who in (file, "house:hard")
        )
        assert 0 < ours < theirs


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", ["lights", "breakout"])
def test_alone_the_house_scores_more_with_more_skill(name):
    easy, normal, hard = (
        sum(outcome(name, who, seed=seed).scores[0] for seed in range(1, 9))
        for who in ("house:easy", "house", "house:hard")
    )
    assert 0 < easy < normal < hard


@pytest.mark.long_after_first
@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_bot_forfeits_with_its_own_reason(name, bot, monkeypatch):
    source, reason = BROKEN[name]
    if name in ("endless", "floods"):
        hurry(monkeypatch)
    result = outcome("mining", "house:easy", bot(source, name))
    assert (result.winner, result.scores[1], result.errors[0]) == (0, 0, None)
    assert reason in result.errors[1]


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def move(state):\n    pass\n", "line 1: move must take two arguments"),
        ("move = 3\n", "has no function move"),
        ("import nonesuch\n", "line 1: ModuleNotFoundError"),
        ("name = input()\n", "line 1: It waited for input()"),
        ("import sys\n" + MOVE + "    return int(sys.stdin.readline())\n", "line 3: ValueError"),
        ("import os\n" + MOVE + "    os._exit(0)\n", "Its process ended without answering"),
        (MOVE + "    return move(state, player)\n", "line 2: RecursionError"),
        (MOVE + "    return (float('nan'), 0)\n", "line 2: Its answer was wrong"),
        (MOVE + "    raise KeyboardInterrupt\n", "line 2: KeyboardInterrupt"),
        (MOVE + "    raise ValueError('\\x1b[2J\\ud800' * 999)\n", "line 2: ValueError: [2J"),
        (MOVE + "    return state.ship\n", "line 2: AttributeError"),
        ("import itertools\n" + MOVE + "    sum(itertools.repeat(0))\n", "It took more than"),
        ("import time\n" + MOVE + "    time.sleep(9)\n", "line 3: It took more than"),
        (
            MOVE + "    while 1:\n        try: int('x')\n        except: pass\n",
            "line 2: It took more than",
        ),
    ],
)
def test_other_accidents_are_named_too(source, reason, bot, monkeypatch):
    if "took more" in reason:
        hurry(monkeypatch)
    (error,) = outcome("lights", bot(source)).errors
    assert error.startswith("bot.py")
    assert reason in error


def test_a_slow_bot_uses_up_its_bank(bot, monkeypatch):
    monkeypatch.setattr(bot_process, "SECONDS_A_GAME", 0.3)
    slow = bot("import time\n" + MOVE + "    time.sleep(0.05)\n")
    assert "used up its 0.3 seconds" in outcome("lights", slow).errors[0]


def test_a_mistake_in_a_helper_is_blamed_on_the_helper(bot):
    bot("def far():\n    return [][0]\n", "ann/tools")
    error = outcome("lights", bot("import tools\n" + MOVE + "    tools.far()\n", "ann/bot")).errors
    assert error == ["ann/tools.py, line 2: IndexError: list index out of range"]


def test_when_both_forfeit_nobody_wins(bot):
    result = outcome("mining", bot(BROKEN["raises"][0]), bot(BROKEN["syntax"][0], "other"))
    assert result.winner is None
    assert all(result.errors)


def test_a_bot_is_asked_at_its_rate_remembers_and_cannot_disturb_the_match(bot):
    counting = """
import os, sys, fourcade
fourcade.watch("mining", None)
asked = 0
def move(state, player):
    global asked
    asked += 1
    os.write(1, b"noise")
    state.ships[player].score = 99
    if asked % 600 == 0:
        print(asked, player, file=sys.stderr)
    return "down"
"""
    result = outcome("mining", "house:easy", bot(counting))
    assert (result.printed[1], result.errors) == ("600 1\n1200 1\n", [None, None])
    assert result.scores[1] < 99


def test_every_mode_asks_between_10_and_30_times_a_second():
    for name, mode in MODES:
        mode = GAMES.find(name).find_mode(mode)
        if mode.tick_rate and not mode.watched:
            assert 10 <= mode.tick_rate / mode.ticks_a_decision <= 30


@pytest.mark.long
def test_chance_in_a_bot_follows_the_seed_in_a_match_and_in_watch_alike(bot):
    source = (
        "import random, numpy\n"
        + MOVE
        + "    print(numpy.random.rand(), {'a', 'b', 'c'})\n"
        + "    return random.choice(['left a', 'right a'])\n"
    )
    file, names = bot(source), {}
    first, again, other = (outcome("breakout", file, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert first.printed != other.printed
    exec(source, names)
    assert (
        Match(game_of("breakout"), [FunctionBot("", names["move"])]).play().scores == first.scores
    )


@pytest.mark.long_after_first
@pytest.mark.parametrize(("name", "ticks"), [("lights", MOST_TURNS), ("breakout", 36_000)])
def test_a_game_with_no_clock_gets_a_limit(name, ticks):
    with Match(game_of(name), [FunctionBot("", lambda state, player: None)]) as match:
        while not match.is_over:
            match.tick()
    assert (match.ticks, match.outcome().scores, match.errors) == (ticks, [0], [None])


@on_linux
@pytest.mark.long_after_first
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT", "its own"])
def test_no_process_is_left_behind(ending, bot, tmp_path):
    parent_of_two = f"""
import pathlib, subprocess
subprocess.Popen(["sleep", "99"])
subprocess.Popen(["sleep", "99"], start_new_session={ending != "SIGKILL"})
pathlib.Path("started").touch()
while not pathlib.Path("counted").exists(): pass
def move(state, player):
    while True: pass
"""
    command = [*PROGRAM, "match", "lights", bot(parent_of_two)]
    marked = environment(MARKER=f"{tmp_path}!")
    with subprocess.Popen(command, env=marked, stdout=-1, stderr=-1) as arena:
        until((tmp_path / "started").exists)
        until(lambda: len(bot_processes(f"{tmp_path}!")) == 4)
        if ending == "its own":
            (tmp_path / "counted").touch()
        else:
            arena.send_signal({"SIGINT": 2, "SIGKILL": 9}[ending])
        assert arena.communicate()[1] == b""
    until(lambda: not bot_processes(f"{tmp_path}!"))


def test_a_new_student_gets_a_starter_and_a_command_that_plays_it(tmp_path):
    wrote = run("bot", "mining", "my bot.py", cwd=tmp_path).stdout
    command = shlex.split(wrote.partition("run: ")[2])
    assert command[-4:] == ["match", "mining", "my bot.py", "--watch"]
    done = run(*command[-4:-1], "--games", 2, "--seed", 5, "--json", cwd=tmp_path)
    games = json.loads(done.stdout)["games"]
    assert [list(game) for game in games] == [["seed", "scores", "winner", "errors"]] * 2
    assert [(game["seed"], game["errors"]) for game in games] == [(n, [None] * 2) for n in (5, 6)]
    assert [path.name for path in tmp_path.iterdir()] == ["my bot.py"]
    assert "was left as it is" in run("bot", "lights", "my bot.py", cwd=tmp_path).stderr


@pytest.mark.long
def test_a_filmed_match_is_the_same_match(tmp_path):
    command = ("match", "lights", "house:hard", "--json")
    assert run(*command, "--gif", tmp_path / "a.gif").stdout == run(*command).stdout
    with Image.open(tmp_path / "a.gif") as film:
        assert film.n_frames > 30


@pytest.mark.long_after_first
@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("match mining nobody.py", 2, "Cannot read nobody.py"),
        ("match mining nobody.zip", 2, "Cannot read nobody.zip"),
        ("match mining house:brutal", 2, "not a house bot"),
        (
            "match breakout house house",
            2,
            "takes one bot, not 2. For two, use --mode coop or versus.",
        ),
        ("match mining human", 2, "Add --watch"),
        ("match mining house --games 0", 2, "--games must be"),
        ("match mining house --games 2 --seed 9223372036854775807", 2, "pass the last seed"),
        ("match mining house --gif no/where.gif", 2, "there is no folder"),
        ("match armies house --mode classic", 2, "Choose battle"),
        ("match mining house --watch", 1, "Use --gif FILE"),
        ("bot mining notes.txt", 2, "must end in .py"),
        ("tournament mining nowhere -o out", 2, "Cannot read the folder nowhere"),
        ("tournament mining . -o out", 2, "has no bots"),
        ("tournament mining . -o out --jobs 0", 2, "--jobs must be"),
    ],
)
def test_bad_input_is_explained(words, status, message, tmp_path):
    done = run(*words.split(), cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_bot_is_read_by_its_coding_line(tmp_path):
    write(
        tmp_path / "bot.py",
        f"# coding: cp1251\nword = ЖЖ = 'да'\nprint(word)\n{MOVE}    pass",
        "cp1251",
    )
    result = outcome("lights", tmp_path / "bot.py")
    assert (result.errors, result.printed) == ([None], ["да\n"])


def test_a_wrong_answer_is_blamed_on_the_return_that_gave_it(bot):
    source = (
        MOVE + "    if not state:\n        return 'up'\n    way = 'left'\n    return way + 'down'\n"
    )
    error = outcome("mining", bot(source), "house").errors[0]
    assert error.startswith("bot.py, line 5: Its answer was wrong.")
    assert error.endswith("Put a space between them: 'left down'.")


@pytest.mark.long
def test_a_bot_that_takes_one_and_a_half_gigabytes_forfeits(bot):
    error = outcome("lights", bot(f"big = b'x' * 3 * 2**29\n{MOVE}    pass")).errors[0]
    assert "It ran out of memory" in error
