import subprocess
import sys
from random import Random

import pytest
from PIL import Image

from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import GOLD, INK, PAPER, RED
from moothall.render.kit.palette import Palette
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box
from moothall.render.kit.sprites import Sprite, sprite_cache
from moothall.render.wassail.inks import PALETTE


def spot(colour, radius):
    pen = Pen(-20, -20, 20, 20)
    pen.disc(0, 0, radius, colour)
    return pen.sprite()


def test_a_stamp_shows_what_is_beneath_it_now_and_not_what_was_before():
    backdrop, top = PALETTE.backdrop(Pen(0, 0, 40, 40, PAPER.mid).sprite()), spot(INK, 10)
    for under in (RED.mid, GOLD.mid):
        canvas = Canvas(backdrop, PALETTE)
        canvas.stamp(spot(under, 18), 20, 20)
        canvas.stamp(top, 20, 20)
        picture = canvas.image.convert("RGB")
        assert [picture.getpixel((at, at)) for at in (20, 11, 1)] == [INK, under, PAPER.mid]


def test_a_palettes_colours_map_to_themselves_so_stamps_leave_no_box():
    every_colour = PALETTE.reduce(Image.linear_gradient("L").convert("RGB")).getpalette()
    strip = Image.frombytes("RGB", (len(every_colour) // 3, 1), bytes(every_colour))
    assert PALETTE.reduce(strip).convert("RGB").tobytes() == strip.tobytes()


def test_a_palette_refuses_more_colours_than_a_png_holds():
    with pytest.raises(ValueError, match="256 colours"):
        Palette((level, 0, 0) for level in range(256))


def test_the_pen_moves_turns_and_clips():
    pen = Pen(0, 0, 40, 40, PAPER.mid)
    with pen.at(20, 20, scale=2, turn=90), pen.inside(box(0, -2, 8, 2)):
        pen.disc(0, 0, 50, INK)
    picture = pen.sprite().image
    assert [picture.getpixel(at) for at in ((20, 30), (30, 20), (20, 10))] == [INK, PAPER.mid, PAPER.mid]


def test_a_sprite_cache_keeps_within_its_memory():
    cache = sprite_cache(megabytes=1)
    for key in range(10):
        cache[key] = Sprite(Image.frombytes("RGBA", (250, 250), Random(key).randbytes(250_000)))  # Noise cannot pack.
    assert list(cache) == [6, 7, 8, 9]


def test_drawing_does_not_load_numpy():
    script = (
        "import sys; from moothall.render.catalogue import RENDERERS\n"
        "for renderer in RENDERERS.values(): renderer.picture(renderer.sample())\n"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
