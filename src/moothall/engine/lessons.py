"""A tutorial's steps, as data: a real position, a question, and what to say about each answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

from moothall.engine.contract import AnyGame, Header, Move, View


@dataclass(frozen=True, slots=True)
class Answer:
    label: str
    """What its button says."""
    moves: tuple[Move, ...]
    """Played from the lesson's position. Replies by other seats may follow the learner's move, to show its effect."""
    says: str
    right: bool = False
    illegal: bool = False
    """The rules refuse the move, and that is the point being taught."""


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str
    teaches: str
    """Two or three short sentences, ending in what to do."""
    header: Header
    moves: tuple[Move, ...]
    """They lead to the position. The learner has the seat to move."""
    answers: tuple[Answer, ...]


def answers(label: str, says: Mapping[Move, str], right: tuple[Move, ...]) -> tuple[Answer, ...]:
    """An answer for each single move, labelled by filling the move into `label`."""
    return tuple(Answer(label.format(move), (move,), text, move in right) for move, text in says.items())


def lesson_view(game: AnyGame, lesson: Lesson, answer: Answer | None = None) -> View:
    """What the learner sees: the lesson's position, or what an answer makes of it."""
    state = reduce(game.play, lesson.moves, game.start(lesson.header))
    played = answer.moves if answer and not answer.illegal else ()
    view: View = game.view(reduce(game.play, played, state), game.turn(state))
    return view
