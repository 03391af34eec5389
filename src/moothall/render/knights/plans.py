"""What a player has in mind, to be drawn over the position. Only that player may be shown it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from moothall.engine.knights.field import KnightsView
from moothall.engine.knights.hexes import Hex


@dataclass(frozen=True, slots=True)
class Arrow:
    path: tuple[Hex, ...]
    """Neighbouring hexes, from where the knight stands. One hex alone means that it holds."""
    dangerous: bool = False


@dataclass(frozen=True, slots=True)
class Target:
    """Where a knight's standing order leads."""

    rank: int
    hex: Hex


@dataclass(frozen=True, slots=True)
class Area:
    name: str
    hexes: tuple[Hex, ...]


@dataclass(frozen=True, slots=True)
class Planning:
    view: KnightsView
    seat: int
    focus: Hex | None = None
    """The middle of a close-up, which shows every hex within four steps. Without it, the whole board is shown."""
    selected: int | None = None
    """The rank of one of the seat's knights."""
    arrows: Sequence[Arrow] = ()
    labels: Mapping[Hex, str] = field(default_factory=dict)
    """The hexes that can be chosen. Five characters fit a hex in the close-up, and two on the whole board."""
    targets: Sequence[Target] = ()
    areas: Sequence[Area] = ()
