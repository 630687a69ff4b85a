"""The simulated board, and our warnings, held against each board's real firmware."""

import re
from textwrap import dedent

import pytest
from helpers.microbit import both_boards, on_firmware, on_simulator, pixels_function

from fourcade.microbit import compatibility
from fourcade.microbit.hardware.pictures import PICTURES
from fourcade.microbit.program import Program

pytestmark = [pytest.mark.long, both_boards]

# Prints the display at each sleep, and each new frame of an animation. An animation is timed
# while the program waits for it, and then played again in the background to be looked at.
WATCHER = """
real, rest, turn = display, sleep, 0
def sleep(ms):
    global turn
    print(pixels())
    turn += 1
    rest(ms)
    if turn == 12:
        raise KeyboardInterrupt
def film(play, what, delay, **options):
    start = running_time()
    play(what, delay, **options)
    frames = (running_time() - start + delay // 2) // delay
    print(frames, "frames")
    play(what, delay, wait=False, **options)
    period = (delay + 5) // 6 * 6
    due = running_time() + period // 2
    for _ in range(frames + 1):
        rest(due - running_time())
        print(pixels())
        due += period
class Watched:
    set_pixel, get_pixel, clear = real.set_pixel, real.get_pixel, real.clear
    def show(what, delay=400, **options):
        film(real.show, what, delay, **options)
    def scroll(what, delay=150, **options):
        film(real.scroll, what, delay, **options)
class Hand:
    def __init__(self, every):
        self.every = every
    def was_pressed(self):
        return turn % self.every == 1
    is_pressed = was_pressed
    def get_x(self):
        return turn * 190 - 1000
    def get_y(self):
        return 700 - turn * 150
display, button_a, button_b, accelerometer = Watched, Hand(2), Hand(5), Hand(0)
"""

PUPILS_PROGRAMS = {
    "name badge": """
        display.scroll("Hi, I'm Zoë!")
        display.scroll("1 i", monospace=True)
    """,
    "beating heart": """
        while True:
            display.show(Image.HEART)
            sleep(500)
            display.show(Image.HEART_SMALL)
            sleep(500)
    """,
    "countdown": """
        for number in range(10, 7, -1):
            display.show(number)
        display.show("GO", delay=300, clear=True)
        display.scroll(10 / 4, 200)
    """,
    "clock and arrows": """
        display.show(Image.ALL_CLOCKS, delay=200)
        display.show(Image.ALL_ARROWS, 200, clear=True)
    """,
    "sinking boat": """
        boat = Image("05050:05050:05050:99999:09990")
        display.show([boat.shift_down(n) for n in range(6)], delay=200)
        display.show(boat.shift_left(2) + boat.shift_right(3).shift_up(1))
    """,
    "fading ghost": """
        for step in range(1, 9):
            display.show(Image.GHOST * (step / 8))
        display.show(Image.GHOST.invert() / 2 - Image.YES)
    """,
    "click counter": """
        count = 0
        while True:
            if button_a.was_pressed():
                count += 3
                display.show(str(count))
            elif button_b.is_pressed():
                display.show(Image.SAD)
            sleep(100)
    """,
    "spirit level": """
        while True:
            x = max(0, min(4, accelerometer.get_x() // 300 + 2))
            y = max(0, min(4, int(accelerometer.get_y() / 300) + 2))
            display.clear()
            display.set_pixel(x, y, 9)
            sleep(50)
    """,
    "comet": """
        import math
        angle = 0
        while True:
            for x in range(5):
                for y in range(5):
                    display.set_pixel(x, y, max(display.get_pixel(x, y) - 2, 0))
            display.set_pixel(round(2 + 2 * math.cos(angle)), round(2 + 2 * math.sin(angle)), 9)
            angle += 0.7
            sleep(80)
    """,
    "side scroller": """
        world = Image(12, 5)
        world.fill(1)
        world.blit(Image.HOUSE, 0, 0, 5, 5, 6, 0)
        world.set_pixel(2, 3, 7)
        for left in range(-1, 10):
            display.show(world.crop(left, 0, 5, 5))
            sleep(100)
    """,
}


def is_warned_of(source, board):
    return any(board in each.text for each in compatibility.find_warnings(Program("a.py", source)))


def with_pixels(source, board="V1"):
    return "from microbit import *" + pixels_function(board) + source


@pytest.mark.parametrize("name", PUPILS_PROGRAMS)
def test_a_pupils_program_gives_the_same_pixels_unless_it_is_warned_of(name, board):
    program = dedent(PUPILS_PROGRAMS[name])
    printed = on_firmware(with_pixels(WATCHER + program, board), board)
    simulated = on_simulator(with_pixels(WATCHER + program))
    assert len({line for line in simulated if line.count(":") == 4}) >= 2
    if is_warned_of(program, board):
        assert (name, board, printed[-1]) == ("comet", "V2", "ValueError: brightness out of bounds")
    else:
        assert printed == simulated


