"""What the chart-maker put in the empty sea."""

from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, WOOD
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, curve, leaf, path, polar
from moothall.render.knights.heraldry import draw_compass
from moothall.render.knights.inks import PINE, SEA
from moothall.render.knights.sheet import piece


@piece(76, SEA.mid)
def compass(pen: Pen) -> None:
    draw_compass(pen)


@piece(70, SEA.mid)
def ship(pen: Pen) -> None:
    pen.stroke(path(0, 10, 0, -62), WOOD.dark, 3)
    pen.shape(path(1, -62, 24, -58, 1, -53), RED.mid, 1.4)
    pen.stroke(path(-40, -2, 0, -52, 44, -2), WOOD.dark, 1.1)
    sail = curve(path(-22, -47, -17, -28, -23, -8)) + curve(path(23, -8, 31, -28, 22, -47))
    pen.fill(sail, CREAM)
    with pen.inside(sail):
        for x in (-9, 11):
            pen.stroke(curve(path(x - 2, -48, x + 5, -28, x - 2, -7)), RED.mid, 8)
    pen.ring(sail, INK, 1.8)
    hull = [*path(-44, -6, -26, -6, -24, 2, 28, 2, 31, -5, 48, -5), *curve(path(42, 8, 28, 24, -24, 24, -39, 10))]
    pen.fill(hull, WOOD.light)
    with pen.inside(hull):
        for y in (9, 16):
            pen.stroke(path(-48, y, 48, y), WOOD.mid, 1.6)
    pen.ring(hull, INK, 2)
    _ripples(pen, -42, 25, 7)


@piece(80, SEA.mid)
def serpent(pen: Pen) -> None:
    for x, radius in ((14, 17), (55, 11)):
        for angle in range(205, 350, 32):
            pen.shape(leaf(*polar(x, 0, radius + 2, angle), 11, angle, 0.3), GOLD.mid, 1.2)
        pen.shape(
            arc(x, 0, radius + 5, radius + 5, 180, 360) + arc(x, 0, radius - 5, radius - 5, 360, 180), PINE.light, 1.8
        )
    pen.shape(path(-50, -36, -66, -33, -62, -37, -66, -41), RED.mid, 1)
    pen.shape(leaf(-28, -44, 16, -40), GOLD.mid, 1.2)
    neck = blob(path(-32, 2, -30, -16, -34, -30, -52, -33, -54, -41, -34, -48, -22, -38, -18, -18, -19, 2))
    pen.shape(neck, PINE.light, 1.8)
    pen.disc(-37, -41, 3.2, PAPER.light, 1)
    pen.disc(-37.6, -41, 1.3, INK)
    _ripples(pen, -38, 1, 9)


def _ripples(pen: Pen, left: float, y: float, count: int) -> None:
    crests = [point for number in range(count) for point in arc(left + 7 + 13 * number, y - 4, 6.5, 4.5, 180, 0, 6)]
    pen.fill([*crests, *box(left, y, left + 13 * count, y + 8)[2:]], SEA.mid)
    pen.stroke(crests, CREAM, 2)
