"""Draws smooth art by working at a larger scale. It is slow, so `kept` what it makes."""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import radians

from PIL import Image, ImageDraw

from moothall.render.kit.colours import INK, Colour
from moothall.render.kit.lettering import CAP_HEIGHT, FEATURES, font
from moothall.render.kit.shapes import Path, Point
from moothall.render.kit.sprites import Sprite

OVERSAMPLE = 3


class Pen:
    """A sheet that spans the given coordinates. The sprite made from it is stamped by its (0, 0)."""

    def __init__(self, left: int, top: int, right: int, bottom: int, ground: Colour | None = None) -> None:
        size = (right - left) * OVERSAMPLE, (bottom - top) * OVERSAMPLE
        # Pillow's "RGBa" is premultiplied, which shrinks without dark fringes; opaque inks are the same in it.
        self._sheet = Image.new("RGB", size, ground) if ground else Image.new("RGBa", size)
        self._draw = ImageDraw.Draw(self._sheet)
        self._corner = left, top
        self._origin = -complex(left, top) * OVERSAMPLE
        self._unit = complex(OVERSAMPLE)
        self._handedness = 1

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False) -> Iterator[None]:
        """Moves the origin, then scales, turns clockwise by degrees, or mirrors left and right."""
        saved = self._origin, self._unit, self._handedness
        self._origin = complex(*self._place([(x, y)])[0])
        self._unit *= rect(scale, radians(turn) * self._handedness)
        self._handedness *= -1 if flip else 1
        yield
        self._origin, self._unit, self._handedness = saved

    @contextmanager
    def inside(self, outline: Path) -> Iterator[None]:
        """Clips what is drawn to the outline."""
        points = self._place(outline)
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)), int(min(ys))
        saved = self._sheet, self._draw
        self._sheet = self._sheet.crop((left, top, int(max(xs)) + 1, int(max(ys)) + 1))
        self._draw = ImageDraw.Draw(self._sheet)
        self._origin -= complex(left, top)
        yield
        self._origin += complex(left, top)
        mask = Image.new("1", self._sheet.size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in points], 1)
        saved[0].paste(self._sheet, (left, top), mask)
        self._sheet, self._draw = saved

    def fill(self, outline: Path, colour: Colour) -> None:
        self._draw.polygon(self._place(outline), colour)

    def shape(self, outline: Path, colour: Colour, line: float = 2.5, ink: Colour = INK) -> None:
        """A filled outline, inked round."""
        self.fill(outline, colour)
        self.ring(outline, ink, line)

    def merged(self, outlines: Sequence[Path], colour: Colour, line: float = 2.5, ink: Colour = INK) -> None:
        """Several outlines as one shape, inked only round the outside."""
        for outline in outlines:
            self.ring(outline, ink, 2 * line)
        for outline in outlines:
            self.fill(outline, colour)

    def ring(self, outline: Path, colour: Colour = INK, width: float = 2.5) -> None:
        self.stroke([*outline, outline[0]], colour, width)

    def stroke(self, line: Path, colour: Colour = INK, width: float = 2.5) -> None:
        """A line with round ends and corners."""
        points, thickness = self._place(line), width * abs(self._unit)
        self._draw.line(points, colour, round(thickness))
        knots = [complex(*point) for point in points]
        joints = [points[0], points[-1]]
        for before, here, after in zip(knots, knots[1:], knots[2:], strict=False):
            # Pillow leaves a notch outside each bend; only those wide enough to see are worth filling.
            if abs(phase((after - here) * (here - before).conjugate())) * thickness > 1.5:
                joints.append((here.real, here.imag))
        for joint in joints:
            self._draw.circle(joint, max(0, thickness / 2 - 0.5), colour)

    def disc(self, x: float, y: float, radius: float, colour: Colour, line: float = 0, ink: Colour = INK) -> None:
        centre, scale = self._place([(x, y)])[0], abs(self._unit)
        if line:
            self._draw.circle(centre, (radius + line / 2) * scale, ink)
        self._draw.circle(centre, (radius - line / 2) * scale, colour)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: Colour = INK,
        align: str = "m",
        weight: str = "ExtraBold",
    ) -> None:
        """Upright text, its capitals centred on `y`. `align` is "l", "m" or "r"."""
        across, down = self._place([(x, y)])[0]
        size *= abs(self._unit)
        baseline = across, down + size * CAP_HEIGHT / 2
        self._draw.text(baseline, text, colour, font(size, weight), f"{align}s", features=FEATURES)

    def sprite(self) -> Sprite:
        """The drawing at its true size, trimmed of empty margins."""
        image, (left, top) = self._sheet.reduce(OVERSAMPLE), self._corner
        if image.mode == "RGB":
            return Sprite(image, left, top)
        image = image.convert("RGBA")
        bounds = image.getbbox() or (0, 0, 1, 1)
        return Sprite(image.crop(bounds), left + bounds[0], top + bounds[1])

    def _place(self, points: Path) -> list[Point]:
        a, b, hand = self._unit.real, self._unit.imag, self._handedness
        across, down = self._origin.real, self._origin.imag
        return [(across + a * x * hand - b * y, down + b * x * hand + a * y) for x, y in points]
