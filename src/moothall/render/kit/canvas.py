"""The fast path: sprites stamped on a backdrop, without the frame ever leaving its palette."""

from threading import Lock

from moothall.render.kit.collage import blended
from moothall.render.kit.palette import Palette
from moothall.render.kit.sprites import Sprite, paste, sprite_cache

_PATCHES = sprite_cache(7)
_LOCK = Lock()


class Canvas:
    """One frame, for one thread.

    Blending a sprite's soft edge needs full colour, so each stamp is blended once into an opaque patch. The same
    sprite in the same place over the same things is then a plain copy. Sprites should come from `kept` functions.
    """

    def __init__(self, backdrop: Sprite, palette: Palette) -> None:
        self.image = backdrop.image.copy()
        self._backdrop = backdrop.serial
        self._palette = palette
        self._stamped: list[tuple[int, int, int, int, int]] = []

    def stamp(self, sprite: Sprite, x: float, y: float) -> None:
        left, top = round(x) + sprite.left, round(y) + sprite.top
        right, bottom = left + sprite.width, top + sprite.height
        beneath = [
            serial
            for west, north, east, south, serial in self._stamped
            if west < right and left < east and north < bottom and top < south
        ]
        key = (self._backdrop, sprite.serial, left, top, *beneath)
        with _LOCK:
            patch = _PATCHES.get(key)
        if patch is None:
            # Many patches are never wanted again, so these pixels do not take a place among the unpacked.
            pixels = blended(self.image, sprite.image, left, top, self._palette)
            patch = Sprite(pixels)
            with _LOCK:
                _PATCHES[key] = patch
        else:
            pixels = patch.image
        paste(self.image, pixels, left, top)
        self._stamped.append((left, top, right, bottom, patch.serial))
