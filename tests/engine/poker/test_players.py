"""The computers, their hints, and the lessons."""

import subprocess
import sys
from random import Random

import pytest

from moothall.engine.arena import Match, play_out, standings
from moothall.engine.contract import Header
from moothall.engine.deck import read_cards
from moothall.engine.errors import IllegalMove
from moothall.engine.mind import LEVELS
from moothall.engine.poker.game import Poker
from moothall.engine.poker.habits import USUAL, learn, profiles, wildness
from moothall.engine.poker.instinct import usual_keep
from moothall.engine.poker.judgement import Judgement
from moothall.engine.poker.players import MIND
from moothall.engine.poker.ranking import hand_name, mask_of
from moothall.engine.poker.standing import is_out_of_reach

GAME = Poker()


def after(moves, seed="", seats=2, **options):
    state = GAME.start(Header("poker", seats, options, seed))
    for move in moves:
        state = GAME.play(state, move)
    return GAME.view(state, GAME.turn(state))


def lesson_view(title):
    [lesson] = [lesson for lesson in GAME.lessons() if lesson.title == title]
    return after(lesson.moves, lesson.header.seed, lesson.header.seats, **lesson.header.options)


@pytest.mark.parametrize("variant", ["holdem", "draw"])
@pytest.mark.parametrize(("better", "worse", "games"), [("novice", "random", 60), ("master", "caller", 24)])
def test_a_better_player_wins_clearly(variant, better, worse, games):
    match = Match("poker", (better, worse), "test", {"variant": variant}, effort=0.2)
    assert standings([match.play(number) for number in range(games)])[0].low > 0.5


@pytest.mark.parametrize("variant", ["holdem", "draw"])
def test_every_player_gets_through_a_crowded_table_of_odd_stacks(variant):
    options = {"variant": variant, "stacks": [3, 17, 45, 200, 1000, 9999], "hands": 10, "level": 2}
    match = Match("poker", (*LEVELS, "caller", "shover"), "odd", options, effort=0.05)
    assert all(sum(match.play(number)) == pytest.approx(1) for number in range(6))


def test_a_big_bet_lowers_the_estimate_only_of_a_player_who_reads_bets():
    view = lesson_view("Flushes are not equal")
    blind, reading = (Judgement(view, Random(1), 2000, reads=reads).chance() for reads in (False, True))
    assert reading < blind / 2 < 0.15
    assert MIND.players["master"](view, Random(1), 1) == ["fold"]


def test_master_calls_a_habitual_shover_with_hands_that_it_would_fold_to_a_stranger():
    def calls(history):
        views = [after([*history, "raise 990"], str(seed), level=100, hands=100) for seed in range(40)]
        return sum(MIND.players["master"](view, Random(0), 0.3) != ["fold"] for view in views)

    shoving = ["raise 990", "fold", "call", "raise 500", "fold"] * 6
    assert calls(shoving) >= calls(["fold"] * 12) + 5


def test_two_deep_all_ins_mark_a_player_as_wild_and_two_plain_raises_do_not():
    def seems_wild(opening, reply):
        view = after([opening, "fold", "call", reply, "fold"])
        return wildness(0, [(result.deal.blind, result.actions) for result in view.past])

    assert seems_wild("raise 1000", "raise 1020") > 0.5 > 0.1 > seems_wild("raise 60", "raise 60")


@pytest.mark.parametrize("hands", [4, 5])
def test_a_lead_is_out_of_reach_exactly_when_folding_to_the_end_wins(hands):
    verdicts = set()
    for lead in range(1080, 1220, 5):
        options = {"stacks": [lead, 2000 - lead], "hands": hands, "level": 2}
        state = GAME.start(Header("poker", 2, options))
        view = GAME.view(state, 0)
        while legal := GAME.legal(state):
            state = GAME.play(state, legal[-1].partition("..")[0] if GAME.turn(state) else "fold")
        assert is_out_of_reach(view) == (GAME.outcome(state).places == (1, 2))
        verdicts.add(is_out_of_reach(view))
    assert verdicts == {False, True}


def test_master_risks_nothing_once_its_lead_is_out_of_reach():
    views = [after([], str(seed), stacks=[1100, 900], hands=4) for seed in range(20)]
    assert all(MIND.players["master"](view, Random(0), 0.1) == ["fold"] for view in views)
    assert "you win if you risk nothing" in MIND.explain(views[0], ["fold"])


