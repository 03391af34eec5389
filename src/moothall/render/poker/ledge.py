"""The viewer's own cards, with the name of the hand that they make."""

from collections.abc import Collection, Sequence
from itertools import groupby

from moothall.engine.deck import Card
from moothall.engine.poker.ranking import best_five, hand_name
from moothall.engine.poker.view import PokerView
from moothall.render.cards import face
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import CREAM, INK, RED, WOOD
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.phrases import counted
from moothall.render.poker import pieces
from moothall.render.poker.tavern import LEDGE, MIDDLE, ROOM
from moothall.render.poker.words import chips_of

_CARD, _STEP, _BEST = 112, 118, 58
_TOP, _LEFT, _RIGHT = ROOM + 12, 26, 934
_PANEL = LEDGE - 24


def draw(canvas: Canvas, view: PokerView, picks: Collection[Card]) -> None:
    if not view.hole:
        canvas.stamp(pieces.panel(560, 84, False), MIDDLE - 280, ROOM + 48)
        canvas.stamp(lettered(_why_no_cards(view), 40), MIDDLE, ROOM + 90)
        return
    start = 120 if view.holdem else _LEFT
    for place, card in enumerate(view.hole):
        canvas.stamp(face(card, _CARD), start + place * _STEP, _TOP)
    _mark_picks(canvas, [card in picks for card in view.hole], start)
    left = start + len(view.hole) * _STEP + 8
    right = 2 * MIDDLE - start if view.holdem else _RIGHT
    middle, name = (left + right) // 2, hand_name(view.strength)
    canvas.stamp(pieces.panel(right - left, _PANEL, False), left, _TOP)
    if view.board:
        canvas.stamp(lettered(name, 42), middle, _TOP + 32)
        for place, card in enumerate(best_five(view.hole + view.board)):
            canvas.stamp(face(card, _BEST), middle + (place - 2.5) * (_BEST + 4) + 2, _TOP + 64)
        return
    lines = [("You hold", ESSENTIAL, WOOD.mid), *((part, 42, INK) for part in name.split(", "))]
    for row, (text, size, ink) in enumerate(lines):
        canvas.stamp(lettered(text, size, ink), middle, _TOP + _PANEL / 2 - 3 + 44 * (row - (len(lines) - 1) / 2))


def _mark_picks(canvas: Canvas, picked: Sequence[bool], left: int) -> None:
    """The word is wider than a card, so neighbours share one label."""
    for is_picked, run in groupby(picked):
        width = len(list(run)) * _STEP
        if is_picked:
            middle = left + (width - _STEP + _CARD) // 2
            canvas.stamp(pieces.lozenge(max(width - 6, 144), RED.dark), middle, _TOP + 112)
            canvas.stamp(lettered("Exchange", ESSENTIAL, CREAM, "m", "Bold"), middle, _TOP + 111)
        left += width


def _why_no_cards(view: PokerView) -> str:
    seat = view.seat or 0
    if view.falls[seat][0]:
        return "You are out of chips"
    return f"You end with {counted(chips_of(view, seat), 'chip')}" if view.turn is None else "You folded this hand"
