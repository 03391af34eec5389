"""A Wassail position, and what led to it, in words."""

from collections import Counter
from collections.abc import Sequence

from moothall.engine.wassail.game import CAPACITIES, TREES, WassailView, leader
from moothall.render.phrases import counted, listed, verdict

TASK = "hang an apple"


def describe(view: WassailView, names: Sequence[str]) -> str:
    if view.outcome:
        sentences = [f"Wassail is over. {verdict(view.outcome, names)}: {view.outcome.reason}"]
    else:
        sentences = [f"Wassail. {names[view.turn or 0]} to {TASK}"]
    sentences += [_tree(view, tree, names) for tree in range(len(TREES))]
    sentences += [f"{names[seat]}: {standing(view, seat).replace(' ·', ',')}" for seat in range(view.seats)]
    if view.hung:
        sentences.append(f"Last move: {names[(len(view.hung) - 1) % view.seats]} in tree {TREES[view.hung[-1]]}")
    return ". ".join(sentences) + "."


def news(view: WassailView, names: Sequence[str]) -> str:
    lines = []
    for number in range(max(0, len(view.hung) - view.seats), len(view.hung)):
        tree, seat = view.hung[number], number % view.seats
        name, points = f"tree **{TREES[tree]}**", counted(CAPACITIES[tree], "point")
        if not view.is_picked(tree) or tree in view.hung[number + 1 :]:
            lines.append(f"{names[seat]} hung in {name}.")
        elif (taker := leader(view.trees[tree])) is None:
            lines.append(f"{names[seat]} filled {name}: a tie, so nobody scores.")
        elif taker == seat:
            lines.append(f"{names[seat]} filled {name} and took its {points}.")
        else:
            lines.append(f"{names[seat]} filled {name}, and {names[taker]} took its {points}.")
    return "\n".join(lines)


def standing(view: WassailView, seat: int) -> str:
    points = counted(view.scores[seat], "point")
    return points if view.outcome else f"{points} · {counted(view.baskets[seat], 'apple')}"


def _tree(view: WassailView, tree: int, names: Sequence[str]) -> str:
    apples, title = view.trees[tree], f"Tree {TREES[tree]}, worth {CAPACITIES[tree]}"
    if view.is_picked(tree):
        taker = leader(apples)
        return f"{title}: {'tied, taken by nobody' if taker is None else f'taken by {names[taker]}'}"
    shares = [f"{count} {names[seat]}" for seat, count in sorted(Counter(apples).items())]
    return f"{title}: {listed(shares) if shares else 'empty'}, room for {CAPACITIES[tree] - len(apples)}"
