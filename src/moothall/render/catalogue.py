"""Each game's renderer, under the game's key."""

from moothall.render.bailiwick.renderer import BailiwickRenderer
from moothall.render.calendar.renderer import CalendarRenderer
from moothall.render.contract import AnyRenderer
from moothall.render.knights.renderer import KnightsRenderer
from moothall.render.poker.renderer import PokerRenderer
from moothall.render.wassail.renderer import WassailRenderer

RENDERERS: dict[str, AnyRenderer] = {
    "wassail": WassailRenderer(),
    "bailiwick": BailiwickRenderer(),
    "knights": KnightsRenderer(),
    "calendar": CalendarRenderer(),
    "poker": PokerRenderer(),
}
