"""The country behind the trees, and the table's edge beneath them."""

from random import Random

from moothall.render.kit.colours import CREAM, GOLD, INK, STONE, WOOD, Colour
from moothall.render.kit.ornaments import HEIGHT, WIDTH, draw_frame
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Path, arc, box, curve, oval, path, rounded, scallop, star, tapered
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.wassail import props
from moothall.render.wassail.inks import DOWNS, GRASS, MOSS, PALETTE, SKY, STRAW
from moothall.render.wassail.trees import ORCHARD

SHELF = 588


@kept
def landscape() -> Sprite:
    pen = Pen(0, 0, WIDTH, HEIGHT, SKY.dark)
    _sky(pen)
    _distance(pen)
    _meadow(pen)
    pen.shape(box(0, SHELF, WIDTH, HEIGHT), WOOD.dark, 3)
    for y in range(SHELF + 5, HEIGHT, 31):
        pen.fill(box(0, y, WIDTH, y + 27), WOOD.mid)
    draw_frame(pen)
    return PALETTE.backdrop(pen.sprite())


def _hill(pen: Pen, ridge: Path, floor: int, colour: Colour, edge: Colour) -> None:
    line = curve(ridge)
    pen.fill([*line, (line[-1][0], floor), (line[0][0], floor)], colour)
    pen.stroke(line, edge, 2)


def _sky(pen: Pen) -> None:
    _hill(pen, path(0, 70, 240, 84, 520, 66, 760, 78, 960, 60), 220, SKY.mid, SKY.mid)
    _hill(pen, path(0, 122, 260, 130, 520, 112, 760, 126, 960, 108), 220, SKY.light, SKY.light)
    pen.fill(star(880, 70, 54, 33, 16), GOLD.light)
    pen.disc(880, 70, 29, GOLD.mid, 2, GOLD.dark)
    for x, y, size in ((262, 94, 0.8), (778, 62, 0.7), (518, 116, 0.7), (48, 52, 0.6)):
        with pen.at(x, y, size):
            for across, radius in ((-30, 15), (-6, 26), (24, 18)):
                pen.fill(arc(across, -6, radius, radius, 180, 360), CREAM)
            pen.fill(rounded(box(-58, -10, 56, 2), 8), CREAM)
    for x, y in ((292, 124), (314, 112), (812, 32)):
        pen.stroke(arc(x - 6, y, 6, 5, 220, 350, 5) + arc(x + 6, y, 6, 5, 190, 320, 5), INK, 1.7)


def _distance(pen: Pen) -> None:
    _hill(
        pen,
        path(0, 156, 110, 140, 260, 166, 420, 150, 560, 160, 760, 146, 880, 132, 960, 146),
        260,
        DOWNS.light,
        DOWNS.mid,
    )
    with pen.at(262, 186):
        pen.shape(path(-4, 0, -4, -16, 22, -16, 27, -9, 27, 0), STONE.light, 1.5, DOWNS.dark)
        pen.shape(box(-14, -28, -2, 0), CREAM, 1.5, DOWNS.dark)
        pen.shape(path(-16, -28, -8, -52, 0, -28), STONE.dark, 1.5, STONE.dark)
    _hill(pen, path(0, 190, 140, 178, 270, 184, 420, 196, 540, 178, 720, 190, 960, 170), 270, DOWNS.mid, DOWNS.dark)
    for x, y in path(24, 186, 496, 181, 512, 177, 531, 177, 298, 186):
        pen.fill(oval(x, y - 8, 6, 13), DOWNS.dark)
    _hill(pen, path(0, 214, 160, 204, 330, 210, 520, 204, 700, 214, 960, 200), 280, STRAW.light, STRAW.mid)
    for x in range(-20, WIDTH, 18):
        pen.stroke(path(x, 246, x + 26, 217), STRAW.mid, 1.6)


def _is_open_grass(x: float, y: float, lane: Path) -> bool:
    """Whether a flower here would be clear of the lane, and not peep from behind a sign or a crown."""
    if any(abs(x - across) < 40 and abs(y - down) < 26 for across, down in lane):
        return False
    for tree in ORCHARD:
        across, height = x - tree.foot[0], tree.foot[1] - y
        if (-135 < across < 135 and -18 < height < 60) or (across / 146) ** 2 + ((height - 165) / 104) ** 2 < 1:
            return False
    return True


def _meadow(pen: Pen) -> None:
    ridge = path(0, 244, 200, 236, 420, 246, 640, 238, 840, 226, 960, 232)
    for index, (x, y) in enumerate(curve(ridge, 7)):
        pen.fill(scallop(x, y - 2, 22, 11 + index * 7 % 5, 8, 3, index), MOSS.light if index % 3 else GRASS.dark)
    _hill(pen, ridge, 420, GRASS.light, GRASS.dark)
    _hill(pen, path(0, 340, 180, 326, 400, 346, 640, 332, 820, 346, 960, 330), SHELF, GRASS.mid, GRASS.mid)
    lane = curve(path(888, 250, 874, 284, 800, 314, 690, 340, 640, 410, 654, 500, 640, 600))
    pen.shape(tapered(lane, 14, 58), STRAW.light, 2, STRAW.mid)
    for index, (x, y) in enumerate(lane[12::4]):
        pen.fill(oval(x + (index % 3 - 1) * 8, y, 4.5, 2.2), STRAW.mid)
    for tree in ORCHARD:
        pen.fill(oval(tree.foot[0] + 6, tree.foot[1] - 2, 96, 12), GRASS.dark)
    chance = Random(7)
    for _ in range(210):
        x, y = chance.uniform(18, WIDTH - 18), chance.uniform(268, SHELF - 4)
        if _is_open_grass(x, y, lane):
            with pen.at(x, y):
                if chance.random() < 0.4:
                    props.flower(pen, poppy=chance.random() < 0.2)
                else:
                    props.tuft(pen)
    with pen.at(888, 252):
        props.cottage(pen)
    with pen.at(24, 346):
        props.fence(pen, 3)
    with pen.at(48, 574):
        props.skep(pen)
    with pen.at(350, 540):
        props.sheep(pen)
    with pen.at(912, 322, 0.75, flip=True):
        props.sheep(pen)
    for x, y in path(26, 486, 696, 578):
        with pen.at(x, y):
            props.toadstool(pen)
