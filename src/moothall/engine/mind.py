"""What a game's computer players offer. They get views, so none of them can peek."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, TypeAlias

from moothall.engine.contract import Move, V

LEVELS = ("novice", "apprentice", "journeyman", "master")
FULL_EFFORT = 1.0

Player: TypeAlias = Callable[[V, Random, float], Sequence[Move]]
"""`choose(view, rng, effort)`: the moves of one turn, which in most games is one move.

Effort is the share of its usual nodes or playouts that the player may spend, never seconds, so play is repeatable.
"""


@dataclass(frozen=True, slots=True)
class Solution:
    """A position under perfect play, for the player to move."""

    result: Literal["win", "draw", "loss"]
    margin: int
    """The final lead in points."""
    keeps: tuple[Move, ...]
    """Every move that keeps the result."""


class Mind(ABC, Generic[V]):
    players: Mapping[str, Player[V]]
    """The four `LEVELS`, and any sparring partners for the arena."""

    @abstractmethod
    def explain(self, view: V, moves: Sequence[Move]) -> str:
        """Why these moves are worth playing: a plain sentence drawn from what the seat can see."""

    def solves(self, view: V) -> bool:
        """Whether `solve` is exact here. If so `master` is perfect, and ignores effort."""
        return False

    def solve(self, view: V) -> Solution:
        """The exact value of an unfinished position for which `solves` holds."""
        raise NotImplementedError

    def warm(self) -> None:
        """Compile whatever the players need, so that no move waits for it."""
