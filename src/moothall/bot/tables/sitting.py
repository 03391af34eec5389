"""A table together with its game's record and state. Only views of it go on to screens, controls and computers."""

from dataclasses import dataclass, field, replace
from typing import Any

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.controls.contract import AnyControls, Notes
from moothall.bot.faults import Refusal
from moothall.bot.tables.model import Status, Table
from moothall.engine.contract import AnyGame, Header, Move, Outcome, View


@dataclass(frozen=True, slots=True)
class Sitting:
    table: Table
    header: Header | None = field(default=None, repr=False)
    """`None` until the game starts."""
    moves: tuple[Move, ...] = field(default=(), repr=False)
    state: Any = field(default=None, repr=False)

    @classmethod
    def replayed(cls, table: Table, header: Header | None, moves: tuple[Move, ...]) -> "Sitting":
        if header is None:
            return cls(table)
        game = CONTROLS[table.game].game
        state = game.start(header)
        for move in moves:
            state = game.play(state, move)
        return cls(table, header, moves, state)

    @property
    def controls(self) -> AnyControls:
        return CONTROLS[self.table.game]

    @property
    def game(self) -> AnyGame:
        return self.controls.game

    @property
    def turn(self) -> int | None:
        return self.game.turn(self.state) if self.table.status is Status.PLAYING else None

    @property
    def contenders(self) -> list[int]:
        """Seats that can still win."""
        seats = enumerate(self.table.seats)
        return [index for index, seat in seats if not seat.left and not self.game.is_out(self.state, index)]

    @property
    def people(self) -> list[int]:
        """Contenders that a person plays."""
        return [index for index in self.contenders if self.table.seats[index].is_person]

    def view(self, seat: int | None) -> View:
        view: View = self.game.view(self.state, seat)
        if (ending := self.table.ending) is None:
            return view
        # The table has the last word: a game can end early, and leavers are placed last.
        outcome = Outcome(ending.places, ending.reason) if ending.places else None
        return replace(view, turn=None, legal=(), outcome=outcome)

    def notes(self, seat: int | None) -> Notes[Any, Any]:
        blank = self.controls.blank
        public, own = self.table.note, None if seat is None else self.table.seats[seat].note
        return Notes(
            blank.public if public is None else blank.public.model_validate(public),
            blank.own if own is None else blank.own.model_validate(own),
        )

    def at(self, table: Table) -> "Sitting":
        return Sitting(table, self.header, self.moves, self.state)

    def but(self, **changes: Any) -> "Sitting":
        return self.at(replace(self.table, **changes))

    def require_play(self) -> None:
        if self.table.status is Status.LOBBY:
            raise Refusal("This game has not started yet. The host starts it from the lobby.")
        if self.table.status is Status.CLOSED:
            raise Refusal("This game is over. Press Rematch, or start another with `/play`.")

    def player(self, user: int) -> int:
        """The seat of someone who is still in this game, or a refusal that says why they are not."""
        self.require_play()
        seat = self.table.seat_of(user)
        if seat is None:
            raise Refusal("You have no seat at this table. Start your own with `/play`.")
        if self.table.seats[seat].left:
            raise Refusal("You have left this game, and a computer is playing your seat.")
        if self.game.is_out(self.state, seat):
            raise Refusal("You are out of this game, and your place stands. You are welcome to watch.")
        return seat
