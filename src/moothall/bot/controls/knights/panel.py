"""A seat's private panel, page by page."""

from collections.abc import Sequence

from moothall.bot.controls.knights import truces, turns, wording
from moothall.bot.controls.knights.choosing import hex_chooser
from moothall.bot.controls.knights.notes import Camp, Page
from moothall.bot.controls.knights.presets import FORMATIONS, TACTICS
from moothall.bot.controls.knights.steering import hunt_page, knight_page
from moothall.bot.screens.parts import Button, Choice, Menu, Part, Row, Style, Text, rows
from moothall.engine.knights.field import Knight
from moothall.engine.knights.orders import Duty
from moothall.engine.knights.plans import Intent

ADVANCE = Button("Advance until contact", "advance", emoji="⏩")
_TACTICS_MENU = Menu(
    "Orders for everyone…", "tactic", [Choice(one.label, key, one.about, one.emoji) for key, one in TACTICS.items()]
)


def panel(camp: Camp) -> Sequence[Part]:
    if camp.field.placing:
        return _placement_page(camp)
    knight = camp.selected
    intent = camp.plan.of(knight.rank) if knight else None
    if knight is None or intent is None or camp.page is Page.OVERVIEW:
        return _overview_page(camp)
    back = Button(f"Back to knight {knight.rank}", f"knight {knight.rank}")
    if camp.page is Page.MARCH:
        return hex_chooser(camp, f"**Where should knight {knight.rank} march?**", f"march {knight.rank}", back)
    if camp.page is Page.HUNT:
        return [*hunt_page(camp, knight), Row([back])]
    return [
        *knight_page(camp, knight, intent),
        _knight_menu(camp, "Another knight…"),
        Row([_commit_button(camp), Button("Whole board", "overview", emoji="🗺️")]),
    ]


def formations() -> list[Part]:
    kinds = "\n".join(f"-# **{key.title()}**: {one.about}" for key, one in FORMATIONS.items())
    return [
        Text(f"**Pick a formation.** It places all your knights, and gives them orders.\n{kinds}"),
        *rows((Button(key.title(), f"formation {key}", Style.GOOD) for key in FORMATIONS), width=2),
    ]


def _placement_page(camp: Camp) -> Sequence[Part]:
    if camp.own.formation or not camp.to_place:
        return [Text("Your knights are taking their places. You can change their orders meanwhile."), _TACTICS_MENU]
    if camp.own.area:
        return hex_chooser(camp, f"**Where should knight {camp.to_place} stand?**", "place")
    return [*formations(), *hex_chooser(camp, f"Or place knight {camp.to_place} yourself.", "place")]


def _overview_page(camp: Camp) -> Sequence[Part]:
    own, halt = camp.own, turns.why_not_advance(camp)
    lines = ["**Your plan**" if camp.is_to_move else "**Your plan, as things stand**", *wording.plan_lines(camp)]
    lines += wording.warnings(camp)
    if not own.orders and not own.steered:
        lines.append("-# Give everyone orders from the menu below, and a turn takes one click.")
    elif own.advancing:
        lines.append(f"-# The advance has halted. {halt}" if halt else "-# Advancing until an enemy is near.")
    elif _hunts_alone(camp):
        lines.append("-# Their 1 can dodge a lone hunter. Send a second.")
    buttons = [_commit_button(camp)]
    if not halt:
        buttons.append(Button("Halt the advance", "halt", emoji="✋") if own.advancing else ADVANCE)
    if own.steered:
        buttons.append(Button("Undo steering", "unsteer", emoji="↩️"))
    return [
        Text("\n".join(lines)),
        Row(buttons),
        _knight_menu(camp, "Steer or order one knight…"),
        _TACTICS_MENU,
        *truces.in_panel(camp),
    ]


def _hunts_alone(camp: Camp) -> bool:
    """Whether one knight hunts while another could. Such a chase may go on until the game is drawn."""
    duties = [camp.order(knight.rank).duty for knight in camp.field.army(camp.seat) if knight.rank > 1]
    return duties.count(Duty.HUNT) == 1 < len(duties)


def _commit_button(camp: Camp) -> Button:
    if any(intent.is_grave for intent in camp.plan.intents):
        return Button("Play it anyway", "commit anyway", Style.DANGER, disabled=not camp.is_to_move)
    return Button("Play this turn", "commit", Style.GOOD, disabled=not camp.is_to_move)


def _knight_menu(camp: Camp, placeholder: str) -> Menu:
    def choice(intent: Intent) -> Choice:
        deed, order = intent.deed, camp.order(intent.deed.rank)
        about = wording.order_words(camp, Knight(deed.seat, deed.rank, deed.path[0]), order)
        emoji = "⚠️" if intent.losses or intent.threat else wording.DUTY_EMOJI[order.duty]
        label = f"Knight {deed.rank}{', your weakest' * (deed.rank == 1)}"
        return Choice(label, str(deed.rank), f"{about} · this turn: {deed.move}", emoji)

    return Menu(placeholder, "knight", [choice(intent) for intent in camp.plan.intents])
