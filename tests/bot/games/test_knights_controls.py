"""The Knights' controls by themselves, in positions that a game would take long to reach."""

from random import Random

import pytest

from moothall.bot.controls.contract import Notes
from moothall.bot.controls.knights import KnightsControls
from moothall.bot.controls.knights.areas import blocks
from moothall.bot.controls.knights.notes import Command, Diplomacy
from moothall.bot.faults import Refusal
from moothall.bot.screens.parts import Button, Menu, Row, Text
from moothall.engine.contract import Header
from moothall.engine.errors import GameError
from moothall.engine.knights.hexes import HEXES
from moothall.engine.knights.maps import scattered
from moothall.render.marks import MARK_NAMES
from tests.engine.knights.positions import GAME, played, position

CONTROLS = KnightsControls()
HOME, AWAY, SOUTH = {1: "18.3"}, {1: "18.28"}, {1: "32.15"}
SLIDE = position({4: "18.10", 2: "18.12", **HOME}, AWAY, terrain={"18.10": "slope E"})


def controls_of(parts):
    return [
        item for part in parts for item in (part.items if isinstance(part, Row) else [part]) if hasattr(item, "action")
    ]


def test_a_slide_into_a_friend_is_flagged_and_needs_saying_twice():
    view = GAME.view(SLIDE, 0)
    notes = Notes(Diplomacy(), CONTROLS.press(view, CONTROLS.blank, "steer 4 E", ()).own)
    parts = CONTROLS.private(view, notes, MARK_NAMES)
    assert "Knight 4 slides into your 2 and kills it" in parts[0].markdown
    assert CONTROLS.private_figure(view, notes).subject.arrows[0].dangerous
    for action in ("commit", "follow", "advance"):
        with pytest.raises(Refusal):
            CONTROLS.press(view, notes, action, ())
    assert "commit anyway" in [item.action for item in controls_of(parts)]
    assert CONTROLS.press(view, notes, "commit anyway", ()).moves == ["E", "hold"]
    assert CONTROLS.stand_in(view, notes).moves == ["hold"] * 3


def test_a_typed_loss_is_flagged_in_the_suggestions_and_needs_an_exclamation_mark():
    view = GAME.view(SLIDE, 0)
    assert [one.label for one in CONTROLS.suggestions(view, "1 hold, 4 e")] == [
        "1 hold, 4 E · slides into your 2 and kills it"
    ]
    with pytest.raises(Refusal, match="slides into your 2"):
        CONTROLS.typed(view, CONTROLS.blank, "4 E, 2 NE")
    assert CONTROLS.typed(view, CONTROLS.blank, "4 E, 2 NE!").moves == ["E", "hold"]


def test_a_take_back_drops_the_plan_and_the_advance_but_not_the_orders():
    ordered = CONTROLS.press(GAME.view(SLIDE, 0), CONTROLS.blank, "tactic", ["attack"]).own
    assert ordered.orders
    assert CONTROLS.unplanned(ordered.model_copy(update={"steered": {4: "E"}, "advancing": 5})) == ordered


def test_typed_moves_after_a_victory_are_dropped():
    view = GAME.view(position({4: "18.27", 3: "9.9", **HOME}, AWAY), 0)
    assert CONTROLS.typed(view, CONTROLS.blank, "4 E, 3 NE, 1 W").moves == ["E"]


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("3 E", "no knight 3"),
        ("9 E", "no knight 9"),
        ("4 W, 4 NE", "one move"),
        ("4 W, E", "rank"),
        ("W,W,W,W", "only 3"),
    ],
)
def test_a_muddled_turn_is_refused_with_its_cause(typed, fault):
    with pytest.raises(GameError, match=fault):
        CONTROLS.typed(GAME.view(SLIDE, 0), CONTROLS.blank, typed)


def test_the_areas_cover_the_board_and_fit_their_menus():
    assert sorted(spot for area in blocks().values() for spot in area.hexes) == sorted(HEXES)
    assert len(blocks()) <= 25 and max(len(area.hexes) for area in blocks().values()) <= 50


def test_computers_side_against_the_leader_and_leave_an_ally_who_takes_the_lead():
    def talk(field, seat, public):
        return CONTROLS.computer_talk(GAME.view(field, seat), Notes(public, Command()), "master").public

    blue_leads, gold_leads = position(HOME, {4: "12.24", **AWAY}, SOUTH), position(HOME, AWAY, {4: "28.15", **SOUTH})
    offered = talk(blue_leads, 0, Diplomacy())
    agreed = talk(blue_leads, 2, offered)
    assert (offered.offers, agreed.truces) == (((0, 2),), ((0, 2),))
    assert CONTROLS.brief(GAME.view(blue_leads, 0), Notes(agreed, Command())).truces == {2}
    turned = talk(gold_leads, 0, agreed)
    assert (turned.truces, turned.offers) == ((), ((0, 1),))
    assert talk(blue_leads, 2, Diplomacy(offers=((0, 2),), betrayals=((0, 2),))).truces == ()


@pytest.mark.parametrize(("seats", "size", "forced_march"), [(2, 4, True), (3, 13, False), (3, 7, True)])
def test_whatever_is_pressed_the_panel_fits_discord_and_its_moves_are_legal(seats, size, forced_march):
    rng, options = Random(size), {"knights": size, "forced_march": forced_march, "terrain": scattered("b").written()}
    field, public, owns = GAME.start(Header("knights", seats, options)), Diplomacy(), [Command()] * seats
    for _ in range(500):
        if GAME.turn(field) is None:
            break
        seat = rng.choice([field.seat, field.seat, *(one for one in range(seats) if one not in field.fallen)])
        view, notes = GAME.view(field, seat), Notes(public, owns[seat])
        parts = CONTROLS.private(view, notes, MARK_NAMES)
        items = controls_of(parts)
        assert CONTROLS.private_figure(view, notes).subject.seat == seat
        assert len(parts) + len(items) <= 30
        assert len({item.action for item in items}) == len(items) and not any(":" in item.action for item in items)
        assert all(0 < len(item.choices) <= 25 for item in items if isinstance(item, Menu))
        assert sum(len(part.markdown) for part in parts if isinstance(part, Text)) <= 1500
        item = rng.choice([item for item in items if not (isinstance(item, Button) and item.disabled)])
        step = CONTROLS.press(
            view, notes, item.action, [rng.choice(item.choices).value] if isinstance(item, Menu) else []
        )
        public, owns[seat] = (
            step.public or public,
            Command.model_validate_json((step.own or notes.own).model_dump_json()),
        )
        if seat == field.seat:
            step = step if step.moves else CONTROLS.automatic(view, Notes(public, owns[seat])) or step
            field, owns[seat] = played(field, *step.moves), step.own or owns[seat]
    assert not field.placing


def test_a_lone_hunter_is_told_to_bring_another():
    view = GAME.view(position({4: "18.5", 3: "18.10", **HOME}, AWAY), 0)

    def advice(tactic):
        notes = Notes(Diplomacy(), CONTROLS.press(view, CONTROLS.blank, "tactic", [tactic]).own)
        return CONTROLS.private(view, notes, MARK_NAMES)[0].markdown

    assert "lone hunter" in advice("balanced")
    assert "lone hunter" not in advice("attack")
