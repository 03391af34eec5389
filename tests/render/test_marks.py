from itertools import combinations

from PIL import Image, ImageChops

from moothall.render.kit.emblems import emblem
from moothall.render.marks import MARKS


def silhouette(seat):
    sprite, sheet = emblem(seat, 30), Image.new("L", (100, 100))
    sheet.paste(sprite.image.getchannel("A"), (50 + sprite.left, 50 + sprite.top))
    return sheet.convert("1", dither=Image.Dither.NONE)


def area(mask):
    return mask.convert("L").histogram()[255]


def test_marks_differ_in_shape_with_all_colour_gone():
    for first, second in combinations(range(len(MARKS)), 2):
        a, b = silhouette(first), silhouette(second)
        unshared = area(ImageChops.logical_xor(a, b)) / area(ImageChops.logical_or(a, b))
        assert unshared > 0.1, (MARKS[first].name, MARKS[second].name)


def test_nine_seats_have_their_own_name_emoji_and_colour():
    for trait in ("name", "emoji", "tones"):
        assert len({getattr(mark, trait) for mark in MARKS}) == 9
