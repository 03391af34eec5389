"""Lines over time, such as scores through a game or a rating through a season, as a page of the almanac."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil, floor, log10

from PIL.Image import Image

from moothall.render.contract import ALT_TEXT_LIMIT, Picture
from moothall.render.encoding import encode
from moothall.render.kit.collage import Collage
from moothall.render.kit.colours import CREAM, GOLD, INK, PAPER, WOOD, Tones, tones
from moothall.render.kit.emblems import emblem
from moothall.render.kit.lettering import ESSENTIAL, lettered, text_width
from moothall.render.kit.ornaments import WIDTH, draw_frame, last_move, ribbon
from moothall.render.kit.palette import Palette
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import Point, box, path
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.marks import MARKS, seat_colours
from moothall.render.phrases import listed

HEIGHT = 600
_TOP, _RIGHT = 88, WIDTH - 40
_INSET = 26
"""Between the panel's edge and the outermost value."""
_KEY_ROW, _MARK = 40, 12
_MOST_POINTS = 400
_UNSEATED = tones(0x40245C, 0x7C4CA8, 0xC4A8DC)
_PALETTE = Palette([*seat_colours(len(MARKS)), *_UNSEATED], [(PAPER.mid, CREAM), (PAPER.dark, CREAM)])


@dataclass(frozen=True, slots=True)
class Series:
    label: str
    """Printed in the picture, so a colour's or a game's name and never a person's."""
    values: Sequence[float]
    seat: int | None = None
    """Whose mark and colour the line takes. A line of no seat is violet, so tell several apart by giving seats."""


@dataclass(frozen=True, slots=True)
class Plot:
    title: str
    series: Sequence[Series]
    x_label: str = ""
    """What the indices count, from 0: "Move"."""
    y_labels: Mapping[float, str] = field(default_factory=dict)
    """Names for levels, such as {-1: "Loss", 0: "Draw", 1: "Win"}. They replace the numbers, and are all shown."""
    cursor: int | None = None
    highlights: Sequence[int] = ()
    stepped: bool = False
    """Whether a value holds until the next, instead of sloping towards it."""

    @property
    def length(self) -> int:
        return max((len(series.values) for series in self.series), default=0)


def plot_picture(plot: Plot) -> Picture:
    return Picture(encode(_draw(plot)), _describe(plot))


@dataclass(frozen=True, slots=True)
class _Axes:
    left: int
    bottom: int
    last: int
    low: float
    high: float

    def x(self, index: float) -> float:
        return self.left + _INSET + (_RIGHT - self.left - 2 * _INSET) * (index / self.last if self.last else 0.5)

    def y(self, value: float) -> float:
        return self.bottom - _INSET - (self.bottom - _TOP - 2 * _INSET) * (value - self.low) / (self.high - self.low)


