"""The pages for one knight: a pad laid out like the directions, and its standing order."""

from moothall.bot.controls.knights import wording
from moothall.bot.controls.knights.notes import Camp
from moothall.bot.screens.parts import Button, Choice, Menu, Part, Row, Style, Text
from moothall.engine.contract import Move
from moothall.engine.knights import moves
from moothall.engine.knights.field import Knight
from moothall.engine.knights.hexes import DIRECTIONS, NAME_OF, distance
from moothall.engine.knights.orders import Duty
from moothall.engine.knights.plans import Intent, try_move
from moothall.engine.knights.terrain import HOLD
from moothall.engine.knights.travel import Threats

_PAD = (("NW", "above", "NE"), ("W", HOLD, "E"), ("SW", "below", "SE"))
_ARROWS = dict(zip((*DIRECTIONS, HOLD), ("➡️", "↗️", "↖️", "⬅️", "↙️", "↘️", "✋"), strict=True))
_NEARBY, _MOST_NAMED = 5, 3
_ORDERS = (
    Choice("Hunt their weakest", Duty.HUNT, "Take it and they are out", wording.DUTY_EMOJI[Duty.HUNT]),
    Choice("Hunt a knight…", "choose knight", "Any weaker than this one", wording.DUTY_EMOJI[Duty.HUNT]),
    Choice("Guard your weakest", Duty.GUARD, "Stay near it, and drive off hunters", wording.DUTY_EMOJI[Duty.GUARD]),
    Choice("Keep away", Duty.EVADE, "Run from stronger enemies", wording.DUTY_EMOJI[Duty.EVADE]),
    Choice("March to a hex…", "choose hex", "By the quickest way", wording.DUTY_EMOJI[Duty.MARCH]),
    Choice("Hold", Duty.HOLD, "Stand still, whatever comes", wording.DUTY_EMOJI[Duty.HOLD]),
)
_WEAKEST_ORDERS = _ORDERS[3:]


def options(camp: Camp, intent: Intent) -> dict[Move, Intent]:
    """The knight's moves, with one double step for each hex that a single step does not reach."""
    threats, start = Threats(camp.field, camp.seat), intent.deed.path[0]
    found, reached = {}, set()
    for move in sorted(moves.legal(intent.before), key=lambda move: move != intent.deed.move):
        route = camp.field.terrain.routes(start).get(move)
        if route and route.via:
            if route.to in reached or distance(start, route.to) < 2:
                continue
            reached.add(route.to)
        found[move] = try_move(intent.before, move, threats)
    return found


def lettered(choices: dict[Move, Intent]) -> dict[Move, str]:
    """A letter for each double step, since its name would not fit on a hex. None can be taken for a direction."""
    doubles = [move for move in choices if "-" in move]
    return dict(zip(sorted(doubles, key=lambda move: choices[move].deed.path[-1]), "ABCDFGHJKLMP", strict=False))


def knight_page(camp: Camp, knight: Knight, intent: Intent) -> list[Part]:
    choices, rank = options(camp, intent), knight.rank
    deed = wording.command(intent.deed.move).lower()
    why = "as you steered it" if intent.steered else "by its order"
    lines = [
        f"**Knight {rank}**, on {wording.place(camp.field, knight.hex)}, will {deed}, {why}.",
        *_surroundings(camp, knight, choices),
        *wording.warnings(camp),
    ]
    parts: list[Part] = [Text("\n".join(lines))]
    parts += [Row([_key(move, intent, choices.get(move)) for move in row]) for row in _PAD]
    if doubles := [_double_step(camp, letter, choices[move]) for move, letter in lettered(choices).items()]:
        parts.append(Menu("Two steps, to a letter…", f"steer {rank}", doubles))
    order = wording.order_words(camp, knight, camp.order(rank))
    return [*parts, Menu(f"Order: {order}", f"order {rank}", _ORDERS if rank > 1 else _WEAKEST_ORDERS)]


def hunt_page(camp: Camp, knight: Knight) -> list[Part]:
    field = camp.field
    weaker = [
        Choice(wording.whose(one, camp.seat), str(field.spots.index(one.hex)), wording.bearing(knight.hex, one.hex))
        for one in camp.view.knights
        if one.seat != camp.seat and moves.attacker_wins(knight.rank, one.rank)
    ]
    question = f"**Whom should knight {knight.rank} hunt?** Afterwards it goes for their weakest."
    return [Text(question), Menu("Choose a weaker enemy…", f"hunt {knight.rank}", weaker)]


def _key(move: Move, planned: Intent, option: Intent | None) -> Button:
    if move not in _ARROWS:
        return Button("· · ·", f"gap {move}", emoji="▪️", disabled=True)
    style = Style.PRIMARY if move == planned.deed.move else Style.PLAIN
    if option and (option.losses or option.threat):
        style = Style.DANGER
    elif option and option.spoils and style is Style.PLAIN:
        style = Style.GOOD
    label = "Hold" if move == HOLD else move
    return Button(label, f"steer {planned.deed.rank} {move}", style, _ARROWS[move], disabled=option is None)


def _double_step(camp: Camp, letter: str, option: Intent) -> Choice:
    result = wording.consequence(option, camp.allies)
    emoji = "⚠️" if option.losses or option.threat else "⚔️" if option.spoils else None
    about = f"It {result}" if result else f"To {NAME_OF[option.deed.path[-1]]}"
    return Choice(f"{letter} · {wording.command(option.deed.move)}", option.deed.move, about[:100], emoji)


def _surroundings(camp: Camp, knight: Knight, choices: dict[Move, Intent]) -> list[str]:
    """What the close-up and the pad's colours show."""
    enemies = [one for one in camp.view.knights if one.seat != camp.seat and distance(one.hex, knight.hex) <= _NEARBY]
    enemies.sort(key=lambda one: distance(one.hex, knight.hex))
    near = [f"{wording.whose(one, camp.seat)}, {wording.bearing(knight.hex, one.hex)}" for one in enemies[:_MOST_NAMED]]
    risky = [move for move, one in choices.items() if move in _ARROWS and (one.losses or one.threat)]
    prizes = [f"{move} takes {wording.whose(one.spoils[0], camp.seat)}" for move, one in choices.items() if one.spoils]
    downhill = camp.field.terrain.downhill(knight.hex)
    facts = [
        f"Near: {'; '.join(near)}." if near else "",
        f"{'; '.join(prizes[:_MOST_NAMED])}." if prizes else "",
        f"Dangerous: {', '.join(risky)}." if risky else "",
        f"A step {DIRECTIONS[downhill]} slides one hex further." if downhill is not None else "",
    ]
    return [f"-# {' '.join(filter(None, facts))}"] if any(facts) else []
