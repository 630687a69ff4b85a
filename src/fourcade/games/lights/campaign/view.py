"""The campaign on screen: as `cross`, with the puzzle's number and its stars."""

from fourcade.cabinet.look import readouts
from fourcade.cabinet.look.stars import draw_stars
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.games.lights.campaign.levels import LEVELS, chapter_of
from fourcade.games.lights.campaign.looks import look_of
from fourcade.games.lights.campaign.rules import stars_for
from fourcade.games.lights.classic.look import Look
from fourcade.games.lights.cross.view import CrossView


class CampaignView(CrossView):
    def fit_board(self) -> None:
        super().fit_board()
        level = self.state.level
        self.heading[:2] = f"Puzzle {level} of {len(LEVELS)}", chapter_of(level).title

    def choose_look(self) -> Look:
        return look_of(self.state.level)

    def draw_goal(self, canvas: Picture, place: Rect) -> None:
        state = self.state
        middle = readouts.labelled(canvas, place, "Stars" if state.over else "Playing for")
        draw_stars(canvas, middle, stars_for(state, moves_to_come=0 if state.over else 1), 36)
