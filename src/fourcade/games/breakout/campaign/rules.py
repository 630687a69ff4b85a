"""The rules of the campaign. The modules beside this one hold the parts of a tick."""

from collections.abc import Sequence

from msgspec.structs import replace

from fourcade.core.controls import Controls
from fourcade.core.numbers import ensure_plain
from fourcade.core.rng import Rng
from fourcade.core.rules import Award, Command, Earned, Event, Reached, Rules
from fourcade.games.breakout.campaign import balls, bosses, bricks, drops, lightning, paddle
from fourcade.games.breakout.campaign.events import LevelRestarted
from fourcade.games.breakout.campaign.levels.model import LevelSet
from fourcade.games.breakout.campaign.state import (
    CampaignBall,
    CampaignState,
    DifficultyName,
    LevelRecord,
)
from fourcade.games.breakout.campaign.tally import tally
from fourcade.games.breakout.classic.rules import Launched, LevelCleared, remove_lost_balls
from fourcade.games.breakout.classic.state import WIDTH, Paddle


class ReloadLevels(Command, frozen=True):
    """Play on with a new version of the level set. The level in play restarts if it changed."""

    levels: LevelSet


class Campaign(Rules[CampaignState]):
    state_type = CampaignState
    commands = (ReloadLevels,)

    levels: LevelSet
    level: int  # the one to start at, which has something to break
    difficulty: DifficultyName = "normal"

    @property
    def variant(self) -> str:
        return self.levels.name if self.levels.source else ""

    @property
    def is_from_start(self) -> bool:
        return self.level == self.levels.next_playable(1)

    @property
    def why_unranked(self) -> str:
        return "" if self.is_from_start else "Only a game from the first level enters the table."

    def as_options(self, seed: int) -> dict[str, object]:
        return {"levels": self.levels.source or None}

    def new_state(self) -> CampaignState:
        return CampaignState({}, difficulty=self.difficulty)

    def start(self, rng: Rng) -> CampaignState:
        state = self.new_state()
        state.lives = state.settings.lives
        self.begin_level(state, self.level, rng)
        return state

    def step(self, state: CampaignState, controls: Sequence[Controls], rng: Rng) -> list[Event]:
        ensure_plain(state, (state.paddles, state.balls, state.drops, state.score, state.lives))
        events = move_paddles(state, controls) + move_balls(state, controls, rng)
        if state.shots:
            events += paddle.move_shots(state, rng)
        if state.fuses or state.wounds:
            events += bricks.burn_fuses(state, rng) + bricks.heal(state)
        if state.effects:
            events += drops.tick_effects(state)
        if state.drops:
            events += drops.move_drops(state, rng)

        if state.is_cleared:
            return events + self.next_level(state, rng)
        events += remove_lost_balls(state)
        if not state.balls:
            lose_life(state)
        elif state.is_ball_in_play:
            state.record.ticks += 1
            lightning.drop_if_stuck(state)
        return events + bosses.update(state, state.boss) if state.boss else events

    def apply(self, state: CampaignState, command: Command, rng: Rng) -> list[Event]:
        assert isinstance(command, ReloadLevels)
        old, new = self.levels.levels, command.levels
        playable = [number for number, level in enumerate(new.levels, 1) if level.is_playable]
        if not playable:
            return []
        self.level = new.next_playable(1 if self.is_from_start else self.level) or playable[0]
        self.levels, state.last_level = new, len(new.levels)
        number = new.next_playable(state.level) or playable[-1]
        if number == state.level and new.levels[number - 1] in old[number - 1 : number]:
            return []
        self.begin_level(state, number, rng)
        return [LevelRestarted()]

    def begin_level(self, state: CampaignState, number: int, rng: Rng) -> None:
        level = self.levels.levels[number - 1]
        state.level, state.last_level = number, len(self.levels.levels)
        state.title, state.author, state.gravity = level.title, level.author, level.gravity
        state.world, state.par, state.record = level.world, level.par, LevelRecord()
        state.boss = bosses.new_boss(level) if level.boss else None
        bricks.build_wall(state, level, rng)
        begin_life(state)

    def next_level(self, state: CampaignState, rng: Rng) -> list[Event]:
        number = self.levels.next_playable(state.level + 1)
        tallied = tally(state, self.levels)
        events: list[Event] = [tallied, LevelCleared()]
        if tallied.medal:
            events.append(Earned(Award(state.level, tallied.medal)))
        if number:
            self.begin_level(state, number, rng)
            return [*events, Reached(number)]
        begin_life(state)
        state.won = True
        return events

    def retry(self, state: CampaignState) -> "Campaign | None":
        again = replace(self, level=state.level)
        return None if state.won or again.is_from_start else again


class Coop(Campaign):
    """The campaign for two, side by side. They share their lives and their effects."""

    def new_state(self) -> CampaignState:
        state = super().new_state()
        state.paddle.x, state.partner = WIDTH / 4, Paddle(x=WIDTH * 3 / 4)
        return state


def move_paddles(state: CampaignState, controls: Sequence[Controls]) -> list[Event]:
    events: list[Event] = []
    for seat, player in enumerate(controls):
        events += paddle.move(state, seat, player)
    if "gun" in state.effects:
        events += paddle.fire(state, any(player.a for player in controls))
    return events


def move_balls(state: CampaignState, controls: Sequence[Controls], rng: Rng) -> list[Event]:
    events: list[Event] = []
    for ball in state.balls:
        if not ball.is_riding:
            events += balls.move_ball(state, ball, rng)
        else:
            balls.carry(state, ball)
            if controls[ball.seat].a:
                balls.launch(state, ball, rng)
                events.append(Launched())
    return events


def lose_life(state: CampaignState) -> None:
    state.lives -= 1
    state.record.lives_lost += 1
    begin_life(state)
    if state.over:
        state.balls = []


def begin_life(state: CampaignState) -> None:
    """Reset the effects, the paddles and the balls: nothing carries over to a life or a level."""
    state.effects, state.drops, state.shots = {}, [], []
    state.streak, state.pace = 0, state.settings.first_speed
    paddle.reset(state)
    state.balls = [CampaignBall(0.0, 0.0, seat=seat) for seat in range(len(state.paddles))]
    for ball in state.balls:
        balls.carry(state, ball)
