"""A frame whose stamps seldom fall in the same place twice, so that a `Canvas` would remember them in vain."""

from PIL.Image import Image

from moothall.render.kit.palette import Palette
from moothall.render.kit.sprites import Sprite, paste


class Collage:
    """One frame, for one thread. Each stamp is blended afresh, and nothing is kept."""

    def __init__(self, backdrop: Sprite | Image, palette: Palette) -> None:
        """A sprite is copied. An image is a frame already under way, and is drawn on."""
        self.image = backdrop.image.copy() if isinstance(backdrop, Sprite) else backdrop
        self._palette = palette

    def stamp(self, sprite: Sprite, x: float, y: float) -> None:
        left, top, art = round(x) + sprite.left, round(y) + sprite.top, sprite.image
        if art.mode == "RGBA":
            art = blended(self.image, art, left, top, self._palette)
        elif art.mode != "P":
            art = self._palette.reduce(art)
        paste(self.image, art, left, top)


def blended(frame: Image, art: Image, left: int, top: int, palette: Palette) -> Image:
    """The art over that part of the frame, in the palette."""
    blend = frame.crop((left, top, left + art.width, top + art.height)).convert("RGB")
    blend.paste(art, mask=art)
    return palette.reduce(blend)
