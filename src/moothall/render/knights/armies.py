"""Puts the knights on a sheet, with what they last did and what a player means them to do."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import dist

from moothall.engine.knights.field import KnightsView
from moothall.engine.knights.hexes import NOWHERE, STEPS, Hex
from moothall.render.kit.colours import CREAM, INK, ORANGE
from moothall.render.knights import heraldry
from moothall.render.knights.plans import Area, Arrow, Planning
from moothall.render.knights.sheet import CENTRE_OF, Sheet
from moothall.render.marks import MARKS

_NEAR_SIZE = 0.68
"""On the whole board a shield overflows its hex, so that its rank can be read. In the close-up it need not."""


def draw_armies(sheet: Sheet, view: KnightsView, plan: Planning | None) -> None:
    near = sheet.scale > 1
    size = sheet.scale * _NEAR_SIZE if near else 1
    in_sight = (knight for knight in view.knights if sheet.shows(*CENTRE_OF[knight.hex], 30))
    knights = sorted(in_sight, key=lambda knight: (knight.rank == 1, knight.hex))
    if plan:
        for area in plan.areas:
            _fence(sheet, area)
        sheet.lay((heraldry.choice(), *CENTRE_OF[spot]) for spot in plan.labels)
        _order_lines(sheet, plan)
    _last_turns(sheet, view, size, plan.seat if plan and plan.arrows else None)
    if spot := _in_the_light(view, plan):
        sheet.put(heraldry.spotlight(), *CENTRE_OF[spot], size)
    if plan:
        _pennants(sheet, plan, size)
    # Arrows in a crowd would be lost beneath the shields, so only their tails go there.
    for arrow in plan.arrows if plan else ():
        _shafts(sheet, arrow, size)
    for seat, _, spot in knights:
        sheet.put(heraldry.halo(seat), *CENTRE_OF[spot], size)
    for seat, rank, spot in knights:
        if near and rank > 1:
            sheet.put(heraldry.helm(seat), *CENTRE_OF[spot], size)
        sheet.put(heraldry.shield(seat, rank == 1), *CENTRE_OF[spot], size)
    for arrow in plan.arrows if plan else ():
        _head(sheet, arrow, view, size)
    for seat, rank, spot in knights:
        sheet.put(heraldry.numeral(seat, rank), *CENTRE_OF[spot], size)
    if plan:
        _labels(sheet, plan)


def _in_the_light(view: KnightsView, plan: Planning | None) -> Hex:
    """The knight being steered, the one just placed, or the next to move in a turn that has begun."""
    if plan and plan.selected:
        return view.field.spot(plan.seat, plan.selected)
    if view.recent and view.recent[-1].is_placement:
        return view.recent[-1].path[0]
    if not plan and view.recent and view.recent[-1].seat == view.turn:
        return view.field.spots[view.field.mover]
    return NOWHERE


def _legs(path: Sequence[Hex]) -> list[tuple[Hex, int]]:
    return [(start, STEPS.index(end - start)) for start, end in pairwise(path)]


def _last_turns(sheet: Sheet, view: KnightsView, size: float, but_for: int | None) -> None:
    for deed in view.recent:
        if len(deed.path) > 1 and deed.seat != but_for:
            for start, way in _legs(deed.path):
                trail = heraldry.shaft(way, MARKS[deed.seat].tones.dark, 5 * size / sheet.scale, 1)
                sheet.put(trail, *CENTRE_OF[start])
            sheet.put(heraldry.footing(deed.seat), *CENTRE_OF[deed.path[0]], size)
    for deed in view.recent:
        for _, loser in deed.fights:
            x, y = CENTRE_OF[loser.hex]
            sheet.put(heraldry.clash(), x, y, size)
            aside = 30 * size / sheet.scale if view.field.knight_at(loser.hex) else 0
            sheet.put(heraldry.fallen(loser.seat, loser.rank), x, y + aside, size)


def _shafts(sheet: Sheet, arrow: Arrow, size: float) -> None:
    legs = _legs(arrow.path)
    for colour, width in ((INK, 9), (ORANGE.mid if arrow.dangerous else CREAM, 5)):
        for number, (start, way) in enumerate(legs, 1):
            shaft = heraldry.shaft(way, colour, width * size / sheet.scale, 0.8 if number == len(legs) else 1)
            sheet.put(shaft, *CENTRE_OF[start])


def _head(sheet: Sheet, arrow: Arrow, view: KnightsView, size: float) -> None:
    x, y = CENTRE_OF[arrow.path[-1]]
    if len(arrow.path) > 1:
        start, way = _legs(arrow.path)[-1]
        short = 0.5 if view.field.knight_at(arrow.path[-1]) else 0
        x, y = x + (CENTRE_OF[start][0] - x) * short, y + (CENTRE_OF[start][1] - y) * short
        head = heraldry.arrowhead(way, ORANGE.mid if arrow.dangerous else CREAM)
        sheet.put(head, x, y, (size if sheet.scale > 1 else 1.3) * (0.65 if short else 1))
        if arrow.dangerous:
            corner = (17 if short else 12) * size / sheet.scale
            sheet.put(heraldry.warning(), x + corner * (1 if way in (0, 2, 4) else -1), y - corner, min(size, 1.5))
    else:
        corner = 14 * size / sheet.scale
        sheet.put(heraldry.halt(), x + corner, y + corner, size)
        if arrow.dangerous:
            sheet.put(heraldry.warning(), x + 1.4 * corner, y - 1.2 * corner, min(size, 1.5))


def _order_lines(sheet: Sheet, plan: Planning) -> None:
    for target in plan.targets:
        if start := plan.view.field.spot(plan.seat, target.rank):
            (x, y), (far_x, far_y) = CENTRE_OF[start], CENTRE_OF[target.hex]
            dots = round(dist((x, y), (far_x, far_y)) / 22)
            shares = (dot / dots for dot in range(1, dots))
            sheet.lay((heraldry.waymark(plan.seat), x + (far_x - x) * at, y + (far_y - y) * at) for at in shares)


def _fence(sheet: Sheet, area: Area) -> None:
    inside = set(area.hexes)
    edges = ((spot, way) for spot in area.hexes for way, step in enumerate(STEPS) if spot + step not in inside)
    sheet.lay((heraldry.fence(way), *CENTRE_OF[spot]) for spot, way in edges)


def _pennants(sheet: Sheet, plan: Planning, size: float) -> None:
    """One to a hex, bearing the highest rank that is bound there."""
    bound: dict[Hex, list[int]] = defaultdict(list)
    for target in plan.targets:
        bound[target.hex].append(target.rank)
    for spot, ranks in bound.items():
        x, y = CENTRE_OF[spot]
        aside = 17 * size / sheet.scale if plan.view.field.knight_at(spot) else 0
        sheet.put(heraldry.pennant(plan.seat, f"{max(ranks)}{'+' * (len(ranks) > 1)}"), x + aside, y - aside / 2, 1)


def _labels(sheet: Sheet, plan: Planning) -> None:
    for spot, text in plan.labels.items():
        x, y = CENTRE_OF[spot]
        label = heraldry.label(text, may_wrap=not plan.view.field.knight_at(spot))
        sheet.put(label, x, y + _label_drop(plan.view, spot) * (sheet.scale > 1), 1)
    for area in plan.areas:
        if area.hexes:
            x, y = (sum(values) / len(values) for values in zip(*map(CENTRE_OF.__getitem__, area.hexes), strict=True))
            sheet.put(heraldry.label(area.name), x, y, 1)


def _label_drop(view: KnightsView, spot: Hex) -> int:
    """In the close-up a label keeps clear of a knight's rank, and of the head of a slope's arrow."""
    if view.field.knight_at(spot):
        return 13
    return -7 if view.terrain.downhill(spot) in (4, 5) else 7
