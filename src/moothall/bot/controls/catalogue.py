"""Every game's controls, in the order of the menu. Each leads to its rules and its renderer."""

from moothall.bot.controls.contract import AnyControls
from moothall.engine.listing import present

CONTROLS: dict[str, AnyControls] = {each.game.key: each() for each in present("moothall.bot.controls.{}", "{}Controls")}
