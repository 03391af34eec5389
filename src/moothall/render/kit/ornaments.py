"""The furniture that every board shares: the frame, seat plaques, ribbons and the last-move marker."""

from math import ceil

from moothall.engine.contract import Outcome
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, WOOD, Tones
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.lettering import ESSENTIAL, text_width
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Point, arc, box, leaf, mirrored, path, rounded, star
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import winners

WIDTH, HEIGHT = 960, 720


def draw_frame(pen: Pen, width: int = WIDTH, height: int = HEIGHT) -> None:
    """The paper margin and printed rule round a picture, 11 deep."""
    pen.ring(box(0, 0, width, height), PAPER.mid, 20)
    pen.ring(box(10, 10, width - 10, height - 10), INK, 3)
    pen.ring(box(4, 4, width - 4, height - 4), RED.dark, 1.4)
    for x, y in box(11, 11, width - 11, height - 11):
        pen.disc(x, y, 9, PAPER.mid, 2)
        pen.fill(star(x, y, 7, 2.6, 4), RED.dark)


def cartouche(left: float, top: float, right: float, bottom: float, bite: float) -> list[Point]:
    """A label with its corners bitten out."""
    corners = enumerate(box(left, top, right, bottom))
    return [point for side, (x, y) in corners for point in arc(x, y, bite, bite, 90 * side + 90, 90 * side, 6)]


@kept
def plaque(seat: int, width: int, height: int, lit: bool = False) -> Sprite:
    """A panel headed by the seat's mark and name, stamped by its top left. It is lit for the mover or a winner."""
    pen, tones = Pen(-6, -6, width + 6, height + 6), MARKS[seat].tones
    outline = cartouche(0, 0, width, height, 9)
    if lit:
        pen.ring(outline, GOLD.light, 10)
    pen.shape(outline, tones.mid if lit else PAPER.dark)
    pen.shape(cartouche(6, 6, width - 6, height - 6, 8), CREAM if lit else PAPER.mid, 1.4, INK if lit else WOOD.light)
    draw_emblem(pen, seat, 30, 30, 13)
    pen.text(50, 30, MARK_NAMES[seat], ESSENTIAL, align="l")
    return pen.sprite()


@kept
def pointer(seat: int) -> Sprite:
    """An arrowhead in the mover's colour, stamped by its tip."""
    pen = Pen(-24, -30, 24, 6)
    outline = rounded(path(0, 2, -19, -24, 0, -19, 19, -24), 3)
    pen.ring(outline, CREAM, 7)
    pen.shape(outline, MARKS[seat].tones.mid)
    return pen.sprite()


@kept
def crown() -> Sprite:
    """For a winner, stamped by the middle of its rim."""
    pen = Pen(-32, -42, 32, 6)
    pen.shape(mirrored(path(0, -31, 10, -14, 24, -26, 19, 0, 0, 0)), GOLD.mid)
    pen.shape(rounded(box(-21, -7, 21, 2), 3), GOLD.dark, 2)
    for x, y in path(-24, -27, 0, -33, 24, -27):
        pen.disc(x, y, 4.5, RED.mid, 2)
    return pen.sprite()


@kept
def last_move(radius: int) -> Sprite:
    """A burst of light to stamp beneath the piece that has just moved."""
    reach = radius + 26
    pen = Pen(-reach, -reach, reach, reach)
    # Ink and cream both, so that it stands out on a dark ground and on a pale one.
    pen.shape(star(0, 0, radius + 22, radius + 9, 12), CREAM, 4)
    pen.disc(0, 0, radius + 5, GOLD.mid, 2)
    return pen.sprite()


@kept
def ribbon(text: str, seats: tuple[int, ...] = (), size: int = 34, tails: Tones = RED, festive: bool = False) -> Sprite:
    """A swallow-tailed ribbon, stamped by its centre, with those seats' marks before its text."""
    marks, rise = len(seats) * size * 1.15, size * 0.68
    half = (marks + text_width(text, size)) / 2 + size * 0.7
    pen = Pen(-ceil(half) - 130, -size, ceil(half) + 130, size + 16)
    for flip in (False, True):
        with pen.at(0, 0, flip=flip), pen.at(half, 0):
            if festive:
                _laurel(pen)
            pen.shape(path(-20, 9 - rise, 46, 9 - rise, 30, 9, 46, 9 + rise, -20, 9 + rise), tails.mid)
            pen.shape(path(0, rise, -20, rise, -20, 9 + rise), tails.dark, 2)
    cloth = GOLD if festive else PAPER
    pen.shape(box(-half, -rise, half, rise), cloth.light)
    for y in (4.5 - rise, rise - 4.5):
        pen.stroke(path(5 - half, y, half - 5, y), cloth.dark, 1.4)
    start = size * 0.7 - half
    for index, seat in enumerate(seats):
        draw_emblem(pen, seat, start + size * (0.45 + 1.15 * index), 0, size * 0.4)
    pen.text(start + marks, 0, text, size, align="l")
    return pen.sprite()


def turn_banner(seat: int) -> Sprite:
    return ribbon(f"{MARK_NAMES[seat]} to play", (seat,), tails=MARKS[seat].tones)


def result_banner(outcome: Outcome) -> Sprite:
    first = winners(outcome)
    if len(first) == 1:
        return ribbon(f"{MARK_NAMES[first[0]]} wins!", first, 42, MARKS[first[0]].tones, festive=True)
    return ribbon("A draw" if len(first) == len(outcome.places) else "share the win", first, 42, WOOD, festive=True)


def _laurel(pen: Pen) -> None:
    pen.stroke(path(28, 9, 100, 2), INK, 2.5)
    for x, y in path(46, 7, 63, 5.5, 80, 4):
        for angle in (-48, 36):
            pen.shape(leaf(x, y, 27, angle), GOLD.mid, 2)
    pen.shape(leaf(96, 2.5, 27, -6), GOLD.mid, 2)
