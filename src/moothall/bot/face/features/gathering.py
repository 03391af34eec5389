"""The lobby's buttons, and rematches."""

from moothall.bot.face.acting import act, changing, repair
from moothall.bot.face.features.learning import introduce
from moothall.bot.face.features.starting import open_table
from moothall.bot.face.routes import Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens.guide import rules_screen
from moothall.bot.screens.lobby import REMOVE_COMPUTER
from moothall.bot.screens.parts import Link, plain
from moothall.bot.screens.wording import table_url
from moothall.bot.store.tables import Occupied
from moothall.bot.tables import lobby
from moothall.bot.tables.model import Pace, Status
from moothall.bot.tables.registry import Change, NoSuchTable
from moothall.bot.tables.sitting import Sitting


def register(routes: Routes) -> None:
    routes.clicks["lobby"] = _click


async def _click(visit: Visit, table_id: str, action: str) -> None:
    sitting = await visit.hall.tables.get(table_id)
    if action == "rules":
        await visit.whisper(rules_screen(sitting.table.game, visit.guild is not None))
        return
    if sitting.table.status is not Status.LOBBY:
        await repair(visit, table_id)  # The change below refuses, and says why.
    change = await _read(visit, action)
    await act(visit, table_id, lambda now: change(now).but(waiting_since=visit.now))
    if action == "join":
        await introduce(visit, sitting.table.game)


async def _read(visit: Visit, action: str) -> Change:
    user, now, value = visit.user, visit.now, next(iter(visit.values), "")
    match action.split(" ", 1):
        case ["join"]:
            return await _joining(visit)
        case ["leave"]:
            return lambda sitting: lobby.leave(sitting, user, now)
        case ["computer"] if value == REMOVE_COMPUTER:
            return lambda sitting: lobby.remove_computer(sitting, user)
        case ["computer"]:
            return lambda sitting: lobby.add_computer(sitting, user, value)
        case ["set", key]:
            return lambda sitting: lobby.choose(sitting, user, key, value)
        case ["pace"]:
            return lambda sitting: lobby.set_pace(sitting, user, Pace(value))
        case ["friendly" | "rated" as kind]:
            return lambda sitting: lobby.set_friendly(sitting, user, kind == "friendly")
        case ["map"]:
            return lambda sitting: lobby.deal_map(sitting, user)
        case ["start"]:
            today = await visit.hall.today(visit.guild)
            return lambda sitting: lobby.start(sitting, user, today, now)
        case _:
            return lambda sitting: lobby.cancel(sitting, user, now)


async def _joining(visit: Visit) -> Change:
    preferences = (await visit.hall.people.get(visit.user)).preferences
    today = await visit.hall.today(visit.guild)

    def join(sitting: Sitting) -> Sitting:
        joined = lobby.join(sitting, visit.user, preferences)
        if visit.user in sitting.table.users and lobby.starts_itself(joined.table):
            return lobby.start(joined, joined.table.host, today, visit.now)
        return joined

    return join


async def rematch(visit: Visit, finished: Sitting) -> None:
    """Open the rematch, or accept it if someone else already has."""
    old = finished.table
    if visit.user not in old.users:
        raise Refusal("Only those who played can ask for a rematch. Start your own game with `/play`.")
    table_id, existing = await _latest_rematch(visit, old.id)
    if existing is None:
        sitting = lobby.rematch(old, table_id, visit.user, visit.now)
        if lobby.starts_itself(sitting.table):
            sitting = lobby.start(sitting, visit.user, await visit.hall.today(old.guild), visit.now)
        try:
            return await open_table(visit, sitting)
        except Occupied:
            if (existing := (await _latest_rematch(visit, old.id))[1]) is None:
                raise
    table = existing.table
    link = Link("Go to the table", table_url(table))
    if not any(seat.user == visit.user and not seat.accepted for seat in table.seats):
        await visit.whisper(plain("The rematch is already open.", link))
        return None
    async with changing(visit, table.id, await _joining(visit)):
        await visit.whisper(plain("You have accepted the rematch.", link))
    return None


async def _latest_rematch(visit: Visit, table_id: str) -> tuple[str, Sitting | None]:
    """The open rematch, or else the id that the next one will have."""
    while True:
        table_id = lobby.rematch_id(table_id)
        try:
            sitting = await visit.hall.tables.get(table_id)
        except NoSuchTable:
            return table_id, None
        if sitting.table.is_open:
            return table_id, sitting
