"""The menu of games, their rules, and the help."""

from collections.abc import Callable, Sequence
from importlib.resources import files

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.parts import Button, Figure, Part, Row, Screen, Section, Style, Text
from moothall.engine.setup import seat_span
from moothall.render.covers import cover

_GAMES_A_PAGE = 5
"""With three buttons each, and one that turns the page, they come to 39 of Discord's 40 components."""
_COMMANDS = {
    "Playing": {
        "play": "starts a game",
        "move": "takes a typed move",
        "board": "posts the board again",
        "hand": "shows your cards or plan",
        "games": "lists your tables",
        "resign": "gives up your seat",
    },
    "Learning": {
        "learn": "teaches in two minutes",
        "rules": "gives a game's rules",
        "puzzle": "sets today's puzzles",
        "review": "shows where it was lost",
        "today": "ranks Calendar's cards",
        "odds": "ranks poker's hands",
    },
    "You and the server": {
        "leaderboard": "shows who leads",
        "profile": "has a player's record",
        "preferences": "sets DMs and pings",
        "privacy": "shows what is stored",
        "admin": "is for moderators",
        "help": "shows this list",
    },
}
"""Shorter than the commands' own descriptions, so that each takes one line on a phone."""


def learn_button(game: str, style: Style = Style.PLAIN) -> Button:
    return Button("Learn", f"learn:{game}:0", style, "🌱")


def rules_button(game: str) -> Button:
    return Button("Rules", f"rules:{game}", emoji="📖")


def _ways_in(game: str, in_server: bool) -> list[Button]:
    return [
        learn_button(game),
        Button("Play now", f"start:{game}:now", Style.GOOD),
        Button("Invite" if in_server else "Set up", f"start:{game}:lobby", Style.PRIMARY),
    ]


def _shelf(heading: str, buttons: Callable[[str], Sequence[Button]], route: str, first: int) -> Screen:
    """A page of games, pictured. After the last page comes the first again."""
    parts: list[Part] = [Text(heading)]
    first = first if first < len(CONTROLS) else 0
    for key, controls in list(CONTROLS.items())[first : first + _GAMES_A_PAGE]:
        defaults = {setting.key: setting.choices[0].value for setting in controls.settings}
        facts = f"{seat_span(controls.game.seats)} players · about {controls.minutes(defaults, controls.usual_seats)}"
        parts += [
            Section(f"### {controls.game.title}\n{controls.pitch}\n-# {facts} minutes", Figure(cover, key)),
            Row(buttons(key)),
        ]
    if len(CONTROLS) > _GAMES_A_PAGE:
        parts.append(Row([Button("More games", f"{route}:{first + _GAMES_A_PAGE}")]))
    return Screen(parts)


def menu_screen(in_server: bool, first: int = 0) -> Screen:
    heading = "## What will you play?\n-# Learn takes two minutes. Play now starts a game against novice computers."
    return _shelf(heading, lambda game: _ways_in(game, in_server), "play-menu", first)


def study_menu_screen(first: int = 0) -> Screen:
    heading = "## What will you learn?\n-# Learn is hands-on, private, and takes two minutes."
    return _shelf(heading, lambda game: [learn_button(game, Style.PRIMARY), rules_button(game)], "learn-menu", first)


def rules_screen(game: str, in_server: bool) -> Screen:
    controls = CONTROLS[game]
    package = type(controls.game).__module__.rpartition(".")[0]
    rules = files(package).joinpath("rules.md").read_text(encoding="utf-8").strip()
    title = Text(f"## {controls.game.title}")
    return Screen([title, Figure(cover, game), Text(rules), Row(_ways_in(game, in_server))], controls.accent)


def pointer_screen(game: str) -> Screen:
    """As low as can be, since it lies between the table and the foot of the channel."""
    rules = Button("Rules", f"rules:{game}", emoji="📖")
    return Screen([Text(f"New to {CONTROLS[game].game.title}?"), Row([learn_button(game), rules])], None)


def help_screen() -> Screen:
    parts: list[Part] = [Text("## Moothall\nEvery game is played with buttons, and no restart ever loses a move.")]
    for heading, commands in _COMMANDS.items():
        parts.append(Text("\n".join([f"### {heading}", *(f"`/{name}` {use}" for name, use in commands.items())])))
    ways_in = [Button("Choose a game", "play-menu:0", Style.GOOD), Button("Learn one", "learn-menu:0", emoji="🌱")]
    return Screen([*parts, Row(ways_in)])
