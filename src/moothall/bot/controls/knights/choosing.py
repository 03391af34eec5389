"""Choosing a hex without knowing its name: an area on the whole board, then a hex in its labelled close-up."""

from moothall.bot.controls.knights.areas import Block, blocks
from moothall.bot.controls.knights.notes import Camp
from moothall.bot.screens.parts import Button, Choice, Menu, Part, Row, Text
from moothall.engine.knights.hexes import NAME_OF, Hex

_MENU_LENGTH = 25


def areas(camp: Camp) -> dict[str, Block]:
    return blocks(camp.seat, camp.field.seats) if camp.field.placing else blocks()


def open_area(camp: Camp) -> Block | None:
    return areas(camp).get(camp.own.area or "")


def choosable(camp: Camp, area: Block) -> list[Hex]:
    return [spot for spot in area.hexes if not (camp.field.placing and spot in camp.field.spots)]


def hex_chooser(camp: Camp, question: str, action: str, *buttons: Button) -> list[Part]:
    """The chosen hex comes back as `action`, a word that tells the menus apart, and the hex's name."""
    typed = Button("Type a hex", f"ask {action} typed", emoji="⌨️")
    if (area := open_area(camp)) is None:
        choices = [Choice(f"{name} · {one.where}", name, _span(one)) for name, one in areas(camp).items()]
        return [Text(question), Menu("Choose an area…", "area", choices), Row([typed, *buttons])]
    hexes = [
        Choice(NAME_OF[spot], NAME_OF[spot], camp.field.terrain.kind(spot) or None) for spot in choosable(camp, area)
    ]
    half = len(hexes) if len(hexes) <= _MENU_LENGTH else (len(hexes) + 1) // 2
    menus = [
        Menu(f"Hexes {part[0].label} to {part[-1].label}…", f"{action} {number}", part)
        for number, part in enumerate((hexes[:half], hexes[half:]))
        if part
    ]
    return [Text(question), *menus, Row([Button("Another area", "area", emoji="🗺️"), typed, *buttons])]


def _span(area: Block) -> str:
    return f"Hexes {NAME_OF[area.hexes[0]]} to {NAME_OF[area.hexes[-1]]}"
