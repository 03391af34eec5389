"""What each ward is known by. A landmark stands on (0, 0), and is about 130 wide and 120 tall."""

from moothall.render.bailiwick import props
from moothall.render.bailiwick.inks import GRAPE, LEAVES, SLATE, STRAW, TILE, WATER
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, STONE, WOOD
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, curve, leaf, oval, path, rounded, scallop


def mill(pen: Pen) -> None:
    field = rounded(path(-112, -6, -104, -92, -40, -98, -22, -4), 8)
    pen.fill(field, STRAW.light)
    with pen.inside(field):
        for x in range(-130, -10, 9):
            pen.stroke(path(x + 10, -100, x, 0), STRAW.mid, 2.4)
    pen.ring(field, STRAW.dark, 1.8)
    props.set_out(pen, props.stook, -84, -54, -92, -14, -62, -24)
    pen.shape(path(-25, 0, -15, -70, 15, -70, 25, 0), CREAM, 2.2)
    pen.fill(path(7, -69, 14, -69, 23.5, -1, 13, -1), PAPER.dark)
    props.doorway(pen, -2, 0, 7, 21)
    pen.shape([*arc(0, -68, 19, 23, 180, 360)], TILE.mid, 2.2)
    for turn in (35, 125, 215, 305):
        with pen.at(0, -74, turn=turn):
            pen.shape(box(14, 0, 58, 16), PAPER.mid, 2)
            for x in (25, 36, 47):
                pen.stroke(path(x, 1, x, 15), WOOD.mid, 1.4)
            pen.stroke(path(15, 8, 57, 8), WOOD.mid, 1.4)
            pen.stroke(path(0, 0, 60, 0), WOOD.dark, 3.6)
    pen.disc(0, -74, 4.5, GOLD.mid, 2)
    for x in (34, 47):
        pen.shape(blob(path(x - 7, -1, x - 6, -13, x, -19, x + 6, -13, x + 7, -1)), PAPER.mid, 1.7)


def wharf(pen: Pen) -> None:
    with pen.at(0, -13):
        props.pool(pen, 66, 17)
    pen.shape(box(-60, -82, -22, -28), TILE.light, 2.2)
    props.courses(pen, -60, -82, -22, -28, TILE.mid)
    pen.shape(path(-65, -80, -41, -108, -17, -80), SLATE.mid, 2.2)
    props.doorway(pen, -45, -28, 7, 21)
    pen.shape(box(-47, -73, -36, -61), GOLD.light, 1.7)
    for x in (-56, -38, -20):
        pen.shape(box(x - 2.5, -26, x + 2.5, -10), WOOD.mid, 1.6)
    pen.shape(box(-65, -30, -12, -23), WOOD.light, 2)
    props.set_out(pen, props.barrel, -23, -30, scale=0.8)
    pen.stroke(path(27, -28, 27, -118), INK, 3.2)
    pen.shape(path(28, -119, 48, -113, 28, -108), GOLD.mid, 1.6)
    sail = [*curve(path(50, -101, 58, -74, 53, -47)), *curve(path(3, -47, 9, -74, 5, -101))]
    pen.fill(sail, CREAM)
    with pen.inside(sail):
        for x in (19, 39):
            pen.stroke(curve(path(x - 2, -104, x + 4, -74, x - 1, -44)), WATER.dark, 9)
    pen.ring(sail, INK, 2)
    pen.stroke(path(1, -102, 54, -102), WOOD.dark, 3.2)
    hull = path(-8, -42, 6, -33, 48, -33, 64, -44, 56, -22, 44, -13, 10, -13, -2, -23)
    pen.shape(rounded(hull, 3), WOOD.mid, 2.2)
    pen.stroke(curve(path(1, -28, 12, -24, 44, -24, 55, -29)), STRAW.mid, 2)


