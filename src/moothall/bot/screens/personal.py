"""A person's own settings, and what is stored about them."""

from moothall.bot.screens.parts import Button, Choice, Menu, Part, Row, Screen, Section, Style, Text, routed
from moothall.bot.tables.clocks import LIVE_REMINDER
from moothall.bot.tables.model import Pings, Preferences
from moothall.render.phrases import counted

BY_DM, WITH_WORDS = "dm", "words"
_HANDS = [
    Choice("By DM", BY_DM, "One message a table, from which you can play"),
    Choice("In the channel", "channel", "Behind a button on the board, for your eyes only"),
]
_PINGS = [
    Choice("At once", Pings.AT_ONCE, "As soon as it is your turn"),
    Choice("After a while", Pings.AFTER_A_WHILE, f"After {LIVE_REMINDER} seconds, or at once in a slow game"),
    Choice("Never", Pings.NEVER, "Your clock still runs"),
]
_BOARDS = [
    Choice("Pictures", "pictures", "Each with alt text"),
    Choice("Pictures and words", WITH_WORDS, "The whole position as text too, for screen readers"),
]
_STORED = """## Your privacy
**Moothall stores**
- your Discord id, and those of the servers, channels and messages that your games are in
- your games: seats, moves, plans and times
- your results, ratings and puzzle streaks
- your `/preferences`, and which tips you have seen

**It never stores** your name or picture, and cannot read what you write in a server.

Results and ratings are shown only in the server where you played. \
A server's data is deleted 30 days after it removes the bot. Daily backups last a week."""


def preferences_screen(preferences: Preferences, saved: bool, dms_failed: bool = False) -> Screen:
    note = "Saved, for games in progress too." if saved else "They hold in every server."
    parts: list[Part] = [
        Text(f"## Your preferences\n-# {note}\n**Where your cards go**"),
        Menu("Where your cards go", "hands", _HANDS, [_HANDS[not preferences.hands_by_dm].value]),
        Text("**A ping when it is your turn**"),
        Menu("A ping when it is your turn", "pings", _PINGS, [preferences.pings]),
        Text("**Boards**"),
        Menu("Boards", "boards", _BOARDS, [_BOARDS[preferences.words].value]),
    ]
    if dms_failed and preferences.hands_by_dm:
        advice = "-# I could not DM you. Allow DMs in the server's privacy settings, then:"
        parts.insert(2, Section(advice, Button("Try again", "retry")))
    return Screen(routed("preferences:", parts))


def privacy_screen() -> Screen:
    buttons = [Button("Export mine", "export", Style.PRIMARY), Button("Forget me", "ask-forget", Style.DANGER)]
    return Screen(routed("privacy:", [Text(_STORED), Row(buttons)]))


def confirm_forgetting(open_tables: int) -> Screen:
    lines = [
        "## Be forgotten?",
        *([f"- You give up your seat at {counted(open_tables, 'open table')}."] if open_tables else []),
        "- In every server, your results and ratings pass to a *Forgotten player*, so that others keep theirs.",
        "- Your preferences, puzzle streaks and games in DMs are deleted.",
        "- Messages already posted stay in Discord.",
        "",
        "**This cannot be undone.** If you play again, you start as a newcomer.",
    ]
    buttons = [Button("Forget me for good", "forget", Style.DANGER), Button("Keep my data", "keep")]
    return Screen(routed("privacy:", [Text("\n".join(lines)), Row(buttons)]))
