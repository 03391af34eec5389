"""Every game, by the name that records use."""

from moothall.engine.contract import AnyGame
from moothall.engine.wassail.game import Wassail

GAMES: dict[str, AnyGame] = {game.key: game for game in (Wassail(),)}
