"""Each lesson's right answer is the best of all the legal moves, by the measure that the lesson sets."""

import pytest

from moothall.engine.bailiwick.players import MIND
from moothall.engine.record import Record, replay
from tests.engine.bailiwick.feoffs import GAME, seen

LESSONS = {lesson.title: lesson for lesson in GAME.lessons()}


@pytest.mark.parametrize(
    ("title", "measure"),
    [
        ("Coming first", lambda state: state.writs[0] and not state.held[1] & 1),
        ("The chain", lambda state: GAME.scores(state)[0]),
        ("The writ", lambda state: -GAME.scores(state)[1]),
        ("The reckoning", lambda state: MIND.solve(seen(state)).result == "loss"),
    ],
)
def test_the_right_answer_is_the_only_best_move(title, measure):
    lesson = LESSONS[title]
    state = replay(Record(lesson.header, lesson.moves))
    ratings = {move: measure(GAME.play(state, move)) for move in GAME.legal(state)}
    best = [move for move, rating in ratings.items() if rating == max(ratings.values())]
    assert best == [answer.moves[0] for answer in lesson.answers if answer.right]


def test_the_reckoning_quotes_the_true_scores():
    lesson = LESSONS["The reckoning"]
    for moves, text in [((), lesson.teaches), *((answer.moves, answer.says) for answer in lesson.answers)]:
        low, high = sorted(GAME.scores(replay(Record(lesson.header, lesson.moves + moves))))
        assert f"by {high} to {low}" in text
