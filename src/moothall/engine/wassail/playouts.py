"""Monte Carlo tree search, in which every seat plays for its own share of first place."""

from functools import cache
from math import exp
from random import Random

import numpy as np
from numpy.typing import NDArray

from moothall.engine.compiled import compiled
from moothall.engine.contract import Move
from moothall.engine.wassail.game import TREES, WassailView
from moothall.engine.wassail.judgement import chances
from moothall.engine.wassail.stages import NOBODY, Integers, Stages, stage_numbers, stages, stages_of

Reals = NDArray[np.float64]

_EXPLORATION = 0.7
_DOUBT = 1.0
"""How far, in points, the imagined pickers stray from the move that looks best at a glance."""
_WORTH_OF_A_POINT = 0.004
"""Beside first place, worth 1. It keeps a picker trying when the game is already won or lost."""


def rate_by_playouts(view: WassailView, rng: Random, playouts: int) -> dict[Move, tuple[int, float]]:
    """For each legal move: how often the search came back to it, and its mean reward."""
    seats = view.seats
    trees, scores = np.array(stages_of(view.trees, seats), np.int64), np.array(view.scores, np.int64)
    visits, rewards = _search(
        stages(seats), _appeal(seats), trees, scores, len(view.hung) % seats, playouts, rng.getrandbits(32)
    )
    return {
        move: (int(count), reward / count)
        for move, count, reward in zip(TREES, visits, rewards.tolist(), strict=True)
        if count
    }


@cache
def _appeal(seats: int) -> Reals:
    """By stage and seat: how much a tree attracts an apple in a playout. A picked tree attracts none."""
    appeal = np.zeros(stages(seats).after.shape)
    for (capacity, apples), stage in stage_numbers(seats).items():
        for seat in range(seats if len(apples) < capacity else 0):
            before, after = chances(apples, capacity, seats), chances((*apples, seat), capacity, seats)
            others_gain = (sum(after) - after[seat] - sum(before) + before[seat]) / (seats - 1)
            appeal[stage, seat] = exp(capacity * (after[seat] - before[seat] - others_gain) / _DOUBT)
    return appeal


@compiled
def _search(
    rules: Stages, appeal: Reals, root: Integers, root_scores: Integers, mover: int, playouts: int, seed: int
) -> tuple[Integers, Reals]:
    np.random.seed(seed)
    room, capacity, after, taker = rules
    seats, width = len(root_scores), len(root)
    apples = room[root].sum()
    children = np.zeros((playouts + 1, width), np.int32)
    visits = np.zeros((playouts + 1, width), np.int64)
    rewards = np.zeros((playouts + 1, width))
    path = np.zeros((apples, 2), np.int64)
    trees, scores = root.copy(), root_scores.copy()
    for playout in range(playouts):
        for tree in range(width):
            trees[tree] = root[tree]
        for seat in range(seats):
            scores[seat] = root_scores[seat]
        node, depth, seat = 0, 0, mover
        for _ in range(apples):
            if node < 0:
                tree = _glance(appeal, trees, seat)
            else:
                tree = _most_promising(appeal, trees, seat, visits, rewards, node)
                path[depth, 0], path[depth, 1] = node, tree
                depth += 1
                if children[node, tree]:
                    node = children[node, tree]
                else:
                    children[node, tree] = playout + 1
                    node = -1
            stage = trees[tree]
            if taker[stage, seat] != NOBODY:
                scores[taker[stage, seat]] += capacity[stage]
            trees[tree] = after[stage, seat]
            seat = seat + 1 if seat + 1 < seats else 0
        top, winners = scores.max(), 0
        for seat in range(seats):
            winners += scores[seat] == top
        for step in range(depth):
            score = scores[(mover + step) % seats]
            visits[path[step, 0], path[step, 1]] += 1
            rewards[path[step, 0], path[step, 1]] += (score == top) / winners + _WORTH_OF_A_POINT * score
    return visits[0].copy(), rewards[0].copy()


@compiled
def _glance(appeal: Reals, trees: Integers, seat: int) -> int:
    """A tree drawn in proportion to its appeal."""
    total = 0.0
    for tree in range(len(trees)):
        total += appeal[trees[tree], seat]
    draw, chosen = np.random.random() * total, 0
    for tree in range(len(trees)):
        if appeal[trees[tree], seat] > 0 and draw >= 0:
            chosen = tree
            draw -= appeal[trees[tree], seat]
    return chosen


@compiled
def _most_promising(appeal: Reals, trees: Integers, seat: int, visits: Integers, rewards: Reals, node: int) -> int:
    """UCB1, after trying each open tree once, the most appealing first."""
    total = 1
    for tree in range(len(trees)):
        total += visits[node, tree]
    spread = _EXPLORATION * np.sqrt(np.log(total))
    chosen, best = 0, -1.0
    for tree in range(len(trees)):
        if appeal[trees[tree], seat] > 0:
            count = visits[node, tree]
            if count:
                promise = rewards[node, tree] / count + spread / np.sqrt(count)
            else:
                promise = 100 + appeal[trees[tree], seat] * np.random.random()
            if promise > best:
                chosen, best = tree, promise
    return chosen
