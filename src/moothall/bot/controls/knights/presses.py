"""What each button and menu does to a seat's plan."""

from collections.abc import Sequence

from moothall.bot.controls.contract import Step
from moothall.bot.controls.knights import truces, turns
from moothall.bot.controls.knights.notes import Camp, Page
from moothall.bot.controls.knights.presets import TACTICS
from moothall.bot.controls.knights.typed import read_hex, read_placement
from moothall.bot.faults import Refusal
from moothall.bot.screens.parts import Form
from moothall.engine.contract import Move
from moothall.engine.errors import UnreadableMove
from moothall.engine.knights.hexes import HEX_NAMED, Hex
from moothall.engine.knights.orders import Duty, Order
from moothall.engine.knights.plans import Intent, try_move
from moothall.engine.knights.travel import Threats


def press(camp: Camp, action: str, values: Sequence[str]) -> Step:
    """An action names its knight, so a second panel that is open at another cannot steer the wrong one."""
    # Any press halts an advance, or changing an order could set one off again before it had been looked at.
    camp = camp.but(advancing=0)
    match [*action.split(), *values]:
        case ["formation", formation]:
            return turns.form_up(camp, formation)
        case ["place", _, typed]:
            return Step([read_placement(camp, typed)], own=camp.own)
        case ["commit", *anyway]:
            return turns.commit(camp, despite_risks=bool(anyway))
        case ["follow"]:
            return turns.follow_orders(camp)
        case ["advance"]:
            return turns.advance(camp)
        case ["truce", verb, other]:
            return truces.press(camp, verb, int(other))
        case ["ask", *then]:
            return Step(form=Form("Name a hex", " ".join(then), "Its row and column", "17.5"))
        case words:
            return Step(own=_replanned(camp, words).own)


def _replanned(camp: Camp, words: Sequence[str]) -> Camp:
    match words:
        case ["tactic", key]:
            return camp.at_overview().but(orders=dict(TACTICS[key].orders(camp.field.size)), steered={})
        case ["area", *name]:
            return camp.but(area=name[0] if name else None)
        case ["knight", rank]:
            return _open_at(camp, int(rank), Page.KNIGHT)
        case ["steer", rank, move]:
            return _steer(camp, int(rank), move)
        case ["unsteer"]:
            return camp.but(steered={})
        case ["order", rank, "choose hex" | "choose knight" as choice]:
            return _open_at(camp, int(rank), Page.MARCH if choice == "choose hex" else Page.HUNT)
        case ["order", rank, duty]:
            return _ordered(camp, int(rank), Order(Duty(duty)))
        case ["hunt", rank, index]:
            return _ordered(camp, int(rank), Order(Duty.HUNT, int(index)))
        case ["march", rank, _, typed]:
            return _ordered(camp, int(rank), Order(Duty.MARCH, _read_hex(typed)))
        case _:
            return camp.at_overview()


def _open_at(camp: Camp, rank: int, page: Page) -> Camp:
    _intent(camp, rank)
    return camp.but(selected=rank, page=page, area=None)


def _steer(camp: Camp, rank: int, move: Move) -> Camp:
    """On to the next knight, unless this one has run into something that its player should see."""
    intent = try_move(_intent(camp, rank).before, move, Threats(camp.field, camp.seat))
    camp = camp.but(steered={**camp.own.steered, rank: move})
    if intent.losses or intent.threat:
        return _open_at(camp, rank, Page.KNIGHT)
    waiting = [one.deed.rank for one in camp.plan.intents if one.deed.rank < rank]
    return _open_at(camp, waiting[0], Page.KNIGHT) if waiting else camp.at_overview()


def _ordered(camp: Camp, rank: int, order: Order) -> Camp:
    steered = {other: move for other, move in camp.own.steered.items() if other != rank}
    return camp.at_overview().but(orders={**camp.own.orders, rank: order}, steered=steered)


def _intent(camp: Camp, rank: int) -> Intent:
    if camp.field.placing or (intent := camp.plan.of(rank)) is None:
        raise Refusal(f"Knight {rank} has no move to make this turn.")
    return intent


def _read_hex(typed: str) -> Hex:
    try:
        return HEX_NAMED[read_hex(typed)]
    except (KeyError, UnreadableMove):
        raise Refusal("That is not a hex of the board. Give its row and column, such as 17.5.") from None
