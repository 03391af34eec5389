"""The private menu behind a table's More button."""

from moothall.bot.screens.assistance import assistance_buttons
from moothall.bot.screens.parts import Button, Screen, Style, Text, plain, routed, rows
from moothall.bot.tables import absence, votes
from moothall.bot.tables.model import Motion
from moothall.bot.tables.sitting import Sitting
from moothall.render.marks import MARKS

_PROPOSALS = {Motion.DRAW: "Offer a draw", Motion.PAUSE: "Ask for a pause", Motion.CALL_OFF: "Call the game off"}


def more_screen(sitting: Sitting, user: int, is_moderator: bool) -> Screen:
    sitting.require_play()
    table = sitting.table
    seat = table.seat_of(user)
    if seat in sitting.people:
        text = "This is your table." if len(sitting.people) == 1 else "An offer needs every player to agree."
        buttons = [*assistance_buttons(sitting, seat), Button("Rules", "rules")]
        buttons += [Button(_PROPOSALS[motion], f"propose {motion}") for motion in votes.motions(sitting)]
        buttons.append(Button("Resign", "ask-resign", Style.DANGER))
    else:
        free = absence.open_seats(sitting) if seat is None else []
        text = "You can take over from a computer." if free else "You are watching. `/play` starts a game of your own."
        buttons = [Button(f"Play {MARKS[one].name}", f"take {one}", Style.PRIMARY, MARKS[one].emoji) for one in free]
        buttons.append(Button("Rules", "rules"))
    if is_moderator and table.guild is not None:
        buttons.append(Button("End it as a moderator", "end", Style.DANGER))
    return Screen([Text(text), *routed(f"menu:{table.id}:", rows(buttons))], accent=None)


def confirm_resignation(sitting: Sitting, user: int) -> Screen:
    sitting.player(user)
    goes_on = len(sitting.contenders) > 2 and len(sitting.people) > 1
    sequel = "A computer will play your seat, and you will be placed last." if goes_on else "That ends the game."
    prefix = f"menu:{sitting.table.id}:"
    buttons = Button("Resign", prefix + "resign", Style.DANGER), Button("Play on", prefix + "stay")
    return plain(f"Resign from {sitting.game.title}? {sequel}", *buttons)
