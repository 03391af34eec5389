"""Typed moves that mean something only at this table: `pot`, `all in`, `raise by 50`, `keep M4 Y5`."""

import re
from contextlib import suppress

from moothall.bot.controls.poker.intent import all_in_move
from moothall.engine.contract import Move
from moothall.engine.deck import NAMES, read_cards
from moothall.engine.errors import GameError, IllegalMove, UnreadableMove
from moothall.engine.poker.betting import check_raise, cost_to_call, pot_raise, raise_range
from moothall.engine.poker.notation import draw_move, read_amount, read_move
from moothall.engine.poker.view import PokerView

_ALL_IN = re.compile(r"(?:raise|bet|go)?(?:allin|shove|jam|max)")
_LEAST = re.compile(r"(?:raise|bet)?(?:the)?(?:min|minimum|least)(?:raise|bet)?")
_POT = re.compile(r"(?:raise|bet)?(half|1/2)?(?:the)?pot")
_KEEP_ALL = re.compile(r"keep(?: all)?(?: 5)?|(?:exchange |discard |swap )?(?:none|nothing|0)")


def read_typed(view: PokerView, text: str) -> Move:
    typed = " ".join(text.lower().replace("$", "").rstrip("! ").split())
    return (_exchange(view, typed) if view.drawing else _bet(view, typed)) or read_move(typed)


def all_in(view: PokerView) -> Move:
    if move := all_in_move(view):
        return move
    if not view.drawing:
        check_raise(view.betting, view.turn or 0, 0)  # Says what forbids it.
    raise GameError("There is no betting during the draw.")


def _bet(view: PokerView, typed: str) -> Move | None:
    betting, seat, word = view.betting, view.turn or 0, re.sub("[ -]", "", typed)
    if _ALL_IN.fullmatch(word):
        return all_in(view)
    if word in ("check/fold", "checkfold", "checkorfold"):
        return "check" if "check" in view.legal else "fold"
    if _LEAST.fullmatch(word):
        return f"raise {(raise_range(betting, seat) or (0,))[0]}"
    if found := _POT.fullmatch(word):
        return f"raise {pot_raise(betting, seat, 0.5 if found[1] else 1)}"
    if typed.startswith("raise by "):
        return f"raise {betting.price + read_amount(typed.removeprefix('raise by '))}"
    if typed.startswith("call "):
        if (cost := cost_to_call(betting, seat)) and read_amount(typed.removeprefix("call ")) != cost:
            raise IllegalMove(f"It costs {cost:,} to call. Send `call`, or `raise` and your total for the round.")
        return "call"
    return None


def _exchange(view: PokerView, typed: str) -> Move | None:
    if _KEEP_ALL.fullmatch(typed):
        return draw_move(())
    if typed.startswith("keep "):
        kept = read_cards(typed.removeprefix("keep "))
        if strangers := [card for card in kept if card not in view.hole]:
            raise IllegalMove(f"You do not hold {NAMES[strangers[0]]}.")
        return draw_move(set(view.hole) - set(kept))
    with suppress(UnreadableMove):
        if read_cards(typed):
            return read_move(f"exchange {typed}")
    return None
