"""Prints how house games end, perhaps with the maths library's answers off by their last bit.

    python nudged.py exact|nudged GAME MODE GAMES SECONDS_OF_PLAY

A process of its own, so that tables made on import, and `from math import sin`, are nudged too.
It also prints the table in `trig`, and who else has been given a nudged answer.
"""

import json
import math
import sys
import zlib

callers = set()  # the modules that have been given a nudged answer


def nudge(function):
    def nudged(*numbers):
        callers.add(sys._getframe(1).f_globals["__name__"])
        result = function(*numbers)
        return math.nextafter(result, math.inf if hash(numbers) & 8 else -math.inf)

    return nudged


def endings(name, mode_name, games, seconds):
    import msgspec

    import fourcade
    from fourcade.core.catalog import SKILLS
    from fourcade.games import GAMES

    mode = GAMES.find(name).find_mode(mode_name)
    ticks = 100 if mode.watched else seconds * (mode.tick_rate or 10)  # the lab has no end
    for seed in range(games):
        game = fourcade.new(name, mode_name, seed)
        bot, seats = mode.house_bot(SKILLS[seed % 3]), range(len(mode.seats))
        for _ in range(ticks // mode.ticks_a_decision):
            moves = [bot(game.state, seat) for seat in seats]
            for _ in range(mode.ticks_a_decision):
                game.step(*moves)
            if game.over:
                break
        yield [game.scores, zlib.crc32(msgspec.msgpack.encode(game.state)), game.over]


if __name__ == "__main__":
    if sys.argv[1] == "nudged":
        trigonometry = ("sin", "cos", "tan", "asin", "acos", "atan", "atan2")
        for name in (*trigonometry, "hypot", "dist", "exp", "log"):
            setattr(math, name, nudge(getattr(math, name)))
    from fourcade.core import trig

    table = [trig.cos_sin(degree) for degree in range(360)]
    callers.discard(trig.__name__)  # so far it has only made that table, which is compared whole
    ends = list(endings(*sys.argv[2:4], *map(int, sys.argv[4:])))
    print(json.dumps({"table": table, "callers": sorted(callers), "endings": ends}))
