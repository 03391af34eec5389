"""Plots: where the lines fall, and what the words say."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.plot import Plot, Series, plot_picture

RESULTS = {-1: "a loss", 0: "a draw", 1: "a win"}


def drawn(plot):
    return Image.open(BytesIO(plot_picture(plot).data)).convert("RGB")


def extent(image, seat):
    """The rectangle that holds the seat's colour."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, MARKS[seat].tones.mid))
    return difference.convert("L").point(lambda level: level == 0).getbbox()


def test_a_greater_value_is_drawn_higher_and_a_shorter_line_stops_sooner():
    image = drawn(Plot("Scores", [Series("", [9] * 10, 1), Series("", [2] * 5, 3)]))
    blue, green = extent(image, 1), extent(image, 3)
    assert blue[3] < green[1]
    assert blue[2] > green[2] + 300


def test_one_spike_in_a_very_long_line_still_shows():
    _, top, _, bottom = extent(drawn(Plot("Rating", [Series("", [0] * 30_001 + [10] + [0] * 20_000, 1)])), 1)
    assert bottom - top > 300


def test_the_words_name_levels_the_cursor_and_the_highlights():
    plot = Plot("The result", [Series("Red", [0, 1, -1], 0)], "Move", RESULTS, cursor=1, highlights=[2], stepped=True)
    assert plot_picture(plot).alt == (
        "A plot: The result. Marked: move 2. Red: from a draw to a loss, lowest a loss, highest a win, a win at move 1."
    )


@pytest.mark.parametrize("change", [{"cursor": 1}, {"highlights": [1]}, {"stepped": True}, {"y_labels": RESULTS}])
def test_each_setting_shows(change):
    series = [Series("Red", [0, 1, -1], 0)]
    assert drawn(Plot("Result", series, **change)).tobytes() != drawn(Plot("Result", series)).tobytes()


@pytest.mark.parametrize("values", [[], [3], [0, 0], [0.001, 0.002], [-5e6, 9e6]])
def test_nine_lines_of_any_values_are_drawn_and_described(values):
    picture = plot_picture(Plot("Chips", [Series(name, values, seat) for seat, name in enumerate(MARK_NAMES)]))
    assert Image.open(BytesIO(picture.data)).size == (960, 600)
    assert len(picture.alt) <= ALT_TEXT_LIMIT
    assert ("Moon" in picture.alt) == bool(values)
