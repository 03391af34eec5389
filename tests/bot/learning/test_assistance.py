"""Hints and take-backs."""

import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.faults import Refusal, Stale
from moothall.bot.screens.parts import Button, rows
from moothall.bot.tables import assistance
from moothall.bot.tables.model import Verdict
from moothall.engine.catalogue import GAMES
from tests.limits import walk


async def against_novices(world, key):
    return await world.start(key, people=1, computers=["novice"] * (CONTROLS[key].usual_seats - 1))


async def play(game, trees):
    for tree in trees:
        await game.mover.press(game.board, f"Tree {tree}")


@pytest.mark.parametrize("key", GAMES)
async def test_a_hint_gives_a_playable_move_and_a_reason_and_marks_the_game(world, key):
    game, player = await against_novices(world, key), world.people[0]
    played = len(game.sitting.moves)
    hint = await player.press(game.board, "Hint")
    assert hint.private
    assert len(hint.text.splitlines()[-2].split()) > 3
    assert game.table.assisted
    assert "took a hint" in game.board.text
    assert len(game.sitting.moves) == played

    again = await player.press(await player.press(game.board, "More"), "Hint")
    assert again.text == hint.text
    await world.restart()
    await player.press(hint, "Play it")
    assert not hint.exists
    assert game.sitting.moves[played] == again.buttons[0]["custom_id"].split(":")[-1].split(",")[0]
    assert "moved on" in (await player.press(again, "Play it")).text
    assert ("Take back" in game.board.labels) == (not GAMES[key].hidden)


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if not game.hidden])
async def test_alone_a_take_back_undoes_the_turn_and_the_reply_for_good(world, key, rng):
    game, player = await against_novices(world, key), world.people[0]
    before = game.sitting
    assert "Take back" not in game.board.labels
    await game.type_move(rng)
    menu = await player.press(game.board, "More")
    await player.press(game.board, "Take back")
    assert "took back" in game.board.text
    assert "Take back" not in game.board.labels
    assert "moved on" in (await player.press(menu, "Take back")).text
    await world.restart()
    assert (game.sitting.moves, game.sitting.state) == (before.moves, before.state)
    assert game.table.position > before.table.position
    assert game.table.assisted
    await game.type_move(rng)
    assert len(game.sitting.moves) > len(before.moves)


async def test_a_helped_game_does_not_count_against_computers(world, rng):
    game = await against_novices(world, "wassail")
    await game.mover.press(game.board, "Hint")
    await game.play_out(rng)
    assert game.table.ending.verdict is Verdict.ASSISTED


async def test_a_take_back_needs_everyone_else_and_lapses_when_its_asker_moves(world):
    game = await world.start(people=3, friendly=True)
    await play(game, "1234")
    first, asker, third = map(game.at, range(3))
    await asker.press(game.board, "Take back")
    assert "asks to take back" in game.board.text
    await first.press(game.board, "Decline")
    await asker.press(game.board, "Take back")
    await play(game, "5")
    assert (game.table.vote, game.table.assisted) == (None, False)

    await first.press(game.board, "Take back")
    assert "already agreed" in (await first.press(game.board, "Agree")).text
    assert "no seat" in (await world.people[3].press(game.board, "Agree")).text
    await third.press(game.board, "Agree")
    assert game.sitting.moves == tuple("12345")
    await world.restart()
    await asker.press(game.board, "Agree")
    assert (game.sitting.moves, game.mover) == (tuple("123"), first)
    assert "not your turn" in (await third.press(game.board, "Hint")).text

    overtaken = assistance.rewind(game.sitting, 2)
    await play(game, "6")
    with pytest.raises(Stale):
        assistance.consent(game.sitting, third.id, overtaken, 0)


async def test_a_rated_game_has_neither(world):
    game = await world.start(people=2)
    await play(game, "12")
    assert not {"Hint", "Take back"} & {*game.board.labels, *(await game.mover.press(game.board, "More")).labels}
    with pytest.raises(Refusal, match="not rated"):
        assistance.hinted_seat(game.sitting, game.mover.id)
    with pytest.raises(Refusal, match="not rated"):
        assistance.rewind(game.sitting, 0)


@pytest.mark.parametrize(("offer", "labels"), [(False, ["Refresh", "Hint", "More"]), (True, ["Decline", "More"])])
async def test_a_full_panel_gives_up_the_tables_spare_buttons_and_keeps_the_games(world, monkeypatch, offer, labels):
    full = rows(Button(str(number), str(number)) for number in range(25))
    monkeypatch.setattr(CONTROLS["calendar"], "private", lambda *_: full)
    game = await world.start("calendar", people=3, friendly=True)
    if offer:
        await game.waiter.press(await game.waiter.press(game.board, "More"), "Offer a draw")
    panel = await game.mover.slash("hand")
    assert panel.labels[25 + offer :] == labels
    assert len(list(walk(panel.stored.components))) <= 40


async def test_orders_given_ahead_do_not_play_a_turn_again_once_it_is_taken_back(world):
    game = await world.start("knights", people=2, choices=["blank"], friendly=True)
    first, second = map(game.at, range(2))
    for person in (first, second):
        await person.press(game.board, "Line")
    formed = game.sitting.moves
    await first.press(game.board, "Advance until contact")
    assert game.mover is second
    await first.press(game.board, "Take back")
    await second.press(game.board, "Agree")
    assert (game.sitting.moves, game.mover) == (formed, first)

    await second.press(game.board, "Take back")
    await first.press(game.board, "Agree")
    assert game.sitting.moves == formed[:-1]
