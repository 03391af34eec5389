"""Seeded hands with uneven stacks, played in step with PokerKit. It is given our ladder, and does its own betting."""

from collections import Counter
from random import Random

import pokerkit
from pokerkit import Automation

from moothall.engine.contract import Header
from moothall.engine.poker.betting import cost_to_call, raise_range
from moothall.engine.poker.game import Poker
from moothall.engine.poker.ranking import evaluate

GAME = Poker()
HANDS, BLIND = 2000, 20
THEIR_CARDS = list(pokerkit.Deck.STANDARD)
OUR_CARDS = {card: index for index, card in enumerate(THEIR_CARDS)}
AUTOMATIC = tuple(set(Automation) - {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING})


class NarakanHand(int):
    @classmethod
    def from_game(cls, hole, board=()):
        return cls(evaluate(OUR_CARDS[card] for card in (*hole, *board)))

    from_game_or_none = from_game


class Oracle(pokerkit.NoLimitTexasHoldem):
    hand_types = (NarakanHand,)


def known_difference(state):
    """The rules part from PokerKit after a short all-in that no full raise came before, and after several."""
    raises = [each for each in state.actions if each.street == state.street and each.verb in ("bet", "raise")]
    short = [each.all_in and each.amount - each.price < state.betting.least_raise for each in raises]
    return any(short) and (short[0] or sum(short) > 1)


def play_in_step(number, tally):
    rng = Random(number)
    seats = rng.randint(2, 9)
    stacks = [rng.choice((rng.randint(BLIND + 1, 120), rng.randint(100, 1500))) for _ in range(seats)]
    ours = GAME.start(Header("poker", seats, {"stacks": stacks, "hands": 1}, str(number)))
    order, cards = ours.betting.live, ours.cards
    board = [THEIR_CARDS[card] for card in cards.stock[:5]]
    theirs = Oracle.create_state(AUTOMATIC, True, 0, (BLIND // 2, BLIND), BLIND, [stacks[s] for s in order], seats)
    for place, seat in enumerate(order):
        theirs.deal_hole([THEIR_CARDS[card] for card in cards.holes[seat]], place)

    def catch_up():
        while theirs.status:
            if theirs.can_burn_card("??"):
                theirs.burn_card("??")
                theirs.deal_board([board.pop(0) for _ in range(3 if len(board) == 5 else 1)])
            elif not theirs.checking_or_calling_amount and alone():
                theirs.check_or_call()
            else:
                break

    def alone():
        return sum(bool(status and stack) for status, stack in zip(theirs.statuses, theirs.stacks, strict=True)) == 1

    while (seat := GAME.turn(ours)) is not None:
        betting, span = ours.betting, raise_range(ours.betting, seat)
        assert order[theirs.actor_index] == seat
        assert theirs.checking_or_calling_amount == cost_to_call(betting, seat)
        agreed = bool(span) == theirs.can_complete_bet_or_raise_to()
        assert agreed or known_difference(ours)
        tally["agreed" if agreed else "differed"] += 1
        if span and agreed:
            # PokerKit lowers the least raise to what the deepest rival could match.
            deepest = max(betting.stacks[other] + betting.bets[other] for other in betting.live if other != seat)
            assert theirs.min_completion_betting_or_raising_to_amount in (span[0], min(span[0], deepest))
            assert theirs.max_completion_betting_or_raising_to_amount == span[1]
        luck = rng.random()
        if span and agreed and luck < 0.25:
            total = rng.choice((span[0], span[1], rng.randint(span[0], min(span[1], 3 * span[0]))))
            theirs.complete_bet_or_raise_to(total)
            ours = GAME.play(ours, f"raise {total}")
        elif luck > 0.65 and "fold" in GAME.legal(ours):
            theirs.fold()
            ours = GAME.play(ours, "fold")
        else:
            theirs.check_or_call()
            ours = GAME.play(ours, "call" if "call" in GAME.legal(ours) else "check")
        catch_up()
    assert not theirs.status
    awards = GAME.view(ours, None).past[-1].awards
    odd_chips = sum(len(award.takers) - 1 for award in awards)
    assert all(
        abs(GAME.scores(ours)[seat] - chips) <= odd_chips for seat, chips in zip(order, theirs.stacks, strict=True)
    )
    tally["side pots"] += len(awards) > 1


def test_turns_prices_raises_and_final_stacks_agree_with_pokerkit():
    tally = Counter()
    for number in range(HANDS):
        play_in_step(number, tally)
    assert tally["side pots"] > HANDS / 5
    assert tally["differed"] < tally["agreed"] / 100
