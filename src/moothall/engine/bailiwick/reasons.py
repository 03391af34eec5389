"""Why a move is worth playing, in words that anyone can check against the map."""

from moothall.engine.bailiwick.game import WARD_OF, WRITS, Feoff
from moothall.engine.bailiwick.survey import NAMES
from moothall.engine.contract import Move


def reason_for(state: Feoff, move: Move) -> str:
    index, me = WARD_OF[move], state.mover
    before = state.wards[index]
    after, name = before.after(me, move), f"the {NAMES[index]}"
    subject = "The writ" if move in WRITS else "It"

    def worth_to(seat: int) -> str:
        held, bit, tally = state.held[seat], 1 << index, state.survey.tally
        points = tally(seat, held | bit).points - tally(seat, held & ~bit).points
        chained = " with the chain" if points > state.survey.worths[index] else ""
        return f"{points} point{'' if points == 1 else 's'}{chained}"

    if after.holder is None:
        return f"The writ empties {name}, which costs your rival {worth_to(1 - me)}, and their claim to be first."
    if before.holder is None:
        return f"It comes first to {name}, worth {worth_to(me)}, and whoever came first wins a tie there."
    if before.holder == me:
        if before.grip > state.store(1 - me) and not (sum(before.cubes) == 1 and state.writs[1 - me]):
            return f"Your rival can no longer take {name}, so a move there gives nothing away."
        if before.grip == 1:
            return f"{subject} guards {name}, worth {worth_to(me)}, which one enemy cube would have taken."
        if sum(before.cubes) == 1 and state.writs[1 - me]:
            return f"It guards {name}, worth {worth_to(me)}: the writ cannot empty a ward that has two cubes."
        return f"{subject} tightens your hold on {name}, worth {worth_to(me)}."
    if after.holder == me:
        return f"{subject} takes {name} from your rival, who loses {worth_to(1 - me)}. You gain {worth_to(me)}."
    if after.grip > state.store(me) - 1:
        return f"You have too few cubes left to take {name}, so a move there only marks time."
    if after.grip == 1:
        return f"{subject} threatens {name}, worth {worth_to(me)}: one more cube would take it."
    return f"{subject} loosens your rival's hold on {name}: {after.grip} more cubes would take it."
