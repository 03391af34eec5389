"""A Calendar position, and what led to it, in words."""

from collections.abc import Callable, Sequence

from moothall.engine.calendar.game import suit_names
from moothall.engine.calendar.state import CalendarView, Play, Trick
from moothall.engine.deck import CODES, NAMES, Card
from moothall.render.cards import short
from moothall.render.phrases import counted, listed, verdict


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def total(points: int) -> str:
    return f"{number(points)} {'pt' if abs(points) == 1 else 'pts'}"


def verb(view: CalendarView) -> str:
    if view.bidding:
        return "bid"
    return "break the tie" if view.in_tie_break else "play" if view.trick else "lead"


def task(view: CalendarView) -> str:
    if view.must_sluff:
        return "sluff a card"
    return f"follow with {suit_names(suits)}" if (suits := view.suits_to_follow) else verb(view)


def standing(view: CalendarView, seat: int) -> str:
    points, bid = total(view.scores[seat]), view.bids[seat]
    if view.played_out or bid is None:
        return points
    return f"{points} · bid {bid}" if view.bidding else f"{points} · took {view.taken[seat]} of {bid}"


def describe(view: CalendarView, names: Sequence[str]) -> str:
    if view.outcome:
        sentences = [f"Calendar is over. {verdict(view.outcome, names)}"]
    elif view.turn is None:
        sentences = ["Calendar was stopped"]
    else:
        doing = task(view) if view.turn == view.seat else verb(view)
        sentences = [f"Calendar, hand {view.number}, target {view.target}. {names[view.turn]} to {doing}"]
    sentences.append(f"The date: {listed([NAMES[card] for card in view.day.date_cards])}")
    if view.trick:
        sentences.append(f"This trick: {_plays(view.trick, names)}")
        if view.winning:
            state = "is winning" if len(view.winning) == 1 else "are tied"
            sentences.append(f"{listed([names[seat] for seat in view.winning])} {state}")
    if view.seat is not None and view.hand:
        sentences.append(f"You are {names[view.seat]}, and hold, highest first: {_codes(view.hand)}")
    for seat, held in enumerate(view.held):
        cards = "" if view.played_out else f", {counted(held, 'card')}"
        sentences.append(f"{names[seat]}: {standing(view, seat).replace(' ·', ',')}{cards}")
    if (view.bidding or view.played_out) and (sheet := view.sheet):
        gains = [f"{name} {signed(points)}" for name, points in zip(names, sheet.points, strict=False)]
        sentences.append(f"Hand {sheet.number} scored: {', '.join(gains)}")
    if trick := view.last_trick:
        sentences.append(f"Last trick, to {_taker(trick, names)}: {_plays(trick.plays, names)}")
    return ". ".join(sentences) + "."


def news(view: CalendarView, names: Sequence[str]) -> str:
    lines, between_hands = [], view.bidding or view.played_out
    if (trick := view.last_trick) and (view.earlier or between_hands):
        lines.append(f"**Last trick** to {_taker(trick, names)}: {_recalled(trick)}.")
    if between_hands and (sheet := view.sheet):
        lines.append(f"**Hand {sheet.number}**")
        lines += [
            f"{name} bid {bid}, took {taken}: **{signed(points)}**"
            for name, bid, taken, points in zip(names, sheet.bids, sheet.taken, sheet.points, strict=False)
        ]
    if not view.earlier:
        order = [(view.opener + step) % view.seats for step in range(view.seats)]
        if bids := [f"{names[seat]} bid **{view.bids[seat]}**" for seat in order if view.bids[seat] is not None]:
            lines.append(f"{', '.join(bids)}.")
    shown = _abridged(view.trick)
    return "\n".join([*lines, *(_move(view, play, names[play.seat]) for play in shown)])


def _move(view: CalendarView, play: Play, name: str) -> str:
    if play.card is None:
        return f"{name} sluffed a card."
    did = "led" if play == view.trick[0] else "played"
    line = f"{name} {did} **{short(play.card)}**{' in the tie-break' if play.tie_break else ''}"
    if play != next(each for each in reversed(view.trick) if each.seat == play.seat):
        return f"{line}."
    if play.seat in view.winning and len(view.winning) == 1:
        return f"{line}, and is winning."
    return f"{line}, and is tied." if play.seat in view.winning or play.seat in view.due else f"{line}."


def _abridged(plays: Sequence[Play]) -> list[Play]:
    """A long run of tie-breaks is cut to its last two, to keep within Discord's limits."""
    return [play for play in plays if not 0 < play.tie_break < plays[-1].tie_break - 1]


def _plays(plays: Sequence[Play], names: Sequence[str]) -> str:
    return _rounds(plays, lambda play: f"{names[play.seat]} {'sluffed' if play.card is None else CODES[play.card]}")


def _recalled(trick: Trick) -> str:
    """The cards alone, in the order played, with the taker's in bold: names would fill a phone's screen."""

    def write(play: Play) -> str:
        if play.card is None:
            return "a sluff"
        return f"**{short(play.card)}**" if play.seat == trick.taker else short(play.card)

    return _rounds(trick.plays, write)


def _rounds(plays: Sequence[Play], write: Callable[[Play], str]) -> str:
    rounds: dict[int, list[str]] = {}
    for play in _abridged(plays):
        rounds.setdefault(play.tie_break, []).append(write(play))
    return "; tie-break: ".join(", ".join(each) for each in rounds.values())


def _taker(trick: Trick, names: Sequence[str]) -> str:
    return "nobody" if trick.taker is None else names[trick.taker]


def _codes(cards: Sequence[Card]) -> str:
    return " ".join(CODES[card] for card in cards)
