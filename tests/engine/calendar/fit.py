"""Prints `judgement.WEIGHTS`: what each trait of a card adds to its player's tricks, by least squares.

Each round plays hands by the last round's weights, tries every candidate at each turn, and fits the differences.
"""

import numpy as np
from numba import njit

from moothall.engine.calendar.judgement import WEIGHTS, candidates, judged_card, row_of, traits
from moothall.engine.calendar.playouts import BY_THUMB, _play_out
from moothall.engine.calendar.ranks import EVERY_CARD, count, lowest
from moothall.engine.calendar.thumb import thrifty_card
from moothall.engine.calendar.tricks import advance, fresh, hand_is_over

ROWS, TRAITS = np.shape(WEIGHTS)
TABLE_SIZES = (3, 4, 4, 4, 5, 6, 7)
ROUNDS, HANDS = 4, 5000


@njit
def observe(weights, seed, gram, gains):
    """Adds the normal equations of some hands to `gram` and `gains`."""
    np.random.seed(seed)
    for number in range(HANDS):
        seats = TABLE_SIZES[number % len(TABLE_SIZES)]
        hands, held, contest = np.zeros(seats, np.int64), EVERY_CARD, fresh(0)
        for index, place in enumerate(np.random.permutation(49)):
            hands[index % seats] |= 1 << place
        while not hand_is_over(contest, hands):
            hand = hands[contest[0]]
            compare(contest, hands, held ^ hand, weights, gram, gains)
            if len(weights):
                place = judged_card(contest, hand, held ^ hand, seats, weights)
            else:
                place = thrifty_card(contest, hand, held ^ hand, seats)
            hands[contest[0]] ^= 1 << place
            held ^= 1 << place
            contest = advance(contest, place, hands)


@njit
def compare(contest, hands, others, weights, gram, gains):
    seat, seats = contest[0], len(hands)
    cards = candidates(contest, hands[seat], others)
    choices = count(cards)
    if choices < 2:
        return
    found, tricks = np.zeros((choices, ROWS * TRAITS)), np.zeros(choices)
    for choice in range(choices):
        place, taken = lowest(cards), np.zeros(seats, np.int64)
        _play_out(contest, place, hands.copy(), taken, weights, (1 << seats) - 1 if len(weights) else 0)
        tricks[choice] = taken[seat]
        for index, trait in enumerate(traits(contest, place, hands[seat], others, seats)):
            found[choice, row_of(contest, place) * TRAITS + index] = trait
        cards &= cards - 1
    mean, par = found.sum(axis=0) / choices, tricks.mean()
    for choice in range(choices):
        apart = found[choice] - mean
        for index in np.nonzero(apart)[0]:
            gains[index] += apart[index] * (tricks[choice] - par)
            for other in range(len(apart)):
                gram[index, other] += apart[index] * apart[other]


def fit():
    weights, gram, gains = BY_THUMB, np.zeros((ROWS * TRAITS,) * 2), np.zeros(ROWS * TRAITS)
    for seed in range(ROUNDS):
        gram, gains = gram / 2, gains / 2
        observe(weights, seed, gram, gains)
        weights = np.round(100 * np.linalg.solve(gram + 5 * np.eye(len(gains)), gains)).reshape(ROWS, TRAITS)
    return weights


if __name__ == "__main__":
    print(*(f"{tuple(row)}," for row in fit().astype(int).tolist()), sep="\n")
