"""Every feature, in the order in which `/help` lists its commands."""

from collections.abc import Callable

from moothall.bot.face.routes import Routes
from moothall.engine.listing import present

_NAMES = (
    *("starting", "gathering", "moving", "table_menu", "learning", "assisting", "puzzles", "reviewing", "today"),
    *("odds", "leaderboard", "profile", "preferences", "privacy", "admin", "guide"),
)
FEATURES: list[Callable[[Routes], None]] = present("moothall.bot.face.features.{}", "register", _NAMES)
