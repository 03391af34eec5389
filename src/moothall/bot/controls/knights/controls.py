"""The Knights under the controls' contract."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from moothall.bot.controls.contract import Controls, Notes, Setting, Setup, Step
from moothall.bot.controls.knights import panel, presses, truces, turns, wording
from moothall.bot.controls.knights.figure import planning
from moothall.bot.controls.knights.notes import Camp, Command, Diplomacy
from moothall.bot.controls.knights.suggestions import suggest
from moothall.bot.screens.parts import Button, Choice, Figure, Part, Row, Style
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Move
from moothall.engine.knights import maps
from moothall.engine.knights.field import KnightsView
from moothall.engine.knights.plans import in_contact
from moothall.render.catalogue import RENDERERS
from moothall.render.knights.planning import Planning, plan_picture

_Notes = Notes[Diplomacy, Command]
_MINUTES_A_SEAT = {"4": 6, "7": 8, "13": 12}
_SETTINGS = (
    Setting(
        "knights",
        (
            Choice("4 knights each", "4", "A skirmish, and the best first game", "🐴"),
            Choice("7 knights each", "7", "A battle", "🐴"),
            Choice("13 knights each", "13", "The full muster", "🐴"),
        ),
    ),
    Setting(
        "terrain",
        (
            Choice("A county", "county", "Roads, hills and woods, the same for every side", "🌳"),
            Choice("Scattered terrain", "scattered", "The same pieces, dropped at random", "🎲"),
            Choice("A blank board", "blank", "No terrain at all", "⬜"),
        ),
    ),
    Setting(
        "marching",
        (
            Choice("Knights may hold", "may-hold", "House rule: a knight may stand still", "✋"),
            Choice("Every knight moves", "forced", "The designer's rule: nobody stands still", "🥁"),
        ),
    ),
)


class KnightsControls(Controls[KnightsView, Diplomacy, Command]):
    game = GAMES["knights"]
    renderer = RENDERERS["knights"]
    blank = Notes(Diplomacy(), Command())
    pitch = "Hunt their weakest knight across a county of roads and hills, while they hunt yours."
    accent = 0x8C3A3A
    live_seconds = 300
    settings = _SETTINGS
    private_label = turns.PANEL

    def minutes(self, settings: Mapping[str, str], seats: int) -> int:
        return _MINUTES_A_SEAT[settings["knights"]] * seats

    def options(self, setup: Setup) -> Mapping[str, Any]:
        settings = setup.settings
        options: dict[str, Any] = {
            "knights": int(settings["knights"]),
            "forced_march": settings["marching"] == "forced",
        }
        if settings["terrain"] == "county":
            options["terrain"] = maps.county(setup.draft, setup.seats).written()
        elif settings["terrain"] == "scattered":
            options["terrain"] = maps.scattered(setup.draft).written()
        return options

    def deals_map(self, settings: Mapping[str, str]) -> bool:
        return settings["terrain"] != "blank"

    def board(self, view: KnightsView, public: Diplomacy) -> Sequence[Part]:
        if view.placing:
            return panel.formations()
        standing = [seat for seat in range(view.seats) if seat not in view.fallen]
        apart = not all(in_contact(view.field, seat, public.allies(seat)) for seat in standing)
        buttons = [Button("Follow my orders", "follow", Style.GOOD), *[panel.ADVANCE] * apart]
        return [Row(buttons), *truces.on_board(public)]

    def private_figure(self, view: KnightsView, notes: _Notes) -> Figure:
        if view.turn is None or view.seat in view.fallen:
            return super().private_figure(view, notes)
        return Figure(plan_picture, planning(_camp(view, notes)))

    def lesson_figure(self, asked: KnightsView, shown: KnightsView) -> Figure:
        """A close-up, since a phone shows the whole board too small to learn from."""
        seat, rank = asked.field.seat, asked.field.rank
        if asked.placing:
            return Figure(plan_picture, Planning(shown, seat, focus=asked.field.spot(seat, asked.field.size)))
        selected = rank if shown == asked else None
        return Figure(plan_picture, Planning(shown, seat, selected=selected, focus=asked.field.spot(seat, rank)))

    def private(self, view: KnightsView, notes: _Notes, names: Sequence[str]) -> Sequence[Part]:
        return () if view.turn is None or view.seat in view.fallen else panel.panel(_camp(view, notes))

    def press(self, view: KnightsView, notes: _Notes, action: str, values: Sequence[str]) -> Step:
        return presses.press(_camp(view, notes), action, values)

    def typed(self, view: KnightsView, notes: _Notes, text: str) -> Step:
        return turns.typed(_camp(view, notes), text)

    def suggestions(self, view: KnightsView, typed: str) -> Sequence[Choice]:
        return suggest(view, typed)

    def name_move(self, view: KnightsView, move: Move) -> str:
        if view.placing:
            return f"Place knight {view.rank} on {move}"
        return f"Knight {view.rank}: {wording.command(move).lower()}"

    def unplanned(self, own: Command) -> Command:
        return Command(orders=own.orders)

    def rewound(self, view: KnightsView, public: Diplomacy) -> Diplomacy:
        return public.rewound(view.field)

    def automatic(self, view: KnightsView, notes: _Notes) -> Step | None:
        return turns.automatic(_camp(view, notes))

    def stand_in(self, view: KnightsView, notes: _Notes) -> Step | None:
        return turns.stand_in(_camp(view, notes))

    def after(self, before: KnightsView, view: KnightsView, public: Diplomacy) -> Step | None:
        return truces.after(before, view, public)

    def computer_talk(self, view: KnightsView, notes: _Notes, level: str) -> Step | None:
        return truces.computer_talk(_camp(view, notes))

    def brief(self, view: KnightsView, notes: _Notes) -> KnightsView:
        return replace(view, truces=_camp(view, notes).allies)


def _camp(view: KnightsView, notes: _Notes) -> Camp:
    return Camp(view, notes.own, notes.public)
