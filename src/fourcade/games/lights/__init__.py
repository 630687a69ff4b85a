"""Lights Out: turn every light off."""

from functools import partial

from fourcade.core.catalog import Entry, Mode, Move

MOVE = Move("Move", ("up", "left", "down", "right"), mouse="Point")
PRESS = Move("Press", ("a",), mouse="Left click")
FLIP_ROW = Move("Flip row", ("a",), mouse="Left click")
FLIP_COLUMN = Move("Flip column", ("b",), mouse="Right click")
TOOLS = "Beside the board are undo, redo, restart, a hint and the solution."
PANEL = "fourcade.games.lights.classic.panel:Toolbox"
# The boards of the daily challenges, which each row below varies.
BOARD = {"height": (4, 5), "wrap": (False,), "difficulty": ("normal",), "shapes": ("cross",)}

LightsMode = partial(Mode, moves=(MOVE, PRESS), panel=PANEL, tick_rate=None, pointer_clicks=True)

ENTRY = Entry(
    name="lights",
    title="Lights Out",
    tagline="Flip the lights until the board goes dark.",
    colour="amber",
    commands="fourcade.games.lights.cli",
    house_scores="fourcade.games.lights.house_scores:SCORES",
    demo_mode=("campaign", {"level": 54}),
    dailies=(
        ("cross", BOARD | {"width": (5, 6, 7)}),
        ("cross", BOARD | {"width": (4, 5, 6), "wrap": (True,)}),
        ("cross", BOARD | {"width": (4, 5), "difficulty": ("hard",)}),
        ("cross", BOARD | {"width": (4, 5), "shapes": ("random",)}),
    ),
    modes=(
        LightsMode(
            name="classic",
            title="Classic",
            line="Flip whole rows and columns.",
            how_to_play=(
                "Turn every light off. There is no clock.",
                "A flip swaps all the lights in the cursor's row, or in its column.",
                "Par is the fewest flips that solve the board. Match it to score 100.",
                TOOLS,
            ),
            moves=(MOVE, FLIP_ROW, FLIP_COLUMN),
            rules="fourcade.games.lights.classic.rules:Classic",
            options="fourcade.games.lights.options:ClassicOptions",
            view="fourcade.games.lights.classic.view:ClassicView",
            bot="fourcade.games.lights.classic.bot",
            summary="fourcade.games.lights.classic.summary",
            retired_fields=("pattern", "wrap", "matrix", "level", "memo"),
            chooser="fourcade.games.lights.chooser:given_board",
        ),
        LightsMode(
            name="cross",
            title="Cross",
            line="A press flips a cross of lamps.",
            how_to_play=(
                "Turn every light off. A press flips a lamp and its outlined neighbours.",
                "Order never matters, and pressing a lamp twice undoes it.",
                "Match par to score 100. A game with help stays off the score table.",
                TOOLS,
            ),
            rules="fourcade.games.lights.cross.rules:Cross",
            options="fourcade.games.lights.options:CrossOptions",
            view="fourcade.games.lights.cross.view:CrossView",
            bot="fourcade.games.lights.cross.bot",
            summary="fourcade.games.lights.cross.summary",
            chooser="fourcade.games.lights.chooser:cross",
            file_option="board",
        ),
        LightsMode(
            name="campaign",
            title="Campaign",
            line="New? Start here. Sixty puzzles.",
            how_to_play=(
                "Put out each puzzle to open the next. The map shows how far you have come.",
                "Later boards wrap round their edges, or flip diagonals.",
                "Match par for three stars. A hint leaves two at most, and the solution one.",
                TOOLS,
            ),
            rules="fourcade.games.lights.campaign.rules:Campaign",
            options="fourcade.games.lights.options:CampaignOptions",
            view="fourcade.games.lights.campaign.view:CampaignView",
            bot="fourcade.games.lights.cross.bot",
            summary="fourcade.games.lights.cross.summary",
            chooser="fourcade.games.lights.chooser:campaign",
            scored=False,
        ),
        LightsMode(
            name="marathon",
            title="Marathon",
            line="Boards grow. Make your moves last.",
            how_to_play=(
                "Turn off all the lights on 26 boards, before your moves run out.",
                "Each press spends a move. Each board adds some, and those left carry over.",
                "A board scores 50 times its par, and 10 for each move that you have left.",
                "Undo is free, but gives no move back. A hint costs 2 moves.",
            ),
            rules="fourcade.games.lights.marathon.rules:Marathon",
            view="fourcade.games.lights.marathon.view:MarathonView",
            panel="fourcade.games.lights.marathon.panel:MarathonToolbox",
            bot="fourcade.games.lights.marathon.bot",
            summary="fourcade.games.lights.marathon.summary",
        ),
        LightsMode(
            name="tutor",
            title="Tutor",
            line="Learn a way that always works.",
            how_to_play=(
                "Chase: going down from the top row, press the lamp under each lit one.",
                "Read the bottom row's first three lights. They say what to press on top.",
                "Chase again, and the board is dark.",
                "The tutor marks each press and says why. Press elsewhere, and it adapts.",
            ),
            rules="fourcade.games.lights.tutor.rules:Tutor",
            options="fourcade.games.lights.options:TutorOptions",
            view="fourcade.games.lights.tutor.view:TutorView",
            bot="fourcade.games.lights.tutor.bot",
            summary="fourcade.games.lights.tutor.summary",
            chooser="fourcade.games.lights.chooser:given_board",
            scored=False,
        ),
    ),
)
