"""Every game's controls, in the order of the menu. Each leads to its rules and its renderer."""

from moothall.bot.controls.contract import AnyControls
from moothall.bot.controls.wassail import WassailControls

_ALL: tuple[AnyControls, ...] = (WassailControls(),)
CONTROLS = {controls.game.key: controls for controls in _ALL}
