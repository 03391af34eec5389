"""Every game's controls, in the order of the menu. Each leads to its rules and its renderer."""

from moothall.bot.controls.bailiwick import BailiwickControls
from moothall.bot.controls.calendar import CalendarControls
from moothall.bot.controls.contract import AnyControls
from moothall.bot.controls.knights import KnightsControls
from moothall.bot.controls.poker import PokerControls
from moothall.bot.controls.wassail import WassailControls

_ALL: tuple[AnyControls, ...] = (
    WassailControls(),
    BailiwickControls(),
    KnightsControls(),
    CalendarControls(),
    PokerControls(),
)
CONTROLS = {controls.game.key: controls for controls in _ALL}
