"""Playing a turn: the plan at a click, turn after turn until contact, or typed out."""

import re
from collections.abc import Sequence

from moothall.bot.controls.contract import Step
from moothall.bot.controls.knights import wording
from moothall.bot.controls.knights.notes import Camp
from moothall.bot.controls.knights.presets import FORMATIONS, TACTICS
from moothall.bot.controls.knights.typed import read_placement, read_steps
from moothall.bot.faults import Refusal
from moothall.engine.contract import Move
from moothall.engine.errors import IllegalMove
from moothall.engine.knights import moves
from moothall.engine.knights.formations import placement
from moothall.engine.knights.plans import in_contact
from moothall.engine.knights.terrain import HOLD

PANEL = "Plan my turn"
BY_ORDERS = "orders"
_LONGEST_ADVANCE = 20
"""So that two armies that never meet cannot march to a draw with nobody watching."""


def form_up(camp: Camp, formation: str) -> Step:
    if not camp.to_place:
        raise Refusal("All your knights are placed already.")
    orders = camp.own.orders or dict(TACTICS[FORMATIONS[formation].tactic].orders(camp.field.size))
    own = camp.but(formation=formation, orders=orders, area=None).own
    if camp.is_to_move:
        return Step([placement(camp.field, formation)], own=own)
    return Step(own=own, notice=f"{{{camp.seat}}} has chosen a formation.")


def commit(camp: Camp, despite_risks: bool) -> Step:
    _require_armies(camp)
    if not camp.is_to_move:
        raise Refusal(f"It is not your turn yet. You can get ready with **{PANEL}**.")
    if not despite_risks and (risks := [wording.warning(one) for one in camp.plan.intents if one.is_grave]):
        raise Refusal("\n".join([*risks, f"Nothing was played. Press **{PANEL}** to change that, or to go ahead."]))
    return _played(camp)


def follow_orders(camp: Camp) -> Step:
    """From the public board, where the plan is out of sight."""
    _require_armies(camp)
    if not (camp.own.orders or camp.own.steered):
        raise Refusal(f"Your knights have no orders yet. Press **{PANEL}** to give some, or to steer them yourself.")
    return commit(camp, despite_risks=False)


def why_not_advance(camp: Camp) -> str | None:
    intents = camp.plan.intents
    if in_contact(camp.field, camp.seat, camp.allies) or any(one.threat or one.deed.fights for one in intents):
        return "An enemy is near, so it is one turn at a time."
    if not camp.own.orders or all(one.deed.move == HOLD for one in intents):
        return "Your orders leave every knight where it is."
    return None


def advance(camp: Camp) -> Step:
    _require_armies(camp)
    if reason := why_not_advance(camp):
        raise Refusal(f"{reason} Press **{PANEL}** to see what your knights will do.")
    return _played(camp, _LONGEST_ADVANCE) if camp.is_to_move else Step(own=camp.but(advancing=_LONGEST_ADVANCE).own)


def automatic(camp: Camp) -> Step | None:
    if camp.field.placing:
        return Step([placement(camp.field, camp.own.formation)]) if camp.own.formation else None
    if camp.own.advancing and not why_not_advance(camp):
        return _played(camp, camp.own.advancing - 1)
    return None


def stand_in(camp: Camp) -> Step | None:
    """Standing orders alone: moves that were steered but never committed are not played."""
    return automatic(camp) if camp.field.placing else _played(camp.but(steered={}))


def typed(camp: Camp, text: str) -> Step:
    """Moves with ranks make a whole turn, in which the other knights keep to the plan. Bare ones go one a knight."""
    word, insists = text.strip(" !").lower(), text.rstrip().endswith("!")
    if camp.field.placing:
        formations = [key for key in FORMATIONS if key in re.findall("[a-z]+", word)]
        return form_up(camp, formations[0]) if len(formations) == 1 else Step([read_placement(camp, word)])
    if word in ("advance", "advance until contact"):
        return advance(camp)
    turn = [] if word.endswith(BY_ORDERS) else read_steps(camp, word)
    named = {rank: move for rank, move in turn if rank is not None}
    if turn and not named:
        return _one_by_one(camp, [move for _, move in turn])
    if len(named) < len(turn):
        raise IllegalMove("Give every move its knight's rank, and each knight one move, as in `4 NE, 3 E, 1 hold`.")
    for rank in named:
        if not 1 <= rank <= camp.field.size or not camp.field.spot(camp.seat, rank):
            raise IllegalMove(f"You have no knight {rank} on the board.")
        if rank > camp.field.rank:
            raise IllegalMove(f"Knight {rank} has already moved this turn.")
    camp = camp.but(steered={**camp.own.steered, **named})
    for intent in camp.plan.intents:
        if not intent.steered and intent.deed.rank in named:
            moves.play(intent.before, named[intent.deed.rank])  # Raises, naming the rule.
    if not insists and (risks := [wording.warning(one) for one in camp.plan.intents if one.is_grave]):
        raise Refusal("\n".join([*risks, "Nothing was played. To go ahead, send it again with `!` at the end."]))
    return _played(camp)


def _one_by_one(camp: Camp, turn: Sequence[Move]) -> Step:
    waiting = [knight.rank for knight in camp.field.army(camp.seat) if knight.rank <= camp.field.rank]
    if len(turn) > len(waiting):
        raise IllegalMove(f"That is {len(turn)} moves, and you have only {len(waiting)} to make this turn.")
    steered = {rank: move for rank, move in camp.own.steered.items() if rank in waiting[len(turn) :]}
    return Step(turn, own=camp.but(steered=steered, advancing=0).own)


def _played(camp: Camp, advancing: int = 0) -> Step:
    return Step(camp.plan.moves, own=camp.at_overview().but(steered={}, advancing=advancing).own)


def _require_armies(camp: Camp) -> None:
    if camp.field.placing:
        raise Refusal("The knights are still being placed.")
