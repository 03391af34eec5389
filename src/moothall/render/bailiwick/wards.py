"""A ward's own patch of the map: its ground in the holder's colour, its landmark and its sign."""

from math import ceil, floor

from PIL import Image, ImageDraw

from moothall.engine.bailiwick.game import PLACEMENTS
from moothall.engine.bailiwick.survey import NAMES
from moothall.render.bailiwick import props
from moothall.render.bailiwick.countryside import draw_countryside
from moothall.render.bailiwick.inks import HEATH, PALETTE, PASTURE, STUBBLE, WASHES
from moothall.render.bailiwick.landmarks import LANDMARKS
from moothall.render.bailiwick.plan import PLOTS
from moothall.render.bailiwick.sheet import LANE
from moothall.render.kit.colours import CREAM, INK, PAPER, WOOD, Colour
from moothall.render.kit.lettering import ESSENTIAL, text_width
from moothall.render.kit.ornaments import cartouche
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import oval, path
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS
from moothall.render.phrases import counted

_WORTH_WIDTH = 78
_TINTS = (STUBBLE, HEATH, STUBBLE, HEATH, PASTURE, HEATH, PASTURE)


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
    wash = _TINTS[ward] if holder is None else WASHES[holder]
    pen = Pen(left, top, right, bottom, wash.mid)
    _pattern(pen, (left, top, right, bottom), holder, wash.dark)
    draw_countryside(pen, ward)
    if holder is None:
        pen.ring(plot.outline, wash.dark, LANE + 12)
    else:
        pen.ring(plot.outline, MARKS[holder].tones.mid, LANE + 19)
    pen.ring(plot.outline, INK, LANE + 4)
    pen.ring(plot.outline, CREAM, LANE)
    with pen.at(plot.sign[0] - 60, plot.sign[1] - 25):
        LANDMARKS[ward](pen)
    return PALETTE.backdrop(pen.sprite())


def _pattern(pen: Pen, bounds: tuple[int, int, int, int], holder: int | None, colour: Colour) -> None:
    """Grass, or the holder's own shading, so that the holders differ without colour: dots or a grid."""
    left, top, right, bottom = bounds
    if holder == 1:
        for x in range(left + 6, right, 20):
            pen.stroke(path(x, top, x, bottom), colour, 3)
        for y in range(top + 6, bottom, 20):
            pen.stroke(path(left, y, right, y), colour, 3)
        return
    for row, y in enumerate(range(top + 8, bottom, 22)):
        for column, x in enumerate(range(left + 15 * (row % 2), right, 30)):
            if holder == 0:
                pen.disc(x, y, 4.6, colour)
            elif (row + column) % 2:
                with pen.at(x + row * 7 % 11, y + column * 5 % 9):
                    props.tuft(pen, colour)


@kept
def sign(ward: int, worth: int, holder: int | None) -> Sprite:
    """Number, name and worth, stamped by its middle. The worth bears the mark of whoever would score it."""
    words = counted(worth, "pt") if holder is None else f"+{worth}"
    tab = _WORTH_WIDTH + (14 if worth > 9 else 0)
    half = (58 + max(70, text_width(NAMES[ward], ESSENTIAL)) + tab) / 2
    pen = Pen(-ceil(half) - 4, -26, ceil(half) + 4, 26)
    pen.shape(cartouche(20 - half, -19, half, 19, 5), CREAM, 2.2)
    pen.text(21 - tab / 2, 0, NAMES[ward], ESSENTIAL)
    pen.disc(21 - half, 0, 22, WOOD.dark, 2.5)
    pen.ring(oval(21 - half, 0, 18.5, 18.5), WOOD.light, 1.3)
    pen.text(21 - half, 0, PLACEMENTS[ward], 40, CREAM)
    outline = cartouche(half - tab, -19, half, 19, 5)
    if holder is None:
        pen.shape(outline, PAPER.mid, 2.2)
        pen.text(half - tab / 2, 0, words, ESSENTIAL)
    else:
        pen.shape(outline, MARKS[holder].tones.dark, 2.2)
        with pen.at(half - tab + 20, 0, 1.25):
            pen.fill(MARKS[holder].outline, CREAM)
        pen.text(half - tab / 2 + 15, 0, words, 36, CREAM)
    pen.stroke(path(half - tab, -13, half - tab, 13), INK, 2.2)
    return pen.sprite()
