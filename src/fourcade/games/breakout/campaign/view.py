"""The campaign on screen: the way from level to level, and from world to world."""

from collections.abc import Iterable, Sequence
from functools import partial

from fourcade.cabinet.look.theme import AMBER, CYAN, GREEN, MAGENTA, WHITE
from fourcade.core.controls import Controls, Point
from fourcade.core.rules import Event
from fourcade.drawing.picture import Picture
from fourcade.games.breakout.campaign import sounds
from fourcade.games.breakout.campaign.balls import fly_among, obstacles
from fourcade.games.breakout.campaign.cards import Card, Ending, TallyCard
from fourcade.games.breakout.campaign.events import Tallied
from fourcade.games.breakout.campaign.interlude import SLOW, Interlude, last_target
from fourcade.games.breakout.campaign.level_view import LevelView
from fourcade.games.breakout.campaign.state import CampaignState
from fourcade.games.breakout.campaign.worlds import WORLDS, backdrop, draw_motes
from fourcade.games.breakout.classic.aim_guide import most_urgent, path_of
from fourcade.games.breakout.classic.pictures import FIELD, on_canvas
from fourcade.games.breakout.classic.rules import LevelCleared
from fourcade.games.breakout.classic.sounds import CLEARED, MUSIC
from fourcade.games.breakout.classic.sprites import Wall

WORLD_FADE = 0.7  # seconds


class CampaignView(LevelView):
    """In an interlude, `state` is that of the level which has ended, and not the game's own."""

    finale = 2.0

    def __init__(self, state: CampaignState) -> None:
        super().__init__(state)
        self._game_state = state
        self._interlude: Interlude | None = None
        self._world, self._seconds = state.world, 0.0
        self._old_scene: Picture | None = None  # the last world's, while it fades
        self._old_scene_shown = 0.0
        self._choose_music()

    def new_wall(self) -> Wall:
        return Wall(self.picture_of, partial(backdrop, self.state.world))

    def react(self, events: Sequence[Event]) -> None:
        if self._interlude:  # a replay does not stop for it, and nor does an edit
            self._end_interlude()
        super().react(events)
        if not self._interlude:
            self._slow_for_last_hit()

    def on_event(self, event: Event) -> None:
        if isinstance(event, Tallied):
            self._begin_interlude(event)
        elif not isinstance(event, LevelCleared):
            super().on_event(event)

    def follow_state(self) -> None:
        if self.state.world != self._world:
            self._old_scene, self._old_scene_shown = self.wall.picture(), 1
            self._world, self.wall = self.state.world, self.new_wall()
        super().follow_state()
        self._choose_music()

    def while_stopped(self, people: Iterable[Controls]) -> None:
        if self._interlude:
            self._interlude.on_controls(people)

    def animate(self, seconds: float) -> None:
        interlude, rng = self._interlude, self.effects.rng
        is_slow = interlude.is_slow if interlude else self.time_scale < 1
        super().animate(seconds * (2 * SLOW if is_slow else 1))
        self._seconds += seconds
        self._old_scene_shown -= seconds / WORLD_FADE
        if self._old_scene_shown <= 0:
            self._old_scene = None
        if interlude:
            self._animate_interlude(interlude, seconds)
        is_tallying = interlude and isinstance(interlude.card, TallyCard)
        if self._game_state.won and not is_tallying and rng.random() < 3 * seconds:
            firework = (rng.uniform(FIELD.left + 80, FIELD.right - 80), rng.uniform(60, 400))
            self.effects.sparks(firework, rng.choice((AMBER, CYAN, GREEN, MAGENTA)), 36, 420, 4)

    def draw_pieces(self, canvas: Picture, blend: float) -> None:
        if self._old_scene:
            canvas.blit(self._old_scene, alpha=self._old_scene_shown)
        if self._world and not self.effects.reduced_motion:
            draw_motes(canvas, WORLDS[self._world], self._seconds)
        super().draw_pieces(canvas, blend)
        if self._interlude and self._interlude.card:
            self._interlude.card.draw(canvas)

    def paths_ahead(self) -> list[list[Point]]:
        """One ball for each paddle, since more would be a tangle."""
        state = self.state
        fly = partial(fly_among, state, obstacles(state))
        balls = [] if self._interlude else most_urgent(state.balls, len(state.paddles))
        return [path_of(ball, fly) for ball in balls]

    def verdict(self) -> tuple[str, str]:
        state = self._game_state
        if state.won:
            return "You did it!", f"The last wall is down: {state.score:,} points."
        return "Game over", f"Level {state.level}, with {state.score:,} points."

    def _choose_music(self) -> None:
        is_fighting = self.state.boss and self.state.boss.health > 0
        world = WORLDS.get(self.state.world)
        self.music = sounds.BOSS if is_fighting else world.tune if world else MUSIC

    def _slow_for_last_hit(self) -> None:
        target = last_target(self.state)
        if target and self.time_scale == 1:
            self.effects.ring(on_canvas(target.x, target.y), WHITE, 90)
            self.sounds.append(sounds.SLOWING)
        self.time_scale = SLOW if target else 1

    def _begin_interlude(self, tally: Tallied) -> None:
        self.state, self.time_scale = tally.state, 0
        colour = WORLDS[self._world].colour if self._world else AMBER
        cards: list[Card] = [TallyCard(tally, colour, self.effects, self.sounds)]
        if tally.bosses:
            cards.append(Ending(tally.bosses, tally.state.score, self.effects, self.sounds))
        self._interlude = Interlude(tally.state, cards)
        self.sounds.append(sounds.BOSS_BEATEN if tally.state.boss else CLEARED)
        for ball in tally.state.balls[:2]:
            self.effects.ring(on_canvas(ball.x, ball.y), colour, 150)
            self.effects.sparks(on_canvas(ball.x, ball.y), colour, 16, speed=700, size=4)

    def _animate_interlude(self, interlude: Interlude, seconds: float) -> None:
        interlude.animate(seconds)
        self.follow_state()
        self.remember()
        if isinstance(interlude.card, Ending):
            self.music, self.finale = sounds.MEADOW, 0
        if interlude.is_over:
            self._end_interlude()

    def _end_interlude(self) -> None:
        """Catch up with the game, and announce what comes next."""
        state, old_world = self._game_state, self._world
        self.state, self.time_scale, self._interlude = state, 1, None
        self.follow_state()
        if state.won:
            self.celebrate("Victory!", sounds.VICTORY)
        elif state.boss:
            self.celebrate("Boss fight!", sounds.BOSS_ARRIVES)
        elif state.world not in ("", old_world):
            self.celebrate(WORLDS[state.world].title, sounds.VICTORY)
        else:
            self.celebrate(f"Level {state.level}", sounds.UNLOCKED)
