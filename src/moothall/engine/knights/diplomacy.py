"""How a computer sees a table of three: who is leading, and when a truce is worth breaking."""

from moothall.engine.knights.field import Field
from moothall.engine.knights.hexes import distance
from moothall.engine.knights.plans import Plan

_CLEAR_LEAD = 0.12
_OUT_OF_HARM = 12


def might(field: Field, seat: int) -> float:
    """Mostly the share of its ranks that a seat has left, and partly how far its weakest is from any hunter."""
    ranks = sum(knight.rank for knight in field.army(seat)) / sum(range(field.size + 1))
    hunters = [one for other in range(field.seats) if other != seat for one in field.army(other) if one.rank > 1]
    gaps = [distance(hunter.hex, field.spot(seat, 1)) for hunter in hunters]
    return ranks + 0.5 * min([*gaps, _OUT_OF_HARM]) / _OUT_OF_HARM


def leader(field: Field) -> int | None:
    """The one of three standing seats that is clearly ahead of both the others."""
    if field.seats < 3 or field.placing or field.fallen:
        return None
    (best, seat), (second, _), _ = sorted(((might(field, seat), seat) for seat in range(3)), reverse=True)
    return seat if best - second >= _CLEAR_LEAD else None


def treachery_pays(plan: Plan, truces: frozenset[int]) -> bool:
    """Whether the turn topples an ally, or takes one of the better half of its knights without risk."""
    return any(
        taken.rank == 1 or (2 * taken.rank > intent.before.size and intent.threat is None)
        for intent in plan.intents
        for taken in intent.spoils
        if taken.seat in truces
    )
