"""Replays: what is shown, in what order, and within what size."""

from functools import cache
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageSequence

from moothall.engine.contract import Header
from moothall.engine.wassail.game import Wassail
from moothall.render.animation import HOLD_MS, MOST_FRAMES, animate
from moothall.render.wassail.renderer import WassailRenderer

ORCHARD = WassailRenderer()


class Swatches:
    """Draws a view, which is a number, as a plain sheet of that red, each in a palette of its own."""

    def __init__(self):
        self.drawn = []

    def draw(self, view):
        self.drawn.append(view)
        image = Image.new("P", (30 + view % 2, 30))
        image.putpalette([view % 64 * 4, 0, 0])
        return image

    def describe(self, view, names):
        return f"Sheet {view}." * 200


@cache
def wassail_views():
    game, rng = Wassail(), Random(1)
    states = [game.start(Header(game.key, 2))]
    while game.turn(states[-1]) is not None:
        states.append(game.play(states[-1], game.random_move(states[-1], rng)))
    return [game.view(state, None) for state in states]


def frames(picture):
    played = ImageSequence.Iterator(Image.open(BytesIO(picture.data)))
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in played]


def alone(view):
    return frames(animate(ORCHARD, [view]))[0][0].tobytes()


def test_each_frame_is_its_position_with_nothing_left_over_from_the_one_before():
    views = wassail_views()[::3]
    assert [image.tobytes() for image, _ in frames(animate(ORCHARD, views))] == [alone(view) for view in views]


def test_thirty_frames_fit_in_500_kb_and_the_last_is_held():
    picture = animate(ORCHARD, wassail_views()[4::-1] + wassail_views())
    *running, held = (duration for _, duration in frames(picture))
    assert (picture.extension, len(running), held) == ("gif", 29, HOLD_MS)
    assert max(running) < HOLD_MS
    assert len(picture.data) < 500_000


def test_a_tight_limit_drops_frames_but_keeps_both_ends():
    views = wassail_views()
    picture = animate(ORCHARD, views, size_limit=200_000)
    shown = frames(picture)
    assert len(picture.data) <= 200_000
    assert 2 <= len(shown) < len(views)
    assert [shown[end][0].tobytes() for end in (0, -1)] == [alone(views[end]) for end in (0, -1)]


def test_of_a_long_game_only_an_even_spread_is_drawn():
    renderer = Swatches()
    picture = animate(renderer, range(100 * (MOST_FRAMES - 1) + 1))
    assert renderer.drawn == [100 * step for step in range(MOST_FRAMES)]
    assert len(picture.alt) == 1024


def test_frames_may_differ_in_palette_and_size_or_not_at_all():
    shown = frames(animate(Swatches(), [10, 21, 21, 10]))
    assert [image.getcolors() for image, _ in shown] == [[(400, (red, 0, 0))] for red in (40, 84, 84, 40)]


def test_nothing_to_show_or_no_room_is_an_error():
    with pytest.raises(ValueError, match="at least one"):
        animate(ORCHARD, [])
    with pytest.raises(ValueError, match="Even one frame"):
        animate(ORCHARD, wassail_views()[:3], size_limit=1000)
