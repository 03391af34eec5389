"""Lays out the map for one position."""

from collections.abc import Sequence

from PIL.Image import Image

from moothall.engine.bailiwick.game import WARD_OF, WRITS, BailiwickView, Feoff, Ward
from moothall.engine.bailiwick.survey import CHAIN_POINTS, WARDS, Tally, chains, members
from moothall.render.bailiwick import pieces, wards
from moothall.render.bailiwick.inks import PALETTE
from moothall.render.bailiwick.plan import PLOTS, SHELF, WIDTH, on_ring
from moothall.render.bailiwick.sheet import gate, sheet
from moothall.render.kit import ornaments
from moothall.render.kit.canvas import Canvas
from moothall.render.kit.collage import Collage
from moothall.render.kit.colours import INK, WOOD
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.sprites import Sprite
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import winners

_PLAQUE = 452, 106
_PILES = 38, 98
"""How far each seat's cubes stand to the right of the middle of a ward's sign."""
_BESIDE_THE_PILES = -28
_LIGHT_RISE = 58


def draw(view: BailiwickView) -> Image:
    state, canvas = view.feoff, Canvas(sheet(), PALETTE)
    canvas.stamp(gate(state.survey.gate), 0, 0)
    for seat, held in enumerate(state.held):
        for ward in members(chains(held)):
            canvas.stamp(pieces.chain(ward, seat, CHAIN_POINTS), 0, 0)
    for plot, each in zip(PLOTS, state.wards, strict=True):
        canvas.stamp(pieces.post(each.holder), *on_ring(plot.bearing))
    for seat, tally in enumerate(state.tallies):
        _steward(canvas, view, seat, tally)
    if banner := _banner(view):
        canvas.stamp(banner, WIDTH // 2, 38)
    if not state.moves:
        return _with_wards(canvas.image, state, WARDS)
    # The last move's light may spill over its ward's bounds, so it also goes on the whole map, beneath that ward.
    last = WARD_OF[state.moves[-1]]
    whole = Collage(_with_wards(canvas.image, state, [ward for ward in WARDS if ward != last]), PALETTE)
    light, across = _light(state)
    whole.stamp(light, PLOTS[last].sign[0] + across, PLOTS[last].sign[1] - _LIGHT_RISE)
    return _with_wards(whole.image, state, [last])


def _with_wards(image: Image, state: Feoff, indexes: Sequence[int]) -> Image:
    """Each ward has a canvas of its own, so that a change in one spoils no cached patch of another."""
    for index in indexes:
        ward, stencil = state.wards[index], wards.stencil(index)
        canvas = Canvas(wards.ground(index, ward.holder), PALETTE)
        x, y = PLOTS[index].sign[0] - stencil.left, PLOTS[index].sign[1] - stencil.top
        if state.moves and WARD_OF[state.moves[-1]] == index:
            light, across = _light(state)
            canvas.stamp(light, x + across, y - _LIGHT_RISE)
            if state.moves[-1] in WRITS:
                canvas.stamp(pieces.writ(), x + across, y - _LIGHT_RISE)
        canvas.stamp(wards.sign(index, state.survey.worths[index], ward.holder), x, y)
        for seat, count in enumerate(ward.cubes):
            if _has_pile(ward, seat):
                canvas.stamp(pieces.pile(seat, count, ward.first == seat), x + _PILES[seat], y - 26)
        image.paste(canvas.image, (stencil.left, stencil.top), stencil.image)
    return image


def _has_pile(ward: Ward, seat: int) -> bool:
    return bool(ward.cubes[seat]) or ward.first == seat


def _light(state: Feoff) -> tuple[Sprite, int]:
    """The last move's mark, and how far right of the sign it goes. A writ lies where the last enemy cube stood."""
    move, rival = state.moves[-1], state.mover
    if move not in WRITS:
        return ornaments.last_move(36), _PILES[1 - rival]
    return ornaments.last_move(22), _BESIDE_THE_PILES if _has_pile(state.wards[WARD_OF[move]], rival) else _PILES[rival]


def _steward(canvas: Canvas, view: BailiwickView, seat: int, tally: Tally) -> None:
    (width, height), state = _PLAQUE, view.feoff
    left, top = 22 + seat * (width + 12), SHELF + 8
    won = view.outcome is not None and seat in winners(view.outcome)
    canvas.stamp(ornaments.plaque(seat, width, height, won or seat == view.turn), left, top)
    score = lettered(str(tally.points), 54, align="l")
    canvas.stamp(score, left + 19, top + 72)
    canvas.stamp(lettered("pts", ESSENTIAL, WOOD.mid, "l", "Bold"), left + 24 + score.width, top + 79)
    if state.turns_left:
        if tally.for_speaking:
            canvas.stamp(_caption(f"speaker +{tally.for_speaking}"), left + 200, top + 29)
        canvas.stamp(pieces.store(seat, state.store(seat)), left + 140, top + 95)
        stored = f"{state.store(seat)} left"
        canvas.stamp(lettered(stored, ESSENTIAL, align="l"), left + 152 + 23 * ((state.store(seat) + 1) // 2), top + 79)
        canvas.stamp(pieces.writ(state.writs[seat]), left + 404, top + 40)
        canvas.stamp(_caption("writ" if state.writs[seat] else "used"), left + 404, top + 82)
    else:
        _reckoning(canvas, tally, left + 176, top)
    if won:
        canvas.stamp(ornaments.crown(), left + 120, top + 16)
    elif seat == view.turn:
        canvas.stamp(ornaments.pointer(seat), left + 320, top + 19)


def _reckoning(canvas: Canvas, tally: Tally, left: int, top: int) -> None:
    columns = {"wards": str(tally.for_wards), "chains": f"+{tally.for_chains}"}
    if tally.for_speaking:
        columns["speaker"] = f"+{tally.for_speaking}"
    for (heading, points), x in zip(columns.items(), (left + 16, left + 108, left + 208), strict=False):
        canvas.stamp(_caption(heading), x, top + 33)
        canvas.stamp(lettered(points, 44, INK), x, top + 74)


def _caption(text: str) -> Sprite:
    return lettered(text, ESSENTIAL, WOOD.dark, weight="Bold")


def _banner(view: BailiwickView) -> Sprite | None:
    if view.outcome is None:
        return None if view.turn is None else ornaments.turn_banner(view.turn)
    (speakers, seconds), first = view.feoff.tallies, winners(view.outcome)
    if view.feoff.turns_left or speakers.points != seconds.points or len(first) > 1:
        return ornaments.result_banner(view.outcome)
    how = "by the gate" if speakers.wards == seconds.wards else "on more wards"
    return ornaments.ribbon(f"{MARK_NAMES[first[0]]} wins {how}", first, 36, MARKS[first[0]].tones, festive=True)
