"""Lays out the orchard for one position."""

from PIL.Image import Image

from moothall.engine.wassail.game import APPLES, CAPACITIES, TREES, WassailView, leader
from moothall.render.kit import ornaments
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import WOOD
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.phrases import winners
from moothall.render.wassail import fruit, signs
from moothall.render.wassail.inks import AUTUMN, FROST, PALETTE
from moothall.render.wassail.landscape import SHELF, landscape
from moothall.render.wassail.trees import ORCHARD, tree_sprite

_PLAQUE_WIDTHS = {2: 330, 3: 284, 4: 224}
_PLAQUE_HEIGHT = 106


def draw(view: WassailView) -> Image:
    canvas = Canvas(landscape(), PALETTE)
    for number in range(len(ORCHARD)):
        _tree(canvas, view, number)
    _apples(canvas, view)
    for seat in range(view.seats):
        _picker(canvas, view, seat)
    banner = ornaments.result_banner(view.outcome) if view.outcome else ornaments.turn_banner(view.turn or 0)
    canvas.stamp(banner, ornaments.WIDTH // 2, 36)
    return canvas.image


def _tree(canvas: Canvas, view: WassailView, number: int) -> None:
    tree, worth, picked = ORCHARD[number], CAPACITIES[number], view.is_picked(number)
    if picked:
        taker = leader(view.trees[number])
        leaves, board = FROST if taker is None else AUTUMN, signs.picked_board(worth, taker)
    else:
        leaves, board = tree.leaves, signs.worth_board(worth)
    x, y = tree.foot
    canvas.stamp(tree_sprite(number, leaves), x, y)
    canvas.stamp(signs.number_post(TREES[number], not picked), x - 58, y)
    canvas.stamp(board, x + 30, y)


def _apples(canvas: Canvas, view: WassailView) -> None:
    if view.hung:
        last = view.hung[-1]
        canvas.stamp(ornaments.last_move(fruit.APPLE_RADIUS + 1), *ORCHARD[last].place(len(view.trees[last]) - 1))
    for tree, apples in zip(ORCHARD, view.trees, strict=True):
        for index, seat in enumerate(apples):
            canvas.stamp(fruit.apple(seat), *tree.place(index))


def _picker(canvas: Canvas, view: WassailView, seat: int) -> None:
    width = _PLAQUE_WIDTHS[view.seats]
    gap = (ornaments.WIDTH - 20 - width * view.seats) // (view.seats + 1)
    left, top = 10 + gap + seat * (width + gap), SHELF + 8
    won = view.outcome is not None and seat in winners(view.outcome)
    canvas.stamp(ornaments.plaque(seat, width, _PLAQUE_HEIGHT, won or seat == view.turn), left, top)
    score = lettered(str(view.scores[seat]), 54, align="l")
    canvas.stamp(score, left + 19, top + 72)
    canvas.stamp(lettered("pts", ESSENTIAL, WOOD.mid, "l", "Bold"), left + 24 + score.width, top + 79)
    canvas.stamp(fruit.basket(seat, view.baskets[seat], APPLES // view.seats), left + width - 9, top + 97)
    if won:
        canvas.stamp(ornaments.crown(), left + width - 12 - fruit.basket_reach(APPLES // view.seats), top + 48)
    elif seat == view.turn:
        canvas.stamp(ornaments.pointer(seat), left + width // 2, top + 11)
