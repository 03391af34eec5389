"""The parchment that the map is drawn on, with its compass, the keep, and the table's edge beneath."""

from moothall.render.bailiwick import props
from moothall.render.bailiwick.inks import LEAVES, PALETTE, PASTURE, SLATE, WATER
from moothall.render.bailiwick.plan import HEIGHT, KEEP, PLOTS, RING, SHELF, WIDTH, on_ring
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, STONE, WOOD
from moothall.render.kit.ornaments import draw_frame
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Point, box, oval, path, polar
from moothall.render.kit.sprites import Sprite, kept

LANE = 14


@kept
def sheet() -> Sprite:
    pen = Pen(0, 0, WIDTH, HEIGHT, PAPER.mid)
    for offset in range(0, WIDTH, 48):
        pen.stroke(path(offset, 0, offset, SHELF), PAPER.dark, 0.8)
        pen.stroke(path(0, offset, WIDTH, offset), PAPER.dark, 0.8)
    for colour, width in ((WOOD.light, LANE + 3), (CREAM, LANE)):
        for plot in PLOTS:
            pen.ring(plot.outline, colour, width)
    pen.fill(oval(*KEEP, *RING), CREAM)
    with pen.at(*KEEP):
        _moat(pen)
        with pen.at(0, 34):
            _keep(pen)
    with pen.at(892, 76):
        _compass(pen)
    with pen.at(72, 72):
        _dividers(pen)
    pen.shape(box(0, SHELF, WIDTH, HEIGHT), WOOD.dark, 3)
    for y in range(SHELF + 5, HEIGHT, 31):
        pen.fill(box(0, y, WIDTH, y + 27), WOOD.mid)
    draw_frame(pen, WIDTH, HEIGHT)
    return PALETTE.backdrop(pen.sprite())


@kept
def gate(ward: int) -> Sprite:
    """The gatehouse and its bridge to the ward's post, stamped by the map's corner."""
    x, y = on_ring(PLOTS[ward].bearing, 0.6)
    pen = Pen(round(x) - 80, round(y) - 60, round(x) + 80, round(y) + 60)
    bridge = [(x, y), on_ring(PLOTS[ward].bearing)]
    pen.stroke(bridge, INK, 26)
    pen.stroke(bridge, WOOD.light, 22)
    with pen.at(x, y + 20):
        pen.shape(_battlements(-23, 23, -44, 0, 3), GOLD.mid, 2.4)
        props.doorway(pen, 0, 0, 13, 30, INK)
        for bar in (-6.5, 0, 6.5):
            pen.stroke(path(bar, -26, bar, -6), GOLD.light, 1.8)
        for bar in (-20, -12):
            pen.stroke(path(-10, bar, 10, bar), GOLD.light, 1.8)
    return pen.sprite()


def _battlements(left: float, right: float, top: float, foot: float, merlons: int) -> list[Point]:
    step = (right - left) / (2 * merlons - 1)
    teeth = [(left + step * (n + side), top + 7 * (n % 2)) for n in range(2 * merlons - 1) for side in (0, 1)]
    return [*teeth, (right, foot), (left, foot)]


def _moat(pen: Pen) -> None:
    pen.shape(oval(0, 0, 134, 86), WATER.mid, 2)
    for bearing in range(10, 360, 30):
        x, y = polar(0, 0, 1, bearing)
        props.ripple(pen, 122 * x, 76 * y + 1)
    pen.shape(oval(0, 0, 109, 66), PASTURE.dark, 2)
    for x, y in path(-80, 14, 82, 12, -58, 44, 58, 44, 20, 54, -70, -26, 72, -26):
        with pen.at(x, y):
            props.tuft(pen, LEAVES.mid)


def _keep(pen: Pen) -> None:
    pen.stroke(path(0, -84, 0, -114), INK, 2.2)
    pen.shape(path(1, -114, 24, -111, 17, -106, 24, -100, 1, -102), GOLD.mid, 1.6)
    pen.shape(_battlements(-23, 23, -88, -20, 4), STONE.light, 2.2)
    props.courses(pen, -23, -80, 23, -30, STONE.mid)
    props.doorway(pen, 0, -50, 5, 19, INK)
    pen.shape(_battlements(-36, 36, -38, 0, 6), STONE.mid, 2.2)
    props.courses(pen, -30, -31, 34, 0, STONE.dark)
    for x in (-40, 40):
        pen.shape(box(x - 11, -42, x + 11, 2), STONE.light, 2.2)
        pen.shape(path(x - 14, -41, x, -64, x + 14, -41), SLATE.mid, 2.2)
        pen.stroke(path(x, -28, x, -18), INK, 3)


def _compass(pen: Pen) -> None:
    pen.disc(0, 0, 35, CREAM, 2)
    pen.ring(oval(0, 0, 29, 29), WOOD.light, 1.2)
    for turn in (45, 135, 225, 315, 90, 180, 270, 0):
        reach = 31 if turn % 90 else 50
        with pen.at(0, 0, turn=turn):
            pen.shape(path(0, 0, 0, -reach, -8, -9), GOLD.light if turn % 90 else CREAM, 1.3)
            pen.shape(path(0, 0, 0, -reach, 8, -9), RED.dark if turn == 0 else WOOD.mid, 1.3)
    pen.disc(0, 0, 4, GOLD.mid, 1.5)


def _dividers(pen: Pen) -> None:
    for step in range(4):
        pen.shape(box(-42 + 18 * step, 38, -24 + 18 * step, 46), CREAM if step % 2 else INK, 1.5)
    pen.stroke(path(-22, 2, -6, 6, 10, 2), INK, 2.2)
    for flip in (False, True):
        with pen.at(-6, -28, flip=flip):
            pen.shape(path(-4, 2, 4, -2, 26, 40, 36, 64, 20, 43), GOLD.dark, 1.7)
    pen.disc(-6, -30, 8, GOLD.mid, 2)
    pen.disc(-6, -30, 2.5, INK)
