"""What never moves: the embroidered cloth, and the shelf with its two papers."""

from moothall.engine.deck import SUIT_SIZES, Suit
from moothall.render.calendar.inks import CLOTH, PALETTE
from moothall.render.cards.suits import draw_suit
from moothall.render.kit.colours import GOLD, INK, PAPER, RED, WOOD
from moothall.render.kit.lettering import ESSENTIAL
from moothall.render.kit.ornaments import HEIGHT, WIDTH, cartouche, draw_frame
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, oval, path, polar, star
from moothall.render.kit.sprites import Sprite, kept

SHELF = 540
DATE_PAPER = 20, 384
TRICK_PAPER = 394, 940
TALL = 920
"""The height of a seat's own picture, which has its hand below the shelf."""


@kept
def table(height: int) -> Sprite:
    pen = Pen(0, 0, WIDTH, height, CLOTH.mid)
    draw_wheel(pen, WIDTH / 2, 350)
    pen.fill(box(0, SHELF, WIDTH, height), WOOD.mid)
    for y in range(SHELF + 30, height, 38):
        pen.stroke(path(0, y, WIDTH, y), WOOD.dark, 2)
    pen.shape(box(0, SHELF - 8, WIDTH, SHELF), GOLD.dark, 2)
    for (left, right), title in ((DATE_PAPER, "The date"), (TRICK_PAPER, "Last trick")):
        draw_paper(pen, left, SHELF + 8, right, HEIGHT - 17)
        pen.text(left + 16, SHELF + 29, title, ESSENTIAL, RED.dark, "l")
    if height > HEIGHT:
        pen.shape(box(0, HEIGHT - 10, WIDTH, height), CLOTH.dark, 3)
    draw_frame(pen, WIDTH, height)
    return PALETTE.backdrop(pen.sprite())


def draw_paper(pen: Pen, left: float, top: float, right: float, bottom: float) -> None:
    pen.shape(cartouche(left, top, right, bottom, 8), PAPER.mid, 2.5, INK)


def draw_wheel(pen: Pen, x: float, y: float) -> None:
    """The calendar as rings within rings, each with an emblem for every card of its suit."""
    pen.fill(star(x, y, 62, 22, 8), CLOTH.light)
    for suit, radius in zip(Suit, (120, 220, 330, 445), strict=True):
        for edge in (radius - 34, radius + 34):
            pen.ring(oval(x, y, edge, edge), CLOTH.light, 2)
        pen.ring(oval(x, y, radius, radius), CLOTH.dark, 58)
        for index in range(SUIT_SIZES[suit]):
            draw_suit(pen, suit, *polar(x, y, radius, index * 360 / SUIT_SIZES[suit] - 90), 19, CLOTH.light)
