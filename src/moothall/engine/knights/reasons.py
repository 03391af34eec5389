"""Why a turn is worth playing, in a sentence: the most telling thing that it does."""

from collections.abc import Sequence

from moothall.engine.contract import Move
from moothall.engine.knights import moves as rules
from moothall.engine.knights.field import Field
from moothall.engine.knights.hexes import Hex, distance
from moothall.engine.knights.plans import Intent, try_move
from moothall.engine.knights.travel import Threats, reach


def reason_for(field: Field, moves: Sequence[Move]) -> str:
    if field.placing:
        if field.rank == 1:
            return "Your weakest knight is safest well back, with room left to run."
        return f"From there knight {field.rank} can join the hunt, and no stronger enemy reaches it yet."
    seat, threats = field.seat, Threats(field, field.seat)
    intents, after = [], field
    for move in moves:
        intents.append(try_move(after, move, threats))
        after = rules.play(after, move)
    taken = [(one.rank == 1, one.rank, intent.deed.rank) for intent in intents for one in intent.spoils]
    if taken and max(taken)[0]:
        return f"Knight {max(taken)[2]} takes a weakest knight, which puts its whole army out."
    escapes = [
        (deed.rank == 1, deed.rank, enemy.rank)
        for deed, _, _, threat in intents
        if not threat and after.spot(seat, deed.rank) and (enemy := threats.against(deed.rank, deed.path[0], field))
    ]
    if escapes and max(escapes)[0]:
        return f"Your weakest knight gets out of reach of their {max(escapes)[2]}."
    if taken:
        return f"Knight {max(taken)[2]} takes their {max(taken)[1]}."
    if escapes:
        return f"Knight {max(escapes)[1]} gets out of reach of their {max(escapes)[2]}."
    return _quiet_reason(after, seat, intents, [enemy.hex for enemy in threats.enemies if enemy.rank == 1])


def _quiet_reason(after: Field, seat: int, intents: Sequence[Intent], quarries: Sequence[Hex]) -> str:
    hunters = [intent.deed for intent in intents if intent.deed.rank > 1 and after.spot(seat, intent.deed.rank)]
    for deed in hunters:
        if not reach(after.terrain, deed.path[-1]).isdisjoint(quarries):
            return f"Knight {deed.rank} threatens to take a weakest knight next turn."

    def gap(spot: Hex) -> int:
        return min(distance(spot, quarry) for quarry in quarries)

    closing = [deed for deed in hunters if gap(deed.path[-1]) < gap(deed.path[0])]
    if len(closing) > 1:
        return f"{len(closing)} of your knights close in on their weakest, which cannot dodge two for long."
    if closing:
        return f"Knight {closing[0].rank} closes in on their weakest."
    return "There is nothing to take yet, so your knights look for better ground."
