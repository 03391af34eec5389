"""Finished pieces of art, and the bounded cache that keeps them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL.Image import Image

P = ParamSpec("P")
_BOOKKEEPING_BYTES = 1024


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    """An image that is never changed, so threads can share it."""

    image: Image
    left: int = 0
    top: int = 0
    """With `left`, where the image's corner lies from the point at which the sprite is stamped."""
    serial: int = field(default_factory=count().__next__)
    """Names the sprite in a cache key without keeping its pixels alive."""


def sprite_cache(megabytes: int) -> LRUCache[Hashable, Sprite]:
    def weight(sprite: Sprite) -> int:
        return sprite.image.width * sprite.image.height * (1 if sprite.image.mode == "P" else 4) + _BOOKKEEPING_BYTES

    return LRUCache(megabytes << 20, weight)


_SPRITES = sprite_cache(48)
_LOCK = Lock()


def kept(make: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Remembers a function's sprites by its arguments. All such functions share one allowance of memory."""
    return cached(_SPRITES, partial(hashkey, make), _LOCK)(make)
