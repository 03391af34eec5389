"""The quickest path, for frames of hundreds of small pieces: art that is already in the palette, with a hard edge."""

from dataclasses import dataclass

from PIL import Image

from moothall.render.kit.colours import Colour
from moothall.render.kit.palette import Palette
from moothall.render.kit.sprites import Sprite, paste

_SOLID = [255 * (alpha >= 80) for alpha in range(256)]


@dataclass(frozen=True, slots=True, eq=False)
class Cutout:
    image: Image.Image
    mask: Image.Image
    left: int
    top: int

    def paste(self, onto: Image.Image, x: float, y: float) -> None:
        paste(onto, self.image, round(x) + self.left, round(y) + self.top, self.mask)


def cut(sprite: Sprite, palette: Palette, matte: Colour) -> Cutout:
    """The soft edge is blended once with `matte`, so it looks smooth on any ground of about that colour."""
    art = sprite.image
    blend = Image.new("RGB", art.size, matte)
    blend.paste(art, mask=art)
    return Cutout(palette.reduce(blend), art.getchannel("A").point(_SOLID, "1"), sprite.left, sprite.top)
