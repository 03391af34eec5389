"""Calendar's controls: in a seat's own panel, the bids or cards that it may play."""

import re
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import Any

from moothall.bot.controls.contract import NO_NOTES, Controls, Note, Notes, Setting, Setup, Step, move_button
from moothall.bot.screens.parts import Button, Choice, Menu, Part, Style, Text, rows
from moothall.engine.calendar.game import suit_names
from moothall.engine.calendar.state import CalendarView
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Move
from moothall.engine.deck import CARD_BY_CODE, CODES, NAMES, SUIT_OF, Card, Suit
from moothall.engine.errors import UnreadableMove
from moothall.render.cards import SUIT_EMOJI, emoji, short
from moothall.render.catalogue import RENDERERS

_HANDS = {"49": 9, "25": 4, "13": 2}
"""About how many hands each target takes at four seats."""
_MINUTES_A_HAND = 5
_DATE_MARK = "★"
_NUMBER_FIRST = re.compile(r"\b([0-9]{1,2}) ?(?:of )?([efmy][a-z]*)$")
"""A card named as in other decks: `10 of years`."""
_BID_BUTTONS = 8
_BIDS_A_ROW, _CARDS_A_ROW = 4, 3
"""As many as a phone shows without wrapping."""


class CalendarControls(Controls[CalendarView, Note, Note]):
    game = GAMES["calendar"]
    renderer = RENDERERS["calendar"]
    blank = NO_NOTES
    pitch = "Bid, then take tricks, with a deck that today's date ranks afresh."
    accent = 0x28686C
    usual_seats = 4
    private_label = "My hand"
    settings = (
        Setting(
            "target",
            tuple(
                Choice(f"Play to {target} points", target, f"About {hands} hands for four players", "🎯")
                for target, hands in _HANDS.items()
            ),
        ),
    )

    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        """A larger table shares the same tricks among more players, so it needs more hands."""
        return round(_HANDS[settings["target"]] * _MINUTES_A_HAND * sqrt(max(seats, 3) / 4) ** 3 / 5) * 5

    def options(self, setup: Setup) -> Mapping[str, Any]:
        return {"date": setup.today.isoformat(), "target": int(setup.settings["target"])}

    def private(self, view: CalendarView, notes: Notes[Note, Note], names: Sequence[str]) -> Sequence[Part]:
        remarks = " ".join(filter(None, (_advice(view), _sluffs(view))))
        lines = [_hand(view), *[f"-# {remarks}"] * bool(remarks)]
        controls = _bids(view) if view.bidding else rows((_button(view, move) for move in view.legal), _CARDS_A_ROW)
        return [Text("\n".join(lines)), *controls]

    def typed(self, view: CalendarView, notes: Notes[Note, Note], text: str) -> Step:
        if not view.bidding:
            return super().typed(view, notes, _NUMBER_FIRST.sub(r"\2\1", text))
        try:
            return super().typed(view, notes, "0" if text in ("nil", "none", "pass") else text.removeprefix("i "))
        except UnreadableMove:
            raise UnreadableMove(f"A bid is a number of tricks, from 0 to {len(view.hand)}.") from None

    def name_move(self, view: CalendarView, move: Move) -> str:
        if view.bidding:
            return move.capitalize()
        verb = "Sluff" if view.must_sluff else "Play" if view.trick else "Lead"
        return f"{verb} {NAMES[CARD_BY_CODE[move]]} ({move})"

    def automatic(self, view: CalendarView, notes: Notes[Note, Note]) -> Step | None:
        """Any other forced card waits for its player, since an instant play would betray the hand."""
        return Step(view.legal) if len(view.hand) == 1 else None


def _bids(view: CalendarView) -> list[Part]:
    """Bids too high to be made often share a menu, so that the hand stays in sight above the rest."""
    likely, bold = view.legal[:_BID_BUTTONS], view.legal[_BID_BUTTONS:]
    menus = [Menu("Or bid more…", "bid", [Choice(move.capitalize(), move) for move in bold])] if bold else []
    return [*rows((move_button(move.capitalize(), move) for move in likely), _BIDS_A_ROW), *menus]


def _button(view: CalendarView, move: Move) -> Button:
    card = CARD_BY_CODE[move]
    if view.must_sluff:
        return move_button(_label(view, card), move, Style.PLAIN, emoji(card))
    style = Style.PRIMARY if not view.trick else Style.GOOD if view.beats_all(card) else Style.PLAIN
    return move_button(_label(view, card), move, style, emoji(card))


def _label(view: CalendarView, card: Card) -> str:
    return CODES[card] + _DATE_MARK * (card in view.day.date_cards)


def _hand(view: CalendarView) -> str:
    """Suit by suit, with the cards that cannot be played now struck out."""

    def written(card: Card) -> str:
        barred = view.legal and not view.bidding and CODES[card] not in view.legal
        return f"~~{_label(view, card)}~~" if barred else _label(view, card)

    if not view.hand:
        return "You have no cards left in this hand."
    if len(view.legal) == len(view.hand) and not view.bidding:
        return "**Your cards**, highest first"  # Each has a button.
    suits = {suit: [written(card) for card in view.hand if SUIT_OF[card] == suit] for suit in Suit}
    return "**Your cards** " + " ".join(f"{SUIT_EMOJI[suit]}{' '.join(held)}" for suit, held in suits.items() if held)


def _sluffs(view: CalendarView) -> str:
    return f"You have sluffed {' '.join(map(short, view.sluffed))}." if view.sluffed else ""


def _advice(view: CalendarView) -> str:
    if not view.legal:
        return ""
    if view.bidding:
        return "A point a trick, plus your bid if you take that many, or minus it if not."
    if view.must_sluff:
        return f"You have no {suit_names(view.suits_to_follow)}, so each is a sluff: it goes face down and cannot win."
    if not view.trick:
        return f"Others follow in your suit or one beside it; after a {_DATE_MARK}, only in its suit."
    if view.in_tie_break and not view.winning:
        return "You tied for the trick. Play any card: the higher of the new cards takes it."
    ahead = [move for move in view.legal if view.beats_all(CARD_BY_CODE[move])]
    if not ahead:
        level = [move for move in view.legal if view.day.rank(CARD_BY_CODE[move]) == view.contest[3]]
        return f"{level[0]} ties with the best so far." if level else "None of these beats the best so far."
    return f"Green cards beat the best so far, down to {ahead[-1]}."
