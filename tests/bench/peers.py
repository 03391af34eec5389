"""The product beside its peers: pictures and random play."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import count, cycle, islice
from random import Random

from moothall.bot.controls.catalogue import CONTROLS
from moothall.engine.arena import RANDOM, choose_turn
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from moothall.engine.knights import maps
from moothall.engine.knights.hexes import NAME_OF
from moothall.engine.knights.terrain import HOLD
from moothall.render.knights.planning import Planning, plan_picture
from tests.bench.row import Row, cpu_seconds, faster, versus

Frame = Callable[[], object]
BATCH = 10
"""Frames that one side draws before the other has its turn, so that both meet the same load."""
WARM_GAMES = 3


def measure(quick: bool) -> list[Row]:
    return [*pictures(quick), *random_play(quick)]


def _peer(module: str):
    try:
        return import_module(module)
    except OSError as error:  # cairosvg loads a system library as it is imported.
        raise ModuleNotFoundError(f"{module} needs the Cairo library (libcairo2)", name=module) from error


def wordle_frames() -> Iterator[Frame]:
    """The frame after each of six guesses, game after game."""
    rng, game = Random(0), _peer("discord_games.wordle").Wordle("hoard")
    while True:
        game.guesses.clear()
        for _ in range(6):
            game.parse_guess(rng.choice(game._valid_words))
            yield partial(game.render_image.__wrapped__, game)  # Without its hop to a thread.


def chess_frames() -> Iterator[Frame]:
    chess, svg, cairosvg, rng = _peer("chess"), _peer("chess.svg"), _peer("cairosvg"), Random(0)
    while True:
        board = chess.Board()
        while len(board.move_stack) < 80 and not board.is_game_over():
            board.push(move := rng.choice(list(board.legal_moves)))
            yield lambda board=board, move=move: cairosvg.svg2png(svg.board(board, lastmove=move, size=800).encode())


def _header(key: str, number: int) -> Header:
    """Every size of table in turn, each with a deal or a county of its own."""
    game = GAMES[key]
    seats, options = game.seats[number % len(game.seats)], game.sample_options()
    if key == "knights":
        options = {"knights": (4, 13, 7)[number % 3], "terrain": maps.county(f"peers/{number}", seats).written()}
    return Header(key, seats, options, f"peers/{number}")


def _turns(key: str, numbers: Iterable[int], most: int) -> Iterator[object]:
    """The state before each turn, of at most that many in a game. Chance keeps any two games apart."""
    game = GAMES[key]
    for number in numbers:
        rng, state = Random(number), game.start(_header(key, number))
        for _ in range(most):
            if game.turn(state) is None:
                break
            yield state
            for move in choose_turn(game, state, RANDOM if rng.random() < 0.2 else "novice", rng):
                state = game.play(state, move)


def board(key: str, state) -> Frame:
    return partial(CONTROLS[key].renderer.picture, GAMES[key].view(state, None))


def hand(key: str, state) -> Frame:
    return partial(CONTROLS[key].renderer.picture, GAMES[key].view(state, GAMES[key].turn(state)))


def close_up(key: str, field) -> Frame | None:
    """Round one of the mover's knights, with the hexes that it can reach labelled."""
    seat = GAMES[key].turn(field)
    if field.placing or not field.army(seat):
        return None
    knight = Random(str(field.army(seat))).choice(field.army(seat))
    labels = {route.to: NAME_OF[route.to] for move, route in field.terrain.routes(knight.hex).items() if move != HOLD}
    plan = Planning(GAMES[key].view(field, seat), seat)
    return partial(plan_picture, replace(plan, selected=knight.rank, focus=knight.hex, labels=labels))


PICTURES = {
    "Wassail's board": ("wassail", board),
    "Bailiwick's board": ("bailiwick", board),
    "Calendar's table": ("calendar", board),
    "Calendar's hand": ("calendar", hand),
    "Poker's table": ("poker", board),
    "Poker's hand": ("poker", hand),
    "The Knights' overview": ("knights", board),
    "The Knights' close-up": ("knights", close_up),
}


