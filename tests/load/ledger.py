"""What the players were told, checked against what the database holds."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from moothall.bot.face.visit import APOLOGY
from moothall.bot.store.tables import TABLE_JSON
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import Header
from moothall.render.marks import MARK_NAMES
from tests.limits import GALLERY, UPDATE_MESSAGE, walk

HEADER_JSON = TypeAdapter(Header)


def alt_texts(components):
    return [item["description"] for part in walk(components) if part["type"] == GALLERY for item in part["items"]]


@dataclass
class Attempt:
    """One move, and every click that asked for it."""

    number: int
    move: str | None
    interactions: list


@dataclass
class Ledger:
    database: object
    attempts: dict = field(default_factory=lambda: defaultdict(list))
    pictures: set = field(default_factory=set)
    """(channel, the one user who can see it or None, alt text) for every picture that Discord ever showed."""

    def watch(self, world):
        edit = world.edit

        def recording(message, body, files=()):
            viewer = message.private_to or message.channel.recipient
            self.pictures |= {(message.channel, viewer, alt) for alt in alt_texts(body.get("components"))}
            return edit(message, body, files)

        world.edit = recording

    def query(self, sql, *parameters):
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql, parameters).fetchall()

    def progress(self, table_id):
        """The stored position, and the number of moves."""
        sql = "SELECT body ->> 'position', (SELECT count(*) FROM moves WHERE table_id = id) FROM tables WHERE id = ?"
        return self.query(sql, table_id)[0]

    def sitting(self, table_id):
        [(body, header)] = self.query(
            "SELECT body, header FROM tables, headers WHERE id = ?1 AND table_id = ?1", table_id
        )
        moves = tuple(
            move for (move,) in self.query("SELECT move FROM moves WHERE table_id = ? ORDER BY number", table_id)
        )
        return Sitting.replayed(TABLE_JSON.validate_json(body), HEADER_JSON.validate_json(header), moves)

    def acknowledged(self):
        return sum(_was_acknowledged(attempt) for attempts in self.attempts.values() for attempt in attempts)

    def apologies(self):
        clicks = (each for attempts in self.attempts.values() for attempt in attempts for each in attempt.interactions)
        return sum(map(_was_apologised_for, clicks))

    def check_moves(self, table):
        sitting, attempts = self.sitting(table.id), self.attempts[table.id]
        asked = defaultdict(set)
        for attempt in attempts:
            if not all(map(_was_apologised_for, attempt.interactions)):
                asked[attempt.number].add(attempt.move)
        for attempt in filter(_was_acknowledged, attempts):
            # A player who has had no answer tries again, perhaps with another move. Either may be the one played.
            stored = set(sitting.moves[attempt.number : attempt.number + 1])
            assert stored & asked[attempt.number], f"{table.game}: move {attempt.number} was answered, but is {stored}"
        for number, state, move in _steps(sitting):
            seat = sitting.table.seats[sitting.game.turn(state)]
            if seat.is_person and None not in asked[number] and move not in asked[number]:
                assert _nobody_clicked(sitting, state, attempts), f"{table.game}: nobody asked for move {number}"

    def check_results(self):
        """Each person sat at one table, so each finished game is one result, and places each of its people once."""
        finished = self.query("SELECT id FROM tables WHERE NOT open ORDER BY id")
        assert self.query("SELECT table_id FROM results ORDER BY table_id") == finished
        placed = self.query("SELECT user_id FROM placings ORDER BY user_id")
        assert placed == self.query("SELECT user_id FROM seats WHERE NOT open ORDER BY user_id")

    def check_shown(self, table, everything_sent):
        """Each board and hand was its viewer's own, of a position in the record. So no move that was shown is lost."""
        sitting = self.sitting(table.id)
        assert sitting.header.seed not in everything_sent
        states = [state for _, state, _ in _steps(sitting)] + [sitting.state]
        for person in (None, *table.people.values()) if sitting.game.hidden else [None]:
            viewer = person and person.user
            seat = person and sitting.table.seat_of(viewer.id)
            views = [sitting.view(seat), *(sitting.game.view(state, seat) for state in states)]
            allowed = {sitting.controls.renderer.describe(view, MARK_NAMES) for view in views}
            places = (table.channel, person and person.dm)
            shown = {alt for channel, seen_by, alt in self.pictures if seen_by is viewer and channel in places}
            assert shown <= allowed, f"{table.game}: seat {seat} was shown {(shown - allowed).pop()}"

    def what_is_owed(self, table):
        """Nothing, once the board shows the stored position, and so does the hand of a person whose turn it is."""
        sitting = self.sitting(table.id)
        board = table.channel.messages.get(sitting.table.board)
        if not board or [*board.files.values()] != [sitting.controls.renderer.picture(sitting.view(None)).data]:
            return "the board"
        if (turn := sitting.turn) is None:
            return None
        if not (seat := sitting.table.seats[turn]).is_person:
            return "a computer's move"
        hand = seat.hand and table.people[seat.user].dm.messages.get(seat.hand.message)
        true_hand = sitting.controls.renderer.describe(sitting.view(turn), MARK_NAMES)
        if sitting.game.hidden and (not hand or alt_texts(hand.components) != [true_hand]):
            return f"the hand, which shows {hand and alt_texts(hand.components)} for {true_hand}"
        return None


def _steps(sitting):
    state = sitting.game.start(sitting.header)
    for number, move in enumerate(sitting.moves):
        yield number, state, move
        state = sitting.game.play(state, move)


def _nobody_clicked(sitting, state, attempts):
    """Whether this move may have been made without a button of its own: a last card, or a planned turn."""
    view = sitting.game.view(state, sitting.game.turn(state))
    automatic = sitting.controls.automatic(view, sitting.controls.blank)
    return automatic or all(attempt.move is None for attempt in attempts)


def _was_acknowledged(attempt):
    """A refused click can swap the message too, to repair it, but then a private word follows."""
    return attempt.move is not None and any(
        each.callback and each.callback["type"] == UPDATE_MESSAGE and not each.followups
        for each in attempt.interactions
    )


def _was_apologised_for(interaction):
    return any(message and APOLOGY in message.text for message in (interaction.original, *interaction.followups))
