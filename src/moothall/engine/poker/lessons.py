"""The tutorial: the ladder, then the betting, then the draw. The learner is Red throughout."""

from typing import Any

from moothall.engine.contract import Header
from moothall.engine.lessons import Answer, Lesson

_TO_THE_RIVER = ("call", *["check"] * 5)


def _game(seed: str, seats: int = 2, **options: Any) -> Header:
    """Of one hand unless told otherwise, so that its showdown stays on the table."""
    return Header("poker", seats, {"hands": 1, **options}, seed)


LESSONS = (
    Lesson(
        "The Date",
        "Your hand is the best five of your two cards and the five on the board. This deck has its own ladder, on "
        "which a card of every suit makes a **Date**, and a Date beats a pair. Your rival bets 20: call, or fold?",
        _game("lesson618"),
        (*_TO_THE_RIVER, "raise 20"),
        (
            Answer("Call 20", ("call",), "Your Element completes a Date, which beats their pair of 5s.", right=True),
            Answer(
                "Fold",
                ("fold",),
                "You have no pair, but count the suits: an Element, a Fourday, a Month and a Year. That is a Date.",
            ),
        ),
    ),
    Lesson(
        "Flushes are not equal",
        "Half the deck is Years, so five of them come often: a **Year flush** beats a Date, but loses to two pair. "
        "Five Months or five Fourdays rank far higher. Four Years lie on this board, you have a pair of 1s, and your "
        "rival bets 200. What now?",
        _game("lesson34", hands=24),
        (*_TO_THE_RIVER, "raise 200"),
        (
            Answer(
                "Call 200",
                ("call",),
                "Any Year in their hand makes a flush, and they had two. A pair is the second lowest rung.",
            ),
            Answer(
                "Fold",
                ("fold",),
                "One Year in their hand would make a flush, so your pair was very likely beaten. You lose only 20.",
                right=True,
            ),
        ),
    ),
    Lesson(
        "Raising",
        "Two players post blinds to start the pot, here 10 and 20. To stay in you match the highest bet, and a raise "
        "must add at least the big blind, or the last raise if that was more. You hold the best pair, two 13s: raise!",
        _game("lesson8373"),
        (),
        (
            Answer("Fold", ("fold",), "That gives up your blind with the best pair in the deck."),
            Answer("Call 10", ("call",), "That keeps you in, but lets a worse hand see the board for nothing."),
            Answer("Raise to 30", ("raise 30",), "That adds only 10. The least raise here is to 40.", illegal=True),
            Answer(
                "Raise to 60",
                ("raise 60", "call"),
                "They paid 40 more to stay in. A raise names your total for the round, blind included.",
                right=True,
            ),
        ),
    ),
    Lesson(
        "All-in and side pots",
        "Nobody can be priced out of a hand. You called 20, two rivals have since put in 100 each, and you have only "
        "30 left. You hold two 10s: what now?",
        _game("lesson2574", 3, stacks=[50, 100, 100]),
        ("call", "raise 100", "call"),
        (
            Answer("Fold", ("fold",), "There was no need: you can always call with what you have."),
            Answer("Check", ("check",), "You can check only when you owe nothing.", illegal=True),
            Answer(
                "Call 30 (all-in)",
                ("call",),
                "You win the main pot of 150, which is 50 from each player. The other 100 made a side pot, for the "
                "better of the other two.",
                right=True,
            ),
        ),
    ),
    Lesson(
        "The draw",
        "In five-card draw there is no board. Between two rounds of betting you may exchange up to three cards, once. "
        "You hold four Months and a Year, and a **Month flush** beats even a straight. What do you exchange?",
        _game("lesson352", variant="draw"),
        ("call", "check", "draw"),
        (
            Answer("Keep all five", ("draw",), "That leaves you with only a high card, the lowest rung."),
            Answer(
                "Exchange Y20",
                ("draw Y20",),
                "Nine of the 44 cards that you had not seen were Months, and you drew one: a Month flush!",
                right=True,
            ),
            Answer(
                "Exchange M3 M4 Y20",
                ("draw M3 M4 Y20",),
                "That breaks up four Months, when you were one card from a flush.",
            ),
        ),
    ),
)
