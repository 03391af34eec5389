"""The slate under the table: how the last hand ended, with its showdown if it had one, and otherwise the ladder."""

from moothall.engine.poker.account import Result, Shown
from moothall.engine.poker.odds import LADDER
from moothall.engine.poker.ranking import best_five, class_of, hand_name
from moothall.engine.poker.view import PokerView
from moothall.render.cards import face, height
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.colours import CREAM, GOLD, INK, STONE, Colour
from moothall.render.kit.emblems import emblem
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.sprites import Sprite
from moothall.render.poker import pieces
from moothall.render.poker.inks import SLATE
from moothall.render.poker.pieces import figures
from moothall.render.poker.tavern import MIDDLE
from moothall.render.poker.words import VARIANTS

_LEFT, _WIDTH = 21, 918
_TITLE, _MARGIN = 58, 20
_LADDER_ROWS = 5


def height_for(seats: int) -> int:
    """Room for everyone to show. It is the same all game, so that a message never jumps and a replay has one size."""
    return 252 if seats <= 3 else 282 if seats <= 6 else 384


def draw(canvas: Canvas, view: PokerView, top: int) -> None:
    last, body = view.result_in_sight, height_for(view.seats) - _TITLE - _MARGIN
    _centred(
        canvas,
        _title(last, last is view.past[-1]) if last else [_chalk(VARIANTS[view.terms.variant], GOLD.mid)],
        top + 32,
    )
    if last and last.shown:
        _showdown(canvas, last, top + _TITLE, body)
    else:
        _ladder(canvas, class_of(view.strength) if view.hole else None, top + _TITLE, body)


def _chalk(text: str, ink: Colour = CREAM) -> Sprite:
    return lettered(text, ESSENTIAL, ink, "l", "Bold")


def _title(result: Result, latest: bool) -> list[Sprite]:
    """Each pot with the marks of those who took it: in as many words as fit."""
    hand, awards = _chalk("Last hand:" if latest else f"Hand {result.deal.number}:", GOLD.mid), result.awards
    marks = [[emblem(seat, 13) for seat in award.takers] for award in awards]
    if len(awards) == 1:
        how = "at the showdown" if result.shown else "when the rest folded"
        return [hand, *marks[0], _chalk(f"{'split' if marks[0][1:] else 'took'} {figures(awards[0].chips)} {how}")]
    line: list[Sprite] = []
    for main, side in (("main pot {}", "side pot {}"), ("main {}", "side {}"), ("{}", "{}")):
        line = [hand]
        for index, award in enumerate(awards):
            text = (side if index else main).format(figures(award.chips))
            line += [*[_chalk("|", SLATE.light)] * (index > 0), *marks[index], _chalk(text)]
        if _span(line) < _WIDTH:
            return line
    while _span(line) > _WIDTH - 40:
        line.pop()
    return [*line, _chalk("…")]


def _span(line: list[Sprite]) -> int:
    return sum(sprite.width + 9 for sprite in line)


def _centred(canvas: Canvas, line: list[Sprite], y: int) -> None:
    x = MIDDLE - _span(line) // 2
    for sprite in line:
        canvas.stamp(sprite, x - sprite.left, y)
        x += sprite.width + 9


def _showdown(canvas: Canvas, result: Result, top: int, body: int) -> None:
    hands = sorted(result.shown, key=lambda shown: -shown.strength)
    columns = 2 if len(hands) in (2, 4) else 3
    rows = -(-len(hands) // columns)
    wide, tall = _WIDTH // columns, body // rows
    card = min((wide - 54) // 5 - 2, int((tall - 42) / 1.4), 62)
    takers = {seat for award in result.awards for seat in award.takers}
    for index, shown in enumerate(hands):
        row, column = divmod(index, columns)
        left, upper = _LEFT + column * wide, top + row * tall + (tall - height(card) - 42) // 2
        if shown.seat in takers:
            canvas.stamp(pieces.panel(wide - 6, height(card) + 39, True), left + 3, upper)
        _hand(canvas, shown, result, left + wide // 2, upper + 4, card, INK if shown.seat in takers else CREAM)


def _hand(canvas: Canvas, shown: Shown, result: Result, middle: int, top: int, card: int, ink: Colour) -> None:
    left = middle - (5 * (card + 2) - 40) // 2
    canvas.stamp(emblem(shown.seat, 14), left - 22, top + height(card) // 2)
    for place, each in enumerate(best_five(shown.cards + result.board)):
        canvas.stamp(face(each, card), left + place * (card + 2), top)
    canvas.stamp(lettered(hand_name(shown.strength), ESSENTIAL, ink, "m", "Bold"), middle, top + height(card) + 16)


def _ladder(canvas: Canvas, held: int | None, top: int, body: int) -> None:
    step = min(54, body // _LADDER_ROWS)
    first = top + body // 2 - 2 * step
    canvas.stamp(_chalk("Best hands first", GOLD.mid), _LEFT + 50, first)
    for index, rung in enumerate(LADDER):
        column, row = divmod(index + 1, _LADDER_ROWS)
        x, y = _LEFT + 66 + column * 312, first + row * step
        name = _chalk(rung.name, INK if rung.kind == held else CREAM)
        if rung.kind == held:
            canvas.stamp(pieces.panel(name.width + 56, 38, True), x - 38, y - 19)
        canvas.stamp(
            lettered(str(index + 1), ESSENTIAL, INK if rung.kind == held else STONE.mid, "r", "Bold"), x - 2, y
        )
        canvas.stamp(name, x + 8, y)
