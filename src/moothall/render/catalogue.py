"""Each game's renderer, under the game's key."""

from moothall.render.contract import AnyRenderer
from moothall.render.wassail.renderer import WassailRenderer

RENDERERS: dict[str, AnyRenderer] = {
    "wassail": WassailRenderer(),
}
