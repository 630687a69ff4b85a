"""A battle on screen: the readouts round the field, and what is announced over it."""

from collections.abc import Sequence
from functools import partial

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.caching import CachedRegion
from fourcade.cabinet.look.theme import CYAN, SMALL, TEXT
from fourcade.core.rules import Event
from fourcade.drawing.picture import Picture
from fourcade.games.armies.battle import hud, sounds
from fourcade.games.armies.battle.commanders_view import CommandersView
from fourcade.games.armies.battle.hud import FIELD, LAST_SECONDS, seconds_left
from fourcade.games.armies.battle.prompt import FAR_STEPS, Prompt
from fourcade.games.armies.battle.state import RADIUS, WINNING_SHARE, State
from fourcade.games.armies.battle.summary import STEPS_A_SECOND
from fourcade.games.armies.field_view import draw_banner
from fourcade.games.armies.pictures import HIGHLIGHTS, NAMES
from fourcade.games.armies.sounds import CONQUEST
from fourcade.games.armies.state import ARMIES, Fought

OPENING_STEPS = 90  # for which people are told the map and the aim
READOUT_STEPS, CALM_READOUT_STEPS = 4, 16  # between redrawings. Reduced motion has the second
WARNING_SHARE, ALL_CLEAR_SHARE = 0.72, 0.66


class BattleView(CommandersView[State]):
    names_its_seats = True

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.prompts = [Prompt(state, player) for player in range(len(ARMIES))]
        self._has_warned = max(state.shares) >= WARNING_SHARE
        self._balance, self._cards = CachedRegion(hud.TOP), CachedRegion(*hud.SIDES)
        # These take turns to be redrawn, a frame after each step, so no frame has it all to do.
        self._step_shown = self._step_due = state.step

    def remember(self) -> None:
        super().remember()
        self._seconds_before = seconds_left(self.state)

    def react(self, events: Sequence[Event]) -> None:
        super().react(events)
        if any(isinstance(event, Fought) for event in events):
            self._announce()

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._step_shown, self._step_due = self._step_due, self.state.step

    def draw_hud(self, canvas: Picture) -> None:
        state = self.state
        step, is_over = self._step_shown, state.over
        gap = CALM_READOUT_STEPS if self.effects.reduced_motion else READOUT_STEPS
        self._balance.draw(canvas, (step // gap, is_over), partial(hud.draw_balance, state=state))
        self._cards.draw(canvas, ((step + gap // 2) // gap, is_over), self._draw_cards)
        if is_over:
            colour = self.winning_colour or CYAN
            draw_banner(canvas, FIELD.center, self.headline(True), self._outcome(), colour)
        elif state.step < OPENING_STEPS and self._human_armies():
            aim = f"Stand where the armies meet, to push. Take {WINNING_SHARE:.0%} of the ground."
            draw_banner(canvas, (FIELD.centerx, FIELD.top + 92), state.map.title(), aim, CYAN)
        if state.step < FAR_STEPS and self._human_armies():  # until a prompt needs the room
            for player in range(len(ARMIES)):
                x, y = self.place(player)
                name = text.outlined(self.seat_label(player), SMALL + 2, TEXT)
                art.stamp(canvas, name, (x, y + RADIUS * self.cell + 20))

    def verdict(self) -> tuple[str, str]:
        return self.headline(self.state.over), f"{self._outcome()} Each cell scores 1."

    def _draw_cards(self, canvas: Picture) -> None:
        for player in range(len(ARMIES)):
            hud.draw_side(canvas, self.state, player, self.seat_label(player))

    def _outcome(self) -> str:
        state = self.state
        if max(state.shares) >= WINNING_SHARE:
            return f"A conquest, in {hud.clock(int(state.step // STEPS_A_SECOND))}."
        return "Time is up." if state.over else "The battle was called off."

    def _human_armies(self) -> list[int]:
        return [army for seat, army in enumerate(ARMIES) if seat not in self.house_seats]

    def _announce(self) -> None:
        state, leader = self.state, self.leader
        lead = max(state.shares)
        if state.over:
            people = self._human_armies()
            self.sounds.append(sounds.DEFEAT if people and leader not in people else CONQUEST)
        elif leader and lead >= WARNING_SHARE and not self._has_warned:
            self._has_warned = True
            place = (FIELD.centerx, FIELD.top + 90)
            self.effects.words(place, f"{NAMES[leader]} is close!", HIGHLIGHTS[leader], 48)
            self.sounds.append(sounds.WARNING)
        elif seconds_left(state) < self._seconds_before <= LAST_SECONDS + 1:
            self.sounds.append(sounds.COUNTDOWN)
        if lead < ALL_CLEAR_SHARE:
            self._has_warned = False
