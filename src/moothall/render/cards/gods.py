"""The high gods and goddesses of the four Elements, on a card 100 wide and 140 high."""

from moothall.render.cards.inks import FAIR, HAZE, NIGHT, OAK, TAWNY, VIOLET
from moothall.render.kit.colours import AQUA, BLUE, CREAM, GOLD, INK, ORANGE, RED, STONE, WOOD, Colour, Tones
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, blob, box, curve, leaf, mirrored, oval, path, polar, scallop

_LINE = 1.1
_HEAD = 66, 48


def god(pen: Pen, number: int) -> None:
    pen.fill(box(0, 0, 100, 140), VIOLET.dark)
    with pen.at(*_HEAD):
        for angle in range(0, 360, 20):
            pen.fill([(0, 0), polar(0, 0, 130, angle), polar(0, 0, 130, angle + 10)], VIOLET.mid)
        pen.disc(0, -5, 27, GOLD.light, 1.6, GOLD.dark)
        (_water, _air, _fire, _earth)[number - 1](pen)


def _water(pen: Pen) -> None:
    """A goddess crowned with a shell, rising from the waves with a fish."""
    hair = mirrored(curve(path(0, -20, 14, -15, 18, 0, 17, 12, 23, 24, 20, 36, 0, 36)))
    pen.shape(hair, BLUE.mid, _LINE)
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            pen.stroke(curve(path(14, -6, 14, 10, 19, 24)), BLUE.light, 1.2)
    _robe(pen, AQUA, FAIR)
    _face(pen, FAIR, RED.mid)
    _fringe(pen, BLUE.mid)
    for angle in (-150, -30, -120, -60, -90):
        pen.shape(leaf(0, -14, 17, angle, 0.2), CREAM, 0.9)
    pen.disc(0, -15, 3, AQUA.mid, 0.9)
    for angle in range(30, 151, 20):
        pen.disc(*polar(0, 17, 11, angle), 1.9, CREAM, 0.6)
    with pen.at(-38, 36, turn=-35):
        pen.merged([leaf(-12, 0, 26, 0), path(-8, 0, -18, -7, -15, 0, -18, 7)], ORANGE.mid, 0.9)
        pen.disc(8, -1, 1.2, INK)
        pen.stroke(arc(7, 0, 4, 5, 130, 230, 5), INK, 0.7)
    for row, colour in enumerate((BLUE.light, BLUE.mid, NIGHT.mid)):
        crests = [p for x in range(-72 + row % 2 * 8, 48, 16) for p in arc(x, 46 + row * 8, 8, 6, 180, 0, 8)]
        pen.shape([*crests, (48, 95), (-80, 95)], colour, _LINE)


def _air(pen: Pen) -> None:
    """A god in a winged cap, blowing the wind from among the clouds."""
    _robe(pen, Tones(BLUE.mid, BLUE.light, CREAM), FAIR)
    pen.shape(scallop(0, 6, 19, 24, 11, 3), CREAM, _LINE)
    _face(pen, FAIR, None)
    pen.shape(scallop(0, 21, 13, 15, 8, 3), CREAM, _LINE)
    pen.disc(0, 11, 2.4, RED.dark, 0.7)
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            pen.shape(leaf(0, 6, 13, 12), STONE.light, 0.9)
            for angle in (-22, -46, -70):
                pen.shape(leaf(10, -11, 19, angle, 0.17), CREAM, 0.9)
    pen.shape(arc(0, -8, 13.5, 14, 180, 360), BLUE.mid, _LINE)
    pen.shape(box(-14, -11, 14, -7), GOLD.mid, 0.9)
    for x, y in path(-44, 29, -36, 40):
        pen.stroke([(x + 20, y + 2), *arc(x, y - 1, 6, 5, 90, 380, 12)], HAZE, 1.8)
    for x, y in path(-46, 63, 22, 60, -12, 66):
        pen.shape(scallop(x, y, 24, 15, 9, 3.5), CREAM, _LINE)
        pen.stroke(arc(x, y - 3, 5, 4, 150, 400, 10), BLUE.light, 1.3)


