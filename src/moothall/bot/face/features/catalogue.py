"""Every feature, in the order in which `/help` lists its commands."""

from collections.abc import Callable

from moothall.bot.face.features import gathering, guide, moving, starting, table_menu
from moothall.bot.face.routes import Routes

FEATURES: tuple[Callable[[Routes], None], ...] = (
    starting.register,
    gathering.register,
    moving.register,
    table_menu.register,
    guide.register,
)
