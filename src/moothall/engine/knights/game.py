"""The Knights of Tékazara under the engine's contract. The rules themselves are in `moves`."""

from collections.abc import Sequence
from random import Random

from pydantic import Field as Described
from pydantic import field_validator

from moothall.engine.contract import Game, Header, Move, Outcome, places_by
from moothall.engine.errors import BadSetup
from moothall.engine.knights import moves, notation
from moothall.engine.knights.field import QUIET_ROUNDS, Field, KnightsView
from moothall.engine.knights.hexes import HEXES, NOWHERE
from moothall.engine.knights.terrain import read_terrain
from moothall.engine.lessons import Lesson
from moothall.engine.mind import Mind
from moothall.engine.setup import Options, read_setup

SIZES = (4, 7, 13)


class KnightsOptions(Options):
    knights: int = SIZES[0]
    terrain: dict[str, str] | None = Described(default=None, max_length=len(HEXES))
    forced_march: bool = False

    @field_validator("knights")
    @classmethod
    def _offered(cls, knights: int) -> int:
        if knights not in SIZES:
            raise ValueError("Each player has 4, 7 or 13 knights")
        return knights


class Knights(Game[Field, KnightsView]):
    key = "knights"
    title = "The Knights of Tékazara"
    seats = range(2, 4)
    tally_name = "Knights"

    def start(self, header: Header) -> Field:
        options = read_setup(self, header, KnightsOptions)
        try:
            terrain = read_terrain(options.terrain or {})
        except ValueError as error:
            raise BadSetup(f"Option 'terrain': {error}.") from None
        spots = (NOWHERE,) * (header.seats * options.knights)
        return Field(terrain, options.knights, options.forced_march, spots, options.knights - 1, True, (), 0, ())

    def turn(self, state: Field) -> int | None:
        return None if state.mover == moves.OVER else state.mover // state.size

    def legal(self, state: Field) -> tuple[Move, ...]:
        return moves.legal(state)

    def play(self, state: Field, move: Move) -> Field:
        return moves.play(state, move)

    def read_move(self, text: str) -> Move:
        return notation.read_move(text)

    def scores(self, state: Field) -> tuple[int, ...]:
        size, spots = state.size, state.spots
        return tuple(size - spots[first : first + size].count(NOWHERE) for first in range(0, len(spots), size))

    def tally(self, state: Field) -> tuple[int, ...]:
        return (state.size,) * state.seats if state.placing else self.scores(state)

    def outcome(self, state: Field) -> Outcome | None:
        if state.mover != moves.OVER:
            return None
        places = places_by(_survival(state))
        if places.count(1) > 1:
            return Outcome(places, f"{QUIET_ROUNDS} rounds with no knight lost")
        return Outcome(places, "every rival's weakest knight has fallen")

    def is_out(self, state: Field, seat: int) -> bool:
        return seat in state.fallen

    def standings(self, state: Field) -> tuple[int, ...]:
        """Among those still in, by knights left. Placement favours nobody, however far it has got."""
        if state.placing or state.mover == moves.OVER:
            return places_by(_survival(state))
        return places_by(list(zip(_survival(state), self.scores(state), strict=True)))

    def view(self, state: Field, seat: int | None) -> KnightsView:
        return KnightsView(
            seat=seat,
            turn=self.turn(state),
            legal=moves.legal(state),
            scores=self.scores(state),
            outcome=self.outcome(state),
            field=state,
        )

    def imagine(self, view: KnightsView, rng: Random) -> Field:
        return view.field

    def mind(self) -> Mind[KnightsView]:
        from moothall.engine.knights.players import MIND

        return MIND

    def lessons(self) -> Sequence[Lesson]:
        from moothall.engine.knights.lessons import LESSONS

        return LESSONS


def _survival(field: Field) -> list[int]:
    """Greater for a seat that lasted longer."""
    return [field.fallen.index(seat) if seat in field.fallen else field.seats for seat in range(field.seats)]
