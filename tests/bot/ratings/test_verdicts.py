from dataclasses import replace

import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.ratings.boards import Board, Standing, earnings
from moothall.bot.ratings.results import Fate, Placing
from moothall.bot.ratings.skill import Skill, rate
from moothall.bot.ratings.verdicts import judge
from moothall.bot.tables.model import End, Verdict
from tests.bench.ratings import league
from tests.bot.ratings.finishing import ended, leaver, person, playing


def judged(*seats, places=None, how=End.PLAYED, habitual=(), **changes):
    return judge(ended(playing(*seats, **changes), places, how), False, habitual)


def gains(result, **skills):
    before = {placing.user: skills.get(f"p{placing.user}", Skill()) for placing in result.placings}
    after = rate(result.placings, before)
    return [after[user].rating - before[user].rating for user in before]


def points(result):
    return [earnings(result, placing)["points"] for placing in result.placings]


@pytest.mark.parametrize("size", range(2, 10))
def test_each_place_gains_more_than_the_next_at_any_size_of_table(size):
    result = judged(*range(1, size + 1))
    changes = gains(result)
    assert changes == sorted(set(changes), reverse=True)
    assert 200 > changes[0] > 0 > changes[-1] > -200
    assert points(result) == list(range(size - 1, -1, -1))


def test_a_tie_moves_equals_alike_and_lifts_an_underdog():
    assert gains(judged(1, 2, places=(1, 1))) == [0, 0]
    first, second, third = gains(judged(1, 2, 3, places=(1, 1, 3)))
    assert first == second > 0 > third
    favourite, underdog = gains(judged(1, 2, places=(1, 1)), p1=Skill(30, 3), p2=Skill(20, 3))
    assert underdog > 0 > favourite


def test_computers_count_for_nothing_wherever_they_place():
    among_computers = judged("master", 1, "novice", 2)
    assert among_computers.placings == (Placing(1, 1, Fate.WIN, True), Placing(2, 2, Fate.LOSS, True))
    assert points(among_computers) == [1, 0]


def test_a_leaver_loses_even_if_the_computer_then_wins_for_them():
    result = judged(leaver(1, turns=5), 2, 3)
    assert [placing.place for placing in result.placings] == [3, 1, 2]
    assert gains(result)[0] < 0


@pytest.mark.parametrize(
    ("seats", "verdict"),
    [
        ((person(1, 2), leaver(2, 2)), Verdict.RATED),
        ((person(1, 2), leaver(2, 1)), Verdict.TOO_SHORT),
        ((person(1, 1), leaver(2, 2)), Verdict.TOO_SHORT),
        ((1, leaver(2, 0), "novice"), Verdict.TOO_SHORT),
        ((1, leaver(2, 0), leaver(3, 1, order=2)), Verdict.TOO_SHORT),
        ((1, person(2, 0, misses=2)), Verdict.TOO_SHORT),
        ((person(1, 1), person(2, 1)), Verdict.RATED),  # Played to its end, as by going all in at once.
    ],
)
def test_a_game_is_rated_only_if_two_people_really_played(seats, verdict):
    result = judged(*seats)
    assert result.verdict is verdict
    assert any(gains(result)) == any(points(result)) == (verdict is Verdict.RATED)


def test_a_draw_agreed_at_once_is_not_rated():
    assert judged(person(1, 0), person(2, 0), places=(1, 1), how=End.DRAWN).verdict is Verdict.TOO_SHORT
    assert judged(1, 2, places=(1, 1), how=End.DRAWN).verdict is Verdict.RATED


def test_at_a_larger_table_a_quitter_loses_and_nobody_gains_by_it():
    result = judged(1, 2, leaver(3, 0))
    assert gains(result)[:2] == gains(judged(1, 2))
    assert gains(result)[2] < 0
    assert points(result) == [1, 0, 0]


def test_a_stand_in_cannot_win_for_someone_who_never_came():
    assert [placing.place for placing in judged(person(1, 0, misses=2), 2, 3).placings] == [3, 1, 2]


def test_a_habitual_quitter_takes_the_loss_alone():
    result = judged(1, leaver(2, 0), habitual=[2])
    assert (result.verdict, gains(result), points(result)) == (Verdict.PENALTY, [0, -105], [0, 0])


@pytest.mark.parametrize(
    "seats",
    [
        (leaver(1, 0, order=2), leaver(2, 1), "novice"),
        (leaver(1, 5), person(2, 0, misses=2)),
    ],
)
def test_leaving_a_deserted_table_is_not_held_against_anyone(seats):
    assert gains(judged(*seats, habitual=[1, 2])) == [0, -105]


def test_playing_alone_counts_against_the_weakest_computer_unless_helped():
    assert judged(1, "master", "novice").level == "novice"
    assert judged(1, "journeyman", friendly=True).verdict is Verdict.CHALLENGE
    for flag, verdict in (("assisted", Verdict.ASSISTED), ("effort_cut", Verdict.EFFORT_CUT)):
        result = judged(1, "journeyman", **{flag: True})
        assert (result.verdict, result.placings[0].counted) == (verdict, False)


@pytest.mark.parametrize(
    ("game", "seats", "scores", "fate"),
    [
        ("wassail", (1, "master"), (7, 7), Fate.HELD),
        ("wassail", ("master", 1), (8, 7), Fate.LOSS),
        ("wassail", (1, "journeyman"), (7, 7), Fate.DRAW),
        ("bailiwick", (1, "master"), (19, 18), Fate.HELD),
        ("bailiwick", (1, "master"), (18, 19), Fate.LOSS),
        ("bailiwick", ("master", 1), (20, 18), Fate.HELD),
        ("bailiwick", ("master", 1), (21, 18), Fate.LOSS),
    ],
)
def test_a_perfect_master_is_held_by_the_best_result_that_there_is(game, seats, scores, fate, monkeypatch):
    monkeypatch.setattr(CONTROLS[game].game, "scores", lambda state: state)
    places = [1 + (score < max(scores)) for score in scores]
    sitting = replace(ended(playing(*seats, game=game), places), state=scores)
    assert judge(sitting, False, ()).placings[0].fate is fate


def test_the_ladder_puts_one_higher_win_above_any_number_of_lower_ones():
    def score(**counts):
        tallies = {f"wassail {key.replace('_', ' ')}": times for key, times in counts.items()}
        standing = Standing()
        standing.counts.update(tallies)
        return standing.score(Board("wassail", computers=True), one_night=False)

    ladder = [
        score(master_loss=9, journeyman_draw=9),
        score(novice_win=5000),
        score(apprentice_win=1),
        score(apprentice_win=2, master_loss=3),
        score(master_win=5000),
        score(master_held=1),
    ]
    assert ladder == sorted(set(ladder))


def test_twenty_games_each_put_a_league_nearly_in_order():
    assert league(seats=4, seed=0) > 0.85
