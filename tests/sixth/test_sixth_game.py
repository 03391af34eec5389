"""A game that is only in the catalogues gets everything that the bot offers."""

import json
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from moothall.bot.cli.app import app
from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.tables.model import Verdict
from moothall.engine.catalogue import GAMES
from moothall.render.catalogue import RENDERERS


@pytest.mark.parametrize("command", ["play", "learn"])
@pytest.mark.parametrize("count", [6, 11])
async def test_the_menus_turn_pages_to_reach_every_game(world, monkeypatch, command, count):
    for extra in range(len(CONTROLS), count):
        for catalogue in (GAMES, RENDERERS, CONTROLS):
            monkeypatch.setitem(catalogue, f"extra{extra}", catalogue["cobnuts"])
    player, offered = world.people[0], []
    menu = await player.slash(command)
    opening = menu.labels
    while len(offered) < count:
        offered += [button["custom_id"].split(":")[1] for button in menu.buttons if button["label"] == "Learn"]
        await player.press(menu, "More games")
    assert offered == list(CONTROLS)
    assert menu.labels == opening


async def test_two_people_play_a_rated_game_across_a_restart_and_look_back_on_it(world, tmp_path):
    host, guest = world.people[:2]
    menu = await host.slash("play")
    await host.press(menu, "More games")
    await host.press(menu, "Invite")
    game = await world.newest_game(host)
    assert "Cobnuts" in game.board.text
    await guest.press(game.board, "Join")
    await host.press(game.board, "Start")
    winner, loser = game.at(0), game.at(1)

    assert "A heap of 10 nuts" in game.board.alt
    await winner.press(game.board, "Take 2")
    assert [choice["value"] for choice in await loser.suggestions("move", "move")] == ["1", "2", "3"]
    assert "1, 2 or 3" in (await loser.slash("move", move="seven")).text
    await loser.slash("move", move=" TAKE 3")
    await world.restart()
    await winner.press(game.board, "Take 1")
    await loser.press(game.board, "Take 2")
    assert "Take 3" not in game.board.labels
    assert "down to 2" in (await winner.slash("move", move="3")).text
    await winner.press(game.board, "Take 2")

    assert f"{winner.mention} wins" in game.board.text
    assert game.table.ending.verdict is Verdict.RATED
    assert [change.after > change.before for change in game.table.ending.changes] == [True, False]
    ranking = (await loser.slash("leaderboard", game="cobnuts")).text
    assert ranking.index(winner.mention) < ranking.index(loser.mention)
    assert "Cobnuts" in (await winner.slash("profile")).text

    review = await loser.press(game.board, "Review")
    await loser.press(review, "Back")
    assert "After turn 4 of 5" in review.text
    assert "A heap of 2 nuts" in review.alt
    animation, record = await (await loser.press(game.board, "Replay")).files()
    assert Image.open(BytesIO(animation)).n_frames == 6
    verdict = CliRunner().invoke(app, ["replay", "-", "--json"], input=record)
    assert json.loads(verdict.output)["places"] == [1, 2]


async def test_it_has_its_rules_and_a_lesson_that_ends_in_a_game_with_a_computer(world):
    learner = world.people[0]
    assert "the last nut wins" in (await learner.slash("rules", game="cobnuts")).text
    page = await learner.slash("learn", game="cobnuts")
    await learner.press(page, "Take 1")
    assert "leaves the last nut to Blue" in page.text
    await learner.press(page, "Try again")
    await learner.press(page, "Take 2")
    await learner.press(page, "Play a novice")
    game = await world.newest_game(learner)
    assert "a multiple of four" in (await learner.press(game.board, "Hint")).text
    while game.table.is_open:
        await learner.press(game.board, "Take 1")
    assert sum(map(int, game.sitting.moves)) == 10
    assert (game.table.ending.verdict, game.table.effort_cut) == (Verdict.ASSISTED, False)


async def test_a_stand_in_moves_for_someone_who_is_late(world):
    game = await world.start("cobnuts", people=2)
    await world.advance(125)
    assert len(game.sitting.moves) == 1
    assert "ran out of time" in game.board.text


def test_its_master_beats_its_novice_in_the_arena():
    match = CliRunner().invoke(app, ["arena", "cobnuts", "--games", "20", "--json"])
    assert json.loads(match.output)["share"][0] > 0.75
