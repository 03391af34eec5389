"""The backdrop: a felt table in a tavern, the ledge for a player's own cards, and an empty slate."""

from math import copysign, cos, radians, sin

from PIL import Image

from moothall.engine.deck import Suit
from moothall.render.cards import height
from moothall.render.cards.suits import draw_suit
from moothall.render.kit.colours import GOLD, INK, RED, WOOD
from moothall.render.kit.ornaments import WIDTH, draw_frame
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Point, box, leaf, oval, path, polar, rounded, scallop, star
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.poker import props
from moothall.render.poker.inks import FELT, FLOOR, PALETTE, PLASTER, SLATE

ROOM, LEDGE = 642, 180
"""Heights."""
MIDDLE = WIDTH // 2
BOARD_CARD, BOARD_TOP = 88, 292
BOARD_LEFTS = tuple(MIDDLE - BOARD_CARD // 2 + (BOARD_CARD + 6) * place for place in range(-2, 3))
_CENTRE = 362
_SKIRTING = 236


@kept
def backdrop(holdem: bool, ledge: bool, slate: int) -> Sprite:
    top = ROOM + LEDGE * ledge
    sheet = Image.new("RGB", (WIDTH, top + slate))
    sheet.paste(_room().image)
    sheet.paste(_counter(ledge, slate).image, (0, ROOM))
    for art in (_board_places() if holdem else _wheel(), _frame(sheet.height)):
        sheet.paste(art.image, (art.left, art.top), art.image)
    return PALETTE.backdrop(Sprite(sheet))


def _rim(inset: float, drop: float = 0, steps: int = 120) -> list[Point]:
    """The table's outline, which is between an oval and a box."""
    angles = [radians(360 * step / steps) for step in range(steps)]

    def eased(value: float) -> float:
        return copysign(abs(value) ** 0.76, value)

    return [
        (MIDDLE + (428 - inset) * eased(cos(angle)), _CENTRE + drop + (228 - inset) * eased(sin(angle)))
        for angle in angles
    ]


@kept
def _room() -> Sprite:
    pen = Pen(0, 0, WIDTH, ROOM, PLASTER.mid)
    _wall(pen)
    _floor(pen)
    for prop, x, y in ((props.window, 92, 164), (props.shelf, 850, 146)):
        with pen.at(x, y):
            prop(pen)
    _table(pen)
    for prop, x, y in ((props.cat, 82, 626), (props.barrel, 900, 628), (props.mouse, 828, 630)):
        with pen.at(x, y):
            prop(pen)
    return pen.sprite()


def _wall(pen: Pen) -> None:
    for x, y in path(200, 84, 716, 92, 400, 96, 590, 84):
        for across, down in ((0, 0), (24, 0), (12, 11)):
            pen.ring(rounded(box(x + across, y + down, x + across + 21, y + down + 8), 2), PLASTER.dark, 1.4)
    for x in (182, 744):
        pen.shape(box(x - 9, 0, x + 9, 200), WOOD.mid, 2)
        pen.stroke(path(x - 3, 70, x - 3, 150), WOOD.dark, 1.4)
    pen.shape(box(-5, -5, WIDTH + 5, 50), WOOD.dark, 2.5)
    for y in (22, 38):
        pen.stroke(path(0, y, WIDTH, y), FLOOR.mid, 1.6)
    pen.shape(box(-5, 184, WIDTH + 5, _SKIRTING), RED.dark, 2)
    pen.shape(box(-5, 180, WIDTH + 5, 190), WOOD.mid, 2)
    for x in range(30, WIDTH, 36):
        pen.fill(star(x, 212, 9, 3.4, 4), GOLD.dark)


def _floor(pen: Pen) -> None:
    for row, y in enumerate(range(_SKIRTING, ROOM, 29)):
        pen.shape(box(-5, y, WIDTH + 5, y + 29), FLOOR.light if row % 2 else FLOOR.mid, 1.6, FLOOR.dark)
        for x in range(row * 71 % 190 - 150, WIDTH, 190):
            pen.stroke(path(x, y, x, y + 29), FLOOR.dark, 1.6)
            for down in (9, 20):
                pen.disc(x + 7, y + down, 1.4, FLOOR.dark)
    pen.stroke(path(0, _SKIRTING, WIDTH, _SKIRTING), INK, 2.5)


def _table(pen: Pen) -> None:
    pen.fill(_rim(-6, 30), FLOOR.dark)
    pen.shape(_rim(0, 17), WOOD.dark, 3)
    pen.shape(_rim(0), WOOD.light, 3)
    pen.ring(_rim(5), PLASTER.dark, 2)
    pen.ring(_rim(23), WOOD.mid, 7)
    for x, y in _rim(13, steps=480)[2::8]:
        pen.disc(x, y, 3.6, GOLD.mid, 1.3)
    cloth = _rim(27)
    pen.fill(cloth, FELT.dark)
    with pen.inside(cloth):
        pen.fill(_rim(29, 9), FELT.mid)
    pen.ring(cloth, INK, 2.5)
    pen.ring(_rim(58, 3), GOLD.dark, 2)
    pen.ring(_rim(64, 3), FELT.light, 1.4)
    for index, (x, y) in enumerate(_rim(45, 3, 360)[4::9]):
        if (suit := Suit(index % len(Suit))) is Suit.FOURDAY:
            pen.fill(star(x, y, 7.5, 4, 8), FELT.light)  # The deck's own sun has a gold heart, too bright for cloth.
        else:
            draw_suit(pen, suit, x, y, 6.5, FELT.light)
    for flip in (False, True):
        with pen.at(MIDDLE, 250, flip=flip):
            _spray(pen)


def _spray(pen: Pen) -> None:
    """Laurel, printed on the felt beside the pot."""
    pen.stroke(path(96, 6, 164, 2), FELT.light, 2)
    for x in (112, 128, 144):
        for angle in (-40, 34):
            pen.fill(leaf(x, 4.5, 20, angle), FELT.light)
    pen.fill(leaf(160, 2, 20, -4), FELT.light)


@kept
def _board_places() -> Sprite:
    pen, tall = Pen(200, BOARD_TOP - 10, 760, BOARD_TOP + 140), height(BOARD_CARD)
    for left in BOARD_LEFTS:
        pen.shape(
            rounded(box(left + 2, BOARD_TOP + 2, left + BOARD_CARD - 2, BOARD_TOP + tall - 2), 9),
            FELT.dark,
            2,
            FELT.light,
        )
        pen.fill(star(left + BOARD_CARD / 2, BOARD_TOP + tall / 2, 20, 7, 4), FELT.mid)
    return pen.sprite()


@kept
def _wheel() -> Sprite:
    """The four suits, printed where hold'em has its board."""
    pen = Pen(200, 270, 760, 450)
    with pen.at(MIDDLE, 366, 0.95):
        for flip in (False, True):
            with pen.at(0, 0, flip=flip), pen.at(-78, -6, 1.6):
                _spray(pen)
        pen.shape(scallop(0, 0, 72, 72, 24, 5), FELT.dark, 2, GOLD.dark)
        pen.ring(oval(0, 0, 60, 60), FELT.light, 1.6)
        pen.fill(star(0, 0, 15, 5, 4), GOLD.mid)
        for suit in Suit:
            draw_suit(pen, suit, *polar(0, 0, 36, 90 * suit - 90), 15, GOLD.dark)
    return pen.sprite()


def _counter(ledge: bool, slate: int) -> Sprite:
    top = LEDGE * ledge
    pen = Pen(0, 0, WIDTH, top + slate, WOOD.mid)
    for y in range(0, top + slate, 36):
        pen.stroke(path(0, y, WIDTH, y), WOOD.dark, 1.6)
    pen.stroke(path(0, 1, WIDTH, 1), INK, 3)
    pen.shape(box(-5, top + 1, WIDTH + 5, top + slate), WOOD.light, 3)
    pen.shape(rounded(box(17, top + 9, WIDTH - 17, top + slate - 16), 6), SLATE.mid, 2.5)
    pen.stroke(path(30, top + 54, WIDTH - 30, top + 54), SLATE.light, 1.6)
    return pen.sprite()


def _frame(tall: int) -> Sprite:
    pen = Pen(0, 0, WIDTH, tall)
    draw_frame(pen, WIDTH, tall)
    return pen.sprite()
