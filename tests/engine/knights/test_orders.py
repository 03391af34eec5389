from random import Random

import pytest

from moothall.engine.knights import orders
from moothall.engine.knights.formations import FORMATIONS
from moothall.engine.knights.hexes import HEX_NAMED, NAME_OF, around, crow_flies, distance
from moothall.engine.knights.maps import scattered
from moothall.engine.knights.orders import Duty, Order
from moothall.engine.knights.plans import plan_turn
from tests.engine.knights.positions import GAME, formed, played, position, side

HOME, AWAY = {1: "18.3"}, {1: "18.28"}
HUNT = Order(Duty.HUNT)


def rounds(field, given, count):
    """Seat 0 follows its orders, and seat 1 holds."""
    for _ in range(2 * count):
        if GAME.turn(field) is not None:
            field = played(field, *plan_turn(field, {} if field.seat else given).moves)
    return field


def test_a_march_goes_out_of_its_way_for_a_road_and_stops_on_arrival():
    road = {f"17.{column}": "road" for column in range(5, 22)}
    field, march = position({4: "18.5", **HOME}, AWAY, terrain=road), {4: Order(Duty.MARCH, HEX_NAMED["18.21"])}
    assert side(rounds(field, march, 9), 0)[4] == side(rounds(field, march, 12), 0)[4] == "18.21"


def test_a_hunter_takes_the_knight_named_and_then_the_weakest():
    field, hunt = position({4: "18.15", **HOME}, {2: "12.15", 1: "18.20"}), {4: Order(Duty.HUNT, 5)}
    assert side(rounds(field, hunt, 6), 1) == {1: "18.20"}
    assert GAME.outcome(rounds(field, hunt, 16)).places == (1, 2)


def test_a_guard_comes_to_the_weakest_and_takes_a_hunter_beside_it():
    guard = {4: Order(Duty.GUARD)}
    field = rounds(position({4: "10.15", **HOME}, AWAY), guard, 20)
    assert distance(field.spot(0, 4), field.spot(0, 1)) <= 2
    assert plan_turn(position({4: "17.3", **HOME}, {3: "18.4", **AWAY}), guard).moves[0] == "SE"


def test_keeping_away_dodges_one_hunter_for_thirty_rounds():
    field = position({1: "18.12"}, {4: "18.18", **AWAY})
    for _ in range(60):
        field = played(field, *plan_turn(field, {4: HUNT} if field.seat else {1: Order(Duty.EVADE)}).moves)
    assert GAME.outcome(field) is None


def rounds_kept_away(seed, flawless):
    """Up to 100, from a hunter who takes a shortest step. Of two such steps, a flawless one repeats its quarry's."""
    rng = Random(seed)
    start, den = rng.choice(around(HEX_NAMED["17.15"], 8)), rng.choice(["3.15", "32.15", "18.2", "18.28"])
    field = position({1: NAME_OF[start]}, {4: den, 1: "18.30"})
    for survived in range(100):
        [flight] = plan_turn(field, {1: Order(Duty.EVADE)}).moves
        field = played(field._replace(quiet=0), flight)  # The draw would end it at 50.
        quarry, routes = field.spot(0, 1), field.terrain.routes(field.spot(1, 4))
        gaps = {
            step: (round(crow_flies(route.to, quarry), 6), flawless and step != flight, rng.random())
            for step, route in routes.items()
            if step in GAME.legal(field)
        }
        field = played(field, min(gaps, key=gaps.get))
        if field.fallen:
            return survived
        field = played(field, "hold")
    return 100


def test_keeping_away_circles_a_lone_hunter_who_only_follows_for_a_hundred_rounds():
    assert [rounds_kept_away(seed, flawless=False) for seed in range(12)] == [100] * 12


def test_keeping_away_draws_out_the_chase_that_a_flawless_hunter_must_win():
    assert all(30 <= rounds_kept_away(seed, flawless=True) < 100 for seed in range(12))


def test_orders_spare_an_ally():
    field = position({4: "18.15", **HOME}, {1: "18.16"}, {1: "32.15"})
    assert plan_turn(field, {4: HUNT}).moves[0] == "E"
    assert plan_turn(field, {4: HUNT}, truces=frozenset({1})).moves[0] in ("SE", "SW")


def test_orders_leave_free_the_hex_that_a_weaker_friend_is_steered_to():
    field = position({4: "18.15", 3: "17.15", **HOME}, AWAY)
    assert plan_turn(field, {4: HUNT}).moves[0] == "E"
    assert plan_turn(field, {4: HUNT}, {3: "SE"}).of(3).steered


@pytest.mark.parametrize("forced_march", [False, True])
def test_in_any_melee_an_order_loses_a_knight_only_if_every_move_would(forced_march):
    rng = Random(1)
    for number in range(60):
        field = position(HOME, AWAY, size=7, terrain=scattered(str(number)).written(), forced_march=forced_march)
        field = field._replace(spots=tuple(rng.sample(around(HEX_NAMED["17.15"], 3), 14)), mover=6)
        duties = {rank: rng.choice(list(Duty)) for rank in range(1, 8)}
        given = {rank: Order(duty, field.spots[8] if duty is Duty.MARCH else 8) for rank, duty in duties.items()}
        for intent in plan_turn(field, given).intents:
            left = [GAME.scores(GAME.play(intent.before, move))[0] for move in GAME.legal(intent.before)]
            assert not intent.losses or max(left) < GAME.scores(intent.before)[0]


def test_a_plan_flags_a_slide_into_a_friend_and_a_knight_left_in_reach():
    field = position({4: "18.10", 3: "10.15", 2: "18.12", **HOME}, {4: "10.17", **AWAY}, terrain={"18.10": "slope E"})
    plan = plan_turn(field, {}, {4: "E", 3: "E"})
    assert [knight.rank for knight in plan.of(4).losses] == [2]
    assert (plan.of(4).is_grave, plan.of(3).threat.rank, plan.of(2)) == (True, 4, None)


@pytest.mark.parametrize("formation", FORMATIONS)
@pytest.mark.parametrize(("seats", "size"), [(2, 4), (3, 13)])
def test_a_formation_places_an_army_that_its_first_orders_do_not_endanger(formation, seats, size):
    field = formed(formation, seats, knights=size, terrain=scattered(formation).written())
    assert GAME.scores(field) == (size,) * seats
    assert not any(intent.is_grave for intent in plan_turn(field, orders.balanced(size)).intents)
