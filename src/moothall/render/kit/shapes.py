"""Outlines as lists of points, for the pen to fill or stroke. Angles are degrees, clockwise from the east."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, pi, radians, sin
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Path: TypeAlias = Sequence[Point]


def path(*coordinates: float) -> list[Point]:
    """Points from x, y, x, y…"""
    return list(zip(coordinates[::2], coordinates[1::2], strict=True))


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * cos(radians(angle)), y + radius * sin(radians(angle))


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float, steps: int = 16) -> list[Point]:
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + rx * cos(angle), y + ry * sin(angle)) for angle in angles]


def oval(x: float, y: float, rx: float, ry: float) -> list[Point]:
    return arc(x, y, rx, ry, 0, 360, 48)[:-1]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return path(left, top, right, top, right, bottom, left, bottom)


def star(x: float, y: float, outer: float, inner: float, rays: int = 5) -> list[Point]:
    return [polar(x, y, inner if step % 2 else outer, step * 180 / rays - 90) for step in range(2 * rays)]


def scallop(x: float, y: float, rx: float, ry: float, lobes: int, depth: float, phase: float = 0) -> list[Point]:
    """An oval with a lobed edge: foliage, a fleece, a rosette."""
    points = []
    for step in range(lobes * 6):
        angle, dip = 2 * pi * step / (lobes * 6) + phase, depth * (1 - abs(sin(pi * step / 6)))
        points.append((x + (rx - dip) * cos(angle), y + (ry - dip) * sin(angle)))
    return points


def leaf(x: float, y: float, length: float, angle: float, plumpness: float = 0.27) -> list[Point]:
    """A pointed leaf that grows from the given point."""
    side = [complex(step / 6, plumpness * sin(pi * step / 6)) for step in range(7)]
    reach = complex(*polar(0, 0, length, angle))
    turned = (point * reach for point in (*side, *(point.conjugate() for point in side[-2:0:-1])))
    return [(x + point.real, y + point.imag) for point in turned]


def mirrored(half: Path) -> list[Point]:
    """A whole outline from its right half, which starts and ends on x = 0."""
    return [*half, *((-x, y) for x, y in half[-2:0:-1])]


def rounded(corners: Path, radius: float) -> list[Point]:
    """A polygon with its corners eased."""
    points = []
    for index, corner in enumerate(corners):
        here = complex(*corner)
        before, after = (
            here + (complex(*other) - here) * min(0.5, radius / dist(corner, other))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        for step in range(7):
            t = step / 6
            point = (1 - t) ** 2 * before + 2 * t * (1 - t) * here + t * t * after
            points.append((point.real, point.imag))
    return points


def curve(through: Path, steps: int = 8) -> list[Point]:
    """A smooth line through the points."""
    return [*_spline([through[0], *through, through[-1]], steps), through[-1]]


def blob(through: Path, steps: int = 8) -> list[Point]:
    """A smooth closed outline through the points."""
    return _spline([through[-1], *through, *through[:2]], steps)


def tapered(spine: Path, start: float, end: float) -> list[Point]:
    """The outline of a stroke whose width changes along its length: a bough, a lane, a tail."""
    knots = [complex(*point) for point in spine]
    headings = [after - before for before, after in pairwise(knots)]
    left, right = [], []
    for index, (knot, heading) in enumerate(zip(knots, [*headings, headings[-1]], strict=True)):
        aside = heading / abs(heading) * 0.5j * (start + (end - start) * index / len(headings))
        left.append(knot + aside)
        right.append(knot - aside)
    return [(point.real, point.imag) for point in (*left, *reversed(right))]


def _spline(controls: Path, steps: int) -> list[Point]:
    """Catmull–Rom, from the second control point to just before the last but one."""
    knots = [complex(*point) for point in controls]
    points = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
        for step in range(steps):
            t = step / steps
            point = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            points.append((point.real, point.imag))
    return points
