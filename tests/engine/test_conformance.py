"""What must hold for every game in the catalogue, at every number of seats."""

import pickle
import re
from functools import cache
from random import Random

import pytest

from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header, places_by
from moothall.engine.errors import BadSetup, IllegalMove, UnreadableMove
from moothall.engine.mind import LEVELS
from moothall.engine.record import MAX_MOVES, Record, read_records, replay, write_record
from moothall.render.catalogue import RENDERERS
from moothall.render.marks import MARK_NAMES

SEED = "a-secret-seed"
LOW_EFFORT = 0.01
RANGE = re.compile(r"(.+ )(\d+)\.\.(\d+)")

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
every_table = pytest.mark.parametrize(
    ("game", "seats"),
    [pytest.param(game, seats, id=f"{key}-{seats}") for key, game in GAMES.items() for seats in game.seats],
)


@cache
def random_game(game, seats):
    """A record, and every state that it passes through."""
    header, rng = Header(game.key, seats, game.sample_options(), SEED), Random(seats)
    states, moves = [game.start(header)], []
    while game.turn(states[-1]) is not None:
        assert len(moves) < MAX_MOVES, "random play must end"
        moves.append(game.random_move(states[-1], rng))
        states.append(game.play(states[-1], moves[-1]))
    return Record(header, tuple(moves)), states


def unfinished(game, seats, count):
    """The opening state, and others drawn from the whole game, so that a long game costs no more than a short one."""
    opening, *later = random_game(game, seats)[1][:-1]
    return [opening, *some(later, count - 1)]


def some(items, count):
    return Random(0).sample(list(items), min(count, len(items)))


