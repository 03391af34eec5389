"""Finished pieces of art, and the bounded caches that keep them."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from itertools import count
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from isal import isal_zlib
from PIL import Image

P = ParamSpec("P")
_BOOKKEEPING_BYTES = 1024
_SERIALS = count()
_LOCK = Lock()


def _pixel_bytes(image: Image.Image) -> int:
    return image.width * image.height * (1 if image.mode in ("P", "L") else 4) + 2 * _BOOKKEEPING_BYTES


_UNPACKED: LRUCache[int, Image.Image] = LRUCache(12 << 20, _pixel_bytes)


@lru_cache(32)
def _shared(palette: bytes) -> bytes:
    """One copy of each palette serves all its sprites."""
    return palette


class Sprite:
    """An image that is never changed, so threads can share it.

    Flat colours deflate to a tenth, so sprites are kept packed, and only those in recent use as pixels too.
    """

    __slots__ = ("_mode", "_palette", "height", "left", "packed", "serial", "top", "width")

    def __init__(self, image: Image.Image, left: int = 0, top: int = 0) -> None:
        """`left` and `top` say where the image's corner lies from the point at which the sprite is stamped."""
        self.left, self.top = left, top
        self.width, self.height = image.size
        self.serial = next(_SERIALS)
        """Names the sprite in a cache key without keeping it alive."""
        self.packed = bytes(memoryview(isal_zlib.compress(image.tobytes(), 1)))  # A copy leaves no hole in the heap.
        self._mode = image.mode
        self._palette = _shared(bytes(image.getpalette() or ()))

    @property
    def image(self) -> Image.Image:
        with _LOCK:
            image = _UNPACKED.get(self.serial)
        if image is None:
            image = Image.frombytes(self._mode, (self.width, self.height), isal_zlib.decompress(self.packed))
            if self._palette:
                image.putpalette(self._palette)
                image.load()  # Applies the palette now, which threads must not race to do later.
            with _LOCK:
                _UNPACKED[self.serial] = image
        return image


def paste(onto: Image.Image, piece: Image.Image, left: int, top: int, mask: Image.Image | None = None) -> None:
    """Between images in one palette. For a small piece, the checks in `Image.paste` take longer than the copying."""
    width, height = piece.size
    box = left, top, left + width, top + height
    if mask is None:
        onto.im.paste(piece.im, box)
    else:
        onto.im.paste(piece.im, box, mask.im)


def sprite_cache(megabytes: int) -> LRUCache[Hashable, Sprite]:
    return LRUCache(megabytes << 20, lambda sprite: len(sprite.packed) + _BOOKKEEPING_BYTES)


_SPRITES = sprite_cache(14)


def kept(make: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Remembers a function's sprites by its arguments. All such functions share one allowance of memory."""
    return cached(_SPRITES, partial(hashkey, make), _LOCK)(make)
