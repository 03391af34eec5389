"""A move worth playing and the reason, from what one seat can see."""

from dataclasses import dataclass
from random import Random

from moothall.engine.contract import AnyGame, Move, View
from moothall.engine.mind import LEVELS


@dataclass(frozen=True, slots=True)
class Hint:
    moves: tuple[Move, ...]
    reason: str


def find_hint(game: AnyGame, view: View, effort: float) -> Hint:
    """What `master` would do. It thinks, so it belongs in a worker. Asking again gives the same answer."""
    mind = game.mind()
    moves = tuple(mind.players[LEVELS[-1]](view, Random(ascii((view.scores, view.legal))), effort))
    return Hint(moves, mind.explain(view, moves))
