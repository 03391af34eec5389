"""Autocomplete for `/move`: it finishes the last move typed, and says what each choice would lead to."""

from moothall.bot.controls.knights import wording
from moothall.bot.controls.knights.presets import FORMATIONS
from moothall.bot.controls.knights.turns import BY_ORDERS
from moothall.bot.screens.parts import Choice
from moothall.engine.errors import GameError
from moothall.engine.knights import moves
from moothall.engine.knights.field import KnightsView
from moothall.engine.knights.hexes import HEX_NAMED
from moothall.engine.knights.notation import read_turn
from moothall.engine.knights.plans import plan_turn, try_move
from moothall.engine.knights.travel import Threats

_MOST = 25


def suggest(view: KnightsView, typed: str) -> list[Choice]:
    wanted = typed.strip().lower()
    if not view.placing:
        by_orders = [Choice("Carry out my orders", BY_ORDERS)] * BY_ORDERS.startswith(wanted)
        return by_orders + _next_moves(view, wanted)
    formations = [Choice(f"{key.title()}: {one.about}", key) for key, one in FORMATIONS.items() if wanted in key]
    hexes = [move for move in view.legal if move.startswith(wanted)][:_MOST]
    return formations + [Choice(f"Place on {wording.place(view.field, HEX_NAMED[move])}", move) for move in hexes]


def _next_moves(view: KnightsView, typed: str) -> list[Choice]:
    settled, _, last = typed.rpartition(",")
    try:
        named = {rank: move for rank, move in read_turn(settled) if rank} if settled else {}
    except GameError:
        return []
    if settled and len(named) != len(read_turn(settled)):
        return []
    start = "".join(f"{rank} {move}, " for rank, move in named.items())
    last = last.replace(" ", "")
    threats, choices = Threats(view.field, view.field.seat), []
    for deed, before, _, _ in plan_turn(view.field, {}, named).intents:
        for move in () if deed.rank in named else moves.legal(before):
            if f"{deed.rank}{move.lower()}".startswith(last):
                result = wording.consequence(try_move(before, move, threats))
                turn = f"{start}{deed.rank} {move}"
                choices.append(Choice(f"{turn} · {result}" if result else turn, turn))
        if len(choices) >= _MOST:
            break
    return choices
