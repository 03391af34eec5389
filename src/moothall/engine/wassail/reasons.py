"""Why a move is worth playing, in words that anyone can check against the board."""

from moothall.engine.contract import Move
from moothall.engine.wassail.game import CAPACITIES, TREES, WassailView, leader


def reason_for(view: WassailView, move: Move) -> str:
    tree, me = TREES.index(move), len(view.hung) % view.seats
    before, worth = view.trees[tree], CAPACITIES[tree]
    after = (*before, me)
    room, name = worth - len(after), f"tree {move}"
    rivals = [seat for seat in range(view.seats) if seat != me]

    def could_take(apples: tuple[int, ...], seat: int) -> bool:
        return leader((*apples, *[seat] * (worth - len(apples)))) == seat

    def is_safe(apples: tuple[int, ...]) -> bool:
        return all(leader((*apples, *[rival] * (worth - len(apples)))) == me for rival in rivals)

    if len(view.legal) == 1:
        return f"Only {name} has room."
    if not room:
        if leader(after) == me:
            return f"It fills {name} with your apples in the majority, which scores you {worth} points."
        if leader(after) is None:
            return f"It fills {name} with the lead shared, so nobody gets its {worth} points."
        return f"You cannot stop a rival taking {name}, and filling it lets you wait and see in the other trees."
    if is_safe(before):
        return f"Nobody can catch you in {name}, so an apple there lets you wait and see in the other trees."
    if is_safe(after):
        return f"It makes sure of the {worth} points in {name}: nobody can catch your {after.count(me)} apples."
    if not any(could_take(after, rival) for rival in rivals):
        return f"After it no rival can take {name}, which is worth {worth} points."
    left = f"with room for {room} more"
    if not before:
        return f"It stakes the first claim to {name}, worth {worth} points, {left}."
    if leader(after) == me:
        verb = "lengthens your lead" if leader(before) == me else "puts you ahead"
        return f"It {verb} in {name}, worth {worth} points, {left}."
    if after.count(me) == max(map(after.count, rivals)):
        return f"It draws you level for the lead in {name}, worth {worth} points, {left}."
    if could_take(after, me):
        return f"It keeps you in the race for {name}, worth {worth} points, {left}."
    return f"You cannot take {name}, but an apple there lets you wait and see in the other trees."
