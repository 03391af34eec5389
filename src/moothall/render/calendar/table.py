"""Lays out the table for one view: a column for each seat, the shelf, and the viewer's own hand."""

from PIL.Image import Image

from moothall.engine.calendar.game import suit_names
from moothall.engine.calendar.state import CalendarView, Play, Trick
from moothall.engine.deck import CODES
from moothall.render import cards
from moothall.render.calendar import furniture, pieces, words
from moothall.render.calendar.furniture import DATE_PAPER, SHELF, TALL, TRICK_PAPER
from moothall.render.calendar.inks import PALETTE
from moothall.render.kit import ornaments
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import CREAM, GOLD, INK, RED, STONE, WOOD
from moothall.render.kit.emblems import emblem
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.ornaments import HEIGHT, WIDTH
from moothall.render.kit.sprites import Sprite
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import winners

_PLAQUES = 124
_CARDS = 272
_CARD_WIDTHS = {3: 144, 4: 144, 5: 144, 6: 128, 7: 112}
_TIED_WIDTH = 100
_DATE_WIDTH = 80
_RECALLED_WIDTH = 54
_HAND_WIDTH = 116


def draw(view: CalendarView) -> Image:
    canvas = Canvas(furniture.table(TALL if view.hand and view.turn is not None else HEIGHT), PALETTE)
    _heading(canvas, view)
    for seat in range(view.seats):
        x = 14 + (WIDTH - 28) * (2 * seat + 1) // (2 * view.seats)
        _place(canvas, view, seat, x)
        _plaque(canvas, view, seat, x)
    canvas.stamp(_caption(view), WIDTH // 2, SHELF - 22)
    _date(canvas, view)
    if trick := view.last_trick:
        _last_trick(canvas, trick)
    else:
        canvas.stamp(lettered("None yet", ESSENTIAL, WOOD.mid, weight="Bold"), sum(TRICK_PAPER) // 2, SHELF + 100)
    if canvas.image.height == TALL:
        _hand(canvas, view)
    return canvas.image


def _heading(canvas: Canvas, view: CalendarView) -> None:
    if view.outcome:
        banner = ornaments.result_banner(view.outcome)
    elif view.turn is None:
        banner = ornaments.ribbon("No result", tails=STONE)
    else:
        who = "Your turn" if view.turn == view.seat else MARK_NAMES[view.turn]
        banner = ornaments.ribbon(f"{who} to {words.verb(view)}", (view.turn,), tails=MARKS[view.turn].tones)
    canvas.stamp(banner, WIDTH // 2, 38)
    canvas.stamp(lettered(f"Hand {view.number}", ESSENTIAL, CREAM, "l"), 28, 38)
    canvas.stamp(lettered(f"Target {view.target}", ESSENTIAL, CREAM, "r"), WIDTH - 28, 38)


def _column_width(view: CalendarView) -> int:
    return min(190, (WIDTH - 28) // view.seats - 9)


def _plaque(canvas: Canvas, view: CalendarView, seat: int, x: int) -> None:
    won, width = view.outcome is not None and seat in winners(view.outcome), _column_width(view)
    title = "You" if seat == view.seat else MARK_NAMES[seat]
    canvas.stamp(pieces.plaque(seat, width, title, won or seat == view.turn), x, _PLAQUES)
    if won:
        canvas.stamp(ornaments.crown(), x + 14, _PLAQUES + 2)
    elif not view.played_out:
        canvas.stamp(pieces.held(view.held[seat]), x + width // 2 - 38, _PLAQUES + 12)
    if (bid := view.bids[seat]) is None or view.played_out:
        canvas.stamp(lettered(words.number(view.scores[seat]), 50), x, _PLAQUES + 69)
        canvas.stamp(lettered("points", ESSENTIAL, WOOD.mid, weight="Bold"), x, _PLAQUES + 102)
    else:
        progress = f"bid {bid}" if view.bidding else f"{'took ' * (width > 170)}{view.taken[seat]} of {bid}"
        size = 40 if len(progress) < 7 else 34 if len(progress) < 12 else ESSENTIAL
        canvas.stamp(lettered(progress, size), x, _PLAQUES + 68)
        canvas.stamp(lettered(words.total(view.scores[seat]), ESSENTIAL, WOOD.mid, weight="Bold"), x, _PLAQUES + 102)
    if seat == view.turn:
        canvas.stamp(ornaments.pointer(seat), x, _PLAQUES + pieces.PLAQUE_HEIGHT + 22)


def _place(canvas: Canvas, view: CalendarView, seat: int, x: int) -> None:
    """What lies in front of a seat: its part of the score sheet, its bid, or its cards in the trick."""
    width, plays = _CARD_WIDTHS[view.seats], [play for play in view.trick if play.seat == seat]
    if (view.bidding or view.played_out) and (sheet := view.sheet):
        slip = pieces.slip(_column_width(view), sheet.bids[seat], sheet.taken[seat], sheet.points[seat])
        canvas.stamp(slip, x, _CARDS + 8)
    elif plays:
        _played(canvas, view, plays, x)
    else:
        canvas.stamp(pieces.empty_place(width, seat == view.turn), x - width // 2, _CARDS)
        if view.bidding and (bid := view.bids[seat]) is not None:
            canvas.stamp(pieces.bid_token(bid), x, _CARDS + cards.height(width) // 2)


def _played(canvas: Canvas, view: CalendarView, plays: list[Play], x: int) -> None:
    """A tie-break's card lies over the one that tied, leaving its index in sight."""
    *covered, play = plays
    width = _TIED_WIDTH if covered else _CARD_WIDTHS[view.seats]
    left, top = x - width // 2, _CARDS
    if covered:
        aside = min(20, (_column_width(view) - width) // 2 - 4)
        canvas.stamp(_sprite(covered[-1], width), left - aside, top)
        left, top = left + aside, top + 68
    if play == view.trick[-1]:
        canvas.stamp(pieces.glow(width), left, top)
    canvas.stamp(_sprite(play, width), left, top)
    if play.card in view.day.date_cards:
        canvas.stamp(pieces.date_seal(), left + width * 0.22, top + width * 0.86)
    if label := _label(view, play, width):
        canvas.stamp(label, left + width // 2, top + cards.height(width) * 88 // 100 + 4)


def _label(view: CalendarView, play: Play, width: int) -> Sprite | None:
    if play.card is None:
        return pieces.tag("sluff", width, INK, CREAM)
    if len(view.winning) == 1 and play.seat in view.winning:
        return pieces.tag("winning", width, GOLD.mid)
    if play.seat in view.winning or (view.in_tie_break and play.seat in view.due):
        return pieces.tag("tied", width, GOLD.light)
    return pieces.tag("led", width) if play == view.trick[0] else None


def _sprite(play: Play, width: int) -> Sprite:
    return cards.back(width) if play.card is None else cards.face(play.card, width)


def _caption(view: CalendarView) -> Sprite:
    if (view.bidding or view.played_out) and view.sheet:
        return pieces.caption(f"Score sheet for hand {view.sheet.number}")
    if view.bidding:
        return pieces.caption("Bid the tricks that you will take, at the least")
    if suits := view.suits_to_follow:
        return pieces.caption(f"Follow with {suit_names(suits)}", tuple(suits))
    return pieces.caption("Tie-break: any card, face up" if view.in_tie_break else "Any card may be led")


def _date(canvas: Canvas, view: CalendarView) -> None:
    left, right = DATE_PAPER
    canvas.stamp(pieces.date_seal(), left + 152, SHELF + 28)
    canvas.stamp(lettered("tops each suit", ESSENTIAL, WOOD.mid, "r", "Bold"), right - 14, SHELF + 29)
    for index, card in enumerate(view.day.date_cards):
        canvas.stamp(cards.face(card, _DATE_WIDTH), left + 13 + index * (_DATE_WIDTH + 6), SHELF + 47)


def _last_trick(canvas: Canvas, trick: Trick) -> None:
    """Of several tie-breaks there is room only for the one that settled it."""
    left, right = TRICK_PAPER
    plays = [play for play in trick.plays if play.tie_break in (0, trick.plays[-1].tie_break)]
    best = max((index for index, play in enumerate(plays) if play.seat == trick.taker), default=None)
    taker = "Nobody" if trick.taker is None else MARK_NAMES[trick.taker]
    verdict = f"{taker} {'won the tie-break' if plays[-1].tie_break and best is not None else 'took it'}"
    canvas.stamp(lettered(verdict, ESSENTIAL, INK, "r"), right - 16, SHELF + 29)
    step = min(84, (right - left - 16) // len(plays))
    for index, play in enumerate(plays):
        x = (left + right + step * (2 * index + 1 - len(plays))) // 2
        if index == best:
            canvas.stamp(pieces.glow(_RECALLED_WIDTH, RED.dark), x - _RECALLED_WIDTH // 2, SHELF + 54)
        canvas.stamp(_sprite(play, _RECALLED_WIDTH), x - _RECALLED_WIDTH // 2, SHELF + 54)
        canvas.stamp(emblem(play.seat, 12), x, SHELF + 144)


def _hand(canvas: Canvas, view: CalendarView) -> None:
    """On the seat's turn, cards that it may not play are shaded and sit low."""
    step = min(_HAND_WIDTH + 6, (WIDTH - 40 - _HAND_WIDTH) // max(1, len(view.hand) - 1))
    left = (WIDTH - _HAND_WIDTH - step * (len(view.hand) - 1)) // 2
    for index, card in enumerate(view.hand):
        barred = bool(view.legal) and not view.bidding and CODES[card] not in view.legal
        x, y = left + index * step, HEIGHT + (23 if barred else 1)
        canvas.stamp((pieces.shaded if barred else cards.face)(card, _HAND_WIDTH), x, y)
        if card in view.day.date_cards:
            canvas.stamp(pieces.date_seal(), x + 25, y + 100)
