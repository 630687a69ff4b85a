"""A mission on screen: the battle's field and commanders, with its terrain, sites and goals."""

import math
from collections.abc import Sequence

from fourcade.cabinet.look import art, readouts, text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.theme import (
    AMBER,
    BLACK,
    BODY,
    CYAN,
    GREEN,
    LARGE,
    MAGENTA,
    TEXT,
    WHITE,
    Colour,
    mix,
)
from fourcade.cabinet.mission_panel import MissionView, Prompt, draw_goals
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Blend, Picture
from fourcade.games.armies import sounds as lab_sounds
from fourcade.games.armies.battle import hud, sounds
from fourcade.games.armies.battle.commanders_view import CommandersView
from fourcade.games.armies.battle.maps import BLOCK
from fourcade.games.armies.engine.field import BLUE, ORANGE
from fourcade.games.armies.field_view import draw_banner
from fourcade.games.armies.missions import pictures, summary
from fourcade.games.armies.missions.goals import STEPS_A_SECOND
from fourcade.games.armies.missions.levels import MISSIONS, Mission
from fourcade.games.armies.missions.maps import ROAD, cells_along
from fourcade.games.armies.missions.rules import (
    REACHES,
    Captured,
    Drummed,
    LostSack,
    Struck,
    Surrendered,
)
from fourcade.games.armies.missions.state import State
from fourcade.games.armies.missions.teaching import advice
from fourcade.games.armies.missions.terrain import tiles_of
from fourcade.games.armies.pictures import HIGHLIGHTS, draw_reach

GOALS = Rect(12, 24, 1256, 60)
TIME, LEFT, GROUND = readouts.stack(3, hud.CARDS[1].left, hud.CARDS[1].top, hud.CARDS[1].width)
WARNING_SECONDS = 4  # for which a strike is shown before it comes
LANTERN = 2.4  # how far it lights, as a multiple of the commander's radius
ROAD_MARKS = [*cells_along(ROAD)][::3]


