"""The text and buttons of a seat's private panel."""

from collections.abc import Sequence

from moothall.bot.controls.contract import move_button
from moothall.bot.controls.poker.intent import Intent, all_in_move, may_bet_later, picked, street_of, will_draw
from moothall.bot.screens.parts import Button, Part, Row, Style, Text, rows
from moothall.engine.contract import Move
from moothall.engine.deck import CODES
from moothall.engine.poker.betting import cost_to_call, pot_raise, raise_range
from moothall.engine.poker.odds import LADDER
from moothall.engine.poker.ranking import class_of, hand_name
from moothall.engine.poker.terms import MOST_DISCARDS
from moothall.engine.poker.view import PokerView
from moothall.render.cards import emoji
from moothall.render.phrases import counted
from moothall.render.poker import words

_LADDER = Button("Ladder", "ladder")


def panel(view: PokerView, intent: Intent) -> Sequence[Part]:
    if not view.hole:
        return [Text("You have folded. Your next hand will appear here."), Row([_LADDER])]
    if will_draw(view):
        return _drawing(view, intent)
    if intent.all_in:
        stack = counted(view.betting.stacks[view.seat or 0], "chip")
        buttons = [move_button("Yes, all-in", intent.all_in, Style.DANGER), Button("Back", "back")]
        return [Text(f"{_holding(view)}\n**Put in all your {stack}?**"), Row(buttons)]
    if view.turn == view.seat:
        return [Text(_holding(view)), *_betting(view)]
    if not may_bet_later(view):
        return [Text(_holding(view)), Row([_LADDER])]
    if intent.check_fold:
        promise = "-# If your turn comes in this round, you will check if that is free, and otherwise fold."
        return [Text(f"{_holding(view)}\n{promise}"), Row([Button("Cancel Check/Fold", "back", Style.GOOD), _LADDER])]
    return [Text(_holding(view)), Row([Button("Check/Fold ahead", f"ahead {street_of(view)}"), _LADDER])]


def raises(view: PokerView) -> dict[int, str]:
    """The mover's ready-made raises short of all-in: each total, and the size that it is."""
    betting, seat = view.betting, view.turn or 0
    if (span := raise_range(betting, seat)) is None:
        return {}
    sizes = {span[0]: "least", pot_raise(betting, seat, 0.5): "½ pot", pot_raise(betting, seat, 1): "pot"}
    return {total: size for total, size in sizes.items() if span[0] <= total < span[1]}


def move_name(view: PokerView, move: Move) -> str:
    verb, _, rest = move.partition(" ")
    all_in = " (all-in)" if move == all_in_move(view) else ""
    if verb == "draw":
        return f"Exchange {rest}" if rest else "Keep all five"
    if verb == "call":
        return f"Call {cost_to_call(view.betting, view.turn or 0):,}{all_in}"
    if verb == "raise":
        amounts = " – ".join(f"{int(amount):,}" for amount in rest.split(".."))
        return f"{'Raise to' if view.betting.price else 'Bet'} {amounts}{all_in}"
    return verb.title()


def _holding(view: PokerView) -> str:
    place = len(LADDER) - class_of(view.strength)
    # Five cards fit a phone's line only without their emblems.
    held = words.cards(view.hole) if view.holdem else words.cards(view.hole, CODES.__getitem__)
    return f"**Your cards** {held}\n-# {hand_name(view.strength)} · rung {place} of {len(LADDER)} · {words.pots(view)}"


def _betting(view: PokerView) -> list[Row]:
    span, all_in = raise_range(view.betting, view.turn or 0), all_in_move(view)
    if "check" in view.legal:
        first = [move_button("Check", "check", Style.GOOD)]
    else:
        call = Button(move_name(view, "call"), "all-in" if all_in == "call" else "play call", Style.GOOD)
        first = [move_button("Fold", "fold", Style.PLAIN), call]
    verb = "Raise to" if view.betting.price else "Bet"
    bets = [
        move_button(f"{total:,} ({size})" if place else f"{verb} {total:,}", f"raise {total}")
        for place, (total, size) in enumerate(raises(view).items())
    ]
    if span:
        bets += [*[Button("Other…", "amount")] * (span[0] < span[1]), Button("All-in", "all-in", Style.DANGER)]
    # The first two have the widest labels, and fill a phone's line.
    return [Row(buttons) for buttons in ([*first, _LADDER], bets[:2], bets[2:]) if buttons]


def _drawing(view: PokerView, intent: Intent) -> list[Part]:
    thrown, street = picked(view, intent), street_of(view)
    cards = [
        Button(f"✕ {CODES[card]}", f"keep {street} {place}", Style.DANGER, emoji(card))
        if card in thrown
        else Button(CODES[card], f"pick {street} {place}", emoji=emoji(card), disabled=len(thrown) == MOST_DISCARDS)
        for place, card in enumerate(view.hole)
    ]
    prompt = "Press a card again to keep it." if thrown else f"Pick up to {MOST_DISCARDS} cards, then confirm."
    label = f"Exchange {counted(len(thrown), 'card')}" if thrown else "Keep all five"
    action = " ".join(["exchange", *map(str, intent.picks)])
    confirm = Button(label, action, Style.GOOD, disabled=view.turn != view.seat)
    return [Text(f"{_holding(view)}\n-# {prompt}"), *rows(cards, 3), Row([confirm, _LADDER])]
