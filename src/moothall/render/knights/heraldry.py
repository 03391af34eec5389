"""The knights' shields, and the signs of what they have done or mean to do."""

from math import ceil

from moothall.render.kit.colours import CREAM, GOLD, INK, ORANGE, PAPER, RED, STONE, WOOD, Colour, mix
from moothall.render.kit.lettering import ESSENTIAL, text_width
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, curve, mirrored, oval, path, polar, rounded, star
from moothall.render.knights.inks import MEADOW
from moothall.render.knights.sheet import HEXAGON, STRIDES, Piece, piece
from moothall.render.marks import MARKS

_SHIELDS = (
    oval(0, 0, 16.5, 16.5),
    rounded(mirrored(path(0, -14, 15.3, -14, 15.3, 13, 0, 16.5)), 2.5),
    rounded(star(0, 0.5, 23.5, 14.6), 2),
)
"""After the seats' marks: a round targe, a square pavise and a star, each broad enough for two figures."""
_CROWN = mirrored(path(0, -14, 4.5, -6.5, 11, -11.5, 9, 0, 0, 0))


def _face(seat: int, weakest: bool) -> Colour:
    tones = MARKS[seat].tones
    return CREAM if weakest else tones.mid if seat == 2 else mix(tones.mid, tones.dark, 0.35)


@piece(30)
def halo(pen: Pen, seat: int) -> None:
    """Lifts a shield off dark ground. All are laid before any shield, so that a crowd shares one."""
    pen.shape(_SHIELDS[seat], CREAM, 6.5, CREAM)


@piece(34, PAPER.dark)
def shield(pen: Pen, seat: int, weakest: bool) -> None:
    """Blank, so that a neighbour's shield never covers a rank. The weakest is white, and crowned."""
    outline, tones = _SHIELDS[seat], MARKS[seat].tones
    pen.fill(outline, tones.mid if weakest else tones.light)
    with pen.inside(outline), pen.at(1.2, 1.4):
        pen.fill(outline, tones.mid if weakest else tones.dark)
    with pen.at(0, 0, 0.72 if weakest else 0.88):
        pen.fill(outline, _face(seat, weakest))
    pen.ring(outline, INK, 1.8)
    if weakest:
        with pen.at(0, -13.5):
            pen.ring(_CROWN, CREAM, 4.5)
            pen.shape(_CROWN, GOLD.mid, 1.7)
            pen.disc(0, -3.6, 1.7, RED.dark)


def numeral(seat: int, rank: int) -> Piece:
    return Piece(_numeral, 18, _face(seat, rank == 1), (rank, INK if seat == 2 or rank == 1 else CREAM))


def _numeral(pen: Pen, rank: int, colour: Colour) -> None:
    if rank < 10:
        pen.text(0, 0, str(rank), 33, colour)
    else:
        pen.text(-7.2, 0, "1", ESSENTIAL, colour)
        pen.text(5.8, 0, str(rank % 10), ESSENTIAL, colour)


@piece(42)
def helm(pen: Pen, seat: int) -> None:
    """Looks over the shield's rim in the close-up."""
    with pen.at(0, -5.5 if seat == 2 else -2.5):
        pen.shape(curve(path(-1, -26, 2, -32, 10, -32, 15, -24, 9, -26, 3, -24)), MARKS[seat].tones.mid, 1.2)
        pen.shape(rounded(box(-8.5, -27.5, 8.5, -4), 8), STONE.light, 1.4)
        pen.stroke(path(0, -26, 0, -12), STONE.mid, 1.2)
        pen.stroke(path(-5.2, -21, 5.2, -21), INK, 2)


@piece(36)
def spotlight(pen: Pen) -> None:
    pen.shape(star(0, 0, 32, 24, 12), CREAM, 2.2)
    pen.disc(0, 0, 22, GOLD.light)


@piece(44)
def clash(pen: Pen) -> None:
    pen.shape(star(0, 0, 33, 22, 10), ORANGE.mid, 2)
    for turn in (-42, 42):
        with pen.at(0, 0, turn=turn):
            pen.shape(path(0, -41, 3.5, -35, 3.5, 24, -3.5, 24, -3.5, -35), CREAM, 1.6)
            pen.shape(box(-2, 25, 2, 35), WOOD.mid, 1.4)
            pen.shape(rounded(box(-8, 23, 8, 27), 2), GOLD.mid, 1.4)
            pen.disc(0, 36, 3, GOLD.mid, 1.4)


@piece(22)
def fallen(pen: Pen, seat: int, rank: int) -> None:
    with pen.at(0, 0, 0.72):
        pen.shape(_SHIELDS[seat], STONE.light, 3, MARKS[seat].tones.dark)
        pen.stroke(path(-17, 17, 17, -17), RED.mid, 3)
        pen.text(0, 0, str(rank), 28)


