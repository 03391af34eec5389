"""Moves and amounts of chips, as people type them."""

import re
from collections.abc import Iterable
from fractions import Fraction

from moothall.engine.contract import Move
from moothall.engine.deck import CODES, Card, read_cards
from moothall.engine.errors import UnreadableMove

_WHOLE = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(?:[,.'’_ ][0-9]{3}){1,2}")
_SCALED = re.compile(r"([0-9]{1,6}|[0-9]{0,6}[.,][0-9]{1,6}) ?([km])")
_SCALES = {"k": 1000, "m": 1_000_000}
_RAISE = re.compile(r"(?:raise|bet) ?(?:to)? ?(.*)")
_DRAW = re.compile(r"(?:draw|discard|exchange|swap)(.*)")
_STAND_PAT = ("stand pat", "standpat", "stand", "pat", "keep", "draw none", "draw nothing", "draw 0")


def read_amount(text: str) -> int:
    """`150`, `1,000`, `1k` or `1.5k`."""
    typed = " ".join(text.lower().split()).removesuffix("chips").strip()
    if _WHOLE.fullmatch(typed):
        return int("".join(filter(str.isdigit, typed)))
    if found := _SCALED.fullmatch(typed):
        amount = Fraction(found[1].replace(",", ".")) * _SCALES[found[2]]
        if amount.denominator == 1:
            return int(amount)
    raise UnreadableMove("Give a whole number of chips, such as 150, 1,000 or 1k.")


def draw_move(cards: Iterable[Card]) -> Move:
    return " ".join(["draw", *[CODES[card] for card in sorted(cards)]])


def read_move(text: str) -> Move:
    typed = " ".join(text.lower().split())
    if typed in ("fold", "check", "call"):
        return typed
    if typed in _STAND_PAT:
        return "draw"
    if found := _DRAW.fullmatch(typed):
        cards = read_cards(found[1])
        if len(set(cards)) < len(cards):
            raise UnreadableMove("Name each card only once.")
        return draw_move(cards)
    if found := _RAISE.fullmatch(typed):
        return f"raise {read_amount(found[1])}"
    if typed[:1].isdecimal():
        return f"raise {read_amount(typed)}"
    raise UnreadableMove("A move is fold, check, call, raise 150 (your total for the round), or draw E1 Y17.")
