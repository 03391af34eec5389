"""Truces at a table of three. They are public, and bind nobody."""

from collections.abc import Iterable, Sequence

from moothall.bot.controls.contract import Step
from moothall.bot.controls.knights.notes import Camp, Diplomacy
from moothall.bot.faults import Refusal
from moothall.bot.screens.parts import Button, Part, Row, Style, Text
from moothall.engine.knights.diplomacy import leader
from moothall.engine.knights.field import Field, KnightsView
from moothall.render.marks import MARKS

_Pair = tuple[int, int]


def possible(view: KnightsView) -> bool:
    return view.seats - len(view.fallen) == 3


def press(camp: Camp, verb: str, other: int) -> Step:
    """`verb` is offer, accept, withdraw, decline or renounce."""
    public, seat, field = camp.public, camp.seat, camp.field
    apart = _apart(public, field, seat, other)
    me, them = f"{{{seat}}}", f"{{{other}}}"
    if not possible(camp.view):
        raise Refusal("A truce needs three players on the board.")
    if verb in ("offer", "accept") and (other, seat) in public.offers:
        truces = (*public.truces, (min(seat, other), max(seat, other)))
        return Step(public=apart.changed(field, truces=truces), notice=f"🤝 {me} and {them} agree a truce.")
    if verb == "offer" and other != seat and other not in camp.allies and (seat, other) not in public.offers:
        offers = (*public.offers, (seat, other))
        return Step(public=public.changed(field, offers=offers), notice=f"🕊️ {me} offers {them} a truce.")
    if verb == "withdraw" and (seat, other) in public.offers:
        return Step(public=apart, notice=f"{me} withdraws the offer to {them}.")
    if verb == "decline" and (other, seat) in public.offers:
        return Step(public=apart, notice=f"{me} declines a truce with {them}.")
    if verb == "renounce" and other in camp.allies:
        return Step(public=apart, notice=f"📯 {me} renounces the truce with {them}.")
    raise Refusal("That offer is not yours to answer, or it no longer stands.")


def _apart(public: Diplomacy, field: Field, *pair: int) -> Diplomacy:
    """With no truce or offer between the two."""

    def others(pairs: Iterable[_Pair]) -> tuple[_Pair, ...]:
        return tuple(one for one in pairs if set(one) != set(pair))

    return public.changed(field, truces=others(public.truces), offers=others(public.offers))


def after(before: KnightsView, view: KnightsView, public: Diplomacy) -> Step | None:
    """Announce a betrayal, and end every truce once only two are left."""
    if not (public.truces or public.offers) or (seat := before.turn) is None:
        return None
    deeds = [deed for deed in view.recent if deed.seat == seat and deed.rank <= before.field.rank]
    fought = {knight.seat for deed in deeds for fight in deed.fights for knight in fight}
    notices = []
    for victim in sorted(fought & public.allies(seat)):
        betrayals = (*public.betrayals[-5:], (seat, victim))
        public = _apart(public, view.field, seat, victim).changed(view.field, betrayals=betrayals)
        notices.append(f"🗡️ **Betrayal!** {{{seat}}} breaks the truce with {{{victim}}}.")
    if not possible(view):
        notices += ["Only two are left, so no truce holds."] * bool(public.truces and view.turn is not None)
        return Step(public=public.changed(view.field, truces=(), offers=()), notice=" ".join(notices))
    return Step(public=public, notice=" ".join(notices)) if notices else None


def computer_talk(camp: Camp) -> Step | None:
    """A computer sides against the leader, keeps one truce at a time, and never trusts a seat that betrayed it."""
    if not possible(camp.view):
        return None
    seat, ahead = camp.seat, leader(camp.field)
    friends = [other for other in range(3) if other not in (seat, ahead) and (other, seat) not in camp.public.betrayals]
    said: list[str] = []

    def say(verb: str, other: int) -> Camp:
        step = press(camp, verb, other)
        assert isinstance(step.public, Diplomacy)
        said.append(step.notice)
        return Camp(camp.view, camp.own, step.public)

    if ahead in camp.allies:
        camp = say("renounce", ahead)
    if ahead is not None and (seat, ahead) in camp.public.offers:
        camp = say("withdraw", ahead)
    for suitor in [one for one, other in camp.public.offers if other == seat]:
        camp = say("accept" if suitor in friends and ahead != seat and not camp.allies else "decline", suitor)
    for other in friends if ahead not in (None, seat) and not camp.allies else ():
        if other not in camp.own.courted:
            camp = say("offer", other).but(courted=(*camp.own.courted, other))
    return Step(public=camp.public, own=camp.own, notice=" ".join(said)) if said else None


def on_board(public: Diplomacy) -> list[Part]:
    """The standing truces, and a way to take up an offer without opening a panel."""
    pacts = [f"🤝 Truce: {_name(one)} and {_name(other)}" for one, other in public.truces]
    pacts += [f"🕊️ {_name(one)} offers {_name(other)} a truce" for one, other in public.offers]
    suitors = sorted({one for one, _ in public.offers})
    buttons = [Button(f"Accept {MARKS[one].name}'s truce", f"truce accept {one}", emoji="🤝") for one in suitors]
    return [*[Text(" · ".join(pacts))] * bool(pacts), *[Row(buttons)] * bool(buttons)]


def in_panel(camp: Camp) -> Sequence[Part]:
    if not possible(camp.view):
        return ()
    return [Row([button for other in range(3) if other != camp.seat for button in _buttons(camp, other)])]


def _buttons(camp: Camp, other: int) -> list[Button]:
    name = MARKS[other].name
    if other in camp.allies:
        return [Button(f"Renounce truce with {name}", f"truce renounce {other}", emoji="📯")]
    if (camp.seat, other) in camp.public.offers:
        return [Button(f"Withdraw offer to {name}", f"truce withdraw {other}", emoji="🕊️")]
    if (other, camp.seat) in camp.public.offers:
        accept = Button(f"Accept {name}'s truce", f"truce accept {other}", Style.PRIMARY, "🤝")
        return [accept, Button(f"Decline {name}", f"truce decline {other}")]
    return [Button(f"Offer {name} a truce", f"truce offer {other}", emoji="🕊️")]


def _name(seat: int) -> str:
    return f"{MARKS[seat].emoji} {MARKS[seat].name}"
