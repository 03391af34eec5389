"""No-limit betting. It knows nothing of cards, and everything in it is public."""

from operator import sub
from typing import NamedTuple, TypeVar

from moothall.engine.contract import Move
from moothall.engine.errors import IllegalMove

T = TypeVar("T")
NOT_ACTED = -1


class Betting(NamedTuple):
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    """By seat, in this round."""
    paid: tuple[int, ...]
    """By seat, in the whole hand, this round included."""
    live: tuple[int, ...]
    """The seats still in the hand, from the left of the button."""
    acted_at: tuple[int, ...]
    """By seat: the price as they left it when they last acted in this round."""
    price: int
    least_raise: int
    turn: int | None
    """`None` when the round is over."""

    @property
    def pot(self) -> int:
        return sum(self.paid)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def blind_seats(live: tuple[int, ...]) -> tuple[int, int]:
    """Who posts the small blind and the big. Of two players, the button posts the small."""
    return (live[1], live[0]) if len(live) == 2 else (live[0], live[1])


def first_round(chips: tuple[int, ...], live: tuple[int, ...], blind: int) -> Betting:
    small, big = blind_seats(live)
    posted = [0] * len(chips)
    posted[small], posted[big] = min(blind // 2, chips[small]), min(blind, chips[big])
    stacks, bets = tuple(map(sub, chips, posted)), tuple(posted)
    return _passed_on(stacks, bets, bets, live, (NOT_ACTED,) * len(chips), blind, blind, live.index(big) + 1)


def later_round(betting: Betting, blind: int) -> Betting:
    seats = len(betting.stacks)
    return _passed_on(betting.stacks, (0,) * seats, betting.paid, betting.live, (NOT_ACTED,) * seats, 0, blind, 0)


def cost_to_call(betting: Betting, seat: int) -> int:
    """If every rival is all-in, only their largest bet needs matching, though a short blind left it under the price."""
    stacks, bets, _, live, _, price, _, _ = betting
    for other in live:
        if stacks[other] and other != seat:
            break
    else:
        price = max([bets[other] for other in live])
    owed, stack = price - bets[seat], stacks[seat]
    return owed if owed < stack else stack


def raise_range(betting: Betting, seat: int) -> tuple[int, int] | None:
    """The least and the most that the seat may make their total for the round."""
    if _bar_to_raising(betting, seat):
        return None
    least, most = betting.price + betting.least_raise, betting.stacks[seat] + betting.bets[seat]
    return least if least < most else most, most


def pot_raise(betting: Betting, seat: int, share: float) -> int:
    """The total that calls and then raises by that share of the pot. It may be out of range."""
    return betting.price + round((betting.pot + cost_to_call(betting, seat)) * share)


def choices(betting: Betting, seat: int) -> tuple[Move, ...]:
    passive = ("fold", "call") if cost_to_call(betting, seat) else ("check",)
    span = raise_range(betting, seat)
    return (*passive, f"raise {span[0]}..{span[1]}") if span else passive


def act(betting: Betting, seat: int, verb: str, cost: int, total: int) -> Betting:
    """After the mover's fold, check, call, or raise to `total`. `cost` is their `cost_to_call`."""
    stacks, bets, paid, live, acted_at, price, least_raise, _ = betting
    place = live.index(seat)
    if verb == "raise":
        check_raise(betting, seat, total)
        chips, least_raise, price = total - bets[seat], max(least_raise, total - price), total
    elif verb == "check":
        if cost:
            raise IllegalMove(f"You cannot check: it costs {cost:,} to stay in. Call, or fold.")
        chips = 0
    elif not cost:
        raise IllegalMove(f"There is no need to {verb}: you owe nothing, so you can check.")
    elif verb == "fold":
        return _passed_on(stacks, bets, paid, live[:place] + live[place + 1 :], acted_at, price, least_raise, place)
    else:
        chips = cost
    if chips:
        left, staked, spent = list(stacks), list(bets), list(paid)
        left[seat] -= chips
        staked[seat] += chips
        spent[seat] += chips
        stacks, bets, paid = tuple(left), tuple(staked), tuple(spent)
    return _passed_on(stacks, bets, paid, live, put(acted_at, seat, price), price, least_raise, place + 1)


def check_raise(betting: Betting, seat: int, total: int) -> None:
    """Refuses a raise that the seat may not make, and says what they may."""
    if (span := raise_range(betting, seat)) is None:
        raise IllegalMove(f"You cannot raise: {_bar_to_raising(betting, seat)}.")
    least, most = span
    if not least <= total <= most:
        verb = "raise to" if betting.price else "bet"
        allowed = f"only {most:,}" if least == most else f"any amount from {least:,} to {most:,}"
        raise IllegalMove(f"You cannot {verb} {total:,}. You can {verb} {allowed} (all-in).")


def _bar_to_raising(betting: Betting, seat: int) -> str | None:
    stacks, bets, _, live, acted_at, price, least_raise, _ = betting
    for other in live:
        if other != seat and stacks[other] + bets[other] > price:
            break
    else:
        return "nobody else has the chips to answer it"
    if stacks[seat] + bets[seat] <= price:
        return "a call takes all your chips"
    if acted_at[seat] != NOT_ACTED and price - acted_at[seat] < least_raise:
        return "you have acted, and an all-in for less than a full raise does not reopen the betting"
    return None


def _passed_on(
    stacks: tuple[int, ...],
    bets: tuple[int, ...],
    paid: tuple[int, ...],
    live: tuple[int, ...],
    acted_at: tuple[int, ...],
    price: int,
    least_raise: int,
    place: int,
) -> Betting:
    """Gives the turn to the first who must act, looking round from that place among the live seats."""
    turn, able = None, 0
    for seat in live[place:] + live[:place]:
        if stacks[seat]:
            able += 1
            if turn is None and acted_at[seat] != price:
                turn = seat
            if able > 1 and turn is not None:
                break
    # A lone player with chips acts only to answer a larger bet.
    if able == 1 and turn is not None and (len(live) == 1 or bets[turn] == max([bets[seat] for seat in live])):
        turn = None
    return Betting(stacks, bets, paid, live, acted_at, price, least_raise, turn)
