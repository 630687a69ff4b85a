"""What a game supplies in order to be seen and heard."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic

from fourcade.cabinet.audio.notes import Sound, Tune
from fourcade.cabinet.look.effects import Effects
from fourcade.cabinet.look.theme import HEIGHT, WIDTH, Colour
from fourcade.core.controls import Controls, Point
from fourcade.core.rules import Event, StateT
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture

FOOTER = Rect(24, HEIGHT - 56, WIDTH - 48, 44)


class View(Generic[StateT]):
    """Draws a state, and turns events into effects and sounds. It never changes the state."""

    music: Tune  # it may change in play
    hint_area: ClassVar[Rect] = FOOTER
    seat_colours: ClassVar[tuple[Colour, ...]] = ()  # in a game between sides
    touch_areas: ClassVar[tuple[Rect, ...]] = ()  # by seat, if two people drag, with no d-pads
    names_its_seats: ClassVar[bool] = False  # as it starts, so the countdown need not
    has_aim_guide: ClassVar[bool] = False
    finale = 1.0  # seconds between the last tick and the game-over screen
    time_scale = 1.0  # less than 1 slows the game, and 0 stops it. Replays take no notice

    def __init__(self, state: StateT) -> None:
        self.state = state
        self.effects = Effects()
        self.sounds: list[Sound] = []  # waiting to be played
        self.best = 0  # the high score
        self.is_ranked = True  # whether this game could beat it
        self.shows_aim_guide = False
        self.house_seats: tuple[int, ...] = ()
        self.seat_labels: list[str] = []

    def seat_label(self, seat: int) -> str:
        """Who sits there: "You", "Player 2", "House, hard", or a bot's name."""
        return self.seat_labels[seat]

    def remember(self) -> None:
        """Called before each tick: note where things are, so as to draw them between ticks."""

    def react(self, events: Sequence[Event]) -> None:
        """Called after each tick."""

    def while_stopped(self, people: Iterable[Controls]) -> None:
        """Called in place of ticks while `time_scale` is 0, with what each person is pressing."""

    def animate(self, seconds: float) -> None:
        """Called once a frame."""
        self.effects.animate(seconds)

    def draw_field(self, canvas: Picture, blend: float) -> None:
        """The whole canvas, but without figures. `blend` is how far we are to the next tick."""
        raise NotImplementedError

    def draw_scenery(self, canvas: Picture, blend: float) -> None:
        """What shows behind the title screen."""
        self.draw_field(canvas, blend)

    def draw_hud(self, canvas: Picture) -> None:
        """Scores and the like, over the field."""
        raise NotImplementedError

    @property
    def spotlight(self) -> Rect:
        """The part of the canvas that a menu card shows, six wide to five high."""
        raise NotImplementedError

    @property
    def is_still(self) -> bool:
        """Whether the next frame, without a tick, would look the same as the last."""
        return False

    @property
    def wait_to_start(self) -> float:
        """The seconds left of a wait that is part of the rules. The cabinet counts them down."""
        return 0

    @property
    def prompt_area(self) -> Rect | None:
        """A place on the field for the keys, while nothing will happen until one is pressed."""
        return None

    def to_field(self, place: Point) -> Point:
        """A place on the canvas, in the game's own coordinates."""
        return place

    def interpret(self, controls: Controls, seat: int) -> Controls:
        """A chance to turn the mouse into a stick, where the rules have no use for a pointer."""
        return controls

    @property
    def winning_colour(self) -> Colour | None:
        """In a game between sides, that of the one that is ahead."""
        scores = self.state.scores
        if self.seat_colours and scores.count(max(scores)) == 1:
            return self.seat_colours[scores.index(max(scores))]
        return None

    def verdict(self) -> tuple[str, str]:
        """The game-over screen's headline, and the line under it."""
        raise NotImplementedError
