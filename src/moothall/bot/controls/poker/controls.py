"""Poker's lobby, and what each press or typed move means."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from moothall.bot.controls.contract import Controls, Note, Notes, Setting, Setup, Step
from moothall.bot.controls.poker.intent import (
    Intent,
    all_in_move,
    current,
    may_bet_later,
    picked,
    street_of,
    will_draw,
)
from moothall.bot.controls.poker.panel import move_name, panel, raises
from moothall.bot.controls.poker.typed import all_in, read_typed
from moothall.bot.controls.typed import tidy
from moothall.bot.faults import Refusal, Stale
from moothall.bot.screens.odds import ladder_parts
from moothall.bot.screens.parts import Choice, Figure, Form, Part
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Move
from moothall.engine.errors import GameError
from moothall.engine.poker.betting import check_raise, raise_range
from moothall.engine.poker.notation import draw_move
from moothall.engine.poker.ranking import class_of
from moothall.engine.poker.terms import DRAW_SEATS, MOST_DISCARDS
from moothall.engine.poker.view import PokerView
from moothall.render.catalogue import RENDERERS
from moothall.render.poker.renderer import picture_with_picks

PokerNotes = Notes[Note, Intent]
_LENGTHS = {"standard": (24, 8), "quick": (12, 3), "long": (48, 12)}
"""The last hand, and after how many the blinds double."""


class PokerControls(Controls[PokerView, Note, Intent]):
    game = GAMES["poker"]
    renderer = RENDERERS["poker"]
    blank = Notes(Note(), Intent())
    pitch = "Hold'em or five-card draw for play chips, on a deck where one card of every suit beats a pair."
    accent = 0x206844
    usual_seats = 4
    live_seconds = 60
    private_label = "My hand"
    settings = (
        Setting(
            "variant",
            (
                Choice("Hold'em", "holdem", "Two cards each and five shared. 2 to 9 players.", "🃏"),
                Choice("Five-card draw", "draw", "Five cards each and one exchange. 2 to 6 players.", "🃏"),
            ),
        ),
        Setting(
            "length",
            tuple(
                Choice(f"{name.title()} game", name, f"Up to {hands} hands. The blinds double every {level}.", "⏳")
                for name, (hands, level) in _LENGTHS.items()
            ),
        ),
    )

    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        return round(_LENGTHS[settings["length"]][0] * (0.2 + 0.15 * seats) / 5) * 5

    def seat_range(self, settings: Mapping[str, str]) -> range:
        return DRAW_SEATS if settings["variant"] == "draw" else self.game.seats

    def options(self, setup: Setup) -> Mapping[str, Any]:
        hands, level = _LENGTHS[setup.settings["length"]]
        return {"variant": setup.settings["variant"], "hands": hands, "level": level}

    def figure(self, view: PokerView) -> Figure:
        return super().figure(_as_drawn(view))

    def private_figure(self, view: PokerView, notes: PokerNotes) -> Figure:
        return Figure(picture_with_picks, (_as_drawn(view), picked(view, current(view, notes.own))))

    def private(self, view: PokerView, notes: PokerNotes, names: Sequence[str]) -> Sequence[Part]:
        return panel(view, current(view, notes.own))

    def press(self, view: PokerView, notes: PokerNotes, action: str, values: Sequence[str]) -> Step:
        verb, *details = action.split()
        if verb == "ladder":
            return Step(aside=ladder_parts(class_of(view.strength) if view.hole else None))
        if verb == "back":
            return Step(own=Intent())
        if verb in ("ahead", "pick", "keep"):
            return _chosen_ahead(view, current(view, notes.own), verb, *details)
        if view.turn != view.seat:
            raise Refusal("It is not your turn yet.")
        if verb == "exchange" and view.drawing:
            return _played(draw_move(view.hole[int(place)] for place in details))
        if verb == "amount":
            return self._amount(view, values)
        if verb == "all-in":
            return _to_confirm(view, all_in(view))
        return _played(self.game.read_move(action.removeprefix("play ")))

    def typed(self, view: PokerView, notes: PokerNotes, text: str) -> Step:
        return _played(read_typed(view, text))

    def suggestions(self, view: PokerView, typed: str) -> Sequence[Choice]:
        moves = [move for move in view.legal if ".." not in move]
        if not view.drawing:
            moves += [*(f"raise {total}" for total in raises(view)), *filter(None, [all_in_move(view)])]
        wanted = typed.strip().lower()
        found = [move for move in moves if wanted in f"{move} {move_name(view, move)}".lower()]
        with suppress(GameError):
            if (move := read_typed(view, typed)) not in moves:
                _check_amount(view, move)
            found.insert(0, move)
        return [Choice(move_name(view, move), move) for move in dict.fromkeys(found)]

    def name_move(self, view: PokerView, move: Move) -> str:
        return move_name(view, move)

    def automatic(self, view: PokerView, notes: PokerNotes) -> Step | None:
        return _check_or_fold(view) if current(view, notes.own).check_fold else None

    def stand_in(self, view: PokerView, notes: PokerNotes) -> Step | None:
        if not view.drawing:
            return _check_or_fold(view)
        picks = picked(view, current(view, notes.own))
        return _played(draw_move(picks)) if picks else None

    def _amount(self, view: PokerView, answer: Sequence[str]) -> Step:
        if view.drawing or (span := raise_range(view.betting, view.turn or 0)) is None:
            raise Refusal("You cannot raise now.")
        if not answer:
            title, label = ("Raise", "Your total for this round") if view.betting.price else ("Bet", "Your bet")
            return Step(
                form=Form(title, "amount", f"{label}: {span[0]:,} to {span[1]:,}"[:45], "Such as 150, 1k or pot")
            )
        text = tidy(answer[0])
        move = read_typed(view, text if text[:1].isalpha() else f"raise {text}")
        return _to_confirm(view, move) if move == all_in_move(view) else _played(move)


def _played(move: Move) -> Step:
    return Step([move], own=Intent())


def _check_or_fold(view: PokerView) -> Step:
    return _played("check" if "check" in view.legal else "fold")


def _to_confirm(view: PokerView, move: Move) -> Step:
    return Step(own=Intent(street=street_of(view), all_in=move, pot=view.betting.pot))


def _check_amount(view: PokerView, move: Move) -> None:
    if view.drawing or not move.startswith("raise "):
        raise GameError("That is not one of your moves.")
    check_raise(view.betting, view.turn or 0, int(move.removeprefix("raise ")))


def _chosen_ahead(view: PokerView, intent: Intent, verb: str, street: str, place: str = "") -> Step:
    """A button from an earlier street must not bind this one."""
    if street != intent.street or not (may_bet_later(view) if verb == "ahead" else will_draw(view)):
        raise Stale
    if verb == "ahead":
        return Step(own=Intent(street=street, check_fold=True))
    picks = {*intent.picks, int(place)} if verb == "pick" else set(intent.picks) - {int(place)}
    if len(picks) > MOST_DISCARDS:
        raise Refusal(f"You can exchange at most {MOST_DISCARDS} cards. Press one that you picked to keep it.")
    return Step(own=Intent(street=street, picks=tuple(sorted(picks))))


def _as_drawn(view: PokerView) -> PokerView:
    """Without the hands that only computers look back on, which would be copied to the painter for every picture."""
    return replace(view, past=view.fresh_results)
