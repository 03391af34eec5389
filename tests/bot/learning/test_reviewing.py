"""Review and Replay."""

import json
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from moothall.bot.cli.app import app
from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.controls.contract import Step
from moothall.bot.face.features.reviewing import finished_game
from moothall.bot.faults import Refusal
from moothall.bot.screens.parts import Figure
from moothall.bot.screens.review import Review, review_screen
from moothall.bot.tables import turns
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import View
from moothall.engine.history import History
from moothall.engine.review import is_solved
from moothall.render.marks import MARK_NAMES


async def hurry(game, rng, count):
    """Store some random moves in one commit, though never a bet, which could put a seat out."""

    def play(sitting):
        for _ in range(count):
            if (seat := sitting.turn) is not None:
                timid = {"check", "fold"} & set(sitting.game.legal(sitting.state))
                move = min(timid, default=sitting.game.random_move(sitting.state, rng))
                sitting = turns.take(sitting, seat, Step([move]), game.world.clock.now())
        return sitting

    await game.world.hall.tables.change(game.id, play)


async def resign(game, person):
    await person.press(await person.slash("resign", game.channel), "Resign")


async def finish(game, rng, moves):
    await hurry(game, rng, moves)
    while game.table.is_open:
        await resign(game, game.at(game.sitting.people[-1]))
    game.world.client.keeper.attend(game.id)
    await game.world.clock.tick()


@pytest.mark.parametrize("key", GAMES)
async def test_a_finished_game_can_be_stepped_through_and_replayed(world, key, rng, tmp_path):
    rules = GAMES[key]
    game = await world.start(key, people=rules.seats[0])
    player, onlooker = game.at(0), world.moderator
    assert not {"Review", "Replay"} & set(game.board.labels)
    await finish(game, rng, 14)
    history = History(rules, game.sitting.header, game.sitting.moves)

    page = await player.press(game.board, "Review")
    assert page.private
    assert len(await page.files()) == 2
    assert ("best play" in page.text + page.alt) == is_solved(rules, len(game.table.seats))
    await player.press(page, "Start")
    await world.restart()
    await player.press(page, "Next")
    assert f"After turn 1 of {history.turns}" in page.text
    assert CONTROLS[key].renderer.describe(history.view(1, 0), MARK_NAMES) in page.alt

    watched = await onlooker.press(game.board, "Review")
    await onlooker.press(watched, "Start")
    assert CONTROLS[key].renderer.describe(history.view(0, None), MARK_NAMES) in watched.alt

    replay = await onlooker.press(game.board, "Replay")
    animation, *records = await replay.files()
    assert Image.open(BytesIO(animation)).n_frames == history.turns + 1
    assert len(records) == (not rules.hidden)
    for record in records:
        (tmp_path / "game.json").write_bytes(record)
        arguments = ["replay", f"{tmp_path}/game.json", "--json", "--animate", f"{tmp_path}/game.gif"]
        assert json.loads(CliRunner().invoke(app, arguments).stdout)["scores"] == list(game.sitting.view(None).scores)
        assert Image.open(tmp_path / "game.gif").n_frames == history.turns + 1


async def test_an_exact_review_opens_at_the_move_that_threw_the_game_and_says_what_held(world):
    game = await world.start(people=2)
    for tree in "41456433456511622236" + "6355":
        await game.mover.slash("move", move=tree)
    page = await game.at(0).slash("review")
    assert f"🔴 {game.at(0).mention} threw the game on **turn 21**" in page.text
    assert "a win into a loss" in page.text
    assert "**Hang in tree 3** would have held it" in page.text
    first_slip = page.menus[0]["options"][0]["value"]
    await game.at(0).choose(page, first_slip)
    assert f"After turn {first_slip} of 24" in page.text


async def test_review_finds_ones_own_finished_games_and_never_one_in_progress(world, rng):
    player = world.people[0]
    assert "no finished game" in (await player.slash("review")).text
    await finish(await world.start(people=2), rng, 4)
    playing = await world.start("bailiwick", people=2)
    await hurry(playing, rng, 4)
    assert "only once it is over" in (await player.slash("review")).text
    assert "not one of your finished games" in (await player.slash("review", game=playing.id)).text
    with pytest.raises(Refusal, match="only once it is over"):
        await finished_game(world.hall, playing.id)
    [suggestion] = await player.suggestions("review", "game", "WASS")
    assert "Review: Wassail" in (await player.slash("review", game=suggestion["value"])).text
    assert "not one of your" in (await world.moderator.slash("review", game=suggestion["value"])).text


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if game.hidden])
async def test_a_leaver_and_a_latecomer_each_see_only_their_own_part(world, key, rng):
    game = await world.start(key, people=3, computers=["novice"], friendly=True)
    await hurry(game, rng, 1)
    seat = next(index for index, one in enumerate(game.table.seats) if not one.is_person)
    leaver, latecomer = world.people[1], world.people[3]
    left = len(game.sitting.moves)
    await resign(game, leaver)
    await hurry(game, rng, 2)
    await latecomer.press(await latecomer.press(game.board, "More"), f"Play {MARK_NAMES[seat]}")
    came = game.table.seats[seat].held_from
    assert came > left
    await finish(game, rng, 2)
    gone = game.table.seats[seat].held_until

    history = History(GAMES[key], game.sitting.header, game.sitting.moves)
    review = Review.of(game.table, history, None)
    for position in range(history.turns + 1):
        for person, allowed in ((leaver, position <= left), (latecomer, came <= position <= (gone or position))):
            figures = [part for part in review_screen(review, person.id, position, True).parts if type(part) is Figure]
            [shown] = [figure.subject for figure in figures if isinstance(figure.subject, View)]
            assert shown == history.view(position, game.table.seat_of(person.id) if allowed else None)