def test_the_simulator_shows_a_float_to_six_digits_as_v1_does_and_v2_shows_seven(board):
    source = WATCHER + "display.scroll({}, 200)"
    digits = {"V1": "10 / 3", "V2": "'3.333333'"}[board]
    printed = on_firmware(with_pixels(source.format("10 / 3"), board), board)
    assert printed == on_simulator(with_pixels(source.format(digits)))


def test_every_built_in_picture_and_letter_is_the_boards_own(board):
    source = """
from microbit import *
for name in sorted(dir(Image)):
    if name.isupper() and name != "SCISSORS":
        print(name, getattr(Image, name))
for code in range(30, 128):
    print(repr(Image(chr(code))))
"""
    printed = on_firmware(source, board)
    assert on_simulator(source) == printed
    assert sum(line.endswith(" Image(") for line in printed) == len(PICTURES) - 1


def test_every_letter_scrolls_as_wide_as_on_the_board(board):
    source = """
from microbit import *
for code in range(32, 127):
    start = running_time()
    display.scroll(chr(code) * 2, 30)
    print(code, (running_time() - start + 15) // 30)
"""
    assert on_simulator(source) == on_firmware(source, board)


def test_background_animations_go_on_and_are_cut_short_alike(board):
    source = """
for cut in (display.clear, lambda: display.show("x"), lambda: display.set_pixel(0, 0, 1)):
    display.scroll("HH", 600, wait=False)
    sleep(900)
    cut()
    print(pixels())
    sleep(600)
    print(pixels())
display.show("abc", 600, wait=False, loop=True)
sleep(2700)
print(pixels())
display.scroll(".", 600, wait=False, loop=True)
sleep(6300)
print(pixels())
"""
    expected = on_simulator(with_pixels(source))
    if board == "V2":  # where display.clear() wipes one frame, and the text scrolls on
        expected[1] = "00900:00900:00999:00900:00900"
    assert on_firmware(with_pixels(source, board), board) == expected


ODD_CALLS = """
Image(); Image(''); Image('12:345'); Image('1 2\\n3'); Image('12::3:'); Image(2, 3); Image('abc')
Image(2, 1, bytearray([1, 20])); Image(2, 1, b'1'); Image(5); str(Image('12:34'))
Image.HEART.set_pixel(0, 0, 1); Image.HEART.fill(1); Image.HEART.copy().fill(1); Image().fill(10)
Image().set_pixel(5, 0, 1); Image().set_pixel(-1, 0, 1); Image().get_pixel(0, 5)
Image('0123456789') * 0.25; Image('19') * -1; Image('19') + Image('1:1'); Image() == Image()
Image('123:456').crop(-1, 0, -3, 3); Image().blit(Image(), 0, 0, -2, 2)
display.set_pixel(5, 0, 1); display.set_pixel(0, -1, 1); display.set_pixel(0, 0, 10)
display.set_pixel(0, 0, 1.0); display.set_pixel(0, 0, True); display.get_pixel(5, 0)
display.show(None); display.show([1, 2]); display.show(['ab']); display.show(image='a')
display.scroll([1]); display.scroll('a', 1.5); display.is_on(); sleep('1'); sleep(-1); sleep(1.5)
accelerometer.is_gesture('jump'); button_a.get_presses(); __import__('json')
random.randint(0, 2.0); random.randrange(2.0); random.randrange(1, 2, 1.0); random.seed('a')
random.getrandbits(1.0); random.randint('1', 2); random.randint(3, 3); random.uniform(1, 1)
open('no'); open('a', 'a'); open('a', 'w').write('hé'); open('a').write('x'); open(5); os.size('no')
save('a', 'one\\ntwo'); open('a').readline(); open('a', 'rb').read(2); os.size('a'); os.remove('a')
len(strip); strip[-1]; strip[8]; put((1, 2, 3)); put((256, 0, 0)); put((1.0, 0, 0)); put((1, 2))
put((1, 2, 3)); strip.clear(); strip[0]; len(neopixel.NeoPixel(pin0, 0)); len(music.NYAN)
music.get_tempo(); music.set_tempo(bpm=60); music.get_tempo(); music.reset(); music.get_tempo()
"""
# Where the boards differ, the simulator answers as V1 does.
ANSWERS_OF_V2 = {
    "display.show(None)": "TypeError 'NoneType' object isn't iterable",
    "open('no')": "OSError [Errno 2] ENOENT",
    "open('a').write('x')": "OSError [Errno 9] EBADF",
    "os.size('no')": "OSError [Errno 2] ENOENT",
    "strip[8]": "IndexError bytearray index out of range",
    "put((256, 0, 0))": "(0, 0, 0)",
    "put((1, 2))": "IndexError tuple index out of range",
    "len(neopixel.NeoPixel(pin0, 0))": "0",
}


