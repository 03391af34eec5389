"""The ladder, checked against a plain reading of the rules."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from moothall.engine.deck import DECK, NUMBER_OF, SUIT_OF, Suit, read_cards
from moothall.engine.poker import playouts
from moothall.engine.poker.odds import FIVES, LADDER, SEVENS, odds_of
from moothall.engine.poker.ranking import CLASS_NAMES, best_five, class_of, evaluate, hand_name, mask_of

COUNTS = {
    "Fourday flush": 21,
    "Straight flush": 30,
    "Pantheon": 45,
    "Four of a kind": 180,
    "Full house": 636,
    "Month flush": 1_278,
    "Straight": 2_286,
    "Three of a kind": 18_309,
    "Two pair": 28_332,
    "Year flush": 53_109,
    "Date": 189_864,
    "Pair": 434_490,
    "High card": 1_178_304,
}


def by_the_book(five):
    suits = Counter(SUIT_OF[card] for card in five)
    groups = sorted(
        ((size, number) for number, size in Counter(NUMBER_OF[card] for card in five).items()), reverse=True
    )
    sizes, numbers = [size for size, _ in groups], [number for _, number in groups]
    straight = len(numbers) == 5 and numbers[0] - numbers[4] == 4
    fits = [
        suits[Suit.FOURDAY] == 5,
        straight and 5 in (suits[Suit.MONTH], suits[Suit.YEAR]),
        suits[Suit.ELEMENT] == 4,
        sizes[0] == 4,
        sizes == [3, 2],
        suits[Suit.MONTH] == 5,
        straight,
        sizes[0] == 3,
        sizes == [2, 2, 1],
        suits[Suit.YEAR] == 5,
        len(suits) == 4,
        sizes[0] == 2,
        True,
    ]
    return len(fits) - 1 - fits.index(True), sizes, numbers


def varied_hands(size, count):
    """From the whole deck, and from parts of it in which the rare classes are common."""
    rng = Random(size)
    decks = [DECK, DECK[:24], DECK[:11], DECK[11:33], *([c for c in DECK if NUMBER_OF[c] <= top] for top in (4, 6, 9))]
    return [rng.sample(decks[index % len(decks)], size) for index in range(count)]


def test_all_hands_of_five_give_the_thirteen_counts():
    bits = [1 << card for card in DECK]
    hands = np.fromiter(map(sum, combinations(bits, 5)), np.int64)
    counted = np.bincount(class_of(playouts.strengths(hands, 0))).tolist()
    assert len(hands) == FIVES == 1_906_884
    assert list(zip(CLASS_NAMES, counted, strict=True))[::-1] == list(COUNTS.items())


def test_the_ladder_shows_what_the_evaluator_counts():
    assert [rung.name for rung in LADDER] == list(COUNTS)
    assert [rung.fives for rung in LADDER] == playouts.census(5).tolist()[::-1]
    assert [rung.sevens for rung in LADDER] == playouts.census(7).tolist()[::-1]
    assert sum(rung.sevens for rung in LADDER) == SEVENS
    assert (odds_of(21, FIVES), odds_of(434_490, FIVES)) == ("1 in 90,804", "23%")


@pytest.mark.parametrize(("size", "count"), [(5, 6000), (6, 1500), (7, 2500)])
def test_hands_are_ordered_as_their_best_five_are_by_the_book(size, count):
    hands = varied_hands(size, count)
    ranked = sorted((max(map(by_the_book, combinations(hand, 5))), evaluate(hand)) for hand in hands)
    assert all(book[0] == class_of(worth) for book, worth in ranked)
    assert len({book[0] for book, _ in ranked}) >= 12
    for (lower, weaker), (higher, stronger) in pairwise(ranked):
        assert weaker == stronger if lower == higher else weaker < stronger


def test_compiled_and_plain_evaluation_agree_and_the_best_five_are_worth_all_seven():
    hands = varied_hands(7, 1500)
    worths = [evaluate(hand) for hand in hands]
    assert playouts.strengths(np.array([mask_of(hand) for hand in hands]), 0).tolist() == worths
    assert [evaluate(best_five(tuple(hand))) for hand in hands] == worths


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("E1 F1 M2 Y3 Y4", "E4 F7 M13 Y25 Y24"),
        ("E1 E2 E3 E4 F1", "E1 E2 E3 E4 Y25"),
        ("F1 F2 F3 F4 F5", "Y21 Y22 Y23 Y24 Y25"),
        ("M1 Y1 M2 Y2 Y3", "Y25 Y24 Y23 Y22 Y20"),
        ("M1 Y1 Y5 Y6 M9", "M1 Y22 Y23 Y24 Y25"),
    ],
    ids=["a pair lifts a Date", "and a Pantheon", "Fourday flush", "two pair over Years", "no wrap-round"],
)
def test_one_hand_beats_another(better, worse):
    assert evaluate(read_cards(better)) > evaluate(read_cards(worse))


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("M7 Y7", "Pair of 7s"),
        ("E1 Y25", "High card 25"),
        ("E2 F6 M10 Y21 Y14", "Date, 21 high"),
        ("E2 F6 M6 Y21 Y14", "Date, pair of 6s"),
        ("M12 Y12 F2 Y2 Y19", "Two pair, 12s and 2s"),
        ("F6 M6 Y6 M11 Y11", "Full house, 6s over 11s"),
        ("F5 M5 Y5 Y22 M9", "Three of a kind, 5s"),
        ("Y8 F7 M6 Y5 E4 Y25 Y20", "Straight, 8 high"),
    ],
)
def test_a_hand_has_a_name(cards, name):
    assert hand_name(evaluate(read_cards(cards))) == name
