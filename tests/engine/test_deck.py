from datetime import date

import pytest

from moothall.engine.deck import CODES, DECK, NAMES, narakan_date, read_cards, shuffled_deck
from moothall.engine.errors import UnreadableMove


def codes(cards):
    return " ".join(CODES[card] for card in cards)


def test_a_seed_fixes_the_deal():
    assert codes(shuffled_deck("example", 1)[:6]) == "Y10 F7 M4 E1 Y19 F5"


def test_the_date_is_one_card_of_each_suit():
    assert codes(narakan_date(date(2027, 1, 2))) == "E2 F2 M2 Y2"
    assert codes(narakan_date(date(2000, 12, 31))) == "E4 F7 M13 Y25"


def test_every_card_is_read_by_code_and_by_name():
    assert read_cards(" ".join(CODES).lower()) == read_cards(", ".join(NAMES).upper()) == list(DECK)
    assert codes(read_cards(" m 07 and Element 3,y25 ")) == "M7 E3 Y25"


@pytest.mark.parametrize("text", ["M14", "E0", "Y100", "7", "month", "M7 please"])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(UnreadableMove):
        read_cards(text)