class MissionsView(CommandersView[State], MissionView):
    field = Rect(*hud.FIELD.topleft, 960, 520)
    cell = 8
    mission: Mission

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.mission = MISSIONS[state.level - 1]
        self._readouts = CachedRegion(GOALS, *hud.SIDES)
        self._advice = advice(state)

    @property
    def winner(self) -> int | None:
        return BLUE if self.state.stars else None

    @property
    def seconds_left(self) -> int:
        return max(self.mission.seconds - self.state.step // STEPS_A_SECOND, 0)

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        for event in events:
            self._show(event)
        state = self.state
        if state.over:
            self.sounds.append(lab_sounds.CONQUEST if state.stars else sounds.DEFEAT)
        elif state.step % STEPS_A_SECOND == 0 and self.seconds_left <= hud.LAST_SECONDS:
            self.sounds.append(sounds.COUNTDOWN)
        if state.step % (STEPS_A_SECOND // 2) == 0:  # no oftener, so that there is time to read it
            self._advice = advice(state)

    def prompt(self) -> Prompt | None:
        return self._advice

    @property
    def prompt_centre(self) -> Point:
        return self.field.centerx, self.field.bottom + 4

    def draw_cells(self, canvas: Picture, window: Rect, cell: int, blend: float) -> None:
        super().draw_cells(canvas, window, cell, blend)
        canvas.blit_all(tiles_of(self.mission.drawing, BLOCK * cell, *window.topleft))

        def at(place: Point) -> Point:
            return window.left + (place[0] + 0.5) * cell, window.top + (place[1] + 0.5) * cell

        state = self.state
        if self.mission.is_night and not state.over:
            reach = round(round(self._radii[0]) * LANTERN * cell)
            _draw_night(canvas, window, at(self._places(blend)[0]), reach)
        if state.wagon:
            for mark in ROAD_MARKS:
                art.stamp(canvas, pictures.road_mark(), at(mark))
            art.stamp(canvas, pictures.site("keep", BLUE), at(ROAD[-1]))
            art.stamp(canvas, pictures.wagon(), at(state.wagon.place))
        for site in state.sites:
            if site.kind in REACHES:
                draw_reach(canvas, site.army, at(site.place), REACHES[site.kind] * cell)
            alpha = 0.25 if site.wait else 1
            art.stamp(canvas, pictures.site(site.kind, site.army), at(site.place), alpha)
        for strike in state.strikes:
            seconds = math.ceil((strike.step - state.step + 1) / STEPS_A_SECOND)
            if seconds <= WARNING_SECONDS and not state.over:
                art.stamp(canvas, pictures.target(), at(strike.place))
                art.stamp(canvas, text.outlined(str(seconds), BODY, WHITE), at(strike.place))

    def draw_hud(self, canvas: Picture) -> None:
        state = self.state
        self._readouts.draw(canvas, (state.step // 3, state.over), self._draw_readouts)
        if state.over:
            colour = CYAN if state.stars else MAGENTA
            draw_banner(canvas, self.field.center, *self.verdict(), colour)

    def verdict(self) -> tuple[str, str]:
        headline = "Mission complete" if self.state.stars else "Mission failed"
        return headline, summary.why_it_ended(self.state)

    def _draw_readouts(self, canvas: Picture) -> None:
        state = self.state
        progress = self.mission.tests[0].progress(state)
        draw_goals(canvas, GOALS, self.mission, state.level, progress, state.goals)
        hud.draw_side(canvas, state, 0, self.seat_label(0))
        colour = MAGENTA if self.seconds_left <= hud.LAST_SECONDS else TEXT
        readouts.words(canvas, TIME, "Seconds", str(state.step // STEPS_A_SECOND))
        readouts.words(canvas, LEFT, "Time left", hud.clock(self.seconds_left), colour)
        readouts.words(canvas, GROUND, "Ground", f"{state.percent}%", HIGHLIGHTS[BLUE])

    def _show(self, event: Event) -> None:
        match event:
            case Captured(site) if site.army == BLUE:
                self._announce(site.place, f"{site.kind.title()} taken!", HIGHLIGHTS[BLUE])
                self.sounds.append(lab_sounds.ADDED)
            case Captured(site):
                self._announce(site.place, f"{site.kind.title()} lost!", MAGENTA)
                self.sounds.append(sounds.WARNING)
            case Drummed(site):
                self._announce(site.place, "Rally ready!", GREEN)
            case Struck(strike):
                words = "Wall broken!" if self.mission.strikes_walls else "Raiders!"
                self._announce(strike.place, words, HIGHLIGHTS[ORANGE])
                self.sounds.append(lab_sounds.NEW_WAR)
            case LostSack(wagon):
                self._announce(wagon.place, "-1 sack", AMBER)
                self.sounds.append(lab_sounds.REMOVED)
            case Surrendered(cells, x, y) if cells > BLOCK**3:
                self._announce((x, y), f"Cut off! +{cells:,}", HIGHLIGHTS[BLUE])
                self.sounds.append(lab_sounds.ADDED)

    def _announce(self, place: Point, words: str, colour: Colour) -> None:
        x, y = self.on_canvas(*place)
        self.effects.ring((x, y), colour, 80)
        self.effects.sparks((x, y), colour, 0 if self.effects.reduced_motion else 18, 300, size=4)
        self.effects.words((x, y - 52), words, colour, LARGE)


def _draw_night(canvas: Picture, window: Rect, lantern: Point, radius: int) -> None:
    """Darken all of the window but the pool of light round the lantern."""
    lit = Rect(round(lantern[0]) - radius, round(lantern[1]) - radius, 2 * radius, 2 * radius)
    canvas.blit(pictures.lantern(radius), lit)
    wide, high = window.size
    above, below = Rect(window.left, lit.top - high, wide, high), window.move_to(top=lit.bottom)
    left = Rect(lit.left - wide, lit.top, wide, lit.height)
    for part in (above, below, left, left.move_to(left=lit.right)):
        canvas.fill(mix(WHITE, BLACK, pictures.DARKNESS), part.clip(window), Blend.MULTIPLY)
