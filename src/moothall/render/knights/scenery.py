"""The land, a hex at a time."""

from random import Random

from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, STONE, WOOD, Colour
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, box, leaf, oval, path, rounded, scallop
from moothall.render.knights.inks import (
    FACES,
    FIELDS,
    HILL,
    HILLTOP,
    MEADOW,
    OAK,
    PINE,
    ROAD,
    SAND,
    SEA,
    UNDERWOOD,
)
from moothall.render.knights.sheet import HEXAGON, STRIDES, piece
from moothall.render.marks import MARKS


@piece(40, SEA.light)
def shallows(pen: Pen) -> None:
    pen.disc(0, 0, 35, SEA.light)


@piece(26, SEA.light)
def shoreline(pen: Pen) -> None:
    pen.disc(0, 0, 25, WOOD.mid)


@piece(24, WOOD.mid)
def beach(pen: Pen, colour: Colour) -> None:
    pen.disc(0, 0, 23.2, colour)


@piece(16, SEA.mid)
def wave(pen: Pen) -> None:
    pen.stroke([point for x in (-9, 0, 9) for point in arc(x, -2, 4.5, 3.5, 180, 0, 6)], SEA.dark, 1.3)


@piece(19, MEADOW.dark)
def field(pen: Pen, crop: int, variant: int) -> None:
    """The first two crops are grazing, and the others are sown in rows that run on from hex to hex."""
    inks, chance = FIELDS[crop], Random(variant)
    pen.fill(HEXAGON, inks.mid)
    if crop >= 2:
        with pen.inside(HEXAGON), pen.at(0, 0, turn=60 if crop == 2 else -60):
            for row in range(-3, 3):
                pen.stroke(path(-20, 6.5 * row + 3.25, 20, 6.5 * row + 3.25), inks.light, 1.1)
    else:
        for _ in range(variant % 3):
            _tuft(pen, chance.uniform(-9, 9), chance.uniform(-5, 9), inks.dark)
        if variant == 3:
            for x, y in path(-5, -4, 1, 5, 6, -2):
                pen.disc(x, y, 1.4, CREAM)
                pen.disc(x, y, 0.6, GOLD.mid)
    pen.ring(HEXAGON, inks.dark, 1.1)


def _tuft(pen: Pen, x: float, y: float, colour: Colour) -> None:
    for angle, length in ((-128, 4.5), (-90, 6), (-54, 4.5)):
        pen.fill(leaf(x, y, length, angle, 0.15), colour)


@piece(22)
def hedge(pen: Pen, way: int) -> None:
    """Low and soft, so that nobody takes it for a barrier."""
    start, end = (complex(*HEXAGON[corner % 6]) for corner in (way, way + 1))
    for share, radius in ((0, 2.3), (0.2, 1.7), (0.42, 2.2), (0.62, 1.6), (0.8, 2)):
        bush = start + (end - start) * share
        pen.disc(bush.real, bush.imag, radius, UNDERWOOD.light)


@piece(8)
def claim(pen: Pen, seat: int) -> None:
    with pen.at(0, 0, 0.48):
        pen.shape(MARKS[seat].outline, MARKS[seat].tones.mid, 2, MARKS[seat].tones.dark)


@piece(12)
def boundary(pen: Pen, bearing: int) -> None:
    with pen.at(0, 0, turn=bearing):
        pen.stroke(path(-6, 0, 6, 0), INK, 6)
        pen.stroke(path(-6, 0, 6, 0), CREAM, 3)


@piece(23)
def hill_foot(pen: Pen) -> None:
    with pen.at(0.5, 0.8, 1.17):
        pen.fill(rounded(HEXAGON, 6), WOOD.mid)


@piece(19, HILL.dark)
def slope(pen: Pen, way: int) -> None:
    pen.shape(HEXAGON, FACES[way], 1, HILL.dark)
    with pen.at(0, 0, turn=-60 * way):
        for y, length in ((-7.4, 7), (-2.6, 3.5), (2.6, 3.5), (7.4, 7)):
            pen.stroke(path(-14.5, y, length - 14.5, y * (1 + length / 30)), HILL.dark if way != 5 else WOOD.mid, 0.9)
        pen.shape(path(11, 0, 1, -8, 1, -3, -8, -3, -8, 3, 1, 3, 1, 8), WOOD.dark, 1, WOOD.dark)


@piece(19, HILL.dark)
def hilltop(pen: Pen, variant: int) -> None:
    pen.shape(HEXAGON, HILLTOP.mid, 1.1, HILLTOP.dark)
    _tuft(pen, 6 * variant - 6, 6 - 5 * variant, HILLTOP.dark)


@piece(22, UNDERWOOD.mid)
def wood_floor(pen: Pen) -> None:
    pen.fill(scallop(0, 0, 19.5, 19.5, 9, 2.5), UNDERWOOD.mid)
    pen.ring(HEXAGON, UNDERWOOD.dark, 0.9)


@piece(24, UNDERWOOD.mid)
def trees(pen: Pen, variant: int) -> None:
    chance = Random(variant)
    for x, y in path(0, -1, -7, 9, 7, 11) if variant % 2 else path(-7, 3, 7, 4, 0, 14):
        with pen.at(x + chance.uniform(-1, 1), y, chance.uniform(0.86, 1.02)):
            pen.stroke(path(0, 0, 0, -5), WOOD.dark, 2.2)
            (_pine if chance.random() < 0.38 else _oak)(pen)


