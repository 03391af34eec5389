"""Whole cards, face up and face down, each stamped by its top left corner."""

from moothall.engine.deck import ELEMENTS, NUMBER_OF, SUIT_OF, Card, Suit
from moothall.render.cards import gods, scenes
from moothall.render.cards.inks import INDEX_INKS
from moothall.render.cards.suits import draw_suit
from moothall.render.kit.colours import CREAM, GOLD, INK, RED
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, oval, path, rounded, scallop, star
from moothall.render.kit.sprites import Sprite, kept

SMALL = 80
"""A card narrower than this shows only its number and emblem, as large as they will go."""
INDEX_SHARE = 0.42
"""How much of a full card's width must show, in a fan, for its index to be read."""

_EDGE = rounded(box(0.8, 0.8, 99.2, 139.2), 9)
_WINDOW = rounded(path(42, 5.5, 94.5, 5.5, 94.5, 134.5, 5.5, 134.5, 5.5, 66, 42, 66), 6)
_PICTURES = (gods.god, scenes.fourday, scenes.month, scenes.year)


def height(width: int) -> int:
    return round(width * 1.4)


@kept
def face(card: Card, width: int) -> Sprite:
    suit, number = SUIT_OF[card], NUMBER_OF[card]
    pen, ink = _blank(width), INDEX_INKS[suit]
    with pen.at(0, 0, width / 100):
        if width < SMALL:
            pen.ring(rounded(box(7, 7, 93, 133), 5), ink, 2.6)
            pen.text(50, 40, str(number), 72, ink)
            draw_suit(pen, suit, 50, 99, 26)
        else:
            with pen.inside(_WINDOW):
                _PICTURES[suit](pen, number)
                pen.shape(box(0, 119, 100, 140), ink, 1.1)
            pen.ring(_WINDOW, INK, 1.3)
            title = ELEMENTS[card] if suit == Suit.ELEMENT else suit.name
            pen.text(50, 126.6, title.upper(), 14.5, CREAM)
            pen.text(21.5, 20, str(number), 36 if number > 9 else 42, ink)
            draw_suit(pen, suit, 21.5, 49, 12)
    return pen.sprite()


@kept
def back(width: int) -> Sprite:
    """A wheel of the four suits on a lattice."""
    pen, field = _blank(width), rounded(box(7, 7, 93, 133), 5)
    with pen.at(0, 0, width / 100):
        with pen.inside(field):
            pen.fill(field, RED.dark)
            for shift in range(-130, 100, 20):
                pen.stroke(path(shift, 0, shift + 140, 140), RED.mid, 1.6)
                pen.stroke(path(100 - shift, 0, -40 - shift, 140), RED.mid, 1.6)
        pen.ring(field, INK, 1.3)
        pen.ring(rounded(box(11, 11, 89, 129), 3), GOLD.mid, 1.6)
        for level in (25, 115):
            pen.shape(star(50, level, 10, 3.8, 4), GOLD.mid, 0.8)
        pen.shape(scallop(50, 70, 34, 34, 16, 3.5), GOLD.mid, 1.1)
        pen.shape(oval(50, 70, 27, 27), RED.dark, 1.1)
        if width < SMALL:
            pen.fill(star(50, 70, 23, 9, 4), CREAM)
        else:
            pen.fill(star(50, 70, 6, 2.2, 4), CREAM)
            for x, y in box(20, 20, 80, 120):
                pen.disc(x, y, 3, GOLD.mid, 0.8)
            for suit, (x, y) in zip(Suit, path(50, 54, 66, 70, 50, 86, 34, 70), strict=True):
                draw_suit(pen, suit, x, y, 7.5, GOLD.light)
    return pen.sprite()


def _blank(width: int) -> Pen:
    pen = Pen(-1, -1, width + 1, height(width) + 1)
    with pen.at(0, 0, width / 100):
        pen.shape(_EDGE, CREAM, 200 / width)
    return pen
