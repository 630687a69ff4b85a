"""The lab on screen: the field, and how the war is going."""

from collections.abc import Sequence

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.theme import CYAN, DIM, LARGE, SMALL, TEXT
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.armies import pictures, sounds
from fourcade.games.armies.classic.camera import Camera
from fourcade.games.armies.classic.chart import Chart
from fourcade.games.armies.classic.rules import Commander, CommanderChanged, StartedAgain, State
from fourcade.games.armies.field_view import FieldView, draw_banner, draw_border
from fourcade.games.armies.pictures import COLOURS, HIGHLIGHTS, NAMES
from fourcade.games.armies.state import ARMIES, Fought

FIELD = Rect(40, 40, 600, 600)
SIDE_BAR = Rect(664, FIELD.top - 8, 584, FIELD.height + 16)
SUMMARY = SIDE_BAR.resized(height=196)
PLOT = Rect(SUMMARY.left + 80, SUMMARY.top + 94, SUMMARY.width - 108, 82)

BADGE = 32  # pixels
AURA = 0.2
SUMMARY_WAIT = 0.14  # seconds after a step: slow enough to read, in a frame with no other work
CALM_SUMMARY_WAIT = 0.5  # with reduced motion, so that the figures do not flicker


class LabView(FieldView[State]):
    music = sounds.MUSIC

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.camera = Camera(FIELD, state.width, state.height)
        self.shows_summary = True  # the list of scenes needs its room
        self._summary = CachedRegion(SUMMARY)
        self._summary_looks: object = None
        self._summary_waits = 0.0  # seconds. Once run out, it stays below 0 until the next draw
        self._chart, self._cells_taken = Chart(state.shares[0]), 0

    def react(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case Fought(taken):
                    self._cells_taken = sum(taken)
                    if self._summary_looks and self._summary_waits == 0:
                        is_calm = self.effects.reduced_motion
                        self._summary_waits = CALM_SUMMARY_WAIT if is_calm else SUMMARY_WAIT
                    self._chart.add(self.state.shares[0])
                    self.play_fighting(taken)
                    if self.state.is_decided:
                        self.sounds.append(sounds.CONQUEST)
                case CommanderChanged(commander, is_added):
                    place = self.camera.to_canvas(commander.x, commander.y)
                    self.effects.ring(place, HIGHLIGHTS[commander.army], 72)
                    self.effects.sparks(place, HIGHLIGHTS[commander.army], 14)
                    self.sounds.append(sounds.ADDED if is_added else sounds.REMOVED)
                case StartedAgain():
                    self._chart, self._cells_taken = Chart(self.state.shares[0]), 0
                    self.sounds.append(sounds.NEW_WAR)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        if self._summary_waits > 0:
            self._summary_waits -= seconds

    @property
    def is_still(self) -> bool:
        return self.renderer.is_still and self.effects.is_still and not self._summary_waits

    def draw_field(self, canvas: Picture, blend: float) -> None:
        if self.camera.field.contains(FIELD):
            draw_border(canvas, FIELD)
        else:  # a program has made the field another size
            canvas.blit(pictures.backdrop(*FIELD))
        with canvas.clipped(FIELD):
            self._draw_war(canvas, self.camera)
            self.effects.draw(canvas)

    def draw_scenery(self, canvas: Picture, blend: float) -> None:
        """Draw a close view of the front, from edge to edge."""
        whole = canvas.rect()
        side = whole.width // self.state.width + 1
        corner = (0, whole.centery - self.state.height * side // 2)
        self.renderer.draw(canvas, whole, corner, side)

    def draw_hud(self, canvas: Picture) -> None:
        if self._summary_waits <= 0:
            self._summary_waits = 0
            self._summary_looks = (self.state.step, self.state.scores, self._chart)
        if self.shows_summary:
            self._summary.draw(canvas, self._summary_looks, self._draw_summary)
        self._draw_scroll_bars(canvas)
        if self.state.is_decided and not self.state.over:
            headline = self.headline(True) if self.leader else "All wall"
            centre, colour = (FIELD.centerx, FIELD.top + 88), self.winning_colour or CYAN
            draw_banner(canvas, centre, headline, "Paint an enemy, or start again.", colour)

    @property
    def spotlight(self) -> Rect:
        return Rect(FIELD.left + 48, FIELD.top + 90, 504, 420)

    def verdict(self) -> tuple[str, str]:
        line = f"The cells held after {self.state.step:,.0f} steps:"
        return self.headline(self.state.is_decided), line

    def _draw_war(self, canvas: Picture, camera: Camera) -> None:
        drawn = [(each, spot) for each in self.state.commanders for spot in self._places_of(each)]
        auras = [(*spot, each.radius, AURA) for each, spot in drawn]
        self.renderer.draw(canvas, camera.window, camera.field.topleft, camera.side, auras)
        for each, spot in drawn:
            place, reach = camera.to_canvas(*spot), each.radius * camera.side
            pictures.draw_reach(canvas, each.army, place, reach)
            art.stamp(canvas, pictures.commander(each.army, BADGE), place)

    def _places_of(self, commander: Commander) -> list[Point]:
        """Return where to draw a commander. If the field wraps, it may reach in from afar too."""

        def along(place: float, length: int) -> list[float]:
            copies = (place, place - length, place + length) if self.state.wrap else (place,)
            return [each for each in copies if abs(each - length / 2) < length / 2 + reach]

        reach = commander.radius + 1
        xs, ys = along(commander.x, self.state.width), along(commander.y, self.state.height)
        return [(x, y) for x in xs for y in ys]

    def _draw_summary(self, canvas: Picture) -> None:
        art.panel(canvas, SUMMARY)
        inside, shares = SUMMARY.inflate(-40, 0), self.state.shares
        upper, lower = inside.top + 24, inside.top + 56
        sides = ((inside.left, "midleft"), (inside.right, "midright"))
        for army, share, (x, anchor) in zip(ARMIES, shares, sides, strict=True):
            art.stamp(canvas, pictures.soldier(army, 16, COLOURS[army]), (x + army * 8, upper))
            name = text.render(NAMES[army], SMALL, COLOURS[army], bold=True)
            canvas.blit(name, name.rect(**{anchor: (x + army * 24, upper)}))
            figure = text.render(f"{share:.1%}", LARGE, HIGHLIGHTS[army], bold=True)
            canvas.blit(figure, figure.rect(**{anchor: (x, lower)}))
        counts = (("Step", self.state.step, -76), ("Changed sides", self._cells_taken, 66))
        for label, count, across in counts:
            x = inside.centerx + across
            text.write(canvas, label, SMALL, DIM, center=(x, upper))
            text.write(canvas, f"{count:,.0f}", LARGE, bold=True, room=140, center=(x, lower))
        self._chart.draw(canvas, PLOT, shares[0] if any(shares) else 0.5)

    def _draw_scroll_bars(self, canvas: Picture) -> None:
        """Draw bars in the frame, to show which part of a zoomed field this is."""
        field = self.camera.field
        across, down = FIELD.width / field.width, FIELD.height / field.height
        left, top = (FIELD.left - field.left) * across, (FIELD.top - field.top) * down
        if across < 1:
            canvas.fill(TEXT, Rect(FIELD.left + left, FIELD.bottom + 2, FIELD.width * across, 3))
        if down < 1:
            canvas.fill(TEXT, Rect(FIELD.right + 2, FIELD.top + top, 3, FIELD.height * down))
