"""The whole county on one chart."""

from functools import cache

from PIL import Image

from moothall.engine.knights.field import KnightsView
from moothall.engine.knights.hexes import SIDE_NAMES
from moothall.engine.knights.terrain import Terrain
from moothall.render.kit import ornaments
from moothall.render.kit.colours import CREAM, INK, PAPER, RED, WOOD
from moothall.render.kit.cutouts import cut
from moothall.render.kit.lettering import ESSENTIAL, lettered
from moothall.render.kit.pen import Pen
from moothall.render.kit.sprites import Sprite, kept
from moothall.render.knights import county, seaside
from moothall.render.knights.armies import draw_armies
from moothall.render.knights.inks import PALETTE, SEA
from moothall.render.knights.plans import Planning
from moothall.render.knights.sheet import Sheet, cutout_of
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import counted, winners

WIDTH, HEIGHT = 984, 1020
CENTRE = 492, 536
_PLAQUE = 168, 92
_PLAQUE_CORNERS = (22, 24), (WIDTH - 22 - _PLAQUE[0], 24), (22, HEIGHT - 20 - _PLAQUE[1])


def draw(view: KnightsView, plan: Planning | None = None) -> Image.Image:
    image = chart(view.terrain, view.seats, view.placing).image.copy()
    for seat in range(view.seats):
        _plaque(image, view, seat)
    cutout_of(_banner(view), SEA.mid).paste(image, WIDTH // 2, 36)
    draw_armies(Sheet(image, *CENTRE), view, plan)
    return image


def draw_map(terrain: Terrain, seats: int) -> Image.Image:
    sheet = Sheet(chart(terrain, seats, False).image.copy(), *CENTRE)
    sheet.lay(county.borders(seats))
    for seat, name in enumerate(SIDE_NAMES[seats]):
        left, top = _PLAQUE_CORNERS[seat]
        cutout_of(ornaments.plaque(seat, *_PLAQUE), SEA.mid).paste(sheet.image, left, top)
        side = lettered(name, ESSENTIAL, INK, "m", "Bold")
        cutout_of(side, PAPER.mid).paste(sheet.image, left + _PLAQUE[0] // 2, top + 63)
    cutout_of(ornaments.ribbon("The Knights of Tékazara"), SEA.mid).paste(sheet.image, WIDTH // 2, 36)
    return sheet.image


@kept
def chart(terrain: Terrain, seats: int, placing: bool) -> Sprite:
    """The map without its knights."""
    sheet = Sheet(_bare_chart(seats, placing).image.copy(), *CENTRE)
    sheet.lay(county.features(terrain))
    sheet.lay(county.borders(seats if placing else 0))
    return Sprite(sheet.image)


@cache
def bare_island(sides: int) -> Sprite:
    image = PALETTE.reduce(Image.new("RGB", (WIDTH, HEIGHT), SEA.mid))
    Sheet(image, *CENTRE).lay(county.island(sides))
    return Sprite(image)


@cache
def _bare_chart(seats: int, placing: bool) -> Sprite:
    image = bare_island(seats if placing else 0).image.copy()
    margins = Sheet(image, 0, 0)
    margins.put(seaside.compass(), WIDTH - 76, HEIGHT - 72)
    if seats == 2:
        margins.put(seaside.ship(), 80, HEIGHT - 62)
    margins.put(seaside.serpent(), WIDTH - 190, HEIGHT - 28, 0.8)
    cut(_frame(), PALETTE, SEA.mid).paste(image, 0, 0)
    return Sprite(image)


@cache
def _frame() -> Sprite:
    pen = Pen(0, 0, WIDTH, HEIGHT)
    ornaments.draw_frame(pen, WIDTH, HEIGHT)
    return pen.sprite()


def _banner(view: KnightsView) -> Sprite:
    if view.outcome:
        return ornaments.result_banner(view.outcome)
    if view.turn is None:
        return ornaments.ribbon("Game stopped", tails=WOOD)
    if view.placing:
        text = f"{MARK_NAMES[view.turn]} to place knight {view.rank}"
        return ornaments.ribbon(text, (view.turn,), tails=MARKS[view.turn].tones)
    return ornaments.turn_banner(view.turn)


def _plaque(image: Image.Image, view: KnightsView, seat: int) -> None:
    left, top = _PLAQUE_CORNERS[seat]
    won = view.outcome is not None and seat in winners(view.outcome)
    lit, out = won or seat == view.turn, seat in view.fallen
    cutout_of(ornaments.plaque(seat, *_PLAQUE, lit), SEA.mid).paste(image, left, top)
    count = f"{view.scores[seat]} placed" if view.placing else counted(view.scores[seat], "knight")
    tally = lettered("Fallen", ESSENTIAL, RED.dark) if out else lettered(count, ESSENTIAL)
    cutout_of(tally, CREAM if lit else PAPER.mid).paste(image, left + _PLAQUE[0] // 2, top + 63)
    if won:
        cutout_of(ornaments.crown(), CREAM).paste(image, left + _PLAQUE[0] - 34, top + 40)
