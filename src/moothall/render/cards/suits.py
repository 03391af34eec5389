"""The suits' emblems: a crown for the Elements, a sun for Fourdays, a moon for Months and a tree for Years."""

from moothall.engine.deck import Suit
from moothall.render.cards.inks import INDEX_INKS
from moothall.render.kit.colours import CREAM, GOLD, Colour
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, box, mirrored, oval, path, scallop, star

CRESCENT = arc(0, 0, 10, 10, -95, 140, 28) + arc(-5.2, -2.2, 8.8, 8.8, 106, -61, 20)[1:-1]
_OUTLINES = (
    (
        mirrored(path(0, -8, 4.2, 0, 9.6, -5.5, 7.6, 4.6, 0, 4.6)),
        box(-7.6, 6, 7.6, 8.8),
        *(oval(x, y, 1.9, 1.9) for x, y in path(-9.4, -6, 0, -8.4, 9.4, -6)),
    ),
    (star(0, 0, 11.4, 6.2, 8),),
    (CRESCENT,),
    (scallop(0, -2.6, 10, 8, 7, 1.8, 1.571), mirrored(path(0, 0, 1.6, 0, 1.8, 8, 5, 10.4, 0, 10.4))),
)


def draw_suit(pen: Pen, suit: Suit, x: float, y: float, radius: float, ink: Colour | None = None) -> None:
    with pen.at(x, y, radius / 10):
        for outline in _OUTLINES[suit]:
            pen.fill(outline, ink or INDEX_INKS[suit])
        if suit == Suit.FOURDAY and ink is None:
            pen.disc(0, 0, 4.6, GOLD.mid, 1, CREAM)
