"""The rules of Wassail.

Two to four pickers share 24 apples and hang one a turn in any tree that has room. A full tree is picked at once:
whoever has strictly the most apples in it scores its capacity. Most points wins.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from moothall.engine.contract import Game, Grade, Header, Move, Outcome, View, places_by
from moothall.engine.errors import IllegalMove, UnreadableMove
from moothall.engine.lessons import Lesson
from moothall.engine.mind import Mind
from moothall.engine.setup import Options, read_setup
from moothall.engine.wassail.lessons import LESSONS

CAPACITIES = (3, 3, 4, 4, 5, 5)
APPLES = sum(CAPACITIES)
TREES = tuple(str(number) for number in range(1, len(CAPACITIES) + 1))
_TREE_INDEX = {name: index for index, name in enumerate(TREES)}
_TYPED = re.compile(r"(?:hang)?(?:in)?(?:tree)?#?([1-6])")


class Orchard(NamedTuple):
    trees: tuple[tuple[int, ...], ...]
    """For each tree, the seats whose apples hang in it, in the order they were hung."""
    scores: tuple[int, ...]
    hung: tuple[int, ...]
    """The tree of each move so far. The baskets are equal, so move `n` was made by seat `n % seats`."""
    open_trees: tuple[Move, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class WassailView(View):
    trees: tuple[tuple[int, ...], ...]
    hung: tuple[int, ...]

    @property
    def baskets(self) -> tuple[int, ...]:
        rounds, extra = divmod(len(self.hung), self.seats)
        return tuple(APPLES // self.seats - rounds - (seat < extra) for seat in range(self.seats))

    def is_picked(self, tree: int) -> bool:
        return len(self.trees[tree]) == CAPACITIES[tree]


def leader(apples: Sequence[int]) -> int | None:
    """The one seat with strictly the most of these apples."""
    best, most = None, 0
    for seat in set(apples):
        count = apples.count(seat)
        if count >= most:
            best, most = (seat if count > most else None), count
    return best


class Wassail(Game[Orchard, WassailView]):
    key = "wassail"
    title = "Wassail"
    seats = range(2, 5)
    solved = True
    puzzle_grades = (Grade(range(5, 8), 1), Grade(range(8, 12), 2), Grade(range(12, 17), 4))

    def start(self, header: Header) -> Orchard:
        read_setup(self, header, Options)
        return Orchard(((),) * len(TREES), (0,) * header.seats, (), TREES)

    def turn(self, state: Orchard) -> int | None:
        return len(state.hung) % len(state.scores) if state.open_trees else None

    def legal(self, state: Orchard) -> tuple[Move, ...]:
        return state.open_trees

    def play(self, state: Orchard, move: Move) -> Orchard:
        trees, scores, hung, open_trees = state
        if move not in open_trees:
            if not open_trees:
                raise IllegalMove("The game is over: every basket is empty.")
            raise IllegalMove(f"Tree {move} has no room. Those with room: {', '.join(open_trees)}.")
        tree = _TREE_INDEX[move]
        apples = (*trees[tree], len(hung) % len(scores))
        if len(apples) == CAPACITIES[tree]:
            open_trees = tuple(name for name in open_trees if name != move)
            if (picker := leader(apples)) is not None:
                scores = (*scores[:picker], scores[picker] + len(apples), *scores[picker + 1 :])
        return Orchard((*trees[:tree], apples, *trees[tree + 1 :]), scores, (*hung, tree), open_trees)

    def read_move(self, text: str) -> Move:
        if found := _TYPED.fullmatch("".join(text.lower().split())):
            return found[1]
        raise UnreadableMove("A move is the number of a tree, from 1 to 6.")

    def scores(self, state: Orchard) -> tuple[int, ...]:
        return state.scores

    def outcome(self, state: Orchard) -> Outcome | None:
        if state.open_trees:
            return None
        places = places_by(state.scores)
        return Outcome(places, "most points" if places.count(1) == 1 else "level on points")

    def view(self, state: Orchard, seat: int | None) -> WassailView:
        return WassailView(
            seat=seat,
            turn=self.turn(state),
            legal=state.open_trees,
            scores=state.scores,
            outcome=self.outcome(state),
            trees=state.trees,
            hung=state.hung,
        )

    def imagine(self, view: WassailView, rng: Random) -> Orchard:
        return Orchard(view.trees, view.scores, view.hung, view.legal)

    def mind(self) -> Mind[WassailView]:
        from moothall.engine.wassail.players import MIND

        return MIND

    def lessons(self) -> Sequence[Lesson]:
        return LESSONS
