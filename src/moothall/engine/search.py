"""Looking ahead, and choosing as a person might, for any game in which nothing is hidden."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import exp, inf
from random import Random
from typing import Any, Generic, TypeVar

from moothall.engine.contract import Game, Move, S

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Lookahead(Generic[S]):
    """Depth-limited search: alpha-beta at two seats, and max-n (each seat for itself) at more."""

    game: Game[S, Any]
    evaluate: Callable[[S], Sequence[float]]
    """What a position, finished or not, is worth to each seat. A seat plays for its lead over the best other."""

    def rate(self, state: S, depth: int) -> dict[Move, float]:
        """The mover's lead after each legal move, looking `depth` moves ahead with that move as the first."""
        game, seat = self.game, self.game.turn(state)
        if seat is None:
            return {}
        after = {move: game.play(state, move) for move in game.legal(state)}
        if len(game.scores(state)) == 2:
            return {move: self._alpha_beta(child, depth - 1, seat, -inf, inf) for move, child in after.items()}
        return {move: lead(self._max_n(child, depth - 1), seat) for move, child in after.items()}

    def _alpha_beta(self, state: S, depth: int, seat: int, floor: float, ceiling: float) -> float:
        game = self.game
        if depth <= 0 or (mover := game.turn(state)) is None:
            worths = self.evaluate(state)
            return worths[seat] - worths[1 - seat]
        for move in game.legal(state):
            value = self._alpha_beta(game.play(state, move), depth - 1, seat, floor, ceiling)
            if mover == seat:
                floor = max(floor, value)
            else:
                ceiling = min(ceiling, value)
            if floor >= ceiling:
                break
        return floor if mover == seat else ceiling

    def _max_n(self, state: S, depth: int) -> Sequence[float]:
        game = self.game
        if depth <= 0 or (mover := game.turn(state)) is None:
            return self.evaluate(state)
        futures = (self._max_n(game.play(state, move), depth - 1) for move in game.legal(state))
        return max(futures, key=lambda worths: lead(worths, mover))


def lead(worths: Sequence[float], seat: int) -> float:
    """How far the seat is ahead of the best of the others."""
    return worths[seat] - max((*worths[:seat], *worths[seat + 1 :]))


def best_choice(ratings: Mapping[T, Any], rng: Random) -> T:
    """One of the choices rated highest. Ratings may be tuples, to break ties."""
    best = max(ratings.values())
    return rng.choice([choice for choice, rating in ratings.items() if rating == best])


def soft_choice(ratings: Mapping[T, float], rng: Random, doubt: float) -> T:
    """Choose as people do: near-equals are confused, blunders are rare. Each `doubt` worse is e times less likely."""
    best = max(ratings.values())
    return rng.choices(list(ratings), [exp((rating - best) / doubt) for rating in ratings.values()])[0]


def budget(usual: int, effort: float, least: int = 1) -> int:
    """The nodes or playouts that this effort allows."""
    return max(least, round(usual * effort))
