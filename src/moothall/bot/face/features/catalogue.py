"""Every feature."""

from collections.abc import Callable

from moothall.bot.face.features import (
    admin,
    assisting,
    gathering,
    guide,
    leaderboard,
    learning,
    moving,
    odds,
    preferences,
    privacy,
    profile,
    puzzles,
    reviewing,
    starting,
    table_menu,
    today,
)
from moothall.bot.face.routes import Routes

FEATURES: tuple[Callable[[Routes], None], ...] = (
    starting.register,
    gathering.register,
    moving.register,
    table_menu.register,
    learning.register,
    assisting.register,
    puzzles.register,
    reviewing.register,
    today.register,
    odds.register,
    leaderboard.register,
    profile.register,
    preferences.register,
    privacy.register,
    admin.register,
    guide.register,
)
