"""Every game, by the name that records use."""

from moothall.engine.contract import AnyGame
from moothall.engine.listing import present

GAMES: dict[str, AnyGame] = {game.key: game() for game in present("moothall.engine.{}.game", "{}")}
