"""The rules of Cobnuts. Two players take one, two or three nuts from a heap of ten, and the last nut wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from moothall.engine.contract import Game, Header, Move, Outcome, View, places_by
from moothall.engine.errors import IllegalMove, UnreadableMove
from moothall.engine.lessons import Lesson, answers
from moothall.engine.mind import Mind
from moothall.engine.setup import Options, read_setup

HEAP = 10
TAKES = ("1", "2", "3")

Taken = tuple[int, ...]
"""The whole state: how many nuts each turn took."""

_LESSON = Lesson(
    "The last nut",
    "Take one, two or three nuts. Whoever takes the last one wins. Win now.",
    Header("cobnuts", 2),
    ("3", "3", "1", "1"),
    answers("Take {}", {"1": "That leaves the last nut to Blue.", "2": "The last nut is yours."}, right=("2",)),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class CobnutsView(View):
    taken: Taken

    @property
    def heap(self) -> int:
        return HEAP - sum(self.taken)


class Cobnuts(Game[Taken, CobnutsView]):
    key = "cobnuts"
    title = "Cobnuts"
    seats = range(2, 3)

    def start(self, header: Header) -> Taken:
        read_setup(self, header, Options)
        return ()

    def turn(self, state: Taken) -> int | None:
        return len(state) % 2 if self.legal(state) else None

    def legal(self, state: Taken) -> tuple[Move, ...]:
        return TAKES[: HEAP - sum(state)]

    def play(self, state: Taken, move: Move) -> Taken:
        if move not in self.legal(state):
            raise IllegalMove(f"The heap is down to {HEAP - sum(state)}, so you cannot take {move}.")
        return (*state, int(move))

    def read_move(self, text: str) -> Move:
        if (move := text.lower().strip().removeprefix("take").strip()) not in TAKES:
            raise UnreadableMove("A move is how many nuts you take: 1, 2 or 3.")
        return move

    def scores(self, state: Taken) -> tuple[int, ...]:
        return (0, 0) if self.legal(state) else (1, 0) if len(state) % 2 else (0, 1)

    def outcome(self, state: Taken) -> Outcome | None:
        return None if self.legal(state) else Outcome(places_by(self.scores(state)), "the last nut")

    def view(self, state: Taken, seat: int | None) -> CobnutsView:
        return CobnutsView(
            seat=seat,
            turn=self.turn(state),
            legal=self.legal(state),
            scores=self.scores(state),
            outcome=self.outcome(state),
            taken=state,
        )

    def imagine(self, view: CobnutsView, rng: Random) -> Taken:
        return view.taken

    def mind(self) -> Mind[CobnutsView]:
        from tests.sixth.players import CobnutsMind

        return CobnutsMind()

    def lessons(self) -> Sequence[Lesson]:
        return (_LESSON,)