def _draw(plot: Plot) -> Image:
    values = [value for series in plot.series for value in series.values]
    levels = plot.y_labels or _levels(min(values, default=0), max(values, default=1))
    low, high = min([*levels, *values]), max([*levels, *values])
    key = _key_rows(plot.series)
    left = 42 + ceil(max(text_width(name, ESSENTIAL, "Bold") for name in levels.values()))
    bottom = HEIGHT - 64 - 32 * bool(plot.x_label) - _KEY_ROW * len(key)
    axes = _Axes(left, bottom, max(0, plot.length - 1), low, high if high > low else low + 1)
    page = Collage(_page(), _PALETTE)
    ticks = range(0, axes.last + 1, max(1, round(_round_step(axes.last / 6))))
    page.stamp(_panel(plot, axes, list(levels), ticks), 0, 0)
    for level, name in levels.items():
        page.stamp(lettered(name, ESSENTIAL, INK, "r", "Bold"), left - 12, axes.y(level))
    for index in ticks:
        page.stamp(lettered(f"{index:,}", ESSENTIAL, INK, "m", "Bold"), axes.x(index), bottom + 24)
    if plot.x_label:
        page.stamp(lettered(plot.x_label, ESSENTIAL, WOOD.mid, "m", "Bold"), (left + _RIGHT) / 2, bottom + 58)
    _mark_lines(page, plot, axes)
    for number, row in enumerate(key):
        x, y = (WIDTH - sum(map(_key_width, row)) + 28) / 2, HEIGHT - 40 - _KEY_ROW * (len(key) - 1 - number)
        for series in row:
            page.stamp(_mark(series.seat), x + 14, y)
            page.stamp(lettered(series.label, ESSENTIAL, INK, "l"), x + 36, y)
            x += _key_width(series)
    size = min(34, int(34 * (WIDTH - 200) / max(1, text_width(plot.title, 34))))
    page.stamp(ribbon(plot.title, size=max(size, 12)), WIDTH // 2, 42)
    return page.image


@kept
def _page() -> Sprite:
    pen = Pen(0, 0, WIDTH, HEIGHT, PAPER.mid)
    draw_frame(pen, WIDTH, HEIGHT)
    return _PALETTE.backdrop(pen.sprite())


def _panel(plot: Plot, axes: _Axes, levels: Sequence[float], ticks: range) -> Sprite:
    pen = Pen(axes.left - 2, _TOP - 2, _RIGHT + 2, axes.bottom + 2, CREAM)
    for index in ticks:
        pen.stroke(path(axes.x(index), _TOP, axes.x(index), axes.bottom), PAPER.mid, 2)
    for index in plot.highlights:
        pen.fill(box(axes.x(index) - 9, _TOP, axes.x(index) + 9, axes.bottom), GOLD.light)
    for level in levels:
        pen.stroke(path(axes.left, axes.y(level), _RIGHT, axes.y(level)), WOOD.light if level == 0 else PAPER.dark, 2)
    if plot.cursor is not None:
        x = axes.x(plot.cursor)
        pen.stroke(path(x, _TOP, x, axes.bottom), INK, 3)
        for y, inward in ((_TOP, 16), (axes.bottom, -16)):
            pen.fill(path(x - 12, y, x + 12, y, x, y + inward), INK)
    for series in plot.series:
        if series.values:
            line = _line(series.values, axes, plot.stepped)
            pen.stroke(line, _tones(series.seat).dark, 7)
            pen.stroke(line, _tones(series.seat).mid, 4)
    pen.ring(box(axes.left, _TOP, _RIGHT, axes.bottom), INK, 4)
    return pen.sprite()


def _line(values: Sequence[float], axes: _Axes, stepped: bool) -> list[Point]:
    """Of a long series, the ends and each stretch's lowest and highest, so that no spike is lost."""
    stride = ceil(2 * len(values) / _MOST_POINTS) if len(values) > _MOST_POINTS else 1
    stretches = (range(start, min(start + stride, len(values))) for start in range(0, len(values), stride))
    extremes = {pick(stretch, key=values.__getitem__) for stretch in stretches for pick in (min, max)}
    points = [(axes.x(0), axes.y(values[0]))]
    for index in sorted({*extremes, len(values) - 1}):
        if stepped:
            points.append((axes.x(index), points[-1][1]))
        points.append((axes.x(index), axes.y(values[index])))
    return [point for point, _ in groupby(points)]


def _mark_lines(page: Collage, plot: Plot, axes: _Axes) -> None:
    """Each line carries its mark, staggered so that lines which run together still show theirs."""
    lines = [series for series in plot.series if series.values]
    if len(lines) == 1:
        for index in plot.highlights:
            if 0 <= index < len(lines[0].values):
                page.stamp(last_move(6), axes.x(index), axes.y(lines[0].values[index]))
    for number, series in enumerate(lines):
        last, repeats = len(series.values) - 1, 0 if len(lines) == 1 else 4 if len(lines) < 5 else 2
        places = {round(last * (lap + (number + 0.5) / len(lines)) / repeats) for lap in range(repeats)}
        if plot.cursor is not None and 0 <= plot.cursor <= last:
            places.add(plot.cursor)
        for index in sorted({*places, last}):
            page.stamp(_mark(series.seat), axes.x(index), axes.y(series.values[index]))


def _tones(seat: int | None) -> Tones:
    return _UNSEATED if seat is None else MARKS[seat].tones


@kept
def _mark(seat: int | None) -> Sprite:
    if seat is not None:
        return emblem(seat, _MARK)
    pen = Pen(-14, -14, 14, 14)
    pen.disc(0, 0, 10, _UNSEATED.mid, 2)
    pen.disc(0, 0, 4, CREAM)
    return pen.sprite()


def _key_width(series: Series) -> float:
    return 64 + text_width(series.label, ESSENTIAL)


def _key_rows(lines: Sequence[Series]) -> list[list[Series]]:
    rows: list[list[Series]] = []
    for series in lines:
        if series.label:
            if not rows or sum(map(_key_width, (*rows[-1], series))) > WIDTH - 40:
                rows.append([])
            rows[-1].append(series)
    return rows


def _round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20… (or a tenth of them, and so on) that is no smaller."""
    power = 10.0 ** floor(log10(least)) if least > 0 else 1
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _levels(low: float, high: float) -> dict[float, str]:
    if low == high:
        low, high = low - 1, high + 1
    step = _round_step((high - low) / 6)
    if low % 1 == high % 1 == 0:
        step = max(1, step)
    return {count * step: _number(count * step) for count in range(floor(low / step), ceil(high / step) + 1)}


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _describe(plot: Plot) -> str:
    def named(value: float) -> str:
        return plot.y_labels.get(value, _number(value))

    unit = plot.x_label.lower() or "point"
    sentences = [f"A plot: {plot.title}"]
    if plot.highlights:
        sentences.append(f"Marked: {unit} {listed([f'{index:,}' for index in plot.highlights[:8]])}")
    for series in plot.series:
        if values := series.values:
            facts = [f"from {named(values[0])} to {named(values[-1])}"]
            facts += [f"{end} {named(pick(values))}" for end, pick in (("lowest", min), ("highest", max))]
            if plot.cursor is not None and 0 <= plot.cursor < len(values):
                facts.append(f"{named(values[plot.cursor])} at {unit} {plot.cursor:,}")
            sentences.append(f"{series.label or 'The line'}: {', '.join(facts)}")
    text = ". ".join(sentences) + "."
    return text if len(text) <= ALT_TEXT_LIMIT else text[: ALT_TEXT_LIMIT - 1] + "…"
