from dataclasses import replace
from random import Random

import pytest

from moothall.engine.arena import Match
from moothall.engine.errors import IllegalMove
from moothall.engine.knights.diplomacy import leader
from moothall.engine.knights.maps import scattered
from moothall.engine.knights.players import MIND
from moothall.engine.mind import LEVELS
from tests.engine.knights.positions import GAME, played, position, side

every_level = pytest.mark.parametrize("level", LEVELS[1:])
HOME, AWAY = {1: "18.3"}, {1: "18.28"}


def turn(level, field, truces=()):
    return MIND.players[level](replace(GAME.view(field, 0), truces=frozenset(truces)), Random(1), 0.1)


@every_level
@pytest.mark.parametrize(("kind", "move"), [("road", "E-E"), ("slope E", "E")])
def test_a_computer_wins_along_a_road_or_down_a_slope(level, kind, move):
    field = position({3: "18.15", **HOME}, {1: "18.17"}, terrain={"18.15": kind})
    assert turn(level, field) == [move]
    assert "takes a weakest knight" in MIND.explain(GAME.view(field, 0), [move])


@every_level
def test_a_computer_finds_its_weakests_only_escape(level):
    field = position({1: "18.15"}, {4: "18.16", 3: "17.13", **AWAY})
    assert turn(level, field) == ["SW"]
    assert "gets out of reach of their 4" in MIND.explain(GAME.view(field, 0), ["SW"])


@every_level
def test_a_computer_keeps_a_truce_for_a_small_prize_and_breaks_it_for_a_weakest(level):
    field = position({3: "18.15", **HOME}, {2: "18.16", **AWAY}, {1: "32.15"})
    assert 2 in side(played(field, *turn(level, field, {1})), 1)
    field = position({3: "18.15", **HOME}, {1: "18.16"}, {1: "32.15"})
    assert played(field, *turn(level, field, {1})).fallen == (1,)


def test_the_leader_is_whoever_is_clearly_ahead():
    assert leader(position(HOME, {4: "12.24", **AWAY}, {1: "32.15"})) == 1
    assert leader(position({4: "12.6", **HOME}, {4: "12.24", **AWAY}, {1: "32.15"})) is None


@pytest.mark.parametrize(("better", "worse"), [("novice", "random"), ("apprentice", "novice"), ("master", "rusher")])
def test_the_better_player_wins_most_games(better, worse):
    match = Match("knights", (better, worse), effort=0.1)
    assert sum(match.play(number)[0] for number in range(8)) >= 5


@pytest.mark.parametrize("forced_march", [False, True])
def test_the_search_plays_legally_through_a_game_of_three(forced_march):
    options = {"knights": 7, "terrain": scattered("a").written(), "forced_march": forced_march}
    assert sum(Match("knights", LEVELS[1:], options=options, effort=0.02).play(0)) == pytest.approx(1)


def test_each_lessons_answers_do_what_they_say():
    results = {}
    for lesson in GAME.lessons():
        field = played(GAME.start(lesson.header), *lesson.moves)
        assert (GAME.turn(field), sum(answer.right for answer in lesson.answers)) == (0, 1)
        for answer in [one for one in lesson.answers if one.illegal]:
            with pytest.raises(IllegalMove):
                played(field, *answer.moves)
        results[lesson.title] = [GAME.scores(played(field, *one.moves)) for one in lesson.answers if not one.illegal]
    assert results == {
        "The weakest knight": [(4, 3), (4, 3)],
        "Rank": [(3, 4), (4, 3), (4, 4)],
        "Roads": [(4, 4), (4, 4), (4, 0)],
        "Slopes": [(4, 4), (4, 3)],
        "Guarding": [(0, 4), (4, 3), (0, 4)],
        "Orders": [(4, 4)] * 3,
    }
