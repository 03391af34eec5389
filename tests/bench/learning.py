"""Replays, reviews and puzzles."""

from functools import partial
from itertools import count, pairwise
from random import Random
from statistics import mean, median

from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from moothall.engine.history import History
from moothall.engine.mind import LEVELS
from moothall.engine.puzzles import GRADES, PUZZLE_GAMES, defend, find_puzzle
from moothall.engine.review import judge, turning_points
from moothall.render.animation import animate
from moothall.render.catalogue import RENDERERS
from tests.bench.row import Row, at_least, at_most, cpu_seconds

FRAMES = 30
LONG_GAME = 5_000
UPLOAD_LIMIT_KB = 10 * 1024
# Options that keep random play going for thousands of moves.
_LASTING = {"calendar": {"target": 999}, "poker": {"hands": 999, "level": 999}, "knights": {"knights": 13}}


def measure(quick: bool) -> list[Row]:
    rows = [row for game in GAMES.values() for row in _replays(game, quick)]
    rows += [_exact_review(game, 3 if quick else 20) for game in GAMES.values() if game.solved]
    return rows + [row for key in PUZZLE_GAMES for row in _puzzles(key, 8 if quick else 40)]


def _played(game, header, choose, most_moves):
    state, moves = game.start(header), []
    while game.turn(state) is not None and len(moves) < most_moves:
        for move in choose(state):
            moves.append(move)
            state = game.play(state, move)
    return moves


def _novice(game, rng):
    return lambda state: game.mind().players["novice"](game.view(state, game.turn(state)), rng, 1)


def _cautious(game, rng):
    """Random, except that it never bets, since an all-in would end the game."""

    def choose(state):
        return [move for move in ("check", "call") if move in game.legal(state)] or [game.random_move(state, rng)]

    return choose


def _replays(game, quick):
    renderer, rng = RENDERERS[game.key], Random(1)
    views = []
    for seed in count():  # A game of Wassail or Bailiwick is shorter than 30 frames, so the next one follows on.
        header = Header(game.key, max(2, game.seats[0]), game.sample_options(), str(seed))
        views += History(game, header, _played(game, header, _novice(game, rng), 200)).views(None)[:FRAMES]
        if len(views) >= FRAMES:
            break
    short = partial(animate, renderer, views[:FRAMES])
    yield at_most(f"{game.title}: replay of {FRAMES} frames", cpu_seconds(short, 2 if quick else 3), 0.3)
    yield at_most(f"{game.title}: its size", len(short().data) / 1000, 500, "KB")
    if quick or game.key not in _LASTING:
        return

    header = Header(game.key, game.seats[-1], {**game.sample_options(), **_LASTING[game.key]}, "long")
    moves = _played(game, header, _cautious(game, rng), LONG_GAME)
    name, history = f"{game.title}, {len(moves):,} moves", History(game, header, moves)
    opening = cpu_seconds(lambda: turning_points(History(game, header, moves).tallies), 2)
    yield at_most(f"{name}: open a review", opening, 1)
    yield at_most(f"{name}: find any position", max(_finding(history, back) for back in range(40)), 0.005)
    pictures = []
    yield at_most(f"{name}: replay", cpu_seconds(lambda: pictures.append(animate(renderer, history.views(None))), 1), 3)
    yield at_most(f"{name}: its size", len(pictures[0].data) / 1024, UPLOAD_LIMIT_KB, "KB")


def _finding(history, back):
    return cpu_seconds(partial(history.view, history.turns - back, 0), 2)


def _exact_review(game, games):
    game.mind().warm()

    def review(history):
        for position in range(history.turns):
            judge(game, history.view(position, None), history.played_from(position))

    headers = [Header(game.key, 2, seed=str(seed)) for seed in range(games)]
    histories = [History(game, one, _played(game, one, _novice(game, Random(one.seed)), 99)) for one in headers]
    slowest = max(cpu_seconds(partial(review, history), 1) for history in histories)
    return at_most(f"{game.title}: solve every position of a game, slowest of {games}", slowest, 1.5)


def _puzzles(key, number):
    """How long each grade takes to find, and how often the middle two levels miss it, which should rise with it."""
    title, missed = GAMES[key].title, {}
    for grade in GRADES:
        found = []
        times = [cpu_seconds(partial(_find, found, key, grade, seed), 1) for seed in range(number)]
        yield at_most(f"{title}: find a puzzle, {grade}, median", median(times), 0.5)
        yield at_most(f"{title}: find a puzzle, {grade}, slowest of {number}", max(times), 3)
        missed[grade] = 100 * mean(not _solves(puzzle, level) for puzzle in found for level in LEVELS[1:3])
    for easier, grade in pairwise(GRADES):
        yield at_least(f"{title}: {grade} puzzles missed, against {easier}", missed[grade], missed[easier], "%")


def _find(found, key, grade, seed):
    found.append(find_puzzle(key, grade, f"bench/{seed}"))


def _solves(puzzle, level):
    holds, rng = True, Random(puzzle.code)
    while holds and puzzle.view.turn is not None:
        [move] = puzzle.game.mind().players[level](puzzle.view, rng, 1)
        puzzle, holds = defend(puzzle, move)
    return holds
