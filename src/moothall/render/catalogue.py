"""Each game's renderer, under the game's key."""

from moothall.engine.listing import GAME_KEYS, present
from moothall.render.contract import AnyRenderer

RENDERERS: dict[str, AnyRenderer] = {
    key: found() for key in GAME_KEYS for found in present("moothall.render.{}.renderer", "{}Renderer", [key])
}
