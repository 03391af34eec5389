"""What every game offers. Tables, pictures, computers and the command line know games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

if TYPE_CHECKING:
    from moothall.engine.lessons import Lesson
    from moothall.engine.mind import Mind

Move: TypeAlias = str
"""A move in its game's canonical notation, as `Game.read_move` returns it and records store it."""


@dataclass(frozen=True, slots=True)
class Header:
    """Everything that a game starts from: a record without its moves."""

    game: str
    seats: int
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True)
class Outcome:
    places: tuple[int, ...]
    """By seat. The winner has 1, and equal results share a place."""
    reason: str
    """A clause that names no seat, such as "level on points, but more wards"."""


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Places for comparable results, the greatest first."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What one seat may know. A game adds its own fields, among them that seat's account of recent moves."""

    seat: int | None
    """Whose view this is; `None` is a spectator."""
    turn: int | None
    """`None` once the game is over. A table can stop a game at any point, with an outcome or without."""
    legal: tuple[Move, ...]
    """The mover's choices. Where hands are hidden, only the mover's own view lists them."""
    scores: tuple[int, ...]
    outcome: Outcome | None

    @property
    def seats(self) -> int:
        return len(self.scores)


@dataclass(frozen=True, slots=True)
class Grade:
    """What makes a position a puzzle of one difficulty."""

    moves_left: range
    """For both seats together."""
    fools: int
    """Counting points this many moves ahead, or fewer, prefers a move that does not win."""


S = TypeVar("S")
V = TypeVar("V", bound=View)


class Game(ABC, Generic[S, V]):
    """The rules of one game, over a frozen state `S`, seen through views `V`."""

    key: str
    """The name in records and on the command line."""
    title: str
    seats: range
    hidden: bool = False
    """Whether a seat can know something that the others do not."""
    solved: bool = False
    """Whether `Mind.solves` every position at two seats. Declared, so that asking does not load a solver."""
    plain_levels: tuple[str, ...] = ("novice", "apprentice")
    """The lowest levels, which need no Numba, and so never wait for its compiler or pay its memory."""
    puzzle_grades: tuple[Grade, ...] = ()
    """Easy, medium and hard, for a solved game that offers puzzles."""
    tally_name: str = "Points"

    @abstractmethod
    def start(self, header: Header) -> S:
        """The opening state, or `BadSetup`."""

    @abstractmethod
    def turn(self, state: S) -> int | None:
        """The seat to move, or `None` once the game is over."""

    @abstractmethod
    def legal(self, state: S) -> tuple[Move, ...]:
        """The mover's choices. One entry may stand for a range of moves, as `raise 40..1000` does."""

    @abstractmethod
    def play(self, state: S, move: Move) -> S:
        """The state after a canonical move, or `IllegalMove` naming the rule that it breaks."""

    @abstractmethod
    def read_move(self, text: str) -> Move:
        """The canonical form of a move in any letter case and spacing, or `UnreadableMove`."""

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]: ...

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """Built from a list of what the seat may know, never by blanking out the rest."""

    @abstractmethod
    def imagine(self, view: V, rng: Random) -> S:
        """A full state that fits the view: the true one where nothing is hidden, else a plausible deal."""

    @abstractmethod
    def mind(self) -> "Mind[V]":
        """The computer players. Import them inside this method: only workers should pay for NumPy and Numba."""

    @abstractmethod
    def lessons(self) -> Sequence["Lesson"]:
        """The tutorial's steps, in order. Every menu offers it, so there is at least one."""

    def is_out(self, state: S, seat: int) -> bool:
        """Whether the seat's game has ended, with its place settled, while others play on."""
        return False

    def standings(self, state: S) -> tuple[int, ...]:
        """Places if the game were stopped now. Seats that are out keep the places they fell in."""
        return places_by(self.scores(state))

    def tally(self, state: S) -> tuple[int, ...]:
        """Public scores with nothing in flight, for plotting a game."""
        return self.scores(state)

    def random_move(self, state: S, rng: Random) -> Move:
        """A playable move, chosen so that a game of such moves ends."""
        return rng.choice(self.legal(state))

    def sample_options(self) -> Mapping[str, Any]:
        """Values for the options that have no default, for arenas and tests."""
        return {}


AnyGame: TypeAlias = Game[Any, Any]
