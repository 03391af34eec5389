"""What the panel's picture should show."""

from dataclasses import replace

from moothall.bot.controls.knights import choosing, steering
from moothall.bot.controls.knights.notes import Camp, Page
from moothall.engine.knights.hexes import NAME_OF
from moothall.engine.knights.orders import Duty
from moothall.engine.knights.plans import Intent
from moothall.engine.knights.terrain import HOLD
from moothall.render.knights.planning import Area, Arrow, Planning, Target


def planning(camp: Camp) -> Planning:
    picture = Planning(camp.view, camp.seat)
    if camp.field.placing:
        return _choosing_a_hex(camp, picture) if camp.to_place and not camp.own.formation else picture
    knight = camp.selected
    intent = camp.plan.of(knight.rank) if knight else None
    picture = replace(picture, selected=knight.rank if knight and intent else None)
    if intent and camp.page is Page.MARCH:
        return _choosing_a_hex(camp, picture)
    arrows = tuple(Arrow(one.deed.path, bool(one.losses or one.threat)) for one in camp.plan.intents)
    orders = ((one.rank, camp.order(one.rank)) for one in camp.field.army(camp.seat))
    targets = tuple(Target(rank, order.target) for rank, order in orders if order.duty is Duty.MARCH)
    picture = replace(picture, arrows=arrows, targets=targets)
    return _steering(camp, picture, intent) if intent and camp.page is Page.KNIGHT else picture


def _steering(camp: Camp, picture: Planning, intent: Intent) -> Planning:
    start = intent.deed.path[0]
    routes = camp.field.terrain.routes(start)
    choices = steering.options(camp, intent)
    letters = steering.lettered(choices)
    labels = {routes[move].to: letters.get(move, move) for move in choices if move != HOLD}
    return replace(picture, focus=start, labels=labels)


def _choosing_a_hex(camp: Camp, picture: Planning) -> Planning:
    if area := choosing.open_area(camp):
        labels = {spot: NAME_OF[spot] for spot in choosing.choosable(camp, area)}
        return replace(picture, focus=area.centre, labels=labels)
    return replace(picture, areas=tuple(Area(name, one.hexes) for name, one in choosing.areas(camp).items()))
