"""Every step of every tutorial, played through the engine."""

from random import Random

import pytest

from moothall.engine.catalogue import GAMES
from moothall.engine.errors import IllegalMove
from moothall.engine.lessons import lesson_view
from moothall.engine.record import Record, replay
from moothall.engine.wassail.players import final_leads

STEPS = [
    pytest.param(game, lesson, id=f"{key}: {lesson.title}") for key, game in GAMES.items() for lesson in game.lessons()
]


@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_a_tutorial_short_enough_for_two_minutes(key):
    lessons = GAMES[key].lessons()
    assert 4 <= len(lessons) <= 7
    right = [next(answer for answer in lesson.answers if answer.right) for lesson in lessons]
    assert sum(len(f"{one.teaches} {answer.says}".split()) for one, answer in zip(lessons, right, strict=True)) <= 400


@pytest.mark.parametrize(("game", "lesson"), STEPS)
def test_a_step_sets_a_real_position_and_the_rules_agree_with_each_answer(game, lesson):
    state = replay(Record(lesson.header, lesson.moves))
    assert lesson.header.game == game.key
    assert lesson_view(game, lesson).seat == game.turn(state) == 0, "the learner keeps one colour"
    assert {answer.right for answer in lesson.answers} == {True, False}
    assert len({answer.label for answer in lesson.answers}) == len(lesson.answers)
    for answer in lesson.answers:
        assert [game.read_move(move) for move in answer.moves] == list(answer.moves)
        if answer.illegal:
            with pytest.raises(IllegalMove):
                for move in answer.moves:
                    game.play(state, move)
            assert lesson_view(game, lesson, answer) == lesson_view(game, lesson)
        else:
            after = replay(Record(lesson.header, lesson.moves + answer.moves))
            assert lesson_view(game, lesson, answer) == game.view(after, game.turn(state))


def test_wassails_right_answers_are_better_than_its_wrong_ones_under_perfect_play():
    game = GAMES["wassail"]
    for lesson in game.lessons()[1:]:
        leads = final_leads(game.imagine(lesson_view(game, lesson), Random(0)))
        right, wrong = ([leads[one.moves[0]] for one in lesson.answers if one.right is kind] for kind in (True, False))
        assert min(right) > max(wrong), lesson.title


def test_wassails_last_step_ends_with_the_scores_that_it_quotes():
    game = GAMES["wassail"]
    last = game.lessons()[-1]
    assert [lesson_view(game, last, answer).scores for answer in last.answers] == [(13, 11), (9, 11), (9, 11)]
