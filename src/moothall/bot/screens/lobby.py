"""The message in which players gather."""

from datetime import date
from typing import NamedTuple

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.controls.contract import Setup
from moothall.bot.screens.counting import what_it_will_count
from moothall.bot.screens.parts import Button, Choice, Figure, Menu, Part, Row, Screen, Section, Style, Text, routed
from moothall.bot.screens.wording import occupant, pace_name, relative
from moothall.bot.tables import clocks
from moothall.bot.tables.lobby import seat_range
from moothall.bot.tables.model import Pace, Seat, Table
from moothall.engine.contract import Header
from moothall.engine.mind import LEVELS
from moothall.engine.setup import seat_span
from moothall.render.contract import Picture
from moothall.render.covers import cover

REMOVE_COMPUTER = "remove"
_LEVEL_NOTES = ("Still learning the game", "Knows the basics", "A real contest", "As strong as it gets")


class _Map(NamedTuple):
    game: str
    setup: Setup


def _draw_map(wanted: _Map) -> Picture:
    controls, setup = CONTROLS[wanted.game], wanted.setup
    state = controls.game.start(Header(wanted.game, setup.seats, controls.options(setup)))
    return controls.renderer.preview(controls.game.view(state, None))


def lobby_screen(table: Table) -> Screen:
    controls, allowed = CONTROLS[table.game], seat_range(table)
    seats = max(len(table.seats), allowed[0])
    heading = f"## {controls.game.title}{' rematch' if table.is_rematch else ''}\n{controls.pitch}"
    deals_map = controls.deals_map(table.settings)
    facts = [f"{seat_span(allowed)} players", f"about {controls.minutes(table.settings, seats)} minutes live"]
    if lapse := clocks.lapse(table):
        facts.append(f"lobby closes {relative(lapse)}")
    # A map never depends on the day, so any date will do.
    preview = Figure(_draw_map, _Map(table.game, Setup(table.settings, seats, date.min, table.draft)))
    parts: list[Part] = [
        *([Text(heading), preview] if deals_map else [Section(heading, Figure(cover, table.game))]),
        Text("\n".join([*(_seat_line(table, seat) for seat in table.seats), *_free_seats(table)])),
        Text(f"{what_it_will_count(table)}\n-# {' · '.join(facts)}"),
        *routed(f"lobby:{table.id}:", [*_menus(table), *_buttons(table, deals_map)]),
    ]
    invited = [seat.user for seat in table.seats if seat.user is not None and not seat.accepted]
    return Screen(parts, controls.accent, invited)


def _seat_line(table: Table, seat: Seat) -> str:
    if not seat.is_person:
        return f"🤖 {occupant(seat)}"
    if not seat.accepted:
        return f"✉️ {occupant(seat)} is invited: press Join to accept, or Leave to decline"
    return f"🪑 {occupant(seat)}{' (host)' if seat.user == table.host else ''}"


def _free_seats(table: Table) -> list[str]:
    allowed, taken = seat_range(table), len(table.seats)
    if taken < allowed[0]:
        return [f"*Waiting for {allowed[0] - taken} more: a friend or a computer.*"]
    return [f"*Room for {allowed[-1] - taken} more.*"] if taken < allowed[-1] else []


def _menus(table: Table) -> list[Part]:
    computers = [
        Choice(f"Add {level.title()}", level, note, "🤖") for level, note in zip(LEVELS, _LEVEL_NOTES, strict=True)
    ]
    if len(table.seats) >= seat_range(table)[-1]:
        computers = []
    if any(not seat.is_person for seat in table.seats):
        computers.append(Choice("Remove the last computer", REMOVE_COMPUTER, emoji="➖"))
    menus: list[Part] = [Menu("Add or remove a computer…", "computer", computers)] if computers else []
    for setting in CONTROLS[table.game].settings:
        menus.append(Menu(setting.key.title(), f"set {setting.key}", setting.choices, [table.settings[setting.key]]))
    if table.guild is not None:
        paces = [Choice(pace_name(table.game, pace), pace, emoji="🐌" if pace.slow else "⏱️") for pace in Pace]
        menus.append(Menu("Pace", "pace", paces, [table.pace]))
    return menus


def _buttons(table: Table, deals_map: bool) -> list[Part]:
    main = [Button("Start", "start", Style.GOOD), Button("Cancel", "cancel")]
    extra = [Button("Another map", "map", emoji="🎲")] if deals_map else []
    if table.guild is not None:
        main = [Button("Join", "join", Style.PRIMARY), Button("Leave", "leave"), *main]
        # Alone with computers nothing is rated, and all that a friendly game changes is who may take over a seat.
        alone = len(table.users) == 1 < len(table.seats)
        labels = ("Let latecomers in", "Keep latecomers out") if alone else ("Make it friendly", "Make it rated")
        extra.append(Button(labels[table.friendly], "rated" if table.friendly else "friendly"))
    return [Row(main), Row([Button("Rules", "rules", emoji="📖"), *extra])]
