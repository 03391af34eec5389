"""A position: where the knights stand, who moves, and what was just done."""

from dataclasses import dataclass
from typing import NamedTuple

from moothall.engine.contract import Move, View
from moothall.engine.knights.hexes import NOWHERE, Hex
from moothall.engine.knights.terrain import Terrain

QUIET_ROUNDS = 50


class Knight(NamedTuple):
    seat: int
    rank: int
    hex: Hex


class Fight(NamedTuple):
    """Both knights have the hex that they fought on. They are friends if one slid into the other."""

    winner: Knight
    loser: Knight


class Deed(NamedTuple):
    """One knight's move, as it turned out."""

    seat: int
    rank: int
    move: Move
    path: tuple[Hex, ...]
    """Where it started and each hex that it entered. A hold or a placement has one hex."""
    fights: tuple[Fight, ...] = ()

    @property
    def is_placement(self) -> bool:
        return self.move[0].isdigit()


class Field(NamedTuple):
    terrain: Terrain
    size: int
    """The knights that each seat starts with."""
    forced_march: bool
    spots: tuple[Hex, ...]
    """Seat `s` has its rank `r` at index `s * size + r - 1`. A knight off the board is `NOWHERE`."""
    mover: int
    """The index in `spots` of the knight to place or move. Negative once the game is over."""
    placing: bool
    fallen: tuple[int, ...]
    """The seats that are out, in the order of their falling."""
    quiet: int
    """Whole turns since a knight was lost: -1 during the turn of a loss, which does not count."""
    recent: tuple[Deed, ...]
    """Each seat's latest turn, oldest first."""

    @property
    def seats(self) -> int:
        return len(self.spots) // self.size

    @property
    def seat(self) -> int:
        return self.mover // self.size

    @property
    def rank(self) -> int:
        return self.mover % self.size + 1

    def spot(self, seat: int, rank: int) -> Hex:
        return self.spots[seat * self.size + rank - 1]

    def army(self, seat: int) -> list[Knight]:
        """The seat's knights on the board, strongest first."""
        return [Knight(seat, rank, spot) for rank in range(self.size, 0, -1) if (spot := self.spot(seat, rank))]

    def knight_at(self, spot: Hex) -> Knight | None:
        if spot == NOWHERE or spot not in self.spots:
            return None
        seat, index = divmod(self.spots.index(spot), self.size)
        return Knight(seat, index + 1, spot)


@dataclass(frozen=True, slots=True, kw_only=True)
class KnightsView(View):
    """Nothing is hidden, so a view holds the whole field."""

    field: Field
    truces: frozenset[int] = frozenset()
    """The seats that the viewer is at truce with. Truces bind nobody, so only a table knows them."""

    @property
    def terrain(self) -> Terrain:
        return self.field.terrain

    @property
    def placing(self) -> bool:
        return self.field.placing

    @property
    def rank(self) -> int | None:
        """Of the knight to place or move."""
        return None if self.turn is None else self.field.rank

    @property
    def knights(self) -> list[Knight]:
        return [knight for seat in range(self.seats) for knight in self.field.army(seat)]

    @property
    def recent(self) -> tuple[Deed, ...]:
        return self.field.recent

    @property
    def fallen(self) -> tuple[int, ...]:
        return self.field.fallen

    @property
    def quiet_turns_left(self) -> int:
        """Whole turns, counting every seat's, before the game is drawn."""
        return QUIET_ROUNDS * (self.seats - len(self.fallen)) - max(self.field.quiet, 0)
