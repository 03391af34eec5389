"""The picture that stands for each game in menus and rules."""

from functools import cache

from moothall.engine.catalogue import GAMES
from moothall.render.catalogue import RENDERERS
from moothall.render.contract import Picture
from moothall.render.encoding import encode


@cache
def cover(game: str) -> Picture:
    renderer = RENDERERS[game]
    return Picture(encode(renderer.draw(renderer.sample())), f"A game of {GAMES[game].title} in progress.")
