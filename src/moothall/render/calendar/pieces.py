"""What is laid on the table: plaques, tags, slips of the score sheet, and marked cards."""

from math import ceil

from PIL import Image

from moothall.engine.deck import Card, Suit
from moothall.render import cards
from moothall.render.calendar.inks import CLOTH
from moothall.render.calendar.words import signed
from moothall.render.cards.suits import draw_suit
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, RED, WOOD, Colour
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.lettering import ESSENTIAL, text_width
from moothall.render.kit.ornaments import cartouche
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, oval, path, rounded, scallop, star
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS

PLAQUE_HEIGHT = 126
SLIP_HEIGHT = 190


@kept
def plaque(seat: int, width: int, title: str, lit: bool) -> Sprite:
    """Stamped by the middle of its top edge, where its mark sits."""
    half, tones = width // 2, MARKS[seat].tones
    pen, outline = Pen(-half - 6, -26, half + 6, PLAQUE_HEIGHT + 6), cartouche(-half, 0, half, PLAQUE_HEIGHT, 9)
    if lit:
        pen.ring(outline, GOLD.light, 9)
    pen.shape(outline, tones.mid)
    pen.shape(cartouche(5 - half, 5, half - 5, PLAQUE_HEIGHT - 5, 8), CREAM if lit else PAPER.mid, 1.4)
    draw_emblem(pen, seat, 26 - half, -2, 16)
    pen.text(0, 31, title, ESSENTIAL)
    return pen.sprite()


@kept
def held(count: int) -> Sprite:
    """A fan of backs with their number, stamped by its foot."""
    pen = Pen(-50, -58, 50, 6)
    shown = min(count, 5)
    for index in range(shown):
        with pen.at(0, 12, turn=(index - (shown - 1) / 2) * 15):
            pen.shape(rounded(box(-15, -60, 15, -14), 4), CREAM, 2)
            pen.fill(box(-11, -56, 11, -18), RED.dark)
    pen.disc(0, -17, 20, CREAM, 2.5)
    pen.text(0, -17, str(count), ESSENTIAL)
    return pen.sprite()


@kept
def tag(text: str, width: int, ground: Colour = CREAM, ink: Colour = INK) -> Sprite:
    """Wide enough to cover the name at the foot of a card."""
    half = max(ceil(text_width(text, ESSENTIAL) / 2) + 8, width // 2 - 5)
    pen = Pen(-half - 3, -22, half + 3, 22)
    pen.shape(cartouche(-half, -18, half, 19, 5), ground)
    pen.text(0, -1, text, ESSENTIAL, ink)
    return pen.sprite()


@kept
def empty_place(width: int, lit: bool) -> Sprite:
    """Stitching where a card will go, stamped by its top left."""
    height = cards.height(width)
    pen, outline = Pen(-4, -4, width + 4, height + 4), rounded(box(2, 2, width - 2, height - 2), width / 11)
    pen.shape(outline, CLOTH.dark, 4 if lit else 2.5, GOLD.mid if lit else CLOTH.light)
    pen.fill(star(width / 2, height / 2, width / 5, width / 14, 4), GOLD.mid if lit else CLOTH.light)
    return pen.sprite()


@kept
def glow(width: int, colour: Colour = GOLD.light) -> Sprite:
    """Beneath a card to be noticed, stamped as the card is."""
    height = cards.height(width)
    pen = Pen(-10, -10, width + 10, height + 10)
    pen.shape(rounded(box(-7, -7, width + 7, height + 7), width / 7), colour, 2)
    return pen.sprite()


@kept
def bid_token(bid: int) -> Sprite:
    pen = Pen(-54, -54, 54, 54)
    pen.shape(scallop(0, 0, 51, 51, 16, 5), GOLD.mid)
    pen.shape(oval(0, 0, 41, 41), CREAM, 1.5)
    pen.text(0, -21, "bid", ESSENTIAL, WOOD.mid)
    pen.text(0, 12, str(bid), 54)
    return pen.sprite()


@kept
def slip(width: int, bid: int, taken: int, points: int) -> Sprite:
    """One seat's column of the score sheet, stamped by the middle of its top edge."""
    half = width // 2
    pen = Pen(-half - 3, -3, half + 3, SLIP_HEIGHT + 3)
    pen.shape(cartouche(-half, 0, half, SLIP_HEIGHT, 6), CREAM)
    for y, word, number in ((26, "bid", bid), (62, "took", taken)):
        pen.text(max(11 - half, -58), y, word, ESSENTIAL, WOOD.mid, "l", "Bold")
        pen.text(min(half - 11, 58), y, str(number), 34, INK, "r")
    pen.stroke(path(10 - half, 86, half - 10, 86), RED.dark, 2)
    ink = INK if taken >= bid else RED.dark
    pen.text(0, 120, signed(points), 56, ink)
    pen.text(0, 164, "made" if taken >= bid else "missed", ESSENTIAL, ink)
    return pen.sprite()


@kept
def caption(text: str, suits: tuple[Suit, ...] = ()) -> Sprite:
    """A line along the foot of the cloth, ending in those suits' emblems."""
    half = ceil((text_width(text, ESSENTIAL) + 36 * len(suits)) / 2) + 16
    pen = Pen(-half - 3, -23, half + 3, 23)
    pen.shape(cartouche(-half, -20, half, 20, 6), PAPER.light)
    pen.text(16 - half, -1, text, ESSENTIAL, align="l")
    for index, suit in enumerate(reversed(suits)):
        draw_suit(pen, suit, half - 28 - 36 * index, 0, 13)
    return pen.sprite()


@kept
def date_seal() -> Sprite:
    """Marks a date card."""
    pen = Pen(-22, -22, 22, 22)
    pen.disc(0, 0, 18, INK, 2.5, GOLD.mid)
    pen.fill(star(0, 0.5, 14.5, 6), GOLD.light)
    return pen.sprite()


@kept
def shaded(card: Card, width: int) -> Sprite:
    """A card that cannot be played now. The palette holds each colour at just this depth of shade."""
    face = cards.face(card, width)
    image = Image.blend(face.image, Image.new("RGBA", face.image.size, INK), 0.35)
    image.putalpha(face.image.getchannel("A"))
    return Sprite(image, face.left, face.top)
