"""A day's page: its date as four cards, and the whole deck in the order that follows from it."""

from datetime import date
from functools import lru_cache

from moothall.engine.calendar.ranks import Day, day_of
from moothall.engine.deck import CODES, NAMES, Suit
from moothall.render import cards
from moothall.render.calendar import pieces
from moothall.render.calendar.furniture import draw_paper, draw_wheel
from moothall.render.calendar.inks import CLOTH, PALETTE
from moothall.render.contract import Picture
from moothall.render.encoding import encode
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import RED, WOOD
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.ornaments import WIDTH, draw_frame, ribbon
from moothall.render.kit.pen import Pen
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.phrases import listed

_HEIGHT = 900
_PAPER = 384
_DATE_WIDTH = 200
_SMALL_WIDTH = 56
_RUNG = 61
_CORNERS = {Suit.ELEMENT: (36, 480), Suit.FOURDAY: (237, 480), Suit.MONTH: (499, 480), Suit.YEAR: (86, 704)}


def written(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def ladder(day: Day, suit: Suit) -> str:
    """Such as "E2 > E1 = E3 > E4"."""
    return " > ".join(" = ".join(CODES[card] for card in rung) for rung in day.rungs(suit))


@lru_cache(maxsize=4)
def almanac(when: date) -> Picture:
    day, canvas = day_of(when), Canvas(_page(), PALETTE)
    canvas.stamp(ribbon(written(when)), WIDTH // 2, 42)
    for suit, card in zip(Suit, day.date_cards, strict=True):
        canvas.stamp(cards.face(card, _DATE_WIDTH), 47 + suit * (_DATE_WIDTH + 22), 88)
        left, top = _CORNERS[suit]
        canvas.stamp(lettered(f"{suit.name.title()}s", ESSENTIAL, cards.SUIT_TONES[suit].dark, "l"), left, top - 20)
        for column, rung in enumerate(day.rungs(suit)):
            for row, each in enumerate(rung):
                canvas.stamp(cards.face(each, _SMALL_WIDTH), left + column * _RUNG, top + row * 82)
        canvas.stamp(pieces.date_seal(), left + _SMALL_WIDTH // 2, top + 102)
    order = " ".join(f"{suit.name.title()}s: {ladder(day, suit)}." for suit in Suit)
    alt = f"{written(when)} is {listed([NAMES[card] for card in day.date_cards])}. From the highest card down. {order}"
    return Picture(encode(canvas.image), alt)


@kept
def _page() -> Sprite:
    pen = Pen(0, 0, WIDTH, _HEIGHT, CLOTH.mid)
    draw_wheel(pen, WIDTH / 2, 230)
    draw_paper(pen, 20, _PAPER, WIDTH - 20, _HEIGHT - 20)
    pen.text(36, _PAPER + 30, "From the highest card down", 34, RED.dark, "l")
    pen.text(WIDTH - 36, _PAPER + 30, "Cards in one column are equal", ESSENTIAL, WOOD.mid, "r", "Bold")
    draw_frame(pen, WIDTH, _HEIGHT)
    return PALETTE.backdrop(pen.sprite())
