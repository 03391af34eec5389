"""The rules of Bailiwick.

Two stewards take turns to put a cube in one of seven wards, or once each to serve the writ, which removes an enemy
cube. A ward is held by more cubes, or if level by whoever came first. When the stores are empty, wards, neighbouring
pairs and the speaker's 2 points are reckoned (see `survey.py`).
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from moothall.engine.bailiwick.survey import NAMES, WARDS, Survey, Tally, deal
from moothall.engine.contract import Game, Grade, Header, Move, Outcome, View, places_by
from moothall.engine.errors import IllegalMove, UnreadableMove
from moothall.engine.lessons import Lesson
from moothall.engine.mind import Mind
from moothall.engine.setup import Options, read_setup

USUAL_CUBES = 10
MOST_CUBES = 12
MOST_WORTH = 99
PLACEMENTS = tuple(str(ward + 1) for ward in WARDS)
WRITS = tuple(f"writ {number}" for number in PLACEMENTS)
WARD_OF = {move: ward for moves in (PLACEMENTS, WRITS) for ward, move in enumerate(moves)}

_NAMED = {name.lower(): ward for ward, name in enumerate(NAMES)}
_TYPED = re.compile(
    r"(?:(?P<writ>(?:serve)?(?:the)?writ)|place|play|put)?(?:a?cube)?(?:in|on|at)?(?:the)?(?:ward)?#?"
    rf"(?P<number>[1-7])?(?:[,·]?(?:the)?(?P<name>{'|'.join(_NAMED)}))?"
)


class Ward(NamedTuple):
    cubes: tuple[int, int] = (0, 0)
    first: int | None = None

    @property
    def holder(self) -> int | None:
        speakers, seconds = self.cubes
        return self.first if speakers == seconds else int(seconds > speakers)

    @property
    def grip(self) -> int:
        """How many enemy cubes it would take to win the ward from its holder."""
        return abs(self.cubes[0] - self.cubes[1]) + (self.first is not None and self.first == self.holder)

    def after(self, seat: int, move: Move) -> "Ward":
        speakers, seconds = self.cubes
        if move in WRITS:
            cubes = (speakers - 1, seconds) if seat else (speakers, seconds - 1)
            return Ward(cubes, self.first if any(cubes) else None)
        cubes = (speakers, seconds + 1) if seat else (speakers + 1, seconds)
        return Ward(cubes, seat if self.first is None else self.first)


class Feoff(NamedTuple):
    survey: Survey
    wards: tuple[Ward, ...]
    writs: tuple[bool, bool]
    """Who has yet to serve the writ."""
    moves: tuple[Move, ...]
    turns_left: int

    @property
    def mover(self) -> int:
        return len(self.moves) % 2

    def store(self, seat: int) -> int:
        return (self.turns_left + (seat == self.mover)) // 2

    @property
    def held(self) -> tuple[int, int]:
        """Each steward's wards, as a bit mask."""
        held = [0, 0]
        for index, ward in enumerate(self.wards):
            if (holder := ward.holder) is not None:
                held[holder] |= 1 << index
        return held[0], held[1]

    @property
    def tallies(self) -> tuple[Tally, Tally]:
        speakers, seconds = self.held
        return self.survey.tally(0, speakers), self.survey.tally(1, seconds)


@dataclass(frozen=True, slots=True, kw_only=True)
class BailiwickView(View):
    feoff: Feoff
    """Nothing is hidden, and a feoff holds no seed."""


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("Input should be a whole number")
    return value


def _one_for_each_ward(worths: list[int]) -> list[int]:
    if len(worths) != len(WARDS):
        raise ValueError(f"It should list {len(WARDS)} worths, one for each ward, not {len(worths)}")
    return worths


_Count = Annotated[int, Field(ge=1), BeforeValidator(_not_a_truth_value)]


class BailiwickOptions(Options):
    worths: Annotated[list[Annotated[_Count, Field(le=MOST_WORTH)]], AfterValidator(_one_for_each_ward)] | None = None
    gate: Annotated[_Count, Field(le=len(WARDS))] | None = None
    cubes: Annotated[_Count, Field(le=MOST_CUBES)] = USUAL_CUBES


def opening(survey: Survey, cubes: int = USUAL_CUBES) -> Feoff:
    return Feoff(survey, (Ward(),) * len(WARDS), (True, True), (), 2 * cubes)