def market(pen: Pen) -> None:
    pen.shape(oval(0, -9, 66, 13), PAPER.mid, 1.6, PAPER.dark)
    pen.shape(box(-2, -84, 54, -14), CREAM, 2.2)
    for beam in (path(-1, -54, 53, -54), path(26, -84, 26, -54), path(26, -54, 52, -82), path(26, -54, 0, -82)):
        pen.stroke(beam, WOOD.mid, 2.6)
    pen.shape(path(-9, -82, 26, -120, 61, -82), TILE.mid, 2.2)
    pen.disc(26, -96, 7, CREAM, 1.8)
    pen.stroke(path(26, -100, 26, -96, 29, -94), INK, 1.4)
    props.doorway(pen, 38, -14, 8, 30)
    for x in (-56, 8):
        pen.shape(box(x - 2, -60, x + 2, -4), WOOD.light, 1.6)
    for x, tones in ((-44, LEAVES), (-24, GOLD), (-4, TILE)):
        for across, down in path(0, -35, -4, -29, 4, -29):
            pen.disc(x + across, down, 4.2, tones.light if tones == LEAVES else tones.mid, 1.3)
    pen.shape(box(-58, -26, 10, -6), WOOD.light, 2)
    pen.stroke(path(-57, -16, 9, -16), WOOD.mid, 1.5)
    for stripe in range(6):
        top, low = -54 + 10 * stripe, -63 + 13 * stripe
        cloth = [(top, -82), (top + 10, -82), *arc(low + 6.5, -58, 6.5, 7, 0, 180, 6)]
        pen.shape(cloth, CREAM if stripe % 2 else LEAVES.mid, 1.8)
    props.set_out(pen, props.barrel, 56, -2, scale=0.85)


def forge(pen: Pen) -> None:
    for x, y, radius in ((-2, -112, 9), (-16, -108, 7), (-28, -102, 5)):
        pen.shape(scallop(x, y, radius + 3, radius, 6, 2), STONE.light, 1.4, STONE.dark)
    pen.shape(path(-48, -94, -31, -94, -28, -50, -51, -50), TILE.mid, 2.2)
    props.courses(pen, -49, -94, -28, -50, TILE.dark)
    pen.shape(box(-56, -50, 30, -2), STONE.mid, 2.2)
    props.courses(pen, -56, -50, 30, -2, STONE.dark)
    pen.shape(path(-63, -47, -46, -77, 22, -77, 38, -47), SLATE.mid, 2.2)
    props.courses(pen, -46, -77, 26, -47, SLATE.light)
    props.doorway(pen, -22, -2, 19, 38, INK)
    for colour, size in ((RED.mid, 1), (GOLD.mid, 0.7), (CREAM, 0.35)):
        with pen.at(-22, -4, size):
            pen.fill(path(-12, 0, -15, -18, -7, -13, -1, -31, 5, -15, 12, -22, 13, 0), colour)
    pen.stroke(arc(13, -33, 5, 6, -50, 230), INK, 3)
    pen.shape(box(27, -12, 53, 1), WOOD.light, 2)
    anvil = path(15, -37, 62, -37, 60, -29, 47, -25, 47, -19, 54, -12, 26, -12, 33, -19, 33, -26, 24, -29)
    pen.shape(anvil, SLATE.dark, 2)
    pen.stroke(path(26, -34, 57, -34), SLATE.light, 1.6)
    pen.stroke(path(49, -52, 63, -68), WOOD.dark, 3.2)
    with pen.at(47, -50, turn=40):
        pen.shape(box(-8, -4, 8, 4), SLATE.light, 1.7)


