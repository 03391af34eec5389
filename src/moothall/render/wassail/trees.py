"""The six trees. Each is drawn about the foot of its trunk, so heights are negative."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from moothall.render.kit.colours import WOOD, Tones
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Path, Point, arc, curve, leaf, path, scallop, tapered
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.wassail import props
from moothall.render.wassail.fruit import draw_empty_place
from moothall.render.wassail.inks import MOSS, OLIVE, PINE

Clump = tuple[int, int, int, int]
"""A mass of leaves: its centre and two radii."""


@dataclass(frozen=True, slots=True)
class Tree:
    foot: Point
    leaves: Tones
    places: Path
    """Where its apples hang, in the order that they are hung."""
    shade: Clump
    """The dark heart of the crown, against which the boughs show."""
    clumps: tuple[Clump, ...]
    boughs: tuple[tuple[int, Path], ...]
    """Each with its thickness at the base. The first is the trunk."""
    companion: tuple[Callable[[Pen], None], int, int, int]
    """What lives in or leans on it: where, and at what tilt."""
    droop: int = 0
    """How far sprays of leaves hang from the outer clumps."""

    def place(self, index: int) -> Point:
        """Where in the picture that apple hangs."""
        return self.foot[0] + self.places[index][0], self.foot[1] + self.places[index][1]


# fmt: off
ORCHARD = (
    Tree(  # round and young
        (130, 296), MOSS, path(-39, -123, 39, -123, 0, -184), (0, -132, 92, 66),
        ((0, -196, 58, 40), (-54, -170, 46, 40), (54, -170, 46, 40), (-72, -122, 33, 38), (72, -122, 33, 38)),
        ((26, path(0, 0, 1, -50, 0, -100, 0, -160)), (13, path(0, -52, -22, -80, -52, -98)),
         (13, path(1, -60, 24, -84, 54, -98))),
        (props.robin, -34, -229, -12),
    ),
    Tree(  # tall and tiered
        (396, 304), PINE, path(-38, -113, 40, -117, 0, -176), (0, -118, 92, 52),
        ((-74, -106, 36, 28), (76, -108, 36, 28), (-48, -148, 44, 30), (48, -150, 44, 30), (0, -180, 62, 32),
         (0, -206, 34, 20)),
        ((25, path(0, 0, -5, -36, 4, -78, 0, -150)), (11, path(-2, -54, -30, -76, -66, -86)),
         (11, path(2, -62, 30, -80, 68, -88))),
        (props.ladder, -114, -2, 13),
    ),
    Tree(  # bent by the wind
        (652, 300), OLIVE, path(-30, -118, 46, -116, 6, -178, 82, -174), (20, -128, 104, 56),
        ((-62, -128, 36, 36), (-30, -172, 52, 38), (36, -190, 62, 34), (100, -172, 48, 34), (108, -126, 42, 30)),
        ((30, path(-4, 0, -8, -34, 4, -72, 12, -150)), (15, path(-4, -48, 34, -76, 80, -88, 128, -104)),
         (11, path(-5, -50, -28, -78, -52, -96))),
        (props.swing, 136, -108, -9),
    ),
    Tree(  # twin trunks under a broad roof
        (180, 572), PINE, path(-72, -138, 72, -138, -36, -198, 36, -198), (0, -146, 118, 62),
        ((0, -218, 62, 30), (-62, -198, 54, 36), (62, -198, 54, 36), (-96, -148, 40, 38), (96, -148, 40, 38)),
        ((23, path(-7, 0, -8, -44, -26, -92, -34, -170)), (22, path(7, 0, 9, -48, 26, -100, 32, -170)),
         (11, path(-18, -74, -52, -96, -104, -108)), (11, path(18, -80, 52, -98, 100, -110)),
         (8, path(-28, -108, -6, -138, 2, -190))),
        (props.birdhouse, -92, -110, 0),
    ),
    Tree(  # the old man of the orchard
        (486, 576), MOSS, path(-78, -136, 0, -140, 78, -136, -40, -202, 40, -202), (0, -146, 124, 62),
        ((-6, -222, 56, 30), (-66, -198, 52, 38), (62, -202, 56, 38), (-104, -148, 38, 40), (106, -150, 38, 40)),
        ((50, path(0, 0, -3, -40, 3, -80, 0, -110, 0, -150)), (24, path(-2, -54, -32, -88, -62, -96, -108, -118)),
         (24, path(2, -58, 34, -90, 66, -94, 110, -120)), (10, path(-32, -88, -42, -126, -38, -176)),
         (10, path(34, -90, 42, -128, 38, -176))),
        (props.owl, -1, -34, 0),
    ),
    Tree(  # weeping
        (798, 572), OLIVE, path(-76, -134, 0, -134, 76, -134, -39, -198, 39, -198), (0, -144, 118, 60),
        ((0, -216, 66, 32), (-62, -192, 52, 40), (62, -192, 52, 40), (-104, -150, 32, 42), (104, -150, 32, 42)),
        ((32, path(0, 0, 7, -34, -5, -72, 0, -146)), (15, path(-2, -60, -34, -94, -42, -160)),
         (15, path(-3, -66, 32, -94, 42, -160)), (9, path(-26, -86, -60, -94, -98, -116)),
         (9, path(24, -88, 60, -96, 98, -116))),
        (props.lantern, -88, -112, 0), droop=62,
    ),
)
# fmt: on


@kept
def tree_sprite(number: int, leaves: Tones) -> Sprite:
    """A tree with all its places empty. It grows the same way in every season."""
    tree, chance = ORCHARD[number], Random(number)
    pen = Pen(-158, -266, 172, 10)
    outlines = [_clump(clump, chance) for clump in tree.clumps]
    for clump in tree.clumps:
        _sprigs(pen, clump, leaves, chance)
    if tree.droop:
        _sprays(pen, tree.droop, leaves)
    pen.merged([_clump(tree.shade, chance), *outlines], leaves.dark, 2.8)
    x, y, rx, ry = tree.shade
    for share in (0.2, 0.5, 0.8):
        for across, down in arc(x, y, rx * share, ry * share, 0, 360, round(share * 26))[1:]:
            pen.fill(leaf(across, down - 6, 13, chance.uniform(40, 140)), leaves.mid)
    _timber(pen, tree)
    for clump, outline in zip(tree.clumps, outlines, strict=True):
        _foliage(pen, clump, outline, leaves, chance)
    companion, x, y, tilt = tree.companion
    with pen.at(x, y, turn=tilt):
        companion(pen)
    for place in tree.places:
        with pen.at(*place):
            draw_empty_place(pen, leaves.dark)
    return pen.sprite()


def _clump(clump: Clump, chance: Random) -> Path:
    x, y, rx, ry = clump
    return scallop(x, y, rx, ry, (rx + ry) // 8, 6, chance.random())


def _timber(pen: Pen, tree: Tree) -> None:
    girth = tree.boughs[0][0]
    roots = [(girth // 2 + 4, path(0, -26, side * girth * 0.4, -7, side * (girth * 0.5 + 16), 2)) for side in (-1, 1)]
    limbs = [(width, curve(spine)) for width, spine in (*tree.boughs, *roots)]
    pen.merged([tapered(spine, width, width * 0.25) for width, spine in limbs], WOOD.mid)
    for width, spine in limbs[: len(tree.boughs)]:
        with pen.at(-width * 0.2, -1.5):
            pen.fill(tapered(spine[1:], width * 0.2, 0.5), WOOD.light)
    trunk = limbs[0][1]
    for start, aside in ((1, 0.26), (4, 0.06), (8, 0.2)):
        with pen.at(girth * aside, 0):
            pen.stroke(trunk[start : start + 5], WOOD.dark, 1.8)


def _foliage(pen: Pen, clump: Clump, outline: Path, leaves: Tones, chance: Random) -> None:
    x, y, rx, ry = clump
    pen.shape(outline, leaves.mid, 2, leaves.dark)
    with pen.inside(outline):
        pen.fill(scallop(x - rx * 0.22, y - ry * 0.5, rx * 0.82, ry * 0.68, 9, 6, chance.random()), leaves.light)
    for share, count in ((0.72, (rx + ry) // 11), (0.3, 3)):
        for across, down in arc(x, y, rx * share, ry * share, 10, 370, count)[1:]:
            lit = down < y - ry * 0.05 and across < x + rx * 0.45
            colour = leaves.mid if lit else chance.choice((leaves.light, leaves.dark))
            pen.fill(leaf(across, down - 5, 12, chance.uniform(50, 130)), colour)


def _sprigs(pen: Pen, clump: Clump, leaves: Tones, chance: Random) -> None:
    """Single leaves that break the outline."""
    x, y, rx, ry = clump
    angle = chance.randint(190, 250) if x < 0 else chance.randint(290, 350)
    root = arc(x, y, rx - 6, ry - 6, angle, angle, 1)[0]
    for spread in (-24, 24):
        pen.shape(leaf(*root, 20, angle + spread), leaves.light, 2)


def _sprays(pen: Pen, droop: int, leaves: Tones) -> None:
    for x, top in path(-128, -128, -112, -118, 127, -132, 109, -124):
        for step in range(droop // 15, -1, -1):
            for angle in (58, 122):
                pen.shape(leaf(x, top + 11 * step, 16, angle), leaves.light if step % 2 else leaves.mid, 1.6)
