from random import Random

import pytest

from moothall.engine import arena
from moothall.engine.arena import Match, standings


def test_each_deal_is_played_from_every_rotation_and_credited_to_the_right_player(monkeypatch):
    played, play_out = [], arena.play_out

    def watch(header, seated, *rest):
        record, state = play_out(header, seated, *rest)
        played.append((header.seed, seated, state.scores))
        return record, state

    monkeypatch.setattr(arena, "play_out", watch)
    players = ("apprentice", "novice", "random")
    results = [Match("wassail", players, "s").play(number) for number in range(12)]
    assert [seed for seed, _, _ in played[:4]] == ["s/0", "s/0", "s/0", "s/1"]
    assert [seated.index("apprentice") for _, seated, _ in played[:4]] == [0, 1, 2, 0]
    for shares, (_, seated, scores) in zip(results, played, strict=True):
        winners = [name for name, score in zip(seated, scores, strict=True) if score == max(scores)]
        assert shares == tuple((name in winners) / len(winners) for name in players)


def test_a_clean_sweep_does_not_claim_certainty():
    winner, loser = standings([(1, 0)] * 20)
    assert (winner.share, loser.share) == (1, 0)
    assert 0.6 < winner.low < 0.9
    assert loser.high == pytest.approx(1 - winner.low)


def test_luck_that_cancels_within_each_deal_narrows_the_interval():
    cancelled = standings([(1, 0), (0, 1)] * 100)[0]
    uncancelled = standings([(1, 0), (1, 0), (0, 1), (0, 1)] * 50)[0]
    assert cancelled.high - 0.5 < 0.02 < 0.09 < uncancelled.high - 0.5


def test_the_interval_holds_the_true_share_95_times_in_100():
    rng = Random(0)
    trials = [standings([(won := rng.random() < 0.7, not won) for _ in range(100)])[0] for _ in range(400)]
    assert 0.93 < sum(trial.low <= 0.7 <= trial.high for trial in trials) / len(trials) < 0.98