def _fire(pen: Pen) -> None:
    """A god with hair and beard of flame."""
    _robe(pen, RED, TAWNY)
    mane = path(0, -41, 6, -26, 14, -34, 15, -20, 25, -23, 20, -8, 26, -4, 17, 8, 12, 16, 0, 16)
    pen.shape(mirrored(mane), RED.mid, _LINE)
    with pen.at(0, 0, 0.74):
        pen.fill(mirrored(mane), ORANGE.mid)
    _face(pen, TAWNY, None)
    pen.shape(mirrored(path(0, 7, 7, 8, 12.5, 2, 14, 17, 9, 15, 8, 28, 4, 24, 0, 37)), ORANGE.mid, _LINE)
    pen.fill(leaf(0, 15, 14, 90, 0.2), GOLD.mid)
    pen.stroke(arc(0, 10, 3.6, 2, 20, 160, 6), INK, 1.1)
    pen.shape(mirrored(path(0, -25, 4, -16, 12, -21, 12.5, -9, 0, -10)), GOLD.mid, _LINE)
    pen.disc(0, -14.5, 2.1, RED.mid, 0.7)
    for x, tall in path(-54, 1.25, -22, 1, 22, 1.1, -38, 1.6, 0, 0.85):
        with pen.at(x, 74, tall):
            tongue = path(0, -34, 3, -24, 10, -14, 9, 0, -9, 0, -10, -12, -6, -20, -4, -16, -3, -26)
            pen.shape(blob(tongue, 4), ORANGE.mid, _LINE / tall)
            pen.fill(leaf(0, 2, 21, -88, 0.22), GOLD.mid)


def _earth(pen: Pen) -> None:
    """A goddess wreathed in leaves and fruit, behind the hills and their corn."""
    pen.shape(mirrored(curve(path(0, -20, 14, -15, 18, 0, 16, 16, 0, 20))), WOOD.dark, _LINE)
    _robe(pen, OAK, TAWNY)
    for side in (-14, 14):
        for depth in range(12, 42, 6):
            pen.shape(oval(side, depth, 4.4, 4.2), WOOD.dark, 0.9)
        pen.disc(side, 41, 2.4, GOLD.mid, 0.8)
    _face(pen, TAWNY, RED.dark)
    _fringe(pen, WOOD.dark)
    for angle in range(-170, 0, 20):
        pen.shape(leaf(*polar(0, -3, 14, angle), 14, angle), OAK.mid if angle % 40 == 30 else OAK.light, 0.8)
    for angle in (-150, -120, -90, -60, -30):
        pen.disc(*polar(0, -3, 14, angle), 3, RED.mid if angle % 60 else GOLD.mid, 0.8)
    for x, y in path(-52, 34, -42, 28, -32, 35):
        pen.stroke(path(x, y, x, 64), GOLD.mid, 1.4)
        for drop in (12, 7, 2):
            for angle in (-125, -55):
                pen.shape(leaf(x, y + drop, 7.5, angle), GOLD.mid, 0.6)
        pen.shape(leaf(x, y, 8, -90), GOLD.mid, 0.6)
    pen.shape([*curve(path(-70, 58, -40, 53, 0, 62, 40, 52)), (40, 95), (-70, 95)], OAK.light, _LINE)
    pen.shape([*curve(path(-70, 68, -30, 65, 5, 59, 40, 66)), (40, 95), (-70, 95)], WOOD.light, _LINE)


def _robe(pen: Pen, cloth: Tones, skin: Tones) -> None:
    pen.shape(mirrored(curve(path(0, 20, 10, 21, 23, 28, 28, 46, 30, 80, 0, 80))), cloth.mid, _LINE)
    for x in (-19, 19):
        pen.stroke(path(x, 38, x * 1.1, 75), cloth.dark, 1.3)
    pen.shape(box(-3.5, 26, 3.5, 80), GOLD.mid, 0.9)
    pen.shape(mirrored(curve(path(0, 20, 13, 22, 9, 32, 0, 37))), GOLD.mid, 0.9)
    pen.shape(mirrored(path(0, 10, 4.5, 10, 5, 20, 8, 22, 5, 28, 0, 30)), skin.dark, 0.9)


def _face(pen: Pen, skin: Tones, lips: Colour | None) -> None:
    pen.shape(oval(0, 0, 12.5, 15.5), skin.mid, _LINE)
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            pen.disc(7.6, 4.6, 2.5, skin.light)
            pen.shape(leaf(2.2, -1, 6.8, -4), CREAM, 0.6)
            pen.disc(5.4, -1.2, 1.5, INK)
            pen.stroke(curve(path(2.4, -4.6, 5.6, -5.6, 9, -4.6), 3), INK, 0.8 if lips else 1.4)
    pen.stroke(path(0.2, 0, -1.3, 4.6, 0.9, 5), INK, 0.7)
    if lips:
        pen.fill(leaf(-3.6, 9, 7.2, 0), lips)


def _fringe(pen: Pen, hair: Colour) -> None:
    for flip in (False, True):
        with pen.at(0, 0, flip=flip):
            pen.shape([*curve(path(0, -13, 6, -8, 13.5, -3)), *curve(path(14, -9, 9, -16, 0, -18))], hair, 0.9)
