"""Positions of the solved games in which one move wins and greed does not, and `master`'s defence of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from string import ascii_letters
from typing import Any

from moothall.engine.catalogue import GAMES
from moothall.engine.contract import AnyGame, Grade, Header, Move, View
from moothall.engine.mind import FULL_EFFORT, LEVELS
from moothall.engine.search import Lookahead

GRADES = ("easy", "medium", "hard")
DAILY_GRADE = "medium"
PUZZLE_GAMES = tuple(key for key, game in GAMES.items() if game.puzzle_grades)
_LEAST_CHOICES = 3


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position and the play since. A move is spelt as one letter, so that all of it fits in a button's id."""

    key: str
    code: str
    """The deal's seed, a dot, and the moves that lead to the position."""
    line: str = ""
    """The moves played from there."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.key]

    @property
    def start(self) -> "Puzzle":
        return replace(self, line="")

    @property
    def seat(self) -> int:
        """The solver's."""
        return self.game.turn(self.start._state()) or 0

    @property
    def view(self) -> View:
        view: View = self.game.view(self._state(), self.seat)
        return view

    @property
    def is_won(self) -> bool:
        outcome = self.view.outcome
        return outcome is not None and outcome.places[1 - self.seat] > 1

    def decisions(self) -> list["Puzzle"]:
        """Each point so far at which the solver chose among several moves."""
        earlier = (replace(self, line=self.line[:length]) for length in range(len(self.line)))
        return [one for one in earlier if (view := one.view).turn == view.seat and len(view.legal) > 1]

    def after(self, move: Move) -> "Puzzle":
        """Or `IllegalMove`."""
        state = self._state()
        self.game.play(state, move)
        return replace(self, line=self.line + _letter(self.game, state, move))

    def _state(self) -> Any:
        game, (seed, _, opening) = self.game, self.code.partition(".")
        state = game.start(Header(self.key, 2, seed=seed))
        for letter in opening + self.line:
            state = game.play(state, sorted(game.legal(state))[ascii_letters.index(letter)])
        return state


def _letter(game: AnyGame, state: Any, move: Move) -> str:
    return ascii_letters[sorted(game.legal(state)).index(move)]


def find_puzzle(key: str, grade: str, seed: str) -> Puzzle:
    """The first such position in the games between novices that follow from the seed. For a worker."""
    game, wanted, rng = GAMES[key], GAMES[key].puzzle_grades[GRADES.index(grade)], Random(seed)
    return next(
        Puzzle(key, code) for _ in count() for code, state in _endings(game, wanted, rng) if _fits(game, state, wanted)
    )


def _endings(game: AnyGame, grade: Grade, rng: Random) -> Iterator[tuple[str, Any]]:
    """The code and state of each position of one game that is the right distance from its end."""
    deal, novice = f"{rng.getrandbits(32):x}", game.mind().players[LEVELS[0]]
    state, code = game.start(Header(game.key, 2, seed=deal)), f"{deal}."
    positions = []
    while (seat := game.turn(state)) is not None:
        positions.append((code, state))
        [move] = novice(game.view(state, seat), rng, FULL_EFFORT)
        code, state = code + _letter(game, state, move), game.play(state, move)
    return (positions[-left] for left in rng.sample(grade.moves_left, len(grade.moves_left)))


def _fits(game: AnyGame, state: Any, grade: Grade) -> bool:
    if len(game.legal(state)) < _LEAST_CHOICES:
        return False
    solution = game.mind().solve(game.view(state, game.turn(state)))
    if solution.result != "win" or len(solution.keeps) > 1:
        return False
    ratings = (Lookahead(game, game.scores).rate(state, depth) for depth in range(1, grade.fools + 1))
    return all(rating[solution.keeps[0]] < max(rating.values()) for rating in ratings)


def defend(puzzle: Puzzle, move: Move) -> tuple[Puzzle, bool]:
    """Play the move, `master`'s reply and any forced moves after it, and say if the win still holds. For a worker."""
    game, mind = puzzle.game, puzzle.game.mind()
    holds = move in mind.solve(puzzle.view).keeps
    puzzle = puzzle.after(move)
    while (view := puzzle.view).turn is not None:
        if view.turn != view.seat:
            # Seeded by the position, so that everyone meets the same defence.
            rng = Random(puzzle.code + puzzle.line)
            [move] = mind.players[LEVELS[-1]](game.view(puzzle._state(), view.turn), rng, FULL_EFFORT)
        elif holds and len(view.legal) == 1:
            [move] = view.legal
        else:
            break
        puzzle = puzzle.after(move)
    return puzzle, holds