def _batch_seconds(frames: Iterator[Frame], size: int) -> float:
    return sum(cpu_seconds(frame, 1) for frame in islice(frames, size))


def pictures(quick: bool) -> list[Row]:
    """Means, so that a new map's backdrop and every sprite met for the first time count."""
    wordle, chess = wordle_frames(), chess_frames()
    for frames in (wordle, chess):
        next(frames)()
    batches, by_wordle, by_chess = 10 if quick else 40, [], []
    for name, (key, shown) in PICTURES.items():
        warm_up = range(max(WARM_GAMES, len(GAMES[key].seats)))
        for state in _turns(key, warm_up, 20 if quick else 60):
            if frame := shown(key, state):
                frame()
        frames = filter(None, (shown(key, state) for state in _turns(key, count(len(warm_up)), 50 if quick else 100)))
        ours = simple = vector = 0.0
        for number in range(batches):
            ours += _batch_seconds(frames, BATCH) / (batches * BATCH)
            simple += _batch_seconds(wordle, 2) / (batches * 2)
            if key != "knights" and number % 5 == 0:
                vector += _batch_seconds(chess, 1) / (batches / 5)
        by_wordle.append(versus(f"{name}, against Wordle", ours, simple, 1 if key == "knights" else 2))
        if vector:
            by_chess.append(versus(f"{name}, against python-chess", ours, vector, 15))
    return by_wordle + by_chess


def our_games(key: str, options: dict) -> Iterator[Callable[[], int]]:
    """Each plays a game with a deal of its own at random, and counts the moves."""
    game, rng = GAMES[key], Random(0)

    def play(header: Header) -> int:
        state, moves = game.start(header), 0
        while game.turn(state) is not None and moves < 2000:
            state = game.play(state, game.random_move(state, rng))
            moves += 1
        return moves

    for number in count():
        header = _header(key, number)
        if options.get("variant") == "draw":
            header = replace(header, seats=2 + number % 5)
        yield partial(play, replace(header, options={**header.options, **options}, seed=str(rng.random())))


def their_games(name: str) -> Iterator[Callable[[], int]]:
    """As on our side, the deal is timed, and only the players' moves are counted."""
    _peer(f"open_spiel.python.games.{name}")
    game, rng = _peer("pyspiel").load_game(f"python_{name}"), Random(0)

    def play() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            chance = state.is_chance_node()
            state.apply_action(rng.choice(state.chance_outcomes())[0] if chance else rng.choice(state.legal_actions()))
            moves += not chance
        return moves

    return cycle([play])


RANDOM_PLAY = {
    "Wassail": ("wassail", {}, "tic_tac_toe"),
    "Bailiwick": ("bailiwick", {}, "tic_tac_toe"),
    "Calendar": ("calendar", {}, "block_dominoes"),
    "hold'em": ("poker", {"variant": "holdem"}, "block_dominoes"),
    "five-card draw": ("poker", {"variant": "draw"}, "block_dominoes"),
    "the Knights": ("knights", {}, "block_dominoes"),
}


def _spell(games: Iterator[Callable[[], int]]) -> tuple[int, float]:
    """The moves made, and the time taken, in whole games for about 20 ms."""
    moves, seconds = [], 0.0
    while seconds < 0.02:
        seconds += cpu_seconds(lambda game=next(games): moves.append(game()), 1)  # noqa: B008
    return sum(moves), seconds


def random_play(quick: bool) -> list[Row]:
    rows = []
    for name, (key, options, peer) in RANDOM_PLAY.items():
        sides = our_games(key, options), their_games(peer)
        spells = [[_spell(side) for side in sides] for _ in range(5 if quick else 30)]
        ours, theirs = (
            sum(each[0] for each in side) / sum(each[1] for each in side) for side in zip(*spells, strict=True)
        )
        rows.append(faster(f"Random play of {name}, against {peer.replace('_', ' ')}", ours, theirs, 2, "moves/s"))
    return rows
