"""The Knights' controls. The engine takes one move a knight; these gather a whole turn into a click or two."""

from moothall.bot.controls.knights.controls import KnightsControls

__all__ = ["KnightsControls"]
