from functools import cache
from random import Random

import numpy as np

from moothall.engine.contract import Header
from moothall.engine.mind import Solution
from moothall.engine.wassail.game import CAPACITIES, TREES, Wassail
from moothall.engine.wassail.players import MIND, final_leads
from moothall.engine.wassail.stages import stages, stages_of

GAME = Wassail()
OPENING = GAME.start(Header("wassail", 2))


@cache
def plain_lead(trees, scores, hung):
    """Seat 0's final lead, by the rules alone."""
    open_trees = tuple(name for name, tree, room in zip(TREES, trees, CAPACITIES, strict=True) if len(tree) < room)
    state = OPENING._replace(trees=trees, scores=scores, hung=(0,) * hung, open_trees=open_trees)
    leads = [lead_of(GAME.play(state, move)) for move in open_trees]
    return (min if hung % 2 else max)(leads, default=scores[0] - scores[1])


def lead_of(state):
    return plain_lead(tuple(tuple(sorted(tree)) for tree in state.trees), state.scores, len(state.hung))


def test_there_are_1_065_278_unfinished_positions():
    rules = stages(2)
    # Six bits a tree: its stage, or once it is picked, 60 plus who took it (59 for nobody).
    layer = np.array([sum(stage << 6 * tree for tree, stage in enumerate(stages_of(OPENING.trees, 2)))])
    count = 0
    for hung in range(24):
        count += len(layer)
        after = rules.after[:, hung % 2]
        remembered = np.where(rules.room[after] > 0, after, 60 + rules.taker[:, hung % 2])
        children = []
        for shift in range(0, 36, 6):
            parents = layer[(layer >> shift & 63) < 59]
            stage = parents >> shift & 63
            children.append(parents + (remembered[stage] - stage << shift))
        layer = np.sort(np.concatenate(children))
        layer = layer[np.diff(layer, prepend=-1) > 0]
    assert count == 1_065_278


def test_all_six_openings_draw_by_a_margin_of_nothing():
    assert final_leads(OPENING) == dict.fromkeys(TREES, 0)
    assert MIND.solve(GAME.view(OPENING, 0)) == Solution("draw", 0, TREES)


def test_the_solver_agrees_with_a_plain_search_of_the_rules():
    rng, results = Random(0), set()
    for _ in range(40):
        state = OPENING
        for _ in range(rng.randrange(13, 24)):
            state = GAME.play(state, GAME.random_move(state, rng))
        sign = -1 if GAME.turn(state) else 1
        leads = {move: sign * lead_of(GAME.play(state, move)) for move in GAME.legal(state)}
        margin = max(leads.values())
        keeps = tuple(move for move, lead in leads.items() if np.sign(lead) == np.sign(margin))
        solution = MIND.solve(GAME.view(state, GAME.turn(state)))
        assert final_leads(state) == leads
        assert solution == Solution(["draw", "win", "loss"][np.sign(margin)], margin, keeps)
        results.add(solution.result)
    assert results == {"win", "draw", "loss"}
