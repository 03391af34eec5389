"""`/learn`, `/rules`, and the pointer to both."""

import pytest

from moothall.engine.catalogue import GAMES


def unstyled(text):
    return " ".join(text.replace("**", "").split())


@pytest.mark.parametrize("key", GAMES)
async def test_a_tutorial_explains_a_wrong_move_outlives_a_restart_and_ends_in_a_game(world, key):
    learner, lessons = world.people[0], GAMES[key].lessons()
    page = await learner.slash("learn", game=key)
    assert page.private
    wrong = next(answer for answer in lessons[0].answers if not answer.right)
    await learner.press(page, wrong.label)
    assert wrong.says in page.text
    assert page.labels == ["Try again"]
    await world.restart()
    await learner.press(page, "Try again")
    for lesson in lessons:
        assert unstyled(lesson.teaches) in unstyled(page.text)
        assert page.text.splitlines()[-1].startswith("**"), "the task stands out"
        assert page.alt
        right = next(answer for answer in lesson.answers if answer.right)
        await learner.press(page, right.label)
        assert right.says in page.text
        assert not await world.hall.tables.store.open_for(learner.id)
        await learner.press(page, page.labels[0])
    game = await world.newest_game(learner)
    assert (game.table.game, {seat.level for seat in game.table.seats}) == (key, {None, "novice"})
    assert not learner.last.followups, "someone who took the tutorial was pointed to it"


async def test_the_menus_and_the_rules_lead_to_every_tutorial(world):
    player = world.people[0]
    assert (await player.slash("play")).labels == ["Learn", "Play now", "Invite"] * len(GAMES)
    menu = await player.slash("learn")
    assert menu.labels == ["Learn", "Rules"] * len(GAMES)
    for key, game in GAMES.items():
        rules = await player.press(menu, custom_id=f"rules:{key}")
        assert rules.alt
        assert key == "wassail" or "house rule" in rules.text.lower()
        await player.press(rules, "Learn")
        assert unstyled(game.lessons()[0].teaches) in unstyled(rules.text)


async def test_a_newcomer_is_pointed_to_the_teaching_once_for_each_game(world):
    host, guest = world.people[:2]
    hosts = await host.slash("play", game="wassail")
    game = await world.newest_game(host)
    guests = await guest.press(game.board, "Join")
    for pointer in (hosts, guests):
        assert pointer.private
        assert pointer.labels == ["Learn", "Rules"]
    await guest.press(game.board, "Leave")
    await world.restart()
    assert await guest.press(game.board, "Join") is None
    await host.press(game.board, "Cancel")
    assert "New to Bailiwick" in (await guest.slash("play", game="bailiwick")).text
