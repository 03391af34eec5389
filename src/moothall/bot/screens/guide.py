"""The menu of games, their rules, and the help."""

from importlib.resources import files

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.parts import Button, Figure, Part, Row, Screen, Section, Style, Text
from moothall.engine.setup import seat_span
from moothall.render.covers import cover


def _ways_in(game: str, in_server: bool) -> list[Button]:
    return [
        Button("Play now", f"start:{game}:now", Style.GOOD),
        Button("Invite" if in_server else "Set up a game", f"start:{game}:lobby", Style.PRIMARY),
    ]


def menu_screen(in_server: bool) -> Screen:
    parts: list[Part] = [Text("## What will you play?\n-# Play now starts a game against novice computers.")]
    for key, controls in CONTROLS.items():
        defaults = {setting.key: setting.choices[0].value for setting in controls.settings}
        facts = f"{seat_span(controls.game.seats)} players · about {controls.minutes(defaults, controls.usual_seats)}"
        parts += [
            Section(f"### {controls.game.title}\n{controls.pitch}\n-# {facts} minutes", Figure(cover, key)),
            Row([Button("Rules", f"rules:{key}", emoji="📖"), *_ways_in(key, in_server)]),
        ]
    return Screen(parts)


def rules_screen(game: str, in_server: bool) -> Screen:
    controls = CONTROLS[game]
    package = type(controls.game).__module__.rpartition(".")[0]
    rules = files(package).joinpath("rules.md").read_text(encoding="utf-8").strip()
    title = Text(f"## {controls.game.title}")
    return Screen([title, Figure(cover, game), Text(rules), Row(_ways_in(game, in_server))], controls.accent)


def help_screen(commands: list[tuple[str, str]]) -> Screen:
    intro = "## Moothall\nStart with `/play`. Every game is played with buttons, and no restart ever loses a move."
    return Screen([Text(intro), Text("\n".join(f"`/{name}` {description}" for name, description in commands))])
