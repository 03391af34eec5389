"""The stream, woods and hamlets between the landmarks, in the map's own coordinates."""

from moothall.render.bailiwick import props
from moothall.render.bailiwick.inks import WATER
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import curve, path

_STREAM = curve(path(716, 50, 740, 102, 800, 134, 836, 190, 850, 250, 886, 300, 880, 334, 950, 366))
_SCATTER = (
    {props.tree: (892, 250, 868, 222, 538, 262), props.reeds: (712, 114, 812, 254), props.bush: (722, 222, 776, 214)},
    {props.reeds: (850, 334, 906, 378), props.bush: (828, 440, 888, 432)},
    {props.cottage: (880, 556), props.tree: (836, 556), props.bush: (824, 652, 884, 642)},
    {props.bush: (518, 652, 578, 644)},
    {props.tree: (196, 562, 228, 564), props.bush: (214, 652, 272, 642)},
    {props.sheep: (202, 438, 258, 426), props.cottage: (176, 344), props.tree: (222, 346)},
    {props.tree: (78, 250, 112, 270, 432, 146, 440, 222), props.cottage: (386, 134), props.bush: (326, 220, 386, 210)},
)
"""By ward. What stands where the cubes go is small enough to be hidden by them."""


def draw_countryside(pen: Pen, ward: int) -> None:
    pen.stroke(_STREAM, WATER.dark, 19)
    pen.stroke(_STREAM, WATER.mid, 15)
    for x, y in _STREAM[3::5]:
        props.ripple(pen, x, y)
    for prop, places in _SCATTER[ward].items():
        props.set_out(pen, prop, *places, scale=0.9)