def _oak(pen: Pen) -> None:
    crown = scallop(0, -9, 8, 7.4, 7, 1.6)
    pen.fill(crown, OAK.dark)
    with pen.inside(crown):
        pen.fill(scallop(-1, -10.6, 7.6, 6.6, 7, 1.6), OAK.mid)
        pen.fill(scallop(-2.4, -12, 3.8, 2.8, 5, 1), OAK.light)
    pen.ring(crown, PINE.dark, 0.9)


def _pine(pen: Pen) -> None:
    half = path(0, -18, -4.2, -11, -2.4, -11, -5.8, -6.4, -3.8, -6.4, -7, -2, 0, -1.5)
    pen.fill(half, PINE.light)
    pen.fill([(-x, y) for x, y in half], PINE.mid)
    pen.ring([*half, *((-x, y) for x, y in reversed(half))], PINE.dark, 0.9)


@piece(19, UNDERWOOD.mid)
def clearing(pen: Pen) -> None:
    """Bare earth, the colour of a road, since it is as quick."""
    pen.shape(scallop(0, 0, 16.5, 16.5, 10, 1.6), ROAD.mid, 1.2, ROAD.dark)
    pen.shape(box(-9, -5, -3, -0.5), WOOD.mid, 0.8, WOOD.dark)
    pen.shape(oval(-6, -5, 3, 1.5), SAND.mid, 0.8, WOOD.dark)
    _tuft(pen, 7, -3, MEADOW.dark)
    _tuft(pen, 1, 7, MEADOW.dark)


@piece(23)
def verge(pen: Pen, ways: tuple[int, ...]) -> None:
    _track(pen, ways, ROAD.dark, 13.6)
    _track(pen, ways, ROAD.mid, 11)


@piece(22, ROAD.mid)
def road(pen: Pen, ways: tuple[int, ...]) -> None:
    """Laid after every verge, to pave over the ends where they meet."""
    _track(pen, ways, ROAD.mid, 10.6)
    for x, y in (STRIDES[way] for way in ways):
        pen.fill(oval(x * 0.22 + 1, y * 0.22 - 1, 1.3, 0.8), SAND.mid)
        pen.fill(oval(x * 0.1 - 1, y * 0.1 + 1.5, 0.8, 0.55), PAPER.dark)


def _track(pen: Pen, ways: tuple[int, ...], colour: Colour, width: float) -> None:
    ends = [complex(*STRIDES[way]) / 2 for way in ways]
    if len(ends) == 2:
        bend = [(1 - step / 8) ** 2 * ends[0] + (step / 8) ** 2 * ends[1] for step in range(9)]
        pen.stroke([(point.real, point.imag) for point in bend], colour, width)
        return
    pen.disc(0, 0, width / 2 + 2.5, colour)
    for end in ends:
        pen.stroke(path(0, 0, end.real, end.imag), colour, width)


@piece(16)
def cottage(pen: Pen, tiled: bool) -> None:
    pen.fill(oval(1, 8, 12, 2.5), MEADOW.dark)
    pen.shape(box(3.5, -11.5, 6.5, -4), STONE.mid, 0.8, WOOD.dark)
    pen.shape(box(-8.5, -1, 8.5, 8), CREAM, 0.9, WOOD.dark)
    pen.shape(
        rounded(path(-11, 0, -6.5, -8.5, 6.5, -8.5, 11, 0), 1.5), WOOD.light if tiled else SAND.mid, 0.9, WOOD.dark
    )
    pen.fill(box(-1.6, 2.6, 1.6, 8), WOOD.mid)
    for x in (-5.2, 5.2):
        pen.fill(box(x - 1.2, 2.4, x + 1.2, 4.8), STONE.dark)


@piece(20, HILLTOP.mid)
def windmill(pen: Pen) -> None:
    pen.shape(path(-5.5, 11, -3.5, -3, 3.5, -3, 5.5, 11), STONE.light, 0.9, WOOD.dark)
    pen.shape(arc(0, -3, 4.2, 5, 180, 360), RED.dark, 0.9, WOOD.dark)
    pen.fill(box(-1.4, 6.5, 1.4, 11), WOOD.mid)
    for turn in range(35, 360, 90):
        with pen.at(0, -4, turn=turn):
            pen.shape(box(3.5, 0, 13, 3.6), CREAM, 0.7, WOOD.dark)
            pen.stroke(path(0, 0, 13, 0), WOOD.dark, 1)


@piece(12)
def sheep(pen: Pen, flip: bool) -> None:
    with pen.at(0, 5, 1.2, flip=flip):
        for x in (-3, 2.6):
            pen.stroke(path(x, -2, x, 1), WOOD.dark, 1.1)
        pen.shape(scallop(0, -4.6, 6, 4, 8, 1), CREAM, 0.6, STONE.dark)
        pen.fill(leaf(4, -7, 5, 45, 0.34), WOOD.dark)


@piece(12, FIELDS[2].mid)
def haystack(pen: Pen) -> None:
    pen.shape(arc(0, 5, 6, 11, 180, 360), GOLD.light, 0.9, SAND.dark)
    for x, y in path(-2.5, 0, 0.5, -3, 2.5, 1):
        pen.stroke(path(x, y, x * 1.3, y + 3), SAND.dark, 0.7)
