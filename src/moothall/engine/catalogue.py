"""Every game, by the name that records use."""

from moothall.engine.bailiwick.game import Bailiwick
from moothall.engine.calendar.game import Calendar
from moothall.engine.contract import AnyGame
from moothall.engine.knights.game import Knights
from moothall.engine.poker.game import Poker
from moothall.engine.wassail.game import Wassail

_ALL: tuple[AnyGame, ...] = (Wassail(), Bailiwick(), Knights(), Calendar(), Poker())
GAMES = {game.key: game for game in _ALL}
