"""The quickest path, for frames of hundreds of small pieces: art that is already in the palette, with a hard edge."""

from dataclasses import dataclass

from PIL import Image

from moothall.render.kit.colours import Colour
from moothall.render.kit.palette import Palette
from moothall.render.kit.sprites import Sprite

_SOLID = [255 * (alpha >= 80) for alpha in range(256)]


@dataclass(frozen=True, slots=True, eq=False)
class Cutout:
    image: Image.Image
    mask: Image.Image
    left: int
    top: int

    def paste(self, onto: Image.Image, x: float, y: float) -> None:
        onto.paste(self.image, (round(x) + self.left, round(y) + self.top), self.mask)


def cut(sprite: Sprite, palette: Palette, matte: Colour) -> Cutout:
    """The soft edge is blended once with `matte`, so it looks smooth on any ground of about that colour."""
    blend = Image.new("RGB", sprite.image.size, matte)
    blend.paste(sprite.image, mask=sprite.image)
    return Cutout(palette.reduce(blend), sprite.image.getchannel("A").point(_SOLID, "1"), sprite.left, sprite.top)
