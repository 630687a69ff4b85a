"""The picture on the results screen: the final field and, in a game for two, a graph of it."""

from collections.abc import Sequence

from fourcade.cabinet.look import art, text
from fourcade.cabinet.look.theme import DIM, EDGE, GROUND, SIZE, SMALL, Colour
from fourcade.cabinet.stage import Stage
from fourcade.core.replay import Replay, read_snapshot
from fourcade.drawing.back_end import opaque
from fourcade.drawing.geometry import Rect
from fourcade.drawing.picture import Picture
from fourcade.drawing.sketch import Sketch

WIDTH, HEIGHT = 396, 330
FIELD = Rect(0, 0, WIDTH, 222)  # the whole screen's shape, where there is a graph under it
GRAPH = Rect(0, FIELD.bottom + 8, WIDTH, HEIGHT - FIELD.bottom - 8)
MOST_POINTS = 40

History = dict[int, list[int]]  # the scores, by position in the replay


def result_picture(stage: Stage, replay: Replay) -> Picture:
    picture, colours = opaque((WIDTH, HEIGHT)), stage.view.seat_colours
    picture.fill(GROUND)
    history = score_history(stage, replay) if stage.game.mode.is_for_two and colours else {}
    if len(history) < 2:
        picture.blit(stage.close_up(picture.size))
        return picture
    screen = opaque(SIZE)
    stage.view.draw_field(screen, stage.clock.blend)
    picture.blit(art.rounded(screen.scaled(FIELD.size)))
    _draw_graph(picture, history, colours)
    return picture


def score_history(stage: Stage, replay: Replay) -> History:
    """Read the scores from snapshots, evenly spread, with the first and the last among them."""
    segments = replay.segments
    chosen = [*segments[:: 1 + len(segments) // MOST_POINTS], segments[-1]]
    return {
        each.start: list(read_snapshot(each.snapshot.unpack(), stage.game.rules)[0].scores)
        for each in chosen
    }


def _draw_graph(picture: Picture, history: History, colours: Sequence[Colour]) -> None:
    art.panel(picture, GRAPH)
    text.write(picture, "Score", SMALL, DIM, midleft=(12, GRAPH.top + 22))
    plot = Rect(80, GRAPH.top + 14, GRAPH.width - 96, GRAPH.height - 28)
    picture.lines([plot.topleft, (plot.left, plot.bottom), (plot.right, plot.bottom)], EDGE, 2)
    first, last = min(history), max(history)
    top = max(max(map(max, history.values())), 1)
    sketch = Sketch(*plot.size, margin=10)
    for seat, colour in enumerate(colours):
        points = [
            (plot.width * (step - first) / (last - first), plot.height * (1 - scores[seat] / top))
            for step, scores in history.items()
        ]
        sketch.stroke(points, colour, 6, alpha=0.4, blur=3)
        sketch.stroke(points, colour, 2.5)
        x, y = points[-1]
        if seat:  # a diamond and a square, so that colour is not all that tells them apart
            sketch.polygon([(x - 7, y), (x, y - 7), (x + 7, y), (x, y + 7)], colour)
        else:
            sketch.box((x - 5, y - 5, 10, 10), 1, colour)
    art.stamp(picture, sketch.finish(), plot.center)
