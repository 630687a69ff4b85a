"""Breakout: knock down the wall with a ball and a paddle."""

from fourcade.core.catalog import Entry, Mode, Move

ENTRY = Entry(
    name="breakout",
    title="Breakout",
    tagline="Keep the ball up and bring the wall down.",
    colour="magenta",
    modes=(
        Mode(
            name="classic",
            title="Classic",
            line="Three lives, and walls that never run out.",
            how_to_play=(
                "Bounce the ball off your paddle and break every brick.",
                "Aim with the paddle: the middle sends it up, the ends send it wide.",
                "A brick with dots takes one hit for each dot, and is worth more.",
                "The ball speeds up as you play. Drop it three times and the game is over.",
            ),
            moves=(
                Move("Move", ("left", "right"), mouse="Point"),
                Move("Launch", ("a",), mouse="Left click"),
            ),
            rules="fourcade.games.breakout.rules:Classic",
            view="fourcade.games.breakout.view:BreakoutView",
            bot="fourcade.games.breakout.bot:move",
            tick_rate=60,
            ticks_a_decision=2,
            pointer_clicks=True,
            warm_up=900,
        ),
    ),
)