def vineyard(pen: Pen) -> None:
    slope = rounded(path(-64, 0, -54, -72, 52, -78, 66, 0), 12)
    pen.shape(slope, STRAW.light, 1.8, STRAW.dark)
    pen.shape(box(-48, -100, -12, -72), CREAM, 2)
    pen.shape(path(-54, -97, -43, -117, -17, -117, -6, -97), TILE.mid, 2)
    props.doorway(pen, -30, -72, 6, 18)
    props.set_out(pen, props.yew, 8, -74, 30, -75, scale=0.8)
    for foot, scale, xs in ((-44, 0.72, (-38, -12, 14, 39)), (-4, 1.05, (-40, -2))):
        pen.stroke(path(xs[0] - 14, foot - 24 * scale, xs[-1] + 14, foot - 24 * scale), WOOD.dark, 1.6)
        for x in xs:
            with pen.at(x, foot, scale):
                _vine(pen)
    pen.disc(42, -16, 16, WOOD.light, 2)
    pen.ring(oval(42, -16, 11, 11), WOOD.dark, 1.5)
    pen.disc(42, -12, 2.8, GRAPE.dark)


def _vine(pen: Pen) -> None:
    pen.stroke(curve(path(-7, 0, -9, -9, -6, -16, -6, -26)), WOOD.dark, 3.2)
    pen.shape(scallop(0, -28, 18, 10, 7, 4), LEAVES.light, 1.7)
    for x, y in path(5, -9, 2, -14, 8, -14, -1, -20, 5, -20, 11, -20):
        pen.disc(x, y, 3.6, GRAPE.mid, 1.1, GRAPE.dark)
        pen.disc(x - 1, y - 1, 0.9, GRAPE.light)


def common(pen: Pen) -> None:
    pen.shape(rounded(path(-66, 0, -60, -52, 0, -62, 58, -52, 66, 0), 16), LEAVES.light, 1.8, LEAVES.mid)
    for y in (-66, -59):
        pen.stroke(path(4, y - 3, 58, y + 3), WOOD.dark, 2.2)
    for x in range(10, 60, 14):
        pen.shape(box(x - 2, -77 + x / 9, x + 2, -56 + x / 9), WOOD.light, 1.4)
    props.set_out(pen, props.tree, -26, -38, scale=2.05)
    with pen.at(34, -13):
        props.pool(pen, 26, 9)
    pen.shape(blob(path(24, -22, 34, -19, 38, -29, 43, -28, 42, -16, 30, -13)), CREAM, 1.5)
    pen.fill(leaf(43, -27, 7, 10), GOLD.dark)
    props.set_out(pen, props.sheep, -34, -5)
    with pen.at(24, -33, 0.85, flip=True):
        props.sheep(pen)


def churchyard(pen: Pen) -> None:
    pen.shape(rounded(path(-150, 2, -136, -36, -60, -46, 60, -30, 66, 2), 14), LEAVES.light, 1.8, LEAVES.mid)
    props.set_out(pen, props.yew, -74, -32, scale=1.45)
    props.set_out(pen, props.yew, -104, -30)
    pen.shape(box(-22, -46, 56, -4), STONE.light, 2.2)
    pen.shape(path(-22, -44, -22, -70, 48, -70, 61, -44), TILE.mid, 2.2)
    props.courses(pen, -20, -70, 52, -44, TILE.dark)
    for x in (-2, 18, 38):
        props.doorway(pen, x, -15, 5, 22, GOLD.mid)
    pen.shape(box(-50, -78, -16, -4), STONE.light, 2.2)
    props.courses(pen, -50, -52, -16, -28, STONE.mid)
    pen.shape(path(-54, -77, -33, -122, -12, -77), SLATE.mid, 2.2)
    pen.stroke(path(-33, -122, -33, -135), INK, 2.4)
    pen.stroke(path(-38, -130, -28, -130), INK, 2.4)
    props.doorway(pen, -33, -54, 5, 17, INK)
    props.doorway(pen, -33, -4, 8, 24, WOOD.mid)
    props.set_out(pen, props.headstone, -126, -12, -102, -5, -82, -10, -63, -4)


LANDMARKS = (mill, wharf, market, forge, vineyard, common, churchyard)
