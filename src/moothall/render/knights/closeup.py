"""Eleven hexes across, above a strip that says where in the county they are."""

from functools import cache
from math import ceil

from PIL import Image, ImageDraw

from moothall.engine.knights.hexes import DIRECTIONS, NAME_OF, Hex
from moothall.engine.knights.terrain import Ground, Terrain
from moothall.render.kit.colours import INK, PAPER, WOOD
from moothall.render.kit.cutouts import Cutout, cut
from moothall.render.kit.emblems import draw_emblem
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.ornaments import WIDTH, draw_frame
from moothall.render.kit.pen import Pen
from moothall.render.kit.shapes import box, path
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.knights import county, heraldry, overview, seaside
from moothall.render.knights.armies import draw_armies
from moothall.render.knights.inks import PALETTE, SEA
from moothall.render.knights.plans import Planning
from moothall.render.knights.sheet import CENTRE_OF, Sheet, cutout_of, piece

HEIGHT = 972
_SCALE = 2.8
_MARGIN, _WINDOW = 12, (936, 704)
_ISLAND_REACH = ceil(_SCALE * max(abs(along) for centre in CENTRE_OF.values() for along in centre))
_STRIP = _MARGIN + _WINDOW[1]
_SMALL, _SHRINK = 240, 4
_SMALL_CORNER = WIDTH - _MARGIN - _SMALL - 6, _STRIP + 3
_GROUND_NOTES = {
    Ground.OPEN: "Open ground: one step",
    Ground.FOREST: "Forest: one step",
    Ground.ROAD: "Road: one step or two",
    Ground.CLEARING: "Clearing: one step or two",
}


def draw(plan: Planning, focus: Hex) -> Image.Image:
    view = plan.view
    window = _window(_land(view.terrain, view.seats if view.placing else 0, focus).image.copy(), focus)
    draw_armies(window, view, plan)
    image = _page().copy()
    image.paste(window.image, (_MARGIN, _MARGIN))
    _top_of_frame().paste(image, 0, 0)
    image.paste(_small_map(plan, focus), _SMALL_CORNER)
    _caption(image, plan, focus)
    return image


def _window(image: Image.Image, focus: Hex) -> Sheet:
    x, y = CENTRE_OF[focus]
    return Sheet(image, _WINDOW[0] / 2 - x * _SCALE, _WINDOW[1] / 2 - y * _SCALE, _SCALE)


@kept
def _land(terrain: Terrain, sides: int, focus: Hex) -> Sprite:
    if sides:
        sheet = _window(_open_sea(_WINDOW), focus)
        sheet.lay(county.island(sides))
    else:
        left, top = (round(_ISLAND_REACH + along * _SCALE) for along in CENTRE_OF[focus])
        sheet = _window(_whole_island().crop((left, top, left + _WINDOW[0], top + _WINDOW[1])), focus)
    for layer in (county.features(terrain), county.borders(sides)):
        sheet.lay(layer)
    return Sprite(sheet.image)


@cache
def _whole_island() -> Image.Image:
    """It takes 11 MB and saves most of a close-up's pastes. Placement is too brief to be worth another."""
    width, height = (length + 2 * _ISLAND_REACH for length in _WINDOW)
    sheet = Sheet(_open_sea((width, height)), width / 2, height / 2, _SCALE)
    sheet.lay(county.island(0))
    return sheet.image


def _open_sea(size: tuple[int, int]) -> Image.Image:
    return PALETTE.reduce(Image.new("RGB", (1, 1), SEA.mid)).resize(size)


@cache
def _page() -> Image.Image:
    pen = Pen(0, 0, WIDTH, HEIGHT, PAPER.mid)
    pen.stroke(path(10, _STRIP + 1, WIDTH - 10, _STRIP + 1), INK, 4)
    left, top = _SMALL_CORNER
    pen.fill(box(left - 3, top, WIDTH - 10, HEIGHT - 10), INK)
    pen.fill(box(left, top, WIDTH - 10, HEIGHT - 10), SEA.mid)
    draw_frame(pen, WIDTH, HEIGHT)
    image = PALETTE.reduce(pen.sprite().image)
    Sheet(image, 0, 0).put(seaside.compass()._replace(matte=PAPER.mid), left - 62, top + 138)
    return image


@cache
def _top_of_frame() -> Cutout:
    """The frame's upper bosses reach into the window."""
    pen = Pen(0, 0, WIDTH, 24)
    draw_frame(pen, WIDTH, HEIGHT)
    return cut(pen.sprite(), PALETTE, INK)


@kept
def _small_land(terrain: Terrain) -> Sprite:
    reach = _SMALL * _SHRINK // 2
    x, y = overview.CENTRE
    sheet = Sheet(overview.bare_island(0).image.crop((x - reach, y - reach, x + reach, y + reach)), reach, reach)
    sheet.lay(county.features(terrain))
    return Sprite(PALETTE.reduce(sheet.image.convert("RGB").reduce(_SHRINK)))


@piece(8)
def _pin(pen: Pen, seat: int) -> None:
    draw_emblem(pen, seat, 0, 0, 5)


def _small_map(plan: Planning, focus: Hex) -> Image.Image:
    sheet = Sheet(_small_land(plan.view.terrain).image.copy(), _SMALL / 2, _SMALL / 2, 1 / _SHRINK)
    for seat, _, spot in plan.view.knights:
        sheet.put(_pin(seat), *CENTRE_OF[spot], 1)
    x, y = (_SMALL / 2 + along / _SHRINK for along in CENTRE_OF[focus])
    across, down = (length / 2 / _SCALE / _SHRINK for length in _WINDOW)
    ImageDraw.Draw(sheet.image).rectangle((x - across, y - down, x + across, y + down), outline=INK, width=3)
    return sheet.image


def _caption(image: Image.Image, plan: Planning, focus: Hex) -> None:
    view, left = plan.view, 44
    spot = view.field.spot(plan.seat, plan.selected) if plan.selected else None
    rank = plan.selected or (view.rank if view.placing and view.turn == plan.seat else None)
    if rank:
        strip, left = Sheet(image, 100, _STRIP + 134), 180
        arms = [heraldry.helm(plan.seat)] * (rank > 1) + [heraldry.shield(plan.seat, rank == 1)]
        for art in (*(art._replace(matte=PAPER.mid) for art in arms), heraldry.numeral(plan.seat, rank)):
            strip.put(art, 0, 0, _SCALE)
    heading = f"Knight {rank}" if rank else "Close-up"
    place = f"At {NAME_OF[spot]}" if spot else f"Around {NAME_OF[focus]}"
    note = _ground_note(view.terrain, spot) if spot else "Choose a labelled hex" if plan.labels else ""
    for text, size, colour, y in ((heading, 52, INK, 72), (place, 34, WOOD.mid, 126), (note, ESSENTIAL, INK, 172)):
        if text:
            cutout_of(lettered(text, size, colour, "l"), PAPER.mid).paste(image, left, _STRIP + y)


def _ground_note(terrain: Terrain, spot: Hex) -> str:
    way = terrain.downhill(spot)
    return _GROUND_NOTES[terrain.ground(spot)] if way is None else f"Slope: a step {DIRECTIONS[way]} slides on"
