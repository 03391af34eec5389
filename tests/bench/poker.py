"""Poker's speed: evaluation beside treys and phevaluator, whole hands beside PokerKit, thinking and drawing."""

from functools import partial
from random import Random

import numpy as np
import pokerkit
import treys
from phevaluator.evaluator import evaluate_cards

from moothall.engine.contract import Header
from moothall.engine.deck import DECK
from moothall.engine.mind import FULL_EFFORT, LEVELS
from moothall.engine.poker import playouts
from moothall.engine.poker.game import Poker
from moothall.engine.poker.players import MIND
from moothall.engine.poker.ranking import evaluate, mask_of
from moothall.render.poker.renderer import PokerRenderer
from tests.bench.row import Row, at_least, at_most, cpu_seconds, faster

GAME = Poker()


def evaluation(count: int) -> list[Row]:
    rng = Random(0)
    hands = [rng.sample(DECK, 7) for _ in range(count)]
    standard = [rng.sample(range(52), 7) for _ in range(count)]
    deck, evaluator = treys.Deck.GetFullDeck(), treys.Evaluator()
    split = [([deck[card] for card in hand[:2]], [deck[card] for card in hand[2:]]) for hand in standard]
    ours = count / cpu_seconds(lambda: [evaluate(hand) for hand in hands])
    by_treys = count / cpu_seconds(lambda: [evaluator.evaluate(hole, board) for hole, board in split], 3)
    by_ph = count / cpu_seconds(lambda: [evaluate_cards(*hand) for hand in standard])
    # A simulated deal includes dealing the board, and evaluates two hands.
    hole = mask_of(hands[0][:2])
    rivals = playouts.possible_hands(hole, 2, 20 * count, 1)[0][:, np.newaxis].copy()
    simulated = 2 * len(rivals) / cpu_seconds(partial(playouts.showdowns, hole, 0, 5, hole, rivals, 1))
    return [
        faster("Poker: seven cards from Python, against treys", ours, by_treys, 2, "hands/s"),
        faster("Poker: seven cards in a simulation, against phevaluator", simulated, by_ph, 10, "hands/s"),
    ]


def _choice(rng: Random, owes: bool, may_raise: bool) -> str:
    """The same way of playing for both engines, which takes most hands to a showdown."""
    luck = rng.random()
    return "raise" if may_raise and luck < 0.1 else "fold" if owes and luck > 0.7 else "call" if owes else "check"


def our_hands(count: int, rng: Random) -> None:
    for _ in range(count):
        state = GAME.start(Header("poker", 6, {"hands": 1}, str(rng.random())))
        while legal := GAME.legal(state):
            move = _choice(rng, legal[0] == "fold", legal[-1].startswith("raise"))
            state = GAME.play(state, legal[-1].partition("..")[0] if move == "raise" else move)


def their_hands(count: int, rng: Random) -> None:
    for _ in range(count):
        state = pokerkit.NoLimitTexasHoldem.create_state(tuple(pokerkit.Automation), True, 0, (10, 20), 20, 1000, 6)
        while state.status:
            move = _choice(rng, bool(state.checking_or_calling_amount), state.can_complete_bet_or_raise_to())
            {"raise": state.complete_bet_or_raise_to, "fold": state.fold}.get(move, state.check_or_call)()


def random_play_rate(variant: str, games: int, rng: Random) -> float:
    """Over every table size. Each run has deals of its own, so that none finds its cards already shuffled."""
    most, rates = 9 if variant == "holdem" else 6, []
    for _ in range(3):
        moves = 0

        def play() -> None:
            nonlocal moves
            for number in range(games):
                state = GAME.start(Header("poker", 2 + number % (most - 1), {"variant": variant}, str(rng.random())))
                while GAME.turn(state) is not None:
                    state = GAME.play(state, GAME.random_move(state, rng))
                    moves += 1

        seconds = cpu_seconds(play, 1)
        rates.append(moves / seconds)
    return max(rates)


def measure(quick: bool) -> list[Row]:
    MIND.warm()
    rng, scale = Random(0), 1 if quick else 4
    rows = evaluation(5000 * scale)
    ours = 250 * scale / cpu_seconds(partial(our_hands, 250 * scale, rng), 3)
    theirs = 25 * scale / cpu_seconds(partial(their_hands, 25 * scale, rng), 3)
    rows.append(faster("Poker: six-player hands, against PokerKit", ours, theirs, 10, "hands/s"))
    for variant in ("holdem", "draw"):
        rate = random_play_rate(variant, 40 * scale, rng)
        rows.append(at_least(f"Poker: random play, {variant}", rate, 70_000, "moves/s"))

    # The most work: nine players who have shown one hand, and are all still in at the next river.
    state = GAME.start(Header("poker", 9))
    while (state.deal.number, state.street) != (2, 3):
        state = GAME.play(state, "call" if "call" in GAME.legal(state) else "check")
    view = GAME.view(state, GAME.turn(state))
    for level in LEVELS:
        seconds = cpu_seconds(partial(MIND.players[level], view, rng, FULL_EFFORT), 1)
        rows.append(at_most(f"Poker: {level}'s move at nine seats", seconds, 0.5))
    seconds = cpu_seconds(partial(PokerRenderer().picture, view), 20)
    return [*rows, at_most("Poker: a hand's picture at nine seats", seconds, 0.0035)]