@piece(38)
def shaft(pen: Pen, way: int, colour: Colour, width: float, share: float) -> None:
    """That share of the way from a hex's centre to its neighbour's."""
    pen.stroke(path(0, 0, STRIDES[way][0] * share, STRIDES[way][1] * share), colour, width)


@piece(8)
def footing(pen: Pen, seat: int) -> None:
    """Where a knight set out from."""
    pen.disc(0, 0, 5.5, MARKS[seat].tones.light, 1.8, MARKS[seat].tones.dark)


@piece(18)
def arrowhead(pen: Pen, way: int, colour: Colour) -> None:
    """Long and barbed: a plain triangle would point three ways on a board of hexes."""
    with pen.at(0, 0, turn=-60 * way):
        pen.shape(path(12, 0, -8, -8.5, -3, 0, -8, 8.5), colour, 2)


@piece(16)
def warning(pen: Pen) -> None:
    sign = rounded(path(0, -13, 13, 9, -13, 9), 3)
    pen.ring(sign, CREAM, 4.5)
    pen.shape(sign, INK, 1)
    pen.stroke(path(0, -5.5, 0, 1), GOLD.mid, 3.2)
    pen.disc(0, 5.4, 1.8, GOLD.mid)


@piece(10)
def halt(pen: Pen) -> None:
    pen.disc(0, 0, 7, CREAM, 1.6)
    for x in (-2.2, 2.2):
        pen.stroke(path(x, -2.6, x, 2.6), INK, 2.2)


@piece(6)
def waymark(pen: Pen, seat: int) -> None:
    pen.disc(0, 0, 3.4, MARKS[seat].tones.light, 1.6)


def pennant(seat: int, text: str) -> Piece:
    return Piece(_pennant, max(52, ceil(text_width(text, ESSENTIAL)) + 24), MEADOW.mid, (seat, text))


def _pennant(pen: Pen, seat: int, text: str) -> None:
    width = text_width(text, ESSENTIAL) + 20
    pen.shape(oval(0, 0, 6, 3), MARKS[seat].tones.mid, 1.5)
    pen.shape(path(0, -47, width, -47, width - 7, -33, width, -19, 0, -19), CREAM, 3, MARKS[seat].tones.dark)
    pen.stroke(path(0, 0, 0, -49), INK, 3)
    pen.text(6, -33, text, ESSENTIAL, align="l")


@piece(19)
def choice(pen: Pen) -> None:
    """Round a hex that can be picked."""
    with pen.at(0, 0, 0.93):
        pen.ring(HEXAGON, WOOD.dark, 2.4)
        pen.ring(HEXAGON, CREAM, 1.3)


@piece(22)
def fence(pen: Pen, way: int) -> None:
    """Along one edge of an area."""
    pen.stroke([HEXAGON[way], HEXAGON[(way + 1) % 6]], INK, 3.2)


def label(text: str, may_wrap: bool = False) -> Piece:
    return Piece(_label, ceil(text_width(text, ESSENTIAL) / 2) + 20, MEADOW.mid, (text, may_wrap))


def _label(pen: Pen, text: str, may_wrap: bool) -> None:
    """A double step that is too wide for its hex takes a line for each step."""
    is_wide_move = may_wrap and text.isupper() and text_width(text, ESSENTIAL) > 72
    lines = text.replace("-", "-\n").splitlines() if is_wide_move else [text]
    half = max(13, *(text_width(line, ESSENTIAL) / 2 + 5 for line in lines))
    top = 10 - 25 * len(lines)
    pen.shape(rounded(box(-half, top, half, 15), 8), CREAM, 2)
    for number, line in enumerate(lines):
        pen.text(0, top + 15 + 25 * number, line, ESSENTIAL)


def draw_compass(pen: Pen) -> None:
    """A rose of the six ways that a knight can step, 44 in radius, with north above it."""
    pen.disc(0, 0, 31, CREAM, 2)
    pen.ring(oval(0, 0, 25, 25), WOOD.light, 1.2)
    pen.shape(path(0, -48, 6, -28, 0, 0, -6, -28), RED.mid, 1.6)
    for angle in range(0, 360, 60):
        for side, colour in ((30, WOOD.dark), (-30, GOLD.mid)):
            pen.shape([(0, 0), polar(0, 0, 44, angle), polar(0, 0, 14, angle + side)], colour, 1.3)
    pen.disc(0, 0, 4.5, RED.mid, 1.4)
    pen.text(0, -62, "N", ESSENTIAL)
