"""Positions for Bailiwick's tests, and a plain search to check the solver by."""

from moothall.engine.bailiwick.game import Bailiwick
from moothall.engine.contract import Header

GAME = Bailiwick()
WORTHS = [5, 3, 4, 3, 5, 4, 5]


def after(moves, **options):
    """The moves are written apart, with `w3` for `writ 3`."""
    state = GAME.start(Header("bailiwick", 2, {"worths": WORTHS, "gate": 3, **options}))
    for move in moves.split():
        state = GAME.play(state, move.replace("w", "writ "))
    return state


def seen(state):
    return GAME.view(state, GAME.turn(state))


def random_position(rng, turns_left, cubes=None, crowded=False):
    """On the usual worths or on odd ones. A crowded game keeps to three wards, and leaves the rest empty."""
    worths = rng.choice([rng.sample(WORTHS, 7), [2] * 7, [rng.randint(1, 99) for _ in range(7)]])
    state = after("", worths=worths, gate=rng.randint(1, 7), cubes=cubes or rng.randint((turns_left + 1) // 2, 12))
    wards = rng.sample("1234567", 3 if crowded else 7)
    while state.turns_left > turns_left:
        moves = [move for move in GAME.legal(state) if move[-1] in wards]
        state = GAME.play(state, rng.choices(moves, [0.3 if "writ" in move else 1 for move in moves])[0])
    return state


def plain_search(state, known):
    """The mover's (result, margin), from every line that the engine allows, with no pruning at all."""
    key = state.wards, state.writs, state.turns_left
    if key not in known:
        if state.turns_left:
            result, margin = min(plain_search(GAME.play(state, move), known) for move in GAME.legal(state))
            known[key] = -result, -margin
        else:
            places, scores, me = GAME.outcome(state).places, GAME.scores(state), state.mover
            known[key] = places[1 - me] - places[me], scores[me] - scores[1 - me]
    return known[key]
