"""A frame whose stamps seldom fall in the same place twice, so that a `Canvas` would remember them in vain."""

from moothall.render.kit.palette import Palette
from moothall.render.kit.sprites import Sprite


class Collage:
    """One frame, for one thread. Each stamp is blended afresh, and nothing is kept."""

    def __init__(self, backdrop: Sprite, palette: Palette) -> None:
        self.image = backdrop.image.copy()
        self._palette = palette

    def stamp(self, sprite: Sprite, x: float, y: float) -> None:
        left, top, art = round(x) + sprite.left, round(y) + sprite.top, sprite.image
        if art.mode == "RGBA":
            blend = self.image.crop((left, top, left + art.width, top + art.height)).convert("RGB")
            blend.paste(art, mask=art)
            art = blend
        self.image.paste(art if art.mode == "P" else self._palette.reduce(art), (left, top))
