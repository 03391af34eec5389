"""The ladder of hands, with an example and the odds of each."""

from functools import cache

from moothall.engine.poker.odds import FIVES, LADDER, SEVENS, odds_of
from moothall.render.cards import face
from moothall.render.contract import Picture
from moothall.render.encoding import encode
from moothall.render.kit.collage import Collage
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, WOOD
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.ornaments import WIDTH, draw_frame, ribbon
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.poker import pieces
from moothall.render.poker.inks import FELT, PALETTE

_TOP, _ROW, _CARD = 84, 74, 46
_HEIGHT = _TOP + _ROW * len(LADDER) + 12
_COLUMNS = (762, 932)


@cache
def ladder_picture(held: int | None) -> Picture:
    """`held` is a class to mark as the reader's own."""
    sheet = Collage(_sheet(), PALETTE)
    sheet.stamp(ribbon("The ladder"), 290, 44)
    for heading, x in zip(("5 cards", "Best of 7"), _COLUMNS, strict=True):
        sheet.stamp(lettered(heading, ESSENTIAL + 2, CREAM, "r"), x, 52)
    for index, rung in enumerate(LADDER):
        y = _TOP + _ROW * index + _ROW // 2
        if rung.kind == held:
            sheet.stamp(pieces.panel(WIDTH - 30, _ROW - 2, True), 15, y - _ROW // 2 + 1)
        sheet.stamp(lettered(str(index + 1), 34, WOOD.mid), 42, y)
        sheet.stamp(lettered(rung.name, 38, INK, "l"), 72, y)
        for place, card in enumerate(rung.example):
            sheet.stamp(face(card, _CARD), 336 + place * (_CARD + 3), y - 32)
        for odds, x in zip((odds_of(rung.fives, FIVES), odds_of(rung.sevens, SEVENS)), _COLUMNS, strict=True):
            sheet.stamp(lettered(odds, ESSENTIAL + 2, INK, "r", "Bold"), x, y)
    rungs = (f"{rung.name}: {rung.meaning}" for rung in LADDER)
    return Picture(encode(sheet.image), f"The ladder of hands, best first. {'. '.join(rungs)}.")


@kept
def _sheet() -> Sprite:
    pen = Pen(0, 0, WIDTH, _HEIGHT, FELT.mid)
    for index in range(len(LADDER)):
        pen.fill(box(0, _TOP + _ROW * index, WIDTH, _HEIGHT), PAPER.mid if index % 2 else CREAM)
    pen.shape(box(0, _TOP - 4, WIDTH, _TOP), GOLD.dark, 1.6)
    draw_frame(pen, WIDTH, _HEIGHT)
    return PALETTE.backdrop(pen.sprite())
