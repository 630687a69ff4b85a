"""A person at a cabinet that has no real window, and whose clock the test turns."""

from unittest import mock

import pygame

from fourcade.cabinet.app import Cabinet
from fourcade.cabinet.input.raw import Touched
from fourcade.cabinet.look.theme import WIDTH
from fourcade.cabinet.screens.flow import open_game
from fourcade.cli.window import menu, open_file
from fourcade.desktop.input import SCANCODES
from fourcade.desktop.window import Window
from fourcade.games import GAMES


def key_event(name, is_down):
    return pygame.Event(pygame.KEYDOWN if is_down else pygame.KEYUP, scancode=SCANCODES[name])


class UnseenWindow(Window):
    """Tests look at the canvas, so only its first frame is copied to SDL's dummy screen."""

    _shown = None

    def show(self):
        if self.canvas is not self._shown:
            self._shown = self.canvas
            super().show()


class CoarseWindow(UnseenWindow):
    """It draws with a quarter of the pixels. The window, and so the mouse, are as ever."""

    def _best_scale(self):
        return 0.5


class Player:
    def __init__(self, home, window=UnseenWindow):
        self.cabinet = Cabinet(window(), GAMES, home, open_file)

    def open_menu(self):
        self.cabinet.push(menu(self.cabinet))
        self.wait(0.1)

    def open(self, name, **choices):
        self.flow = open_game(self.cabinet, GAMES.find(name), **choices)
        self.session = self.flow.session

    def start(self, name, **choices):
        self.open(name, seed=1, **choices)
        self.tap("space")
        self.skip_countdown()
        return self.game

    def skip_countdown(self):
        if self.screen == "Play":
            self.session.stage.countdown.held = 0

    @property
    def screen(self):
        return type(self.cabinet.screens[-1]).__name__ if self.cabinet.screens else None

    @property
    def game(self):
        return self.session.stage.game

    @property
    def notices(self):
        self.cabinet.autosave.finish()
        return " ".join(self.cabinet.notices.waiting)

    def send(self, *events):
        """Deliver events in a frame that takes no time."""
        self.cabinet.frame([*pygame.event.get(), *events], 0)

    def hold(self, *names):
        self.send(*(key_event(name, True) for name in names))

    def release(self, *names):
        self.send(*(key_event(name, False) for name in names))

    def tap(self, *names):
        for name in names:
            self.send(key_event(name, True), key_event(name, False))

    def type(self, text):
        self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def in_window(self, place):
        """Return a place on the canvas in the window's pixels, which differ in full screen."""
        shown = self.cabinet.front_end._shown_place()
        scale = shown.width / WIDTH
        return shown.left + place[0] * scale, shown.top + place[1] * scale

    def point(self, place):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.in_window(place), rel=(1, 1)))

    def click(self, target, button=pygame.BUTTON_LEFT):
        """Click a place, or the widget that has this label."""
        if isinstance(target, str):
            target = self.widget(target).place.center
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.send(*(pygame.Event(k, pos=self.in_window(target), button=button) for k in kinds))

    def touch(self, place, finger=0, is_down=True):
        """Put a finger down, move it, or lift it, as a browser would report it."""
        with mock.patch.object(self.cabinet.front_end, "translate", lambda event: [event]):
            self.cabinet.frame([Touched(finger, place, is_down)], 0)

    def widget(self, label):
        return next(each for each in self.cabinet.screens[-1].form.widgets if each.label == label)

    def wait(self, seconds, frames_a_second=20):
        """Returns how many frames were drawn."""
        frames = range(round(seconds * frames_a_second))
        return sum(self.cabinet.frame([], 1 / frames_a_second) for _ in frames)

    def end_game(self):
        self.tap("return")
        self.click("End the game")
        self.click("End it")
