"""The choices that settle a whole army at once: formations, and orders for everyone."""

from collections.abc import Callable
from typing import NamedTuple

from moothall.engine.knights import orders


class Tactic(NamedTuple):
    label: str
    about: str
    emoji: str
    orders: Callable[[int], orders.Orders]


class Formation(NamedTuple):
    about: str
    tactic: str
    """The orders that come with it, for a seat that has given none."""


TACTICS = {
    "balanced": Tactic(
        "Hunt and guard", "Your strongest guards your weakest. The rest hunt theirs", "⚖️", orders.balanced
    ),
    "attack": Tactic("All-out attack", "Everyone hunts their weakest, while yours keeps away", "⚔️", orders.attack),
    "defend": Tactic("Defend", "Everyone guards your weakest", "🛡️", orders.defend),
    "halt": Tactic("No orders", "Everyone holds unless you steer them", "✋", lambda size: {}),
}
FORMATIONS = {
    "line": Formation("abreast, with a guard behind", "balanced"),
    "pincers": Formation("two wings, to go round", "balanced"),
    "vanguard": Formation("forward, to attack at once", "attack"),
    "keep": Formation("ringed round your weakest", "defend"),
}