def map_options(survey: Survey) -> dict[str, object]:
    """The options that give this map, whatever the seed."""
    return {"worths": list(survey.worths), "gate": survey.gate + 1}


class Bailiwick(Game[Feoff, BailiwickView]):
    key = "bailiwick"
    title = "Bailiwick"
    seats = range(2, 3)
    solved = True
    # In a feoff's last dozen moves, the move that wins is nearly always the greedy one.
    puzzle_grades = (Grade(range(13, 14), 1), Grade(range(14, 16), 2), Grade(range(16, 18), 3))

    def start(self, header: Header) -> Feoff:
        options, dealt = read_setup(self, header, BailiwickOptions), deal(header.seed)
        gate = dealt.gate if options.gate is None else options.gate - 1
        return opening(Survey(tuple(options.worths or dealt.worths), gate), options.cubes)

    def turn(self, state: Feoff) -> int | None:
        return state.mover if state.turns_left else None

    def legal(self, state: Feoff) -> tuple[Move, ...]:
        if not state.turns_left:
            return ()
        if not state.writs[seat := state.mover]:
            return PLACEMENTS
        return (*PLACEMENTS, *[writ for writ, ward in zip(WRITS, state.wards, strict=True) if ward.cubes[1 - seat]])

    def play(self, state: Feoff, move: Move) -> Feoff:
        survey, wards, writs, moves, turns_left = state
        if not turns_left:
            raise IllegalMove("The feoff is over: both stores are empty.")
        if (index := WARD_OF.get(move)) is None:
            raise IllegalMove("The wards are numbered from 1 to 7.")
        seat = state.mover
        if move in WRITS:
            if not writs[seat]:
                raise IllegalMove("You have served your writ already, and each steward has only one.")
            if not wards[index].cubes[1 - seat]:
                raise IllegalMove(
                    f"The writ removes an enemy cube, and ward {index + 1}, the {NAMES[index]}, has none."
                )
            writs = (writs[0], False) if seat else (False, writs[1])
        wards = (*wards[:index], wards[index].after(seat, move), *wards[index + 1 :])
        return Feoff(survey, wards, writs, (*moves, move), turns_left - 1)

    def read_move(self, text: str) -> Move:
        found = _TYPED.fullmatch("".join(text.lower().split()))
        meant = {WARD_OF.get(found["number"]), _NAMED.get(found["name"])} if found else set()
        wards = [ward for ward in meant if ward is not None]
        if not found or len(wards) != 1:
            raise UnreadableMove("A move is one ward, by its number from 1 to 7 or its name: `3`, `mill` or `writ 3`.")
        return (WRITS if found["writ"] else PLACEMENTS)[wards[0]]

    def scores(self, state: Feoff) -> tuple[int, ...]:
        speakers, seconds = state.tallies
        return speakers.points, seconds.points

    def standings(self, state: Feoff) -> tuple[int, ...]:
        return places_by([tally.merit for tally in state.tallies])

    def outcome(self, state: Feoff) -> Outcome | None:
        if state.turns_left:
            return None
        best, other = sorted(state.tallies, reverse=True)
        if best.points != other.points:
            reason = f"most points, {best.points} to {other.points}"
        elif best.wards != other.wards:
            reason = f"level on points, but more wards, {best.wards} to {other.wards}"
        elif best.has_gate:
            reason = f"level on points and wards, but holding the gate ward, the {NAMES[state.survey.gate]}"
        else:
            reason = "level on points and wards, and nobody holds the gate ward, so the feoff is divided"
        return Outcome(self.standings(state), reason)

    def view(self, state: Feoff, seat: int | None) -> BailiwickView:
        return BailiwickView(
            seat=seat,
            turn=self.turn(state),
            legal=self.legal(state),
            scores=self.scores(state),
            outcome=self.outcome(state),
            feoff=state,
        )

    def imagine(self, view: BailiwickView, rng: Random) -> Feoff:
        return view.feoff

    def mind(self) -> Mind[BailiwickView]:
        from moothall.engine.bailiwick.players import MIND

        return MIND

    def lessons(self) -> Sequence[Lesson]:
        from moothall.engine.bailiwick.lessons import LESSONS

        return LESSONS
