"""Lays out the table for one position. The viewer sits at the bottom, and play goes clockwise."""

from collections.abc import Collection
from typing import NamedTuple

from PIL.Image import Image

from moothall.engine.deck import Card
from moothall.engine.poker.view import PokerView
from moothall.render.cards import face
from moothall.render.kit import ornaments
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import CREAM, GOLD, INK, RED, STONE, WOOD
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.shapes import Point
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import winners
from moothall.render.poker import ledge, pieces, slate
from moothall.render.poker.inks import PALETTE
from moothall.render.poker.pieces import HALF_HEIGHT, HALF_WIDTH, figures
from moothall.render.poker.tavern import BOARD_CARD, BOARD_LEFTS, BOARD_TOP, LEDGE, MIDDLE, ROOM, backdrop
from moothall.render.poker.words import chips_of


class Place(NamedTuple):
    plate: Point
    bet: Point

    @property
    def opposite(self) -> "Place":
        return Place(*((ornaments.WIDTH - x, y) for x, y in self))


_FOOT, _HEAD = Place((480, 590), (480, 500)), Place((480, 142), (480, 206))
_NEAR, _LOW = Place((268, 580), (308, 494)), Place((114, 488), (168, 398))
_SIDE, _HIGH = Place((114, 352), (168, 420)), Place((114, 272), (168, 338))
_CORNER, _FAR = Place((268, 156), (262, 224)), Place((366, 142), (350, 206))
_LEFT_SIDES = {
    2: (),
    3: (_CORNER,),
    4: (_SIDE,),
    5: (_LOW, _CORNER),
    6: (_LOW, _HIGH),
    7: (_LOW, _HIGH, _FAR),
    8: (_NEAR, _SIDE, _CORNER),
    9: (_NEAR, _LOW, _HIGH, _FAR),
}
_PLACES = {
    seats: (_FOOT, *left, *[_HEAD] * (1 - seats % 2), *(place.opposite for place in reversed(left)))
    for seats, left in _LEFT_SIDES.items()
}
_SIDE_POTS_WIDTH = 500


def draw(view: PokerView, picks: Collection[Card] = ()) -> Image:
    """`picks` are the cards that the viewer has marked for the draw."""
    seated = view.seat is not None
    canvas = Canvas(backdrop(view.holdem, seated, slate.height_for(view.seats)), PALETTE)
    board = view.board if view.betting.live else view.past[-1].board
    for card, left in zip(board, BOARD_LEFTS, strict=False):
        canvas.stamp(face(card, BOARD_CARD), left, BOARD_TOP)
    if view.turn is not None:
        _pots(canvas, view)
    for seat in range(view.seats):
        _seat(canvas, view, seat, _PLACES[view.seats][(seat - (view.seat or 0)) % view.seats])
    _heading(canvas, view)
    if seated:
        ledge.draw(canvas, view, picks)
    slate.draw(canvas, view, ROOM + LEDGE * seated)
    return canvas.image


def _heading(canvas: Canvas, view: PokerView) -> None:
    deal = view.deal
    blinds = f"{figures(deal.blind // 2)}/{figures(deal.blind)}"
    for x, text in ((140, f"Hand {deal.number} of {view.terms.hands}"), (820, f"Blinds {blinds}")):
        words = lettered(text, ESSENTIAL, INK, "m", "Bold")
        canvas.stamp(pieces.sign(max(224, _roomy(words.width + 28))), x, 38)
        canvas.stamp(words, x, 38)
    if view.outcome:
        canvas.stamp(ornaments.result_banner(view.outcome), MIDDLE, 240)
    elif view.turn is not None and view.turn == view.seat:
        canvas.stamp(ornaments.ribbon("Your turn", (view.turn,), tails=MARKS[view.turn].tones), MIDDLE, 38)
    elif view.turn is not None:
        canvas.stamp(ornaments.turn_banner(view.turn), MIDDLE, 38)


def _pots(canvas: Canvas, view: PokerView) -> None:
    total = view.betting.pot
    words = lettered(f"Pot {figures(total)}", 36, GOLD.mid)
    width = _roomy(words.width + 50)
    canvas.stamp(pieces.lozenge(width), MIDDLE + 14, 262)
    canvas.stamp(words, MIDDLE + 24, 262)
    canvas.stamp(pieces.heap(min(4, (total // view.deal.blind).bit_length()) or 1), MIDDLE + 16 - width // 2, 266)
    main, *sides = (figures(pot.chips) for pot in view.pots)
    for count in range(len(sides), 0, -1):
        text = f"Main {main} · Side {' + '.join(sides[:count])}{'…' * (count < len(sides))}"
        words = lettered(text, ESSENTIAL, CREAM)
        if words.width <= _SIDE_POTS_WIDTH:
            canvas.stamp(pieces.lozenge(_roomy(words.width + 24)), MIDDLE, 446)
            canvas.stamp(words, MIDDLE, 446)
            break


def _seat(canvas: Canvas, view: PokerView, seat: int, place: Place) -> None:
    (x, y), betting = place.plate, view.betting
    won = view.outcome is not None and seat in winners(view.outcome)
    playing = not view.falls[seat][0] if view.turn is None else seat in betting.live
    if seat in betting.live and view.turn is not None:
        canvas.stamp(pieces.held_cards(2 if view.holdem else 5), x, y - HALF_HEIGHT + 15)
    look: pieces.Look = "lit" if won or seat == view.turn else "in" if playing else "out"
    canvas.stamp(pieces.plate(seat, look, bool(view.actions) and view.actions[-1].seat == seat), x, y)
    status, dark = _status(view, seat), look == "out"
    ink = STONE.light if dark else RED.dark if status == "All-in" else WOOD.dark
    canvas.stamp(lettered(status, ESSENTIAL, ink, "m", "Bold"), x + 27, y - 16)
    canvas.stamp(lettered(figures(chips_of(view, seat)), 36, STONE.light if dark else INK), x + 27, y + 15)
    if won:
        canvas.stamp(ornaments.crown(), x, y - HALF_HEIGHT)
    if seat == view.deal.button and betting.live:
        canvas.stamp(pieces.button(), x + (HALF_WIDTH - 14) * (1 if x <= MIDDLE else -1), y - HALF_HEIGHT - 14)
    if (bet := betting.bets[seat]) and view.turn is not None:
        across, down = place.bet
        words = lettered(figures(bet), 32, CREAM)
        width = _roomy(words.width + 40)
        canvas.stamp(pieces.lozenge(width), across + 6, down)
        canvas.stamp(words, across + 15, down)
        canvas.stamp(
            pieces.bet_chips(seat, min(5, 1 + (bet // view.deal.blind).bit_length())),
            across + 10 - width // 2,
            down + 11,
        )


def _status(view: PokerView, seat: int) -> str:
    """The seat's name, or news of it. A bet speaks for itself, and "Bet" above a stack would misread."""
    betting = view.betting
    if view.falls[seat][0]:
        return "Out"
    if view.turn is None:
        return MARK_NAMES[seat]
    if seat not in betting.live:
        return "Folded"
    last = next((each for each in reversed(view.actions) if each.seat == seat), None)
    if last and last.verb == "draw":
        return f"{last.amount} new" if last.amount else "Kept 5"
    if not betting.stacks[seat]:
        return "All-in"
    return "Checked" if last and (last.street, last.verb) == (view.street, "check") else MARK_NAMES[seat]


def _roomy(width: int) -> int:
    """Rounded up, so that a few sprites serve every label."""
    return -(-width // 12) * 12
