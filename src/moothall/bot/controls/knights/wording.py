"""Orders, moves and their risks in words, so that a turn can be planned without the picture."""

from moothall.bot.controls.knights.notes import Camp
from moothall.engine.contract import Move
from moothall.engine.knights.field import Field, Knight
from moothall.engine.knights.hexes import DIRECTION_NAMES, DIRECTIONS, NAME_OF, X_OF, Y_OF, Hex, distance
from moothall.engine.knights.orders import Duty, Order, quarry
from moothall.engine.knights.plans import Intent
from moothall.engine.knights.terrain import HOLD
from moothall.render.marks import MARK_NAMES
from moothall.render.phrases import listed

DUTY_EMOJI = {Duty.HUNT: "🎯", Duty.MARCH: "🚩", Duty.GUARD: "🛡️", Duty.EVADE: "💨", Duty.HOLD: "✋"}
_LONG_NAME = dict(zip(DIRECTIONS, DIRECTION_NAMES, strict=True))
_MOST_WARNINGS = 5


def whose(knight: Knight, seat: int) -> str:
    return f"your {knight.rank}" if knight.seat == seat else f"{MARK_NAMES[knight.seat]}'s {knight.rank}"


def place(field: Field, spot: Hex) -> str:
    kind = field.terrain.kind(spot)
    return f"{NAME_OF[spot]} ({kind})" if kind else NAME_OF[spot]


def bearing(start: Hex, other: Hex) -> str:
    """Such as "3 hexes north-east"."""
    east, north = X_OF[other] - X_OF[start], Y_OF[other] - Y_OF[start]
    down = ("north" if north > 0 else "south") if abs(north) > abs(east) * 0.7 else ""
    across = ("east" if east > 0 else "west") if abs(east) > abs(north) / 4 else ""
    gap = distance(start, other)
    return f"{gap} {'hex' if gap == 1 else 'hexes'} {'-'.join(filter(None, (down, across)))}"


def command(move: Move) -> str:
    return "Hold" if move == HOLD else f"Step {', then '.join(_LONG_NAME[step] for step in move.split('-'))}"


def order_words(camp: Camp, knight: Knight, order: Order) -> str:
    if order.duty is Duty.MARCH:
        return f"March to {NAME_OF[order.target]}"
    if order.duty is Duty.HUNT:
        if (hunted := quarry(camp.field, knight, order, camp.allies)) is None:
            return "Hunt, once a truce ends"
        general = hunted.rank == 1 and camp.field.seats == 2
        return "Hunt their weakest" if general else f"Hunt {whose(hunted, camp.seat)}"
    return {Duty.GUARD: "Guard your weakest", Duty.EVADE: "Keep away", Duty.HOLD: "Hold"}[order.duty]


def consequence(intent: Intent, allies: frozenset[int] = frozenset()) -> str:
    """What follows from a move, to come after "it". Empty if nothing does."""
    deed, clauses = intent.deed, []
    for winner, loser in deed.fights:
        other = winner if loser[:2] == (deed.seat, deed.rank) else loser
        name = whose(other, deed.seat)
        if other.seat == deed.seat:
            clauses.append(f"slides into {name} and {'falls' if other is winner else 'kills it'}")
        else:
            clauses.append(f"attacks {name} and falls" if other is winner else f"takes {name}")
            clauses += ["breaks your truce"] * (other.seat in allies)
    if intent.threat:
        clauses.append(f"can {'then ' * bool(clauses)}be taken by {whose(intent.threat, deed.seat)}")
    return listed(clauses) if clauses else ""


def warning(intent: Intent, allies: frozenset[int] = frozenset()) -> str:
    sign = "⛔" if intent.is_grave else "⚠️" if intent.threat else "⚔️"
    fatal = any(lost.rank == 1 for lost in intent.losses) or (intent.threat and intent.deed.rank == 1)
    return f"{sign} Knight {intent.deed.rank} {consequence(intent, allies)}{', which would put you out' * bool(fatal)}."


def warnings(camp: Camp) -> list[str]:
    """The plan's fights and risks, gravest first."""
    intents = sorted(camp.plan.intents, key=lambda intent: (not intent.is_grave, not intent.deed.fights))
    lines = [warning(intent, camp.allies) for intent in intents if intent.deed.fights or intent.threat]
    lines += [
        f"↩️ Knight {intent.deed.rank} can no longer go {move}, so it follows its order."
        for intent in intents
        if not intent.steered and (move := camp.own.steered.get(intent.deed.rank))
    ]
    shown = max(_MOST_WARNINGS, sum(intent.is_grave for intent in intents))
    return lines[:shown] + [f"-# And {len(lines) - shown} more."] * (len(lines) > shown)


def plan_lines(camp: Camp) -> list[str]:
    """A line for each order, with the moves of the knights that follow it."""
    groups: dict[str, list[str]] = {}
    for deed, _, steered, _ in camp.plan.intents:
        order = camp.order(deed.rank)
        words = order_words(camp, Knight(deed.seat, deed.rank, deed.path[0]), order)
        heading = "🧭 Steered by you" if steered else f"{DUTY_EMOJI[order.duty]} {words}"
        groups.setdefault(heading, []).append(f"**{deed.rank}**\N{NO-BREAK SPACE}{deed.move}")
    return [f"{heading}: {', '.join(moves)}" for heading, moves in groups.items()]
