"""A game's past, turn by turn. It keeps the record to itself, and hands out views and public facts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, overload

from moothall.engine.contract import AnyGame, Header, Move, View

_CHECKPOINT = 32
"""Moves between the states that are kept. Any other is replayed from the one before it."""


class History:
    """Position 0 is the opening, and position `n` follows turn `n`.

    A turn is a seat's run of moves. Where hands are hidden a move can deal or show cards, so each is its own turn.
    """

    def __init__(self, game: AnyGame, header: Header, moves: Sequence[Move]) -> None:
        self.game = game
        self.movers: list[int] = []
        """Who played on from each position."""
        self._moves = moves
        self._checkpoints = [state := game.start(header)]
        self.tallies = [game.tally(state)]
        self._reached_after = [0]
        seat = game.turn(state)
        for count, move in enumerate(moves, 1):
            assert seat is not None
            state = game.play(state, move)
            mover, seat = seat, game.turn(state)
            if count % _CHECKPOINT == 0:
                self._checkpoints.append(state)
            if seat != mover or game.hidden or count == len(moves):
                self.movers.append(mover)
                self.tallies.append(game.tally(state))
                self._reached_after.append(count)

    @property
    def turns(self) -> int:
        return len(self.movers)

    def moves_before(self, position: int) -> int:
        return self._reached_after[position]

    def played_from(self, position: int) -> Sequence[Move]:
        """The moves of the next turn, in a game with nothing hidden."""
        if self.game.hidden:
            raise ValueError("Where hands are hidden, only views say what was played.")
        return self._moves[self._reached_after[position] : self._reached_after[position + 1]]

    def view(self, position: int, seat: int | None) -> View:
        count = self._reached_after[position]
        moves = self._moves[count - count % _CHECKPOINT : count]
        view: View = self.game.view(reduce(self.game.play, moves, self._checkpoints[count // _CHECKPOINT]), seat)
        return view

    def views(self, seat: int | None, last: View | None = None) -> Sequence[View]:
        """The seat's view of each position, made only when asked for. `last` stands in for the final one."""
        return _Lazy(lambda at: last if last and at == self.turns else self.view(at, seat), range(self.turns + 1))


@dataclass(frozen=True)
class _Lazy(Sequence[View]):
    make: Callable[[int], View]
    positions: range

    def __len__(self) -> int:
        return len(self.positions)

    @overload
    def __getitem__(self, index: int) -> View: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[View]: ...

    def __getitem__(self, index: int | slice) -> Any:
        chosen = self.positions[index]
        return _Lazy(self.make, chosen) if isinstance(chosen, range) else self.make(chosen)
