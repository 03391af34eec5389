"""Where everything lies on the map. The wards go clockwise round the keep, from the Mill at one o'clock."""

from math import cos, radians, sin
from typing import NamedTuple

from moothall.render.kit.shapes import Path, Point, arc, curve, path

WIDTH, HEIGHT = 960, 864
SHELF = 732
KEEP = 480, 396
RING = 176, 128
"""The radii of the road round the keep, at which the wards begin."""
CHAIN = 155, 107


class Plot(NamedTuple):
    outline: Path
    """Down the middle of the lanes, so that the plots meet exactly."""
    sign: tuple[int, int]
    """The middle of the ward's name. Its landmark and its cubes stand above."""
    bearing: float
    """From the keep to the ward's post on the ring road."""


def on_ring(bearing: float, share: float = 1) -> Point:
    """A point on the chain's path, or that share of the way to it from the keep."""
    return KEEP[0] + share * CHAIN[0] * cos(radians(bearing)), KEEP[1] + share * CHAIN[1] * sin(radians(bearing))


# Each lane leaves the ring at a bearing, and runs out to the bounds. The first is between the Churchyard and the Mill.
_LANES = (
    (-90, path(474, 212, 486, 142, 480, 82)),
    (-38, path(676, 292, 770, 288, 866, 280, 936, 288)),
    (22, path(668, 492, 742, 508, 850, 502, 936, 508)),
    (63, path(612, 542, 634, 600, 630, 662, 638, 716)),
    (117, path(348, 542, 326, 604, 330, 660, 322, 716)),
    (158, path(292, 492, 220, 506, 110, 510, 24, 502)),
    (218, path(284, 292, 190, 284, 96, 290, 24, 282)),
    (270, path(474, 212, 486, 142, 480, 82)),
)
_BOUNDS = (
    path(590, 82, 700, 77, 790, 80, 846, 136, 916, 186),
    path(940, 360, 936, 440),
    path(940, 600, 934, 684, 896, 716, 770, 720),
    path(540, 720, 420, 718),
    path(190, 720, 64, 716, 26, 684, 20, 590),
    path(24, 430, 20, 356),
    path(40, 190, 104, 140, 160, 80, 250, 72, 370, 82),
)
_SIGNS = ((678, 252), (790, 472), (785, 684), (480, 684), (175, 684), (166, 472), (288, 250))
_BEARINGS = (-64, -9, 42, 90, 138, 189, 244)


def _lane(index: int) -> list[Point]:
    bearing, bends = _LANES[index]
    return curve([arc(*KEEP, *RING, bearing, bearing, 1)[0], *bends], 6)


def _plot(ward: int) -> Plot:
    before, after = _lane(ward), _lane(ward + 1)
    bounds = curve([before[-1], *_BOUNDS[ward], after[-1]], 6)
    frontage = arc(*KEEP, *RING, _LANES[ward + 1][0], _LANES[ward][0], 12)
    return Plot([*before, *bounds[1:-1], *reversed(after), *frontage[1:-1]], _SIGNS[ward], _BEARINGS[ward])


PLOTS = tuple(map(_plot, range(len(_SIGNS))))
