"""The tutorial: the goal, rank, terrain, guarding and orders, each in a real position of four knights a side."""

from collections.abc import Mapping

from moothall.engine.contract import Header, Move
from moothall.engine.knights import orders
from moothall.engine.knights.game import Knights
from moothall.engine.knights.plans import plan_turn
from moothall.engine.knights.terrain import HOLD
from moothall.engine.lessons import Answer, Lesson


def _header(terrain: Mapping[str, str] | None = None) -> Header:
    return Header(Knights.key, 2, {"terrain": dict(terrain or {})})


def _placed(ours: str, theirs: str) -> tuple[Move, ...]:
    """Each side's hexes, from rank 4 down."""
    return tuple(spot for pair in zip(ours.split(), theirs.split(), strict=True) for spot in pair)


def _by_orders(opening: tuple[Move, ...], given: orders.Orders) -> tuple[Move, ...]:
    """Our turn as those orders would really play it."""
    game = Knights()
    field = game.start(_header())
    for move in opening:
        field = game.play(field, move)
    return tuple(plan_turn(field, given).moves)


_GOAL = Lesson(
    "The weakest knight",
    "Take their weakest knight, the **1**, and you win. Lose yours and you lose. First you each place your knights "
    "on your own side, and yours is the west. Where should your 1 stand?",
    _header(),
    _placed("18.14 16.14 20.14", "18.19 16.17 20.17"),
    (
        Answer("At the border", ("18.15",), "Their hunters would be on it in a turn or two."),
        Answer(
            "Behind your 4",
            ("18.12",),
            "Your strongest shields it there. At a table, a **formation** places all your knights in one click.",
            True,
        ),
        Answer("In the east", ("18.17",), "That is their side.", illegal=True),
    ),
)

_RANK = Lesson(
    "Rank",
    "Each turn your knights move one hex each, strongest first. Step onto an enemy and the lower "
    "rank falls; in a tie, the attacker falls. Your 4 has held. Whom should your 3 attack?",
    _header(),
    (*_placed("22.11 18.15 14.11 18.8", "24.21 17.16 18.16 18.23"), *[HOLD] * 5, "W", *[HOLD] * 3),
    (
        Answer("Their 3, north-east", ("NE",), "A tie goes to the knight who stood there, so your 3 falls."),
        Answer("Their 2, east", ("E",), "Your 3 outranks their 2, and takes its hex.", True),
        Answer("Nobody: hold", (HOLD,), "That is safe, but their 2 was there for the taking."),
    ),
)

_ROAD = Lesson(
    "Roads",
    "A knight that starts on a road or in a clearing may take two steps, and may turn between them. Your 4 is on "
    "the road, and their 1 has strayed two hexes from it. Win the game.",
    _header({f"18.{column}": "road" for column in range(6, 17)} | {f"19.{column}": "road" for column in range(16, 25)}),
    _placed("18.15 22.12 14.11 18.8", "22.20 13.19 20.22 17.16"),
    (
        Answer("East", ("E",), "One step only brings you alongside, and their 1 will run."),
        Answer("East, then east", ("E-E",), "That rides past it. The second step may turn."),
        Answer("East, then north-east", ("E-NE",), "Their weakest falls, and the game is yours.", True),
    ),
)

_HILL = {
    "18.12": "slope W",
    "17.12": "slope NW",
    "17.13": "slope NE",
    "18.14": "slope E",
    "19.13": "slope SE",
    "19.12": "slope SW",
}
_SLOPE = Lesson(
    "Slopes",
    "A step downhill carries a knight one hex further, into a fight with whoever is there, even a friend. Your 4 is "
    "on a slope that falls to the east, and their 3 is two hexes away. Take it.",
    _header(_HILL),
    _placed("18.14 23.11 13.11 18.7", "13.21 18.16 23.20 18.24"),
    (
        Answer("North-east", ("NE",), "That is across the slope, so it is one ordinary step."),
        Answer("East, downhill", ("E",), "The slope carries your 4 on into their 3, and it falls.", True),
        Answer("Two steps east", ("E-E",), "Only a road or a clearing gives a second step.", illegal=True),
    ),
)

_GUARD = Lesson(
    "Guarding",
    "Keep your 4 beside your 1: it can take any weaker hunter that comes close. "
    "Their 3 has ridden up, and their 2 is close behind. What should your 4 do?",
    _header(),
    (*_placed("17.14 24.14 11.14 18.14", "26.21 18.16 20.16 17.25"), *[HOLD] * 5, "W", "W", HOLD),
    (
        Answer("Hold beside your 1", (HOLD,) * 5 + ("W",), "Standing by is not enough: their 3 takes your 1 first."),
        Answer("Take their 3", ("SE",), "The guard strikes first, and one hunter alone is easy to dodge.", True),
        Answer("Ride for their 1", ("E", *[HOLD] * 4, "W"), "It is far away, and their 3 takes your 1 at once."),
    ),
)

_MUSTER = _placed("18.10 15.12 21.12 18.8", "18.21 15.18 21.18 18.23")
_ORDERS = Lesson(
    "Orders",
    "You need not steer every knight. Standing orders last from turn to turn and never pick a losing fight, so a "
    "turn is one click. Two hunters soon corner a 1, and yours needs its guard. Choose your orders.",
    _header(),
    _MUSTER,
    (
        Answer("Defend", _by_orders(_MUSTER, orders.defend(4)), "All gather round your 1, and nobody hunts theirs."),
        Answer("All-out attack", _by_orders(_MUSTER, orders.attack(4)), "Bold, but it leaves your 1 with no guard."),
        Answer(
            "Hunt and guard",
            _by_orders(_MUSTER, orders.balanced(4)),
            "Your 4 stays by your 1 while your 3 and 2 set off. At a table, **Follow my orders** plays such a turn, "
            "and **Plan my turn** lets you steer any knight yourself.",
            True,
        ),
    ),
)

LESSONS = (_GOAL, _RANK, _ROAD, _SLOPE, _GUARD, _ORDERS)
