"""Art is drawn once in board units, a hex being 30 wide, and serves both the whole map and the close-up."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from math import ceil
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias

from PIL.Image import Image

from moothall.engine.knights.hexes import HEXES, X_OF, Y_OF, Hex
from moothall.render.kit.colours import Colour
from moothall.render.kit.cutouts import Cutout, cut
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Point, path
from moothall.render.kit.sprites import Sprite
from moothall.render.knights.inks import MEADOW, PALETTE

P = ParamSpec("P")

CENTRE_OF: dict[Hex, Point] = {spot: (15 * X_OF[spot], -26 * Y_OF[spot] / 3) for spot in HEXES}
STRIDES = path(30, 0, 15, -26, -15, -26, -30, 0, -15, 26, 15, 26)
"""From a hex to its neighbour, in the order of `DIRECTIONS`."""
HEXAGON = path(15, 8.67, 15, -8.67, 0, -17.33, -15, -8.67, -15, 8.67, 0, 17.33)
"""Corners `d` and `d + 1` bound the edge that faces direction `d`."""


class Piece(NamedTuple):
    """A recipe for a small drawing. It is cheap to make and to hash; the pixels are made when first needed."""

    draw: Callable[..., None]
    reach: int
    matte: Colour
    details: tuple[Hashable, ...]


Placed: TypeAlias = tuple[Piece, float, float]


def piece(
    reach: int, matte: Colour = MEADOW.mid
) -> Callable[[Callable[Concatenate[Pen, P], None]], Callable[P, Piece]]:
    """For a function that draws within `reach` of the origin, usually on a ground like `matte`."""

    def recipe_for(draw: Callable[Concatenate[Pen, P], None]) -> Callable[P, Piece]:
        def recipe(*details: P.args, **named: P.kwargs) -> Piece:
            if named:
                raise TypeError(f"{draw.__name__} takes its details by position.")
            return Piece(draw, reach, matte, details)

        return recipe

    return recipe_for


@lru_cache(maxsize=3000)
def _cutout(art: Piece, scale: float) -> Cutout:
    reach = ceil(art.reach * scale)
    pen = Pen(-reach, -reach, reach, reach)
    with pen.at(0, 0, scale):
        art.draw(pen, *art.details)
    return cut(pen.sprite(), PALETTE, art.matte)


@lru_cache(maxsize=128)
def cutout_of(sprite: Sprite, matte: Colour) -> Cutout:
    return cut(sprite, PALETTE, matte)


class Sheet(NamedTuple):
    """An image of the board at some scale, with the board's centre at (`x`, `y`)."""

    image: Image
    x: float
    y: float
    scale: float = 1

    def put(self, art: Piece, x: float, y: float, scale: float | None = None) -> None:
        """At a point of the board. A `scale` of its own keeps a label the same size on any sheet."""
        _cutout(art, scale or self.scale).paste(self.image, self.x + x * self.scale, self.y + y * self.scale)

    def shows(self, x: float, y: float, reach: float) -> bool:
        across, down, margin = self.x + x * self.scale, self.y + y * self.scale, reach * self.scale
        return -margin < across < self.image.width + margin and -margin < down < self.image.height + margin

    def lay(self, pieces: Iterable[Placed]) -> None:
        """In order, passing over those that are out of sight."""
        west, north = -self.x / self.scale, -self.y / self.scale
        east, south = west + self.image.width / self.scale, north + self.image.height / self.scale
        for art, x, y in pieces:
            reach = art.reach
            if north - reach < y < south + reach and west - reach < x < east + reach:
                self.put(art, x, y)
