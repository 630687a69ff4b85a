"""A fixed tick, so that a game runs at one speed whatever the frame rate."""

LONGEST_FRAME = 0.1  # seconds. Time past this is a stall, and is dropped instead of made up


class TickClock:
    def __init__(self) -> None:
        self.blend = 0.0  # how far the picture is from the last tick to the next, 0 to 1

    def ticks_due(self, seconds: float, ticks_a_second: float) -> int:
        due, self.blend = divmod(self.blend + min(seconds, LONGEST_FRAME) * ticks_a_second, 1)
        return int(due)
