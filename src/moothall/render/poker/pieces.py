"""What lies on the table: name plates, chips, labels and the dealer's button."""

from typing import Literal, TypeAlias

from PIL import Image

from moothall.render.cards import back
from moothall.render.kit.colours import BLUE, CREAM, GOLD, INK, PAPER, RED, STONE, WOOD, Colour, Tones
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.ornaments import cartouche
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import arc, box, oval, path, rounded, star
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS
from moothall.render.poker.inks import FELT, SLATE

Look: TypeAlias = Literal["in", "lit", "out"]
HALF_WIDTH, HALF_HEIGHT = 92, 38
HELD_CARD = 36
_CHIP_COLOURS = (RED, BLUE, GOLD)


def figures(chips: int) -> str:
    """Never more than six characters."""
    if chips < 100_000:
        return f"{chips:,}"
    return f"{chips // 1000}k" if chips < 1_000_000 else f"{min(chips, 999_000_000) // 100_000 / 10:g}M"


@kept
def plate(seat: int, look: Look, just_moved: bool) -> Sprite:
    """Stamped by its centre. It is lit for the mover or a winner, and dark for someone who is not in the hand."""
    pen, tones = Pen(-112, -50, 104, 50), MARKS[seat].tones
    outline = cartouche(-HALF_WIDTH, -HALF_HEIGHT, HALF_WIDTH, HALF_HEIGHT, 8)
    if look == "lit":
        pen.ring(outline, INK, 16)
        pen.ring(outline, GOLD.light, 12)
    edge, ground = {"in": (tones.mid, PAPER.mid), "lit": (tones.mid, CREAM), "out": (SLATE.light, SLATE.mid)}[look]
    pen.shape(outline, edge)
    pen.shape(cartouche(5 - HALF_WIDTH, 5 - HALF_HEIGHT, HALF_WIDTH - 5, HALF_HEIGHT - 5, 7), ground, 1.4)
    if just_moved:
        pen.shape(star(-64, 0, 37, 27, 12), GOLD.light, 2.5)
    draw_emblem(pen, seat, -64 if just_moved else -62, 0, 17)
    return pen.sprite()


@kept
def held_cards(count: int) -> Sprite:
    """A fan of backs, stamped by the middle of its foot."""
    card, spread = back(HELD_CARD * 2).image, 13 if count > 2 else 22
    fan, layer = Image.new("RGBA", (300, 300)), Image.new("RGBA", (300, 300))
    layer.paste(card, (150 - card.width // 2, 40))
    for place in range(count):
        offset = place - (count - 1) / 2
        fan.alpha_composite(layer.rotate(-spread * offset, Image.Resampling.BICUBIC, center=(150, 190)))
    small = fan.reduce(2)
    bounds = small.getbbox() or (0, 0, 1, 1)
    return Sprite(small.crop(bounds), bounds[0] - 75, bounds[1] - 70)


def draw_chips(pen: Pen, x: float, y: float, count: int, tones: Tones) -> None:
    """A column standing on that point."""
    for level in range(count):
        with pen.at(x + (level % 3 - 1) * 0.8, y - 5.5 * level):
            side = [*arc(0, 0, 16, 7.5, 0, 180), (-16, -5.5), (16, -5.5)]
            pen.fill(side, tones.dark)
            for angle in range(20 + level % 2 * 25, 170, 50):
                [(across, down), _] = arc(0, 0, 16, 7.5, angle, angle, 1)
                pen.stroke(path(across, down - 1, across, down - 5), CREAM, 3.2)
            pen.ring(side, INK, 1.4)
            pen.shape(oval(0, -5.5, 16, 7.5), tones.mid, 1.4)
            pen.ring(oval(0, -5.5, 9.5, 4), CREAM, 1.8)


@kept
def bet_chips(seat: int, count: int) -> Sprite:
    pen = Pen(-20, -60, 20, 12)
    draw_chips(pen, 0, 0, count, MARKS[seat].tones)
    return pen.sprite()


@kept
def heap(size: int) -> Sprite:
    """A pot, from size 1 to 5."""
    pen = Pen(-52, -70, 24, 22)
    columns = ((-26, -4, size + 1), (2, -6, size + 2), (-12, 10, size))
    for (x, y, count), tones in zip(columns, _CHIP_COLOURS, strict=True):
        draw_chips(pen, x, y, count, tones)
    return pen.sprite()


@kept
def lozenge(width: int, ground: Colour = FELT.dark) -> Sprite:
    """Something to write on, stamped by its centre."""
    pen = Pen(-width // 2 - 2, -22, width // 2 + 2, 22)
    pen.shape(rounded(box(-width / 2, -19, width / 2, 19), 19), ground, 1.6, GOLD.dark)
    return pen.sprite()


@kept
def sign(width: int) -> Sprite:
    """A board nailed to the beam, stamped by its centre."""
    pen, half = Pen(-width // 2 - 3, -25, width // 2 + 3, 25), width / 2
    pen.shape(cartouche(-half, -20, half, 20, 6), PAPER.mid)
    for x in (9 - half, half - 9):
        pen.disc(x, 0, 2.2, WOOD.mid)
    return pen.sprite()


@kept
def button() -> Sprite:
    pen = Pen(-22, -22, 22, 26)
    pen.disc(0, 3.5, 19, STONE.mid, 2)
    pen.disc(0, 0, 19, CREAM, 2)
    pen.ring(oval(0, 0, 15, 15), GOLD.dark, 1.4)
    pen.text(0.5, 0, "D", 30)
    return pen.sprite()


@kept
def panel(width: int, tall: int, lit: bool) -> Sprite:
    """A light ground for text and cards, stamped by its top left."""
    pen = Pen(-3, -3, width + 3, tall + 3)
    pen.shape(
        cartouche(0, 0, width, tall, 6), GOLD.light if lit else PAPER.mid, 3 if lit else 2.5, GOLD.dark if lit else INK
    )
    return pen.sprite()
