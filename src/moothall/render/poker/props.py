"""The small life of the tavern. Each thing is drawn standing on (0, 0)."""

from moothall.render.cards.inks import NIGHT
from moothall.render.kit.colours import BLUE, CREAM, GOLD, GREEN, INK, ORANGE, PAPER, RED, STONE, WOOD
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, curve, leaf, oval, path, rounded, scallop, star, tapered
from moothall.render.poker.inks import PLASTER


def window(pen: Pen) -> None:
    glass = [*arc(0, -52, 50, 34, 180, 360), (50, 0), (-50, 0)]
    pen.ring(glass, INK, 13)
    with pen.inside(glass):
        pen.fill(glass, NIGHT.dark)
        pen.disc(-23, -58, 14, GOLD.light)
        pen.disc(-16, -62, 12, NIGHT.dark)
        for x, y, size in ((20, -66, 6), (35, -50, 4), (13, -30, 4), (-34, -29, 3.5), (32, -27, 3)):
            pen.fill(star(x, y, size, size * 0.4, 4), CREAM)
        pen.fill(blob(path(-70, 10, -40, -16, 0, -8, 40, -15, 70, 10)), NIGHT.mid)
    pen.ring(glass, WOOD.mid, 8)
    for bar in (path(0, -84, 0, 0), path(-48, -40, 48, -40)):
        pen.stroke(bar, WOOD.mid, 4)
    pen.shape(rounded(box(-62, -2, 62, 8), 3), WOOD.light, 2)


def candle(pen: Pen) -> None:
    pen.disc(0, -52, 21, PLASTER.light)
    pen.ring(oval(17, -9, 6, 6), INK, 5)
    pen.ring(oval(17, -9, 6, 6), GOLD.mid, 2)
    pen.shape(box(-6, -40, 6, -6), CREAM, 2)
    pen.stroke(path(2, -38, 2, -27), PAPER.dark, 2)
    pen.shape(path(-15, -8, 15, -8, 10, 0, -10, 0), GOLD.dark, 2)
    pen.shape(leaf(0, -41, 23, -88), ORANGE.mid, 1.4)
    pen.fill(leaf(0, -42, 14, -88), GOLD.light)


def tankard(pen: Pen) -> None:
    for colour, width in ((INK, 8), (STONE.mid, 4)):
        pen.stroke(arc(13, -19, 12, 10, -90, 90), colour, width)
    pen.shape(path(-13, -36, 13, -36, 15, 0, -15, 0), STONE.mid, 2)
    pen.stroke(path(-7, -30, -8, -5), STONE.light, 3)
    for y in (-28, -7):
        pen.stroke(path(-13, y, 13, y), STONE.dark, 2)
    pen.shape(scallop(0, -39, 17, 9, 7, 3), CREAM, 2)


def jug(pen: Pen) -> None:
    for colour, width in ((INK, 8), (BLUE.mid, 4)):
        pen.stroke(arc(12, -33, 14, 13, -90, 80), colour, width)
    body = blob(path(-14, -54, 0, -52, 10, -53, 9, -40, 18, -20, 11, -1, -11, -1, -18, -20, -8, -41))
    pen.fill(body, BLUE.mid)
    with pen.inside(body):
        pen.fill(box(-20, -27, 20, -14), CREAM)
        for x in (-10, 0, 10):
            pen.disc(x, -20.5, 2.6, BLUE.dark)
    pen.ring(body, INK, 2)


def bottle(pen: Pen) -> None:
    pen.shape(box(-3, -62, 3, -54), WOOD.light, 1.6)
    pen.shape(rounded(path(-4, -55, 4, -55, 4, -41, 12, -33, 12, 0, -12, 0, -12, -33, -4, -41), 3), GREEN.dark, 2)
    pen.shape(box(-8, -26, 8, -9), PAPER.mid, 1.2)
    pen.disc(0, -17.5, 3.5, RED.mid)


def shelf(pen: Pen) -> None:
    for x in (-58, 58):
        pen.shape(path(x - 4, 6, x + 4, 6, x + 4, 16, x, 23, x - 4, 16), WOOD.mid, 2)
    for thing, x in ((candle, -64), (bottle, -20), (jug, 17), (tankard, 62)):
        with pen.at(x, 0):
            thing(pen)
    pen.shape(rounded(box(-86, 0, 90, 9), 3), WOOD.light, 2)


def cat(pen: Pen) -> None:
    """Asleep on a cushion."""
    pen.shape(scallop(0, -9, 62, 19, 14, 3), RED.dark, 2.2)
    pen.ring(oval(0, -11, 52, 12), GOLD.dark, 1.6)
    body = blob(path(-36, -14, -30, -38, 4, -52, 38, -40, 44, -16, 4, -9))
    pen.fill(body, ORANGE.mid)
    with pen.inside(body):
        for x in (-6, 8, 22, 35):
            pen.fill(leaf(x + 3, -58, 30, 98, 0.12), ORANGE.dark)
    pen.ring(body, INK, 2.2)
    pen.shape(tapered(curve(path(41, -20, 34, -8, 12, -5, -10, -8)), 13, 9), ORANGE.mid, 2)
    pen.shape(oval(-12, -8, 8, 5), CREAM, 2)
    for ear in (path(-47, -34, -48, -53, -33, -43), path(-25, -43, -13, -52, -11, -33)):
        pen.shape(ear, ORANGE.dark, 2)
    pen.shape(oval(-29, -27, 20, 17), ORANGE.mid, 2.2)
    pen.fill(oval(-29, -18, 9, 6), CREAM)
    for x in (-37, -21):
        pen.stroke(arc(x, -29, 4, 3, 10, 170, 6), INK, 1.8)
    pen.fill(path(-32, -23, -26, -23, -29, -19), RED.dark)


def barrel(pen: Pen) -> None:
    body = [
        *curve(path(-30, -66, -38, -36, -31, -6)),
        *arc(0, -6, 31, 9, 170, 10),
        *curve(path(31, -6, 38, -36, 30, -66)),
    ]
    pen.fill(body, WOOD.light)
    with pen.inside(body):
        for x in (-19, -6, 7, 20):
            pen.stroke(curve(path(x, -66, x * 1.22, -34, x, 4)), WOOD.mid, 1.8)
        for y in (-56, -21):
            pen.stroke(arc(0, y, 42, 10, 0, 180), INK, 8)
            pen.stroke(arc(0, y, 42, 10, 0, 180), STONE.dark, 5)
    pen.ring(body, INK, 2.2)
    pen.shape(oval(0, -66, 30, 9), PLASTER.dark, 2.2)
    with pen.at(-2, -64, 0.72):
        tankard(pen)


def mouse(pen: Pen) -> None:
    pen.stroke(curve(path(10, -3, 19, -6, 22, -14, 28, -16)), PLASTER.dark, 1.8)
    pen.shape(blob(path(-16, -3, -6, -12, 6, -14, 13, -4, 4, 0)), STONE.mid, 1.6)
    pen.disc(-4, -13, 4.2, STONE.light, 1.5)
    pen.disc(-10, -6, 1.2, INK)
