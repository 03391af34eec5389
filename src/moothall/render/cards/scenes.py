"""The pictures on the numbered suits. Each counts its number: in birds, in stars, or in a tree's fruit.

A card is 100 wide and 140 high here. Its index covers the top left, so pictures lean to the right.
"""

from math import sqrt

from moothall.render.cards.inks import DAWN, HAZE, NIGHT, OAK
from moothall.render.cards.suits import CRESCENT
from moothall.render.kit.colours import BLUE, CREAM, GOLD, INK, ORANGE, RED, WOOD
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, box, curve, mirrored, oval, path, polar, scallop, star

_SKY = box(0, 0, 100, 140)
_BIRDS = path(24, 80, 46, 86, 68, 82, 84, 91, 15, 92, 60, 95, 33, 96)
_STARS = path(22, 80, 52, 78, 83, 76, 37, 89, 68, 87, 13, 93, 86, 91, 53, 95, 49, 15, 87, 14, 25, 99, 50, 41, 72, 99)
_GOLDEN_ANGLE = 137.5


def fourday(pen: Pen, number: int) -> None:
    """The sun climbs as the month goes on."""
    pen.fill(_SKY, DAWN.light)
    with pen.at(67, 54 - 3 * number):
        for angle in range(number * 7, 360 + number * 7, 30):
            pen.fill([(0, 0), polar(0, 0, 150, angle), polar(0, 0, 150, angle + 15)], ORANGE.light)
        pen.shape(star(0, 0, 26, 17, 12), RED.mid, 1.1)
        pen.disc(0, 0, 16, GOLD.mid, 1.2)
        for side in (-1, 1):
            pen.disc(9 * side, 3.5, 2.8, ORANGE.mid)
            pen.disc(5.6 * side, -2.4, 1.5, INK)
            pen.stroke(arc(5.6 * side, -3.6, 3.4, 2.8, 210, 330, 6), INK, 0.9)
        pen.stroke(path(0.4, -2, -1.4, 3, 0.8, 3.4), INK, 0.9)
        pen.stroke(arc(0, 5, 5, 4, 20, 160, 8), INK, 1.1)
    pen.shape([*curve(path(0, 108, 25, 102, 60, 109, 100, 101)), (100, 140), (0, 140)], DAWN.mid, 1.1)
    pen.shape([*curve(path(0, 112, 30, 114, 70, 108, 100, 114)), (100, 140), (0, 140)], DAWN.dark, 1.1)
    for x, y in _BIRDS[:number]:
        pen.stroke(curve(path(x - 6.5, y - 2, x - 3, y - 3.4, x, y), 4), INK, 1.6)
        pen.stroke(curve(path(x + 6.5, y - 2, x + 3, y - 3.4, x, y), 4), INK, 1.6)


def month(pen: Pen, number: int) -> None:
    """The moon asleep over a village."""
    pen.fill(_SKY, NIGHT.dark)
    pen.disc(66, 43, 44, NIGHT.mid)
    with pen.at(67, 44, 2.45, number * 2 - 14):
        pen.merged([CRESCENT, path(4.2, -2.2, 1.6, 1.2, 4, 1.8)], GOLD.light, 0.35)
        pen.disc(6.8, 1.6, 1.2, ORANGE.light)
        pen.stroke(arc(6, -2.2, 1.3, 1, 10, 170, 6), INK, 0.45)
        pen.stroke(arc(2.6, 3, 2.2, 1.7, 10, 95, 6), INK, 0.45)
    pen.shape([*curve(path(0, 108, 30, 111, 65, 106, 100, 110)), (100, 140), (0, 140)], BLUE.mid, 1)
    for x, y in path(40, 114, 62, 112, 82, 114):
        pen.shape(path(x - 5, y + 3, x - 5, y - 4, x, y - 9, x + 5, y - 4, x + 5, y + 3), NIGHT.dark, 0.8)
        pen.fill(box(x - 1.4, y - 3.5, x + 1.4, y), GOLD.mid)
    for x, y in _STARS[:number]:
        pen.fill(star(x, y, 5.2, 2.2), CREAM)


def year(pen: Pen, number: int) -> None:
    """A tree that grows from a sapling over the Cycle."""
    pen.fill(_SKY, HAZE)
    pen.merged([oval(78, 17, 12, 4), oval(75, 13, 6, 5), oval(82, 14, 5, 4)], CREAM, 0.3, CREAM)
    pen.merged([oval(20, 80, 11, 3.5), oval(18, 77, 6, 4.5)], CREAM, 0.3, CREAM)
    pen.shape([*curve(path(0, 98, 25, 93, 60, 101, 100, 95)), (100, 140), (0, 140)], OAK.light, 1)
    pen.shape([*curve(path(0, 114, 35, 108, 65, 106, 100, 111)), (100, 140), (0, 140)], OAK.mid, 1)
    grown = sqrt(number / 25)
    across, up, rise, girth = 12 + 17 * grown, 12 + 27 * grown, 28 + 32 * grown, 1.2 + 4.4 * grown
    with pen.at(66, 112):
        trunk = path(0, -rise, girth, -rise, girth, -8, girth * 1.3, -3, girth * 2.4, 0, 0, 1)
        pen.shape(mirrored(trunk), WOOD.mid, 1.1)
        leaves = scallop(0, -rise, across, up, 7 + number // 3, 3)
        pen.fill(leaves, OAK.dark)
        with pen.inside(leaves):
            pen.fill(scallop(-3, -rise - 5, across, up, 7 + number // 3, 3), OAK.mid)
        pen.ring(leaves, INK, 1.2)
        for index in range(number):
            x, y = polar(0, 0, sqrt((index + 0.4) / number) if number > 1 else 0, index * _GOLDEN_ANGLE)
            pen.disc(x * (across - 6), y * (up - 6) - rise, 3.3, GOLD.mid, 0.8)
