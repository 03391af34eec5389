"""What the stewards play with: cubes, the writ, and the chain that joins neighbouring wards."""

from math import atan2, degrees

from moothall.render.bailiwick.inks import WASHES
from moothall.render.bailiwick.plan import PLOTS, on_ring
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, STONE, WOOD
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.lettering import ESSENTIAL
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, oval, path, rounded, scallop
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS

_CUBE = path(-27, 0, -27, -46, -18, -55, 28, -55, 28, -9, 19, 0)
_TALLEST_PILE = 3
_LAYER = 8


def _cube(pen: Pen, seat: int, line: float = 2.5) -> None:
    tones = MARKS[seat].tones
    pen.shape(_CUBE, tones.dark, line)
    pen.shape(path(-27, -46, -18, -55, 28, -55, 19, -46), tones.light, line)
    pen.shape(box(-27, -46, 19, 0), tones.mid, line)


@kept
def pile(seat: int, count: int, came_first: bool) -> Sprite:
    """A steward's cubes in a ward, with their number in that steward's mark. Stamped by the middle of its foot."""
    pen = Pen(-32, -112, 34, 5)
    rises = [_LAYER * layer for layer in range(min(count, _TALLEST_PILE))]
    top = max(rises, default=0)
    if came_first:
        with pen.at(0, -top - 50):
            pen.stroke(path(-25, 6, -25, -40), INK, 3.2)
            pen.shape(path(-25, -40, 31, -40, 26, -25, 31, -10, -25, -10), GOLD.mid, 2.2)
            pen.text(0, -25, "1st", ESSENTIAL)
    if not count:
        pen.shape(_CUBE, WASHES[seat].light, 2.5, MARKS[seat].tones.dark)
    for rise in rises:
        with pen.at(0, -rise):
            _cube(pen, seat)
    with pen.at(-4, -23 - top):
        with pen.at(0, 0, 2):
            pen.shape(MARKS[seat].outline, CREAM, 0.7, MARKS[seat].tones.dark)
        pen.text(0, 0, str(count), 40 if count < 10 else ESSENTIAL + 2)
    return pen.sprite()


@kept
def store(seat: int, left: int) -> Sprite:
    """The cubes still to play, in two ranks, stamped by the bottom left."""
    pen = Pen(-4, -60, 150, 4)
    for index in range(left):
        column, rank = divmod(index, 2)
        with pen.at(12 + 23 * column, -21 * rank, 0.42):
            _cube(pen, seat, 4)
    return pen.sprite()


@kept
def writ(unserved: bool = True) -> Sprite:
    """A sealed scroll, stamped by its middle. Once served, only its outline is left."""
    pen = Pen(-30, -30, 30, 32)
    ink, paper = (INK, CREAM) if unserved else (PAPER.dark, PAPER.mid)
    with pen.at(0, 0, turn=-8):
        pen.shape(box(-16, -20, 16, 20), paper, 2, ink)
        for y in (-20, 19):
            pen.shape(rounded(box(-21, y - 4, 21, y + 4), 4), GOLD.light if unserved else paper, 2, ink)
        for y, end in ((-9, 9), (-3, 9), (3, 0)):
            pen.stroke(path(-9, y, end, y), WOOD.mid if unserved else ink, 1.8)
        if unserved:
            pen.shape(path(9, 12, 3, 28, 10, 25, 18, 28), RED.dark, 1.4)
            pen.shape(scallop(10, 12, 9, 9, 8, 2), RED.dark, 1.6)
    if not unserved:
        pen.stroke(path(-22, 22, 22, -22), WOOD.mid, 3.5)
    return pen.sprite()


@kept
def post(holder: int | None) -> Sprite:
    """Where a ward meets the ring road, and its chains are made fast."""
    pen = Pen(-20, -20, 20, 20)
    if holder is None:
        pen.disc(0, 0, 7, STONE.light, 2)
    else:
        draw_emblem(pen, holder, 0, 0, 15)
    return pen.sprite()


@kept
def chain(ward: int, seat: int, points: int) -> Sprite:
    """From the ward's post to the next one's, stamped by the map's corner."""
    start = PLOTS[ward].bearing
    sweep = (PLOTS[(ward + 1) % len(PLOTS)].bearing - start) % 360
    x, y = on_ring(start + sweep / 2)
    pen, tones = Pen(round(x) - 90, round(y) - 70, round(x) + 90, round(y) + 70), MARKS[seat].tones
    for link in (1, 3, 5, 7, 0, 2, 4, 6, 8):
        bearing = start + sweep * (link + 1) / 10
        here, ahead = on_ring(bearing), on_ring(bearing + 1)
        with pen.at(*here, turn=degrees(atan2(ahead[1] - here[1], ahead[0] - here[0]))):
            for colour, width in ((INK, 6.5), (tones.mid, 3.4)):
                if link % 2:
                    pen.ring(oval(0, 0, 9.5, 6.5), colour, width)
                else:
                    pen.stroke(path(-6, 0, 6, 0), colour, width)
    with pen.at(x, y):
        with pen.at(0, 0, 2.05):
            pen.shape(MARKS[seat].outline, tones.dark, 1)
        pen.text(-1, 0, f"+{points}", ESSENTIAL, CREAM)
    return pen.sprite()
