from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from moothall.engine.deck import DECK, Suit, card_of, read_cards
from moothall.render import cards


@pytest.mark.parametrize("width", [54, 116])
def test_every_face_is_its_own_in_greyscale_even_when_fanned(width):
    sprites = [cards.back(width), *(cards.face(card, width) for card in DECK)]
    shown = width if width < cards.SMALL else round(width * cards.INDEX_SHARE)
    corners = {
        sprite.image.convert("L").crop((0, 0, shown, cards.height(width) * 2 // 3)).tobytes() for sprite in sprites
    }
    assert len(corners) == 50
    assert len({(sprite.image.size, sprite.left, sprite.top) for sprite in sprites}) == 1


def test_suits_differ_by_shape_and_not_only_by_colour():
    emblems = [
        cards.face(card_of(suit, 1), 54).image.convert("L").crop((10, 38, 44, 69)).point(lambda grey: grey < 160)
        for suit in Suit
    ]
    for one, other in combinations(emblems, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.15


def test_a_cards_short_form_is_its_suits_emoji_and_what_to_type():
    assert len(set(cards.SUIT_EMOJI)) == 4
    assert [read_cards(cards.short(card).removeprefix(cards.emoji(card))) for card in DECK] == [[card] for card in DECK]
