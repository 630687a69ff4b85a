"""A mission on screen: the expedition's field, with the mission's own scenery and goals."""

import math
from collections.abc import Sequence

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.theme import AMBER, BODY, DIM, HEADING, MAGENTA, SMALL, TEXT, Colour
from fourcade.cabinet.mission_panel import MissionView, Prompt, draw_goals
from fourcade.core.controls import Point
from fourcade.core.rules import Event
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.mining.classic.pictures import COLOURS
from fourcade.games.mining.classic.view import LAST_SECONDS, format_clock
from fourcade.games.mining.expedition import hud, sounds
from fourcade.games.mining.expedition.background import FIELD, Sector, drawn_at, on_canvas
from fourcade.games.mining.expedition.field import SECOND
from fourcade.games.mining.expedition.ship_sprite import draw_arrow
from fourcade.games.mining.expedition.view import ExpeditionView
from fourcade.games.mining.expedition.warm_up import warm_caches
from fourcade.games.mining.missions import pictures, prompts, scenery
from fourcade.games.mining.missions.rules import scenario_of
from fourcade.games.mining.missions.state import MissionEnded, MissionState, PassedRing
from fourcade.games.mining.missions.summary import why_it_ended

GOALS = Rect(10, 6, 866, 60)
GAUGES = Rect(GOALS.right + 6, 6, 388, 60)
CLOCK_X = GAUGES.left + 48
FUEL, HEALTH, CARGO = Rect(982, 6, 96, 60), Rect(1088, 6, 66, 60), Rect(1164, 6, 94, 60)


class MissionsView(ExpeditionView, MissionView):
    state: MissionState
    finale = 2.0

    def __init__(self, state: MissionState) -> None:
        super().__init__(state)
        self._scenario = scenario_of(state)
        self.mission = self._scenario.mission
        self._gauges = CachedRegion(GAUGES)
        self._is_prompt_low = True

    @property
    def sky(self) -> Sector:
        return pictures.SKIES[self.state.level - 1]

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        for event in events:
            match event:
                case PassedRing(ring):
                    self.effects.ring(on_canvas(ring.x, ring.y), AMBER, 90)
                    self.effects.sparks(on_canvas(ring.x, ring.y), AMBER, 14, speed=300)
                    self.sounds.append(sounds.BANKED[self.state.done % 2])
                case MissionEnded():
                    self.sounds.append(sounds.MATCH_OVER if self.state.stars else sounds.NO_FUEL)
        if abs(self.state.ship.y) > 170:  # the prompt keeps out of the ship's way
            self._is_prompt_low = self.state.ship.y > 0

    def draw_things(self, canvas: Picture, lag: float) -> None:
        state = self.state
        seconds = 0 if self.effects.reduced_motion else state.ticks / SECOND
        scenery.draw_under(canvas, state, lag, seconds)
        super().draw_things(canvas, lag)
        scenery.draw_over(canvas, state, lag, seconds)
        if not state.over and (goal := prompts.arrow_goal(state)):
            way = state.ship.heading + state.ship.angle_to(goal)
            draw_arrow(canvas, 0, drawn_at(state.ship, lag), way)

    def draw_hud(self, canvas: Picture) -> None:
        state, ship = self.state, self.state.ship
        warm_caches()
        progress = self._scenario.progress.format(min(state.done, state.target), state.target)
        draw_goals(canvas, GOALS, self.mission, state.level, progress, state.goals)
        figures = (state.ticks // SECOND, math.ceil(ship.fuel), ship.health, ship.cargo)
        self._gauges.draw(canvas, figures, self._draw_gauges)
        if state.over:
            headline = art.headline(self.verdict()[0], HEADING + 16, self.winning_colour or MAGENTA)
            x, y = on_canvas(0, -150 if ship.y > 60 else 210)  # away from how it ended
            art.stamp(canvas, headline, (x, y))
            why = text.outlined(self.verdict()[1], BODY, TEXT)
            art.stamp(canvas, why, (x, y + 60))

    def prompt(self) -> Prompt | None:
        return prompts.prompt_for(self.state)

    @property
    def prompt_centre(self) -> Point:
        return FIELD.centerx, FIELD.bottom - 42 if self._is_prompt_low else FIELD.top + 42

    @property
    def winning_colour(self) -> Colour | None:
        return COLOURS[0] if self.state.stars else None

    def verdict(self) -> tuple[str, str]:
        headline = "Mission complete" if self.state.stars else "Mission failed"
        return headline, why_it_ended(self.state)

    def _draw_gauges(self, canvas: Picture) -> None:
        state = self.state
        art.panel(canvas, GAUGES)
        colour = MAGENTA if state.seconds_left <= LAST_SECONDS else TEXT
        clock, limit = (
            format_clock(seconds, "") for seconds in (state.ticks // SECOND, self._scenario.seconds)
        )
        text.write(canvas, clock, BODY + 4, colour, bold=True, center=(CLOCK_X, 24))
        text.write(canvas, f"of {limit}", SMALL, DIM, center=(CLOCK_X, 50))
        hud.draw_fuel(canvas, FUEL, state.ship)
        hud.draw_health(canvas, HEALTH, state.ship, COLOURS[0])
        hud.draw_cargo(canvas, CARGO, state.ship)
