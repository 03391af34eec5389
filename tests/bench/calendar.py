"""Calendar's costs: random play, thinking, drawing, and the requests that a card makes of Discord."""

import asyncio
import time
from functools import partial
from random import Random
from tempfile import TemporaryDirectory

from moothall.engine.calendar.game import Calendar
from moothall.engine.calendar.players import MIND
from moothall.engine.contract import Header
from moothall.engine.mind import FULL_EFFORT, LEVELS
from moothall.render.calendar.renderer import CalendarRenderer
from tests.bench.row import Row, at_least, at_most, cpu_seconds
from tests.bot.games.cards import limited_requests, play_by_dm
from tests.sim.world import open_world

GAME = Calendar()
RENDERER = CalendarRenderer()


def random_game(seats: int, seed: str, target: int = 49) -> list[tuple[object, str]]:
    """Each state with the move made in it."""
    rng, turns = Random(seed), []
    state = GAME.start(Header(GAME.key, seats, {**GAME.sample_options(), "target": target}, seed))
    while GAME.turn(state) is not None:
        turns.append((state, move := GAME.random_move(state, rng)))
        state = GAME.play(state, move)
    return turns


def random_play_rate(games: int) -> float:
    def play() -> int:
        return sum(len(random_game(3 + number % 5, str(number))) for number in range(games))

    return play() / cpu_seconds(play, 3)


def late_against_early() -> float:
    turns = random_game(4, "long", target=1000)
    early, late = (
        cpu_seconds(lambda part=part: [(GAME.play(*turn), GAME.view(turn[0], 0)) for turn in part], 9)
        for part in (turns[:1000], turns[-1000:])
    )
    return late / early


def frame_seconds(seats: int, seat: int | None, frames: int) -> float:
    """The mean over a game never drawn before, once other games have made the sprites."""
    for seed in ("warm", "warmer", "timed"):
        views = [GAME.view(state, seat) for state, _ in random_game(seats, seed)[:frames]]
        start = time.process_time()
        for view in views:
            RENDERER.picture(view)
    return (time.process_time() - start) / len(views)


async def requests_a_card(pace: str, seconds: int) -> tuple[float, float]:
    """The edits, and all requests, over a hand and its bids among four people who each take that long in their DM."""
    with TemporaryDirectory() as folder:
        async with open_world(f"sqlite:///{folder}/hall.sqlite3") as world:
            game = await world.start("calendar", people=4, choices=[pace])
            start, rng = len(world.env.http_requests), Random(0)
            while game.sitting.view(None).number == 1:
                await world.advance(seconds)
                await play_by_dm(game, rng)
            methods, moves = [request.method for request in limited_requests(world, start)], len(game.sitting.moves)
            return methods.count("PATCH") / moves, len(methods) / moves


def measure(quick: bool) -> list[Row]:
    MIND.warm()
    rows = [
        at_least("Calendar: random play", random_play_rate(10 if quick else 50), 70_000, "moves/s"),
        at_most("Calendar: a late move against an early one", late_against_early(), 1.2, "×"),
    ]
    turns = random_game(3, "thinking")[:12]
    for level in LEVELS:
        views = (GAME.view(state, GAME.turn(state)) for state, _ in turns)
        seconds = max(cpu_seconds(partial(MIND.players[level], view, Random(0), FULL_EFFORT), 2) for view in views)
        rows.append(at_most(f"Calendar: {level}'s slowest move at three seats", seconds, 0.5))
    for seats in (4,) if quick else (3, 4, 7):
        for name, seat in (("table", None), ("hand", 0)):
            rows.append(at_most(f"Calendar: draw a {name} at {seats} seats", frame_seconds(seats, seat, 200), 0.0035))
    if quick:
        return rows
    _, live = asyncio.run(requests_a_card("live", 18))
    edits, slow = asyncio.run(requests_a_card("1 day", 3600))
    return [
        *rows,
        at_most("Calendar: limited requests a card, live", live, 2, "requests"),
        at_most("Calendar: limited requests a card, slow, without pings", edits, 2, "requests"),
        at_most("Calendar: limited requests a card, slow, with pings", slow, 2, "requests"),
    ]