@pytest.mark.parametrize("line", ODD_CALLS.strip().splitlines())
def test_odd_calls_get_the_boards_answers_and_errors(line, board):
    source = f"""
from microbit import *
import music, neopixel, os, random
strip = neopixel.NeoPixel(pin0, 8)
def put(colour):
    strip[0] = colour
    return strip[0]
def save(name, text):
    with open(name, "w") as file:
        file.write(text)
for call in {line.split("; ")!r}:
    try:
        answer = repr(eval(call))
        sleep(1)  # V2 raises an animation's error a moment late
    except Exception as error:
        answer = repr(error).split("(")[0] + " " + str(error)
    print(call, answer)
"""
    expected = "\n".join(on_simulator(source))
    for call, answer in ANSWERS_OF_V2.items() if board == "V2" else ():
        expected = re.sub(f"(?m)^{re.escape(call)} .*", f"{call} {answer}", expected)
    assert on_firmware(source, board) == expected.splitlines()


SNIPPETS = [
    *("f'{1}'", "x: int = 1", "(a := 1)", "1_000", "[*[1], 2]", "{**{}}", "max(*[1], 2)", "1j"),
    *("async def f(): pass", "def f(a, /): pass", "match 1:\n case 1: pass", "import json"),
    *("import random\nrandom.shuffle([])", "from time import time", "import math\nmath.hypot"),
    *("'a'.title()", "exit()", "from microbit import *\nmicrophone", "from re import match"),
    *("from microbit import *\nImage.SCISSORS", "class A:\n @property\n def b(self): pass"),
    *("'ab'[::-1]", "w = (1, 2)\nw = w[::-1]", "str(12)[::2]", "from collections import deque"),
    *("import audio\naudio.SoundEffect", "import log", "import power", "import errno"),
    *("from microbit import scale", "from microbit import *\nrun_every", "'a'.encode()"),
    *("from microbit import *\naccelerometer.get_strength", "from microbit import speaker"),
    "from microbit import *\ndisplay.set_pixel(0, 0, 9)\nImage().fill(display.get_pixel(0, 0))",
    # And those that look as if they might be rejected, but are not:
    *("def f(a: int) -> int: pass", "a, *b = 1, 2", "max(1, *[2])", "'{}'.format('1_000')"),
    *("def format(a): pass\nformat(1)", "class A:\n def title(s): pass\nA().title()", "é = 1"),
    *("from random import *", "import utime, music", "def f(*, a): pass", "scale = 2\nscale"),
    *("[1, 2][::-1]", "'ab'[::1]", "w = 'ab'\nw = list(w)\nw[::-1]"),
    "from microbit import *\nImage().fill(Image.HEART.get_pixel(2, 2))",
]


def test_we_warn_of_just_what_each_firmware_rejects(board):
    source = f"""
for snippet in {SNIPPETS!r}:
    try:
        exec(snippet, {{"__name__": "snippet"}})
        print("False")
    except Exception as error:
        print("out of memory" if isinstance(error, MemoryError) else "True")
"""
    warned = [str(is_warned_of(snippet, board)) for snippet in SNIPPETS]
    rejected = on_firmware(source, board)
    assert dict(zip(SNIPPETS, warned, strict=True)) == dict(zip(SNIPPETS, rejected, strict=True))


def test_our_lists_of_names_are_each_firmwares(board):
    def names(module, thing=None):
        source = f"import {module}\nfor name in dir({thing or module}): print(name)"
        return {name for name in on_firmware(source, board) if not name.startswith("_")}

    has = compatibility.ON_V2 if board == "V2" else set()
    built_in, string, microbit = names("builtins"), names("sys", "str"), names("microbit")
    assert {each: names(each) for each in compatibility.MODULE_NAMES} == compatibility.MODULE_NAMES
    assert "print" in built_in
    assert "upper" in string
    assert built_in & compatibility.MISSING_BUILTINS == has & compatibility.MISSING_BUILTINS
    assert string & compatibility.MISSING_STRING_METHODS == ({"encode"} if has else set())
    assert microbit & compatibility.NEWER_NAMES == has & compatibility.NEWER_NAMES
    assert microbit <= set(on_simulator("import microbit\nprint(*dir(microbit))")[0].split())


def test_every_built_in_tune_is_as_long_as_the_boards(board):
    source = """
import music
for name in sorted(filter(str.isupper, dir(music))):
    ticks = [4]
    for note in getattr(music, name):
        ticks.append(int(note.split(":")[1]) if ":" in note else ticks[-1])
    print(name, len(ticks), sum(ticks))
"""
    assert on_simulator(source) == on_firmware(source, board)