def playable(legal):
    """The legal entries as moves, with a range standing for its ends and its middle."""
    for entry in legal:
        if found := RANGE.fullmatch(entry):
            low, high = int(found[2]), int(found[3])
            yield from (f"{found[1]}{amount}" for amount in (low, (low + high) // 2, high))
        else:
            yield entry


def just_outside(legal):
    ranges = filter(None, map(RANGE.fullmatch, legal))
    return [f"{found[1]}{amount}" for found in ranges for amount in (int(found[2]) - 1, int(found[3]) + 1) if amount]


def not_listed(moves, legal):
    ranges = [(found[1], range(int(found[2]), int(found[3]) + 1)) for found in map(RANGE.fullmatch, legal) if found]

    def in_a_range(move):
        return any(move.startswith(verb) and int(move.removeprefix(verb)) in span for verb, span in ranges)

    return [move for move in sorted(set(moves) - set(legal)) if not in_a_range(move)]


def views(game, seats, state):
    return [game.view(state, seat) for seat in (*range(seats), None)]


@every_table
def test_random_play_ends_with_places_and_a_reason(game, seats):
    record, states = random_game(game, seats)
    outcome = game.outcome(states[-1])
    assert len(outcome.places) == len(game.scores(states[-1])) == seats
    assert outcome.places == places_by([-place for place in outcome.places])
    assert outcome.reason
    assert game.legal(states[-1]) == ()
    with pytest.raises(IllegalMove):
        game.play(states[-1], record.moves[-1])


@every_table
def test_an_unfinished_game_has_a_mover_with_a_choice(game, seats):
    for state in unfinished(game, seats, 40):
        assert game.turn(state) in range(seats)
        assert not game.is_out(state, game.turn(state))
        assert game.outcome(state) is None
        assert 0 < len(game.legal(state)) == len(set(game.legal(state)))


@every_table
def test_each_legal_move_plays_and_leaves_the_old_state_as_it_was(game, seats):
    for state in unfinished(game, seats, 24):
        before = pickle.dumps(views(game, seats, state))
        for move in some(list(playable(game.legal(state))), 30):
            assert game.play(state, move) != state
        assert views(game, seats, state) == pickle.loads(before)


@every_table
def test_each_other_move_is_refused_with_its_rule(game, seats):
    states = unfinished(game, seats, 24)
    known = {move for state in states for move in playable(game.legal(state))}
    refused = 0
    for state in states:
        legal = game.legal(state)
        for move in [*some(not_listed(known, legal), 30), *just_outside(legal)]:
            with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                game.play(state, move)
            refused += 1
    assert refused


@every_table
def test_notation_round_trips_in_any_case_and_spacing(game, seats):
    moves = {move for state in unfinished(game, seats, 24) for move in playable(game.legal(state))}
    for move in some(sorted(moves), 200):
        for typed in (move, move.upper(), move.lower(), f" {move.replace(' ', '  ')}\t"):
            assert game.read_move(typed) == move


@every_game
@pytest.mark.parametrize(
    "text", ["", " ", "xyzzy", "@everyone", "9" * 5000, "\0", "-1", "²"], ids=lambda text: text[:9]
)
def test_nonsense_is_unreadable(game, text):
    with pytest.raises(UnreadableMove):
        game.read_move(text)


@every_table
def test_a_record_round_trips_and_replays_to_the_same_end(game, seats):
    record, states = random_game(game, seats)
    [(_, read)] = read_records(write_record(record))
    assert read == record
    assert views(game, seats, replay(read)) == views(game, seats, states[-1])


@every_game
def test_wrong_seats_and_unknown_options_are_refused(game):
    for seats in (game.seats[0] - 1, game.seats[-1] + 1):
        with pytest.raises(BadSetup, match=f"not {seats}"):
            game.start(Header(game.key, seats, game.sample_options()))
    with pytest.raises(BadSetup, match="colour"):
        game.start(Header(game.key, game.seats[0], {**game.sample_options(), "colour": "red"}))


@every_table
def test_a_view_agrees_with_the_game_and_holds_no_seed(game, seats):
    for state in [*unfinished(game, seats, 10), random_game(game, seats)[1][-1]]:
        for seat, view in zip((*range(seats), None), views(game, seats, state), strict=True):
            assert (view.seat, view.turn) == (seat, game.turn(state))
            assert (view.scores, view.outcome) == (game.scores(state), game.outcome(state))
            assert view.legal == (() if game.hidden and seat != view.turn else game.legal(state))
            assert SEED.encode() not in pickle.dumps(view)


@every_table
def test_changing_what_a_seat_cannot_see_changes_nothing_in_its_view(game, seats):
    changed = False
    for state in unfinished(game, seats, 8):
        for view in some(views(game, seats, state), 4):
            other = game.imagine(view, Random(1))
            assert game.view(other, view.seat) == view
            changed |= views(game, seats, other) != views(game, seats, state)
    assert changed == game.hidden


@every_table
def test_an_imagined_state_can_be_played_on(game, seats):
    rng = Random(5)
    for state in unfinished(game, seats, 3):
        other = game.imagine(game.view(state, game.turn(state)), rng)
        assert game.legal(other) == game.legal(state)
        for _ in range(30):
            if game.turn(other) is not None:
                other = game.play(other, game.random_move(other, rng))


@every_game
def test_changing_what_a_seat_cannot_see_changes_nothing_that_it_is_shown(game):
    renderer, seats = RENDERERS[game.key], game.seats[-1]

    def shown(view):
        return renderer.picture(view), renderer.news(view, MARK_NAMES), renderer.standing(view, 0), renderer.task(view)

    for state in unfinished(game, seats, 2):
        for seat in (game.turn(state), None):
            view = game.view(state, seat)
            assert shown(game.view(game.imagine(view, Random(2)), seat)) == shown(view)


@every_table
@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_plays_its_own_legal_turn_whatever_is_hidden_and_says_why(game, seats, level):
    mind = game.mind()
    for state in unfinished(game, seats, 3):
        seat = game.turn(state)
        view = game.view(state, seat)
        moves = mind.players[level](view, Random(3), LOW_EFFORT)
        other = game.view(game.imagine(view, Random(4)), seat)
        assert moves
        assert mind.players[level](other, Random(3), LOW_EFFORT) == moves
        assert mind.explain(view, moves).endswith(".")
        after = state
        for move in moves:
            assert game.turn(after) == seat
            assert game.read_move(move) == move
            after = game.play(after, move)