def test_master_never_folds_the_last_hand_when_that_would_lose_the_game():
    views = [after([], str(seed), hands=1) for seed in range(20)]
    assert all(MIND.players["master"](view, Random(0), 0.1) != ["fold"] for view in views)


def test_a_rival_who_has_shown_nothing_is_expected_to_be_like_the_table():
    hands = [(result.deal.blind, result.actions) for result in after(["raise 60", "fold", "fold"] * 8, level=100).past]
    [newcomer] = profiles(0, [2], 3, hands)
    assert newcomer.habits[0].timidity > USUAL[0].timidity


def test_habits_follow_what_a_player_has_done():
    view = after(["raise 60", "fold", "fold"] * 8, level=100)
    hands = [(result.deal.blind, result.actions) for result in view.past]
    assert learn({0}, hands)[0].opens > USUAL[0].opens > learn({1}, hands)[0].opens
    assert learn({1}, hands)[0].timidity > USUAL[0].timidity
    assert learn({1}, hands)[1] == pytest.approx(USUAL[1])


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_sometimes_bluffs_and_varies_its_bets(level):
    views = [after(["call", *["check"] * 6], str(seed)) for seed in range(150)]
    bets = [
        (view, move)
        for view in views
        for move in MIND.players[level](view, Random(str(view.hole)), 0.3)
        if move != "check"
    ]
    assert len({move for _, move in bets}) > 1
    assert any(Judgement(view, Random(0), 200).chance() < 0.35 for view, _ in bets)


@pytest.mark.parametrize(
    ("held", "kept"),
    [("M7 Y7 Y23 Y15 F4", "M7 Y7"), ("Y2 Y9 Y15 Y20 M4", "Y2 Y9 Y15 Y20"), ("E2 F6 M10 Y21 Y14", "E2 F6 M10 Y21 Y14")],
)
def test_the_usual_draw_keeps_what_is_worth_keeping(held, kept):
    assert usual_keep(mask_of(read_cards(held))) == mask_of(read_cards(kept))


def test_hints_give_the_price_and_the_plan():
    assert "a call of 200 for a pot of 240 needs 45%" in MIND.explain(lesson_view("Flushes are not equal"), ["fold"])
    view = lesson_view("The draw")
    assert MIND.players["master"](view, Random(0), 1) == ["draw Y20"]
    assert MIND.explain(view, ["draw Y20"]) == "It keeps 4 Months, and draws for a flush."


def test_the_novice_needs_neither_numpy_nor_numba():
    script = (
        "import sys; from moothall.engine.arena import Match; Match('poker', ('novice', 'novice')).play(0);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_each_lesson_comes_out_as_it_says():
    endings = {}
    for lesson in GAME.lessons():
        for answer in lesson.answers:
            state = GAME.start(lesson.header)
            for move in lesson.moves:
                state = GAME.play(state, move)
            seat = GAME.turn(state)
            if answer.illegal:
                with pytest.raises(IllegalMove):
                    GAME.play(state, answer.moves[0])
                continue
            for move in answer.moves:
                state = GAME.play(state, move)
            endings[answer.label] = GAME.view(state, seat)

    def shown(label):
        return [hand_name(each.strength) for each in endings[label].past[-1].shown]

    assert shown("Call 20") == ["Pair of 5s", "Date, 25 high"]
    assert shown("Call 200") == ["Year flush, 23 high", "Pair of 1s"]
    assert hand_name(lesson_view("Raising").strength) == "Pair of 13s"
    assert endings["Call 30 (all-in)"].scores == (150, 0, 100)
    assert hand_name(endings["Exchange Y20"].strength) == "Month flush, 13 high"


@pytest.mark.parametrize("seed", range(25))
def test_master_finishes_games_with_any_stacks_and_blinds(seed):
    rng = Random(seed)
    stacks = [rng.choice([1, 5, 30, 1000, 1_000_000]) for _ in range(rng.randint(3, 6))]
    options = {"variant": rng.choice(["holdem", "draw"]), "stacks": stacks, "blind": rng.choice([2, 20]), "hands": 3}
    _, end = play_out(Header("poker", len(stacks), options, str(seed)), ["master"] * len(stacks), rng)
    assert sum(GAME.scores(end)) == sum(stacks)
