"""A table as it is stored: who sits at it, its clock, and where its messages are."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from moothall.bot.clock import DAY


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    CLOSED = "closed"


class Pace(StrEnum):
    LIVE = "live"
    ONE_DAY = "1 day"
    THREE_DAYS = "3 days"
    SEVEN_DAYS = "7 days"

    @property
    def slow(self) -> bool:
        return self is not Pace.LIVE

    def seconds(self, live_seconds: int) -> int:
        return int(self.split()[0]) * DAY if self.slow else live_seconds


class Pings(StrEnum):
    AT_ONCE = "at once"
    AFTER_A_WHILE = "after a while"
    NEVER = "never"


class Motion(StrEnum):
    DRAW = "draw"
    CALL_OFF = "call off"
    PAUSE = "pause"
    TAKE_BACK = "take back"


class End(StrEnum):
    PLAYED = "played"
    FORFEIT = "forfeit"
    DRAWN = "drawn"
    CALLED_OFF = "called off"
    MODERATOR = "moderator"
    IDLE = "idle"
    UNREACHABLE = "unreachable"


class Verdict(StrEnum):
    """What a finished game counts for, or why it counts for nothing."""

    RATED = "rated"
    PENALTY = "penalty"
    """Given up early once too often. Only whoever did that is rated."""
    CHALLENGE = "challenge"
    """On the board against computers."""
    FRIENDLY = "friendly"
    NO_RESULT = "no result"
    TOO_SHORT = "too short"
    OVER_LIMIT = "over limit"
    ASSISTED = "assisted"
    EFFORT_CUT = "effort cut"
    VOIDED = "voided"


def is_forgotten(user: int | None) -> bool:
    """Whoever asks to be forgotten gets a negative id, which nobody on Discord has."""
    return user is not None and user < 0


@dataclass(frozen=True, slots=True)
class Preferences:
    hands_by_dm: bool = True
    pings: Pings = Pings.AFTER_A_WHILE
    words: bool = False


@dataclass(frozen=True, slots=True)
class Address:
    channel: int
    message: int


@dataclass(frozen=True, slots=True)
class Seat:
    user: int | None = None
    level: str | None = None
    """The computer that plays the seat, from the start or since its person left."""
    accepted: bool = True
    preferences: Preferences = Preferences()
    """A copy of the person's own, so that a table can be drawn from itself alone."""
    turns: int = 0
    own_turns: int = 0
    """Those that the person played, rather than a stand-in or a computer."""
    misses: int = 0
    """Deadlines missed in a row."""
    away_since: float | None = None
    left: int = 0
    """1 for the first to forfeit, 2 for the second; 0 for someone still here."""
    held_from: int = 0
    held_until: int | None = None
    """The numbers of moves played when the person took the seat and when they left it."""
    note: dict[str, Any] | None = field(default=None, repr=False)
    hand: Address | None = None
    dm_closed: bool = False

    @property
    def is_person(self) -> bool:
        return self.level is None


@dataclass(frozen=True, slots=True)
class Vote:
    motion: Motion
    ayes: tuple[int, ...]
    """Seats, the proposer first."""


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    position: int


@dataclass(frozen=True, slots=True)
class RatingChange:
    seat: int
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class Ending:
    how: End
    at: float
    places: tuple[int, ...] | None = None
    reason: str = ""
    verdict: Verdict | None = None
    """Given by the store, in the commit that closes the table, as are the changes."""
    changes: tuple[RatingChange, ...] = ()


@dataclass(frozen=True, slots=True)
class Ping:
    key: str
    at: Address


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    game: str
    guild: int | None
    channel: int
    host: int
    seats: tuple[Seat, ...]
    settings: dict[str, str]
    draft: str
    moved_at: float
    waiting_since: float
    """When the lobby last changed, or the present turn began. Moved on by any time that the bot was down."""
    status: Status = Status.LOBBY
    pace: Pace = Pace.LIVE
    friendly: bool = False
    over_limit: bool = False
    """Whether these people had had the day's rated games by the start. The store keeps it current in the lobby."""
    is_rematch: bool = False
    revision: int = 0
    """Rises with every stored change, and guards each of them."""
    position: int = 0
    """Rises whenever the game's state changes. Buttons and computer jobs carry it."""
    credited_until: float = 0
    paused: bool = False
    vote: Vote | None = None
    note: dict[str, Any] | None = None
    notices: tuple[Notice, ...] = ()
    effort_cut: bool = False
    assisted: bool = False
    """Whether a hint or a take-back was used."""
    ending: Ending | None = None
    board: int | None = None
    can_thread: bool = False
    wants_thread: bool = False
    """While set, `board` is the card from which the table's thread will hang."""
    ping: Ping | None = None
    litter: tuple[Address, ...] = ()
    """Old boards and pings that have yet to be removed."""

    @property
    def is_open(self) -> bool:
        return self.status is not Status.CLOSED

    @property
    def users(self) -> tuple[int, ...]:
        return tuple(seat.user for seat in self.seats if seat.user is not None)

    @property
    def is_solo(self) -> bool:
        """One person against computers: no clock, and no hold on the channel."""
        return self.status is not Status.LOBBY and len(self.users) == 1

    @property
    def is_for_ratings(self) -> bool:
        """Whether it is played for ratings. How it ends can still keep it from counting."""
        return self.guild is not None and not self.friendly and not self.over_limit and len(self.users) > 1

    @property
    def claim(self) -> str | None:
        """What no two open tables may share."""
        if not self.is_open or self.wants_thread:
            return None
        return f"{self.channel}/{self.users[0]}" if self.is_solo and self.guild else str(self.channel)

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)

    def with_seat(self, index: int, **changes: Any) -> "Table":
        seats = (*self.seats[:index], replace(self.seats[index], **changes), *self.seats[index + 1 :])
        return replace(self, seats=seats)

    def with_notice(self, text: str) -> "Table":
        """Notices stay for a round, and name seats as `{0}`."""
        return replace(self, notices=(*self.notices[-3:], Notice(text, self.position))) if text else self

    def with_board(self, message: int | None) -> "Table":
        """The board is now this message, and any earlier one is litter."""
        old = () if self.board in (None, message) else (Address(self.channel, self.board or 0),)
        return replace(self, board=message, litter=(*self.litter, *old))
