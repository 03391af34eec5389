"""A ward's own patch of the map: its ground in the holder's colour, its landmark and its sign."""

from math import ceil, floor

from PIL import Image, ImageDraw

from moothall.engine.bailiwick.game import PLACEMENTS
from moothall.engine.bailiwick.survey import NAMES
from moothall.render.bailiwick import props
from moothall.render.bailiwick.inks import PALETTE, PASTURE, WASHES
from moothall.render.bailiwick.landmarks import LANDMARKS
from moothall.render.bailiwick.plan import PLOTS
from moothall.render.bailiwick.sheet import LANE
from moothall.render.kit.colours import CREAM, INK, PAPER, WOOD
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.lettering import ESSENTIAL, text_width
from moothall.render.kit.ornaments import cartouche
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import oval, path
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS

_WORTH_WIDTH = 80


def _bounds(ward: int) -> tuple[int, int, int, int]:
    xs, ys = zip(*PLOTS[ward].outline, strict=True)
    return floor(min(xs)), floor(min(ys)), ceil(max(xs)), ceil(max(ys))


@kept
def stencil(ward: int) -> Sprite:
    """Which pixels of the ward's `ground` are its own. The edge runs down a plain lane, so it never shows."""
    left, top, right, bottom = _bounds(ward)
    mask = Image.new("1", (right - left, bottom - top))
    ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in PLOTS[ward].outline], 1)
    return Sprite(mask, left, top)


@kept
def ground(ward: int, holder: int | None) -> Sprite:
    """A backdrop the size of the ward's stencil."""
    plot, (left, top, right, bottom) = PLOTS[ward], _bounds(ward)
    wash = PASTURE if holder is None else WASHES[holder]
    pen = Pen(left, top, right, bottom, wash.mid)
    for row, y in enumerate(range(top + 8, bottom, 24)):
        for column, x in enumerate(range(left + 16 * (row % 2), right, 32)):
            if holder is not None:
                with pen.at(x, y, 0.48):
                    pen.fill(MARKS[holder].outline, wash.dark)
            elif (row + column) % 2:
                with pen.at(x + row * 7 % 11, y + column * 5 % 9):
                    props.tuft(pen, wash.dark)
    if holder is None:
        pen.ring(plot.outline, wash.dark, LANE + 12)
    else:
        pen.ring(plot.outline, MARKS[holder].tones.mid, LANE + 19)
    pen.ring(plot.outline, INK, LANE + 4)
    pen.ring(plot.outline, CREAM, LANE)
    with pen.at(plot.sign[0] - 60, plot.sign[1] - 25):
        LANDMARKS[ward](pen)
    return PALETTE.backdrop(pen.sprite())


@kept
def sign(ward: int, worth: int, holder: int | None) -> Sprite:
    """Number, name and worth, stamped by its middle. The worth bears the mark of whoever would score it."""
    words = f"{worth} pts" if holder is None else f"+{worth}"
    tab = _WORTH_WIDTH + (14 if worth > 9 else 0)
    half = (52 + max(84, text_width(NAMES[ward], ESSENTIAL)) + tab) / 2
    pen = Pen(-ceil(half) - 4, -26, ceil(half) + 4, 26)
    pen.shape(cartouche(20 - half, -19, half, 19, 5), CREAM, 2.2)
    pen.text(23 - tab / 2, 0, NAMES[ward], ESSENTIAL)
    pen.disc(21 - half, 0, 22, WOOD.dark, 2.5)
    pen.ring(oval(21 - half, 0, 18.5, 18.5), WOOD.light, 1.3)
    pen.text(21 - half, 0, PLACEMENTS[ward], 40, CREAM)
    outline = cartouche(half - tab, -19, half, 19, 5)
    if holder is None:
        pen.shape(outline, PAPER.mid, 2.2)
        pen.text(half - tab / 2, 0, words, ESSENTIAL)
    else:
        pen.shape(outline, MARKS[holder].tones.dark, 2.2)
        draw_emblem(pen, holder, half - tab + 20, 0, 11)
        pen.text(half - tab / 2 + 14, 0, words, 36, CREAM)
    pen.stroke(path(half - tab, -13, half - tab, 13), INK, 2.2)
    return pen.sprite()
