"""The mark that stands for each seat, in pictures and in the text beside them."""

from dataclasses import dataclass

from moothall.render.kit import colours
from moothall.render.kit.colours import Tones
from moothall.render.kit.shapes import Path, arc, box, curve, mirrored, oval, path, rounded, scallop, star


@dataclass(frozen=True, slots=True)
class Mark:
    name: str
    emoji: str
    tones: Tones
    outline: Path
    """The emoji's shape, about 10 in radius."""


_HEART = mirrored(curve(path(0, -4.5, 2.5, -8, 7, -8.2, 10, -4, 7.5, 2.5, 0, 9.5)))
_DROP = mirrored(curve(path(0, -11, 3, -5.5)) + arc(0, 3, 7.3, 7.3, -30, 90))
_SPADE = mirrored(curve(path(0, -11, 6.5, -4.5, 9.5, 1, 7.5, 5.4, 4, 5.8, 1.3, 4)) + path(4, 10.5, 0, 10.5))
_CRESCENT = arc(0, 0, 10, 10, -80, 170, 24) + arc(-4.5, -4.5, 8.2, 8.2, 130, -40)[1:-1]

MARKS = (
    Mark("Red", "🔴", colours.RED, oval(0, 0, 9.3, 9.3)),
    Mark("Blue", "🟦", colours.BLUE, rounded(box(-8.5, -8.5, 8.5, 8.5), 2)),
    Mark("Gold", "⭐", colours.GOLD, rounded(star(0, 0.8, 12.2, 5.8), 1.2)),
    Mark("Green", "💚", colours.GREEN, _HEART),
    Mark("Orange", "🔶", colours.ORANGE, rounded(star(0, 0, 11.2, 11.2, 2), 1.5)),
    Mark("Pink", "🌸", colours.PINK, scallop(0, 0, 10.5, 10.5, 5, 4.6, 1.571)),
    Mark("Aqua", "💧", colours.AQUA, _DROP),
    Mark("Black", "♠️", colours.BLACK, _SPADE),
    Mark("Moon", "🌙", colours.MOON, _CRESCENT),
)
MARK_NAMES = tuple(mark.name for mark in MARKS)


def seat_colours(seats: int) -> list[colours.Colour]:
    """What a palette needs to show that many seats."""
    return [colour for mark in MARKS[:seats] for colour in mark.tones]
