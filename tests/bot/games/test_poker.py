"""Poker at a table, through its buttons."""

import pytest

from moothall.bot.controls.contract import Notes
from moothall.bot.controls.poker import PokerControls
from moothall.bot.faults import Stale
from moothall.engine.contract import Header
from moothall.engine.deck import CODES

CONTROLS = PokerControls()


async def press(game, start, person=None):
    """The button in their DM whose label starts so."""
    person = person or game.mover
    hand = game.hand(person)
    return await person.press(hand, next(label for label in hand.labels if label.startswith(start)))


async def type_amount(game, text):
    mover = game.mover
    await press(game, "Other")
    return await mover.submit(text, game.hand(mover))


@pytest.mark.parametrize(("variant", "seats"), [("holdem", 2), ("holdem", 9), ("draw", 2), ("draw", 6)])
async def test_a_whole_game_is_played_from_the_dms(world, rng, variant, seats):
    game = await world.start("poker", seats, choices=[variant, "quick"])
    table_buttons = ("More", "Ladder", "Other", "Hands in", "Hint", "Back", "Rules")
    while game.table.is_open:
        hand = game.hand(game.mover)
        assert " · rung " in hand.text
        labels = [label for label in hand.labels if not label.startswith(table_buttons)]
        # Crowded tables are hurried along by calling whatever is bet.
        calls = [label for label in labels if label.startswith(("Call", "Exchange", "Keep"))] * seats
        assert await game.mover.press(hand, rng.choice(labels + calls)) is None
    assert sum(game.sitting.view(None).scores) == 1000 * seats
    assert "chips" in game.board.text
    assert "Rematch" in game.board.labels


async def test_the_mover_has_every_price_on_a_button(world):
    game = await world.start("poker", 3)
    expected = ["Fold", "Call 20", "Ladder", "Raise to 40", "45 (½ pot)", "70 (pot)", "Other…", "All-in"]
    assert game.hand(game.mover).labels[:8] == expected
    await press(game, "70")
    assert game.sitting.moves == ("raise 70",)


async def test_a_typed_amount_is_read_as_people_type_it_or_told_its_range(world):
    game = await world.start("poker")
    assert "from 40 to 1,000" in (await type_amount(game, "30")).text
    assert "such as 150" in (await type_amount(game, "-5")).text
    await type_amount(game, " 0.15k ")
    mover = game.mover
    await type_amount(game, "1,000")
    assert game.sitting.moves == ("raise 150",), "all of one's chips needs confirming, however it is asked for"
    await press(game, "Yes, all-in", mover)
    assert game.sitting.moves == ("raise 150", "raise 1000")


async def test_all_in_is_confirmed_and_the_question_does_not_come_back(world):
    game = await world.start("poker")
    first = game.mover
    await press(game, "All-in")
    await world.restart()
    assert "Put in all your 990 chips?" in game.hand(first).text
    await press(game, "Back")
    await press(game, "All-in")
    await first.slash("move", move="call")
    await press(game, "Raise to")
    assert "Yes, all-in" not in game.hand(first).labels
    await first.slash("move", move="All in")
    await press(game, "Call 960 (all-in)")
    assert game.sitting.moves == ("call", "raise 40", "raise 1000")


@pytest.mark.parametrize(("first", "then"), [("Call", "check"), ("Raise to", "fold")])
async def test_check_fold_chosen_ahead_plays_once(world, first, then):
    game = await world.start("poker")
    waiter = game.waiter
    await press(game, "Check/Fold", waiter)
    assert "Check/Fold" not in game.board.text
    await press(game, first)
    assert game.sitting.moves[1:] == (then,)
    assert game.mover is waiter


def test_choices_made_ahead_do_not_outlive_their_street():
    game = CONTROLS.game
    called = game.play(game.start(Header("poker", 2)), "call")
    step = CONTROLS.press(game.view(called, 0), CONTROLS.blank, "ahead 1.0", [])
    notes = Notes(CONTROLS.blank.public, step.own)
    assert CONTROLS.automatic(game.view(game.play(called, "raise 40"), 0), notes).moves == ["fold"]
    flop = game.view(game.play(game.play(called, "check"), "raise 20"), 0)
    assert CONTROLS.automatic(flop, notes) is None
    with pytest.raises(Stale):
        CONTROLS.press(flop, notes, "ahead 1.0", [])


async def test_the_draw_is_pick_then_confirm_and_shows_the_table_only_a_count(world):
    game = await world.start("poker", choices=["draw"])
    await press(game, "Call")
    await press(game, "Check")
    codes = [CODES[card] for card in game.sitting.view(game.sitting.turn).hole]
    mover, hand = game.mover, game.hand(game.mover)
    for code in codes[:3]:
        await mover.press(hand, code)
    assert not set(codes) & set(hand.labels), "no fourth card can be picked"
    await mover.press(hand, f"✕ {codes[1]}")
    assert not any(code in button["custom_id"].split(":")[-1] for button in hand.buttons for code in codes)
    await mover.press(hand, "Exchange 2 cards")
    assert game.sitting.moves[-1] == f"draw {codes[0]} {codes[2]}"
    assert "exchanged 2 cards" in game.board.text
    assert not any(code in game.board.text + game.board.alt for code in codes)


async def test_an_absent_player_checks_if_they_can_and_otherwise_folds(world):
    game = await world.start("poker")
    await press(game, "Call")
    await world.advance(61)
    assert game.sitting.moves == ("call", "check")
    await press(game, "Check")
    await press(game, "Bet")
    await world.advance(61)
    assert game.sitting.moves[-1] == "fold"


async def test_the_ladder_is_one_click_away_and_a_command(world):
    game = await world.start("poker")
    assert "← **your hand**" in (await press(game, "Ladder", game.waiter)).text
    odds = await world.moderator.slash("odds")
    assert odds.private
    assert "**Pantheon**: all four Elements\n" in odds.text
    await world.moderator.choose(await world.moderator.slash("preferences"), "words")
    assert "Elements · 1 in 42,375 in five cards, 1 in 6,054 in seven" in (await world.moderator.slash("odds")).text


async def test_autocomplete_offers_only_playable_moves(world):
    game = await world.start("poker")

    async def values(typed):
        return [choice["value"] for choice in await game.mover.suggestions("move", "move", typed)]

    assert await values("") == ["fold", "call", "raise 40", "raise 60", "raise 1000"]
    assert await values("0.3k") == ["raise 300"]
    assert await values("raise 5000") == []


def test_draw_seats_six_and_longer_games_take_longer():
    assert CONTROLS.seat_range({"variant": "draw"}) == range(2, 7)
    quick, standard, long = (CONTROLS.minutes({"length": length}, 2) for length in ("quick", "standard", "long"))
    assert 0 < quick < standard < long


def test_a_picture_is_the_same_without_the_hands_that_it_does_not_show(rng):
    game, longest = CONTROLS.game, 0
    state = game.start(Header("poker", 3, {"stacks": [100_000] * 3, "hands": 8}, "trimmed"))
    while game.turn(state) is not None:
        state = game.play(state, rng.choice([move for move in game.legal(state) if not move.startswith("raise")]))
        view = game.view(state, None)
        figure = CONTROLS.figure(view)
        assert figure.draw(figure.subject) == CONTROLS.renderer.picture(view)
        longest = max(longest, len(figure.subject.past))
    assert longest == 2 < len(view.past)
