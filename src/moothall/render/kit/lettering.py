"""The house typeface, and lines of it as sprites. Text that a player needs is at least `ESSENTIAL` pixels."""

from functools import lru_cache
from math import ceil

from fontpkg_alegreya_sans import ROOT
from PIL import Image, ImageDraw, ImageFont, features

from moothall.render.kit.colours import INK, Colour
from moothall.render.kit.sprites import Sprite, kept

ESSENTIAL = 30
"""Just over 3% of a picture 960 wide."""
CAP_HEIGHT = 0.62
# Only Pillow's Raqm layout, which needs the system's FriBiDi, can ask for lining numerals. Without it they are
# the font's old-style ones.
FEATURES = ["lnum"] if features.check_feature("raqm") else None


@lru_cache(maxsize=48)
def font(size: float, weight: str = "ExtraBold") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ROOT / "files" / f"AlegreyaSans-{weight}.ttf", size)


def text_width(text: str, size: float, weight: str = "ExtraBold") -> float:
    return font(size, weight).getlength(text, features=FEATURES)


@kept
def lettered(
    text: str, size: int, colour: Colour = INK, align: str = "m", weight: str = "ExtraBold", halo: Colour | None = None
) -> Sprite:
    """A line whose capitals are centred on the stamp's height. `align` is "l", "m" or "r"."""
    face, anchor, rim = font(size, weight), f"{align}s", ceil(size / 14) if halo else 0
    left, top, right, bottom = map(int, face.getbbox(text, features=FEATURES, stroke_width=rim, anchor=anchor))
    image = Image.new("RGBA", (right - left, bottom - top), (*(halo or colour), 0))
    ImageDraw.Draw(image).text(
        (-left, -top), text, colour, face, anchor, features=FEATURES, stroke_width=rim, stroke_fill=halo
    )
    return Sprite(image, left, top + round(size * CAP_HEIGHT / 2))
