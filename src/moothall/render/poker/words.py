"""A poker position, and what led to it, in words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from moothall.engine.deck import CODES, Card
from moothall.engine.poker.account import BOARD_SIZES, STREETS, Action, Result
from moothall.engine.poker.betting import cost_to_call, raise_range
from moothall.engine.poker.ranking import best_five, hand_name
from moothall.engine.poker.terms import MOST_DISCARDS
from moothall.engine.poker.view import PokerView
from moothall.render.cards import short
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.marks import MARK_NAMES
from moothall.render.phrases import counted, listed, verdict

VARIANTS = {"holdem": "Hold'em", "draw": "Five-card draw"}


def cards(held: Iterable[Card], name: Callable[[Card], str] = short) -> str:
    return " ".join(map(name, held))


def street_name(view: PokerView) -> str:
    return STREETS[view.terms.variant][view.street]


def task(view: PokerView) -> str:
    if view.drawing:
        return f"exchange up to {MOST_DISCARDS} cards"
    seat = view.turn or 0
    cost, may_raise = cost_to_call(view.betting, seat), raise_range(view.betting, seat)
    if cost:
        return f"call {cost:,}, raise or fold" if may_raise else f"call {cost:,} or fold"
    return "check" if not may_raise else "check or raise" if view.betting.price else "check or bet"


def chips_of(view: PokerView, seat: int) -> int:
    """If a game is stopped in mid-hand, that hand does not count."""
    return (view.deal.chips if view.turn is None and view.betting.live else view.betting.stacks)[seat]


def standing(view: PokerView, seat: int) -> str:
    betting = view.betting
    if hand := view.falls[seat][0]:
        return f"out in hand {hand}"
    if view.turn is None:
        return counted(chips_of(view, seat), "chip")
    facts = [counted(betting.stacks[seat], "chip") if betting.stacks[seat] else "all-in"]
    if seat not in betting.live:
        facts.append("folded")
    elif betting.bets[seat]:
        facts.append(f"bet {betting.bets[seat]:,}")
    if seat in betting.live and (drawn := view.drawn(seat)) is not None:
        facts.append(f"exchanged {drawn}" if drawn else "kept all five")
    return " · ".join(facts)


def pots(view: PokerView) -> str:
    main, *sides = (f"{pot.chips:,}" for pot in view.pots)
    return f"Pot {view.betting.pot:,}" + (f" (main {main}, side {listed(sides)})" if sides else "")


def describe(view: PokerView, names: Sequence[str]) -> str:
    """The last hand is told in as much detail as alt text has room for."""
    for detail in (2, 1):
        text = _described(view, MARK_NAMES, detail)
        if len(text) <= ALT_TEXT_LIMIT:
            return text if names is MARK_NAMES else _described(view, names, detail)
    return _described(view, names, 0)


def _described(view: PokerView, names: Sequence[str], detail: int) -> str:
    deal, title, code = view.deal, VARIANTS[view.terms.variant], CODES.__getitem__
    if view.turn is None:
        sentences = [f"{title}: the game is over"]
        sentences += [f"{verdict(view.outcome, names)}: {view.outcome.reason}"] if view.outcome else []
    else:
        sentences = [
            f"{title}, hand {deal.number} of {view.terms.hands}, {street_name(view)}",
            f"Blinds {deal.blind // 2:,} and {deal.blind:,}",
            *([f"You hold {cards(view.hole, code)}: {hand_name(view.strength)}"] if view.hole else []),
            *([f"Board: {cards(view.board, code)}"] if view.board else []),
            pots(view),
            f"{names[view.turn]} to {task(view)}",
        ]
    for seat in range(view.seats):
        dealer = ", dealer" * (seat == deal.button and view.turn is not None)
        sentences.append(f"{names[seat]}: {standing(view, seat).replace(' ·', ',')}{dealer}")
    if detail and (last := view.result_in_sight):
        sentences.append(f"Hand {last.deal.number}: {'; '.join(_awards(last, names))}")
        for shown in last.shown if detail > 1 else ():
            five = cards(best_five(shown.cards + last.board), code)
            sentences.append(f"{names[shown.seat]} showed {five}: {hand_name(shown.strength)}")
    return ". ".join(sentences) + "."


def news(view: PokerView, names: Sequence[str]) -> str:
    """A round of the table's latest actions. The last hand's result stays until the next hand's first round ends."""
    room, lines = sum(map(bool, view.deal.chips)), _actions(view, names)
    if not view.past or (view.street and len(view.actions) >= room):
        return "\n".join(lines)
    results, told = view.fresh_results, []
    for result in results:
        closing = result.actions[::-1][: max(0, room - len(view.actions))][::-1]
        told += [f"**Hand {result.deal.number}** was soon over."] if result is not results[0] else []
        told += _told((each for each in closing if each.street == closing[-1].street), names)
        told += _result(result, names, result is view.result_in_sight)
    opening = [f"**Hand {view.deal.number}**{_new_blinds(view)}"] if view.turn is not None else []
    return "\n".join([*told, *opening, *lines])


def _new_blinds(view: PokerView) -> str:
    deal = view.deal
    last = ", the last," if deal.number == view.terms.hands else ""
    risen = deal.blind > view.past[-1].deal.blind
    return f"{last} begins" + (f", with blinds of {deal.blind // 2:,} and {deal.blind:,}." if risen else ".")


def _actions(view: PokerView, names: Sequence[str]) -> list[str]:
    latest, lines = view.actions[-sum(map(bool, view.deal.chips)) :], []
    for street in range(latest[0].street, view.street + 1) if latest else ():
        if street > latest[0].street and view.holdem:
            dealt = view.board[BOARD_SIZES[street - 1] : BOARD_SIZES[street]]
            lines.append(f"**The {STREETS['holdem'][street]}** brought {cards(dealt)}.")
        lines += _told([each for each in latest if each.street == street], names)
    return lines


def _told(actions: Iterable[Action], names: Sequence[str]) -> list[str]:
    """Neighbours who did the same share a line."""
    return [f"{listed([names[each.seat] for each in alike])} {deed}." for deed, alike in groupby(actions, _deed)]


def _deed(action: Action) -> str:
    if action.verb == "draw":
        return f"exchanged {counted(action.amount, 'card')}" if action.amount else "kept all five cards"
    deed = {"fold": "folded", "check": "checked", "call": "called {:,}", "bet": "bet {:,}", "raise": "raised to {:,}"}
    return deed[action.verb].format(action.amount) + (", **all-in**" if action.all_in else "")


def _result(result: Result, names: Sequence[str], in_full: bool) -> list[str]:
    lines = [f"**Showdown** on {cards(result.board)}"] if result.board else []
    for shown in result.shown if in_full else ():
        lines.append(f"{names[shown.seat]} showed {cards(shown.cards)}: {hand_name(shown.strength)}.")
    lines += [f"{award}." for award in _awards(result, names)]
    broke = [names[shown.seat] for shown in result.shown if not result.chips[shown.seat]]
    return [*lines, f"{listed(broke)} {'are' if broke[1:] else 'is'} out."] if broke else lines


def _awards(result: Result, names: Sequence[str]) -> list[str]:
    clauses = []
    for index, award in enumerate(result.awards):
        pot = "a side pot" if index else "the main pot" if result.awards[1:] else "the pot"
        takers = listed([names[seat] for seat in award.takers])
        clauses.append(f"{takers} {'split' if award.takers[1:] else 'took'} {pot} of {award.chips:,}")
    return clauses
