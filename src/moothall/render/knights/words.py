"""A position of the Knights, what led to it, and a player's plan for it, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise

from moothall.engine.knights.field import Deed, Fight, Knight, KnightsView
from moothall.engine.knights.hexes import (
    DIRECTIONS,
    HEXES,
    NAME_OF,
    SIDE_NAMES,
    STEPS,
    Hex,
    distance,
    side,
)
from moothall.engine.knights.terrain import HOLD, Ground, Terrain
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.knights.plans import Planning
from moothall.render.phrases import counted, listed, verdict

_CONTACT = 3
_DRAW_WARNING = 20
_MOVES_SPELT_OUT = 4
_GRID = "Hexes are row.column from the north-west, and odd rows lie half a hex east of even ones"


def describe(view: KnightsView, names: Sequence[str]) -> str:
    """Every knight always. Then, as room allows, whatever bears most on the viewer's next move."""
    seat = view.turn if view.seat is None else view.seat
    sentences = [_headline(view, names), *(_army(view, other, names, other == seat) for other in range(view.seats))]
    if view.turn is None or seat is None:
        return _fitted(sentences)
    if view.truces:
        sentences.append(f"At truce with {listed([names[other] for other in sorted(view.truces)])}")
    if view.placing:
        return _fitted(chain(sentences, _side(view, seat, names), [_GRID]))
    if view.quiet_turns_left <= _DRAW_WARNING:
        sentences.append(f"Drawn in {counted(view.quiet_turns_left, 'turn')} unless a knight falls")
    army = view.field.army(seat)
    nearby = (_surroundings(view.terrain, knight) for knight in army)
    return _fitted(chain(sentences, _contacts(view, army, names), filter(None, nearby), [_GRID]))


def describe_plan(plan: Planning, names: Sequence[str]) -> str:
    field, focus = plan.view.field, plan.focus
    sentences = [f"{names[plan.seat]}'s plan" if focus is None else f"A close-up around {NAME_OF[focus]}"]
    if plan.selected and (spot := field.spot(plan.seat, plan.selected)):
        sentences.append(f"Knight {plan.selected} is at {_place(field.terrain, spot)}")
    if plan.areas:
        sentences.append(f"Areas: {', '.join(area.name for area in plan.areas)}")
    if plan.arrows:
        moves = (
            f"{knight.rank if (knight := field.knight_at(arrow.path[0])) else NAME_OF[arrow.path[0]]} "
            f"{_steps(arrow.path) or 'holds'}{' (danger)' * arrow.dangerous}"
            for arrow in plan.arrows
        )
        sentences.append(f"Planned: {', '.join(moves)}")
    for seat in range(field.seats):
        if seen := [knight for knight in field.army(seat) if focus is None or distance(knight.hex, focus) <= 5]:
            sentences.append(f"{names[seat]}: {', '.join(f'{rank} at {NAME_OF[spot]}' for _, rank, spot in seen)}")
    if plan.targets:
        sentences.append(f"Orders: {', '.join(f'{aim.rank} for {NAME_OF[aim.hex]}' for aim in plan.targets)}")
    if plan.labels:
        choices = (
            f"{label} is " * (label != NAME_OF[spot]) + _place(field.terrain, spot)
            for spot, label in plan.labels.items()
        )
        sentences.append(f"Choices: {', '.join(choices)}")
    return _fitted(sentences)


def describe_map(terrain: Terrain) -> str:
    counts = Counter(terrain.ground(spot) for spot in HEXES)
    kinds = [f"{counts[ground]} of {ground.name.lower()}" for ground in Ground if ground and counts[ground]]
    return f"A round county of {len(HEXES)} hexes, {f'with {listed(kinds)}' if kinds else 'all open ground'}."


def news(view: KnightsView, names: Sequence[str]) -> str:
    return "\n".join(_turn(list(deeds), names) for _, deeds in groupby(view.recent, lambda deed: deed.seat))


def standing(view: KnightsView, seat: int) -> str:
    if seat in view.fallen:
        return "fallen"
    if view.placing:
        return f"{SIDE_NAMES[view.seats][seat]} · {view.scores[seat]} placed"
    return counted(view.scores[seat], "knight")


def task(view: KnightsView) -> str:
    if view.placing:
        return f"place knight {view.rank}"
    begun = view.recent and view.recent[-1].seat == view.turn
    return f"move on from knight {view.rank}" if begun else "move"


def _fitted(sentences: Iterable[str]) -> str:
    text = ""
    for sentence in sentences:
        if len(text) + len(sentence) + 1 > ALT_TEXT_LIMIT:
            break
        text += f"{sentence}. "
    return text.rstrip()


def _headline(view: KnightsView, names: Sequence[str]) -> str:
    if view.outcome:
        return f"The Knights is over. {verdict(view.outcome, names)}: {view.outcome.reason}"
    if view.turn is None:
        return "The Knights was stopped"
    march = ", and none may hold" * (view.field.forced_march and not view.placing)
    return f"The Knights. {names[view.turn]} to {task(view)}{march}"


