"""Poker's controls. They are all in a seat's private panel, beside its cards."""

from moothall.bot.controls.poker.controls import PokerControls

__all__ = ["PokerControls"]