def _place(terrain: Terrain, spot: Hex) -> str:
    return f"{NAME_OF[spot]} {terrain.kind(spot)}".rstrip()


def _army(view: KnightsView, seat: int, names: Sequence[str], with_ground: bool) -> str:
    """An enemy's ground is given only where it is close enough to matter, by `_contacts`."""
    if seat in view.fallen:
        return f"{names[seat]} has fallen"
    knights = [
        f"{rank} at {_place(view.terrain, spot) if with_ground else NAME_OF[spot]}"
        for _, rank, spot in view.field.army(seat)
    ]
    return f"{names[seat]}: {', '.join(knights) or 'none placed'}"


def _side(view: KnightsView, seat: int, names: Sequence[str]) -> Iterator[str]:
    spots = side(seat, view.seats)
    rows = [list(row) for _, row in groupby(spots, lambda spot: NAME_OF[spot].partition(".")[0])]
    spans = [f"{NAME_OF[row[0]]} to {NAME_OF[row[-1]]}" for row in rows[2 :: len(rows) // 3][:3]]
    yield f"{names[seat]}'s side is the {SIDE_NAMES[view.seats][seat]}, which includes {listed(spans)}"
    for ground in (Ground.ROAD, Ground.CLEARING, Ground.SLOPE):
        if found := [spot for spot in spots if view.terrain.ground(spot) == ground]:
            some = found[:: 1 + len(found) // 12]
            yield f"It has {ground.name.lower()}s at {', '.join(NAME_OF[spot] for spot in some)}"


def _steps(path: Sequence[Hex]) -> str:
    return "-".join(DIRECTIONS[STEPS.index(end - start)] for start, end in pairwise(path))


def _way(start: Hex, end: Hex) -> str:
    path = [start]
    while path[-1] != end:
        onward = (path[-1] + step for step in STEPS if path[-1] + step in NAME_OF)
        path.append(min(onward, key=lambda spot: distance(spot, end)))
    return _steps(path)


def _contacts(view: KnightsView, army: Sequence[Knight], names: Sequence[str]) -> Iterator[str]:
    """The nearest pairs first, and the weakest knight's before all."""
    enemies = [knight for knight in view.knights if knight not in army]
    pairs = ((distance(own.hex, enemy.hex), own, enemy) for own in army for enemy in enemies)
    close = sorted((own.rank > 1, gap, own, enemy) for gap, own, enemy in pairs if gap <= _CONTACT)
    for _, _, own, enemy in close:
        ground = f", on a {view.terrain.kind(enemy.hex)}" * (view.terrain.ground(enemy.hex) > Ground.FOREST)
        yield f"{names[enemy.seat]}'s {enemy.rank} is {_way(own.hex, enemy.hex)} of {own.rank}{ground}"


def _surroundings(terrain: Terrain, knight: Knight) -> str:
    """What lies a step away, if it changes how a knight moves."""
    ways: dict[str, list[str]] = {}
    for direction, step in zip(DIRECTIONS, STEPS, strict=True):
        spot = knight.hex + step
        if spot not in NAME_OF:
            ways.setdefault("the edge", []).append(direction)
        elif terrain.ground(spot) > Ground.FOREST:
            way = terrain.downhill(spot)
            kind = terrain.kind(spot) if way is None else f"a slope down {DIRECTIONS[way]}"
            ways.setdefault(kind, []).append(direction)
    found = ", ".join(f"{kind} to the {'/'.join(directions)}" for kind, directions in ways.items())
    return found and f"Knight {knight.rank} has {found}"


def _turn(deeds: Sequence[Deed], names: Sequence[str]) -> str:
    who, first = names[deeds[0].seat], deeds[0]
    if first.is_placement:
        return f"{who} placed **{first.rank}** at {first.move}."
    moved = [deed for deed in deeds if deed.move != HOLD]
    if not moved:
        line = f"{who} held."
    elif len(moved) <= _MOVES_SPELT_OUT:
        line = f"{who} moved {listed([f'**{deed.rank}** {deed.move}' for deed in moved])}."
    else:
        line = f"{who} moved {counted(len(moved), 'knight')}."
    return " ".join([line, *(_fight(deed, fight, names) for deed in deeds for fight in deed.fights)])


def _fight(deed: Deed, fight: Fight, names: Sequence[str]) -> str:
    winner, loser = fight
    attacker_won = (winner.seat, winner.rank) == (deed.seat, deed.rank)
    if winner.seat == loser.seat:
        text = f"**{deed.rank}** slid into their own **{(loser if attacker_won else winner).rank}**"
        text += f", and **{loser.rank}** was lost"
    elif attacker_won:
        text = f"**{winner.rank}** took {names[loser.seat]}'s **{loser.rank}**"
    else:
        text = f"**{loser.rank}** was lost attacking {names[winner.seat]}'s **{winner.rank}**"
    return f"⚔️ {text} at {NAME_OF[loser.hex]}{f': {names[loser.seat]} is out' * (loser.rank == 1)}."
