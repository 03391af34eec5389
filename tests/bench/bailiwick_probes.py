"""Solves all 108 maps, and repeats the designer's probes: `python -m tests.bench.bailiwick_probes`."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

from moothall.engine.bailiwick.foresight import Foresight
from moothall.engine.bailiwick.game import opening
from moothall.engine.bailiwick.players import JOURNEYMAN_HORIZON, MIND
from moothall.engine.bailiwick.survey import deal, distinct_maps
from moothall.engine.mind import FULL_EFFORT, LEVELS
from moothall.engine.search import Lookahead, best_choice
from tests.bench.row import Row
from tests.engine.bailiwick.feoffs import GAME, seen

GAMES = 200
TRAP_TURNS = 3


def without_the_points(survey):
    return opening(replace(survey, speakers_points=0))


def with_an_extra_cube(survey):
    """The speaker has 11 cubes in place of the 2 points, and so moves last as well as first."""
    return without_the_points(survey)._replace(turns_left=21)


VARIANTS = {"as played": opening, "without the 2 points": without_the_points, "an extra cube": with_an_extra_cube}


def three_deep(view, rng, effort):
    """Searches three moves on current points, and breaks ties at random."""
    return [best_choice(Lookahead(GAME, GAME.scores).rate(view.feoff, 3), rng)]


def endings(start, seated, games):
    for number in range(games):
        state, rng = start(deal(f"probes/{number}")), Random(number)
        while state.turns_left:
            state = GAME.play(state, seated[state.mover](seen(state), rng, FULL_EFFORT)[0])
        yield state


def wins(states, seat):
    return sum(GAME.outcome(state).places[1 - seat] == 2 for state in states)


def perfect_play(start):
    solutions = (MIND.solve(seen(start(survey))) for survey in distinct_maps())
    return Counter((solution.result, solution.margin) for solution in solutions)


def most_from_traps(survey):
    """What the second seat could score against `journeyman`, knowing its every chance, by its first few turns."""
    foresight = Foresight(opening(survey))

    @cache
    def speaker_slips(state, turns):
        futures = [GAME.play(state, move) for move in foresight.short_sighted_moves(state, JOURNEYMAN_HORIZON)]
        return mean(best_trap(future._replace(moves=("",) * len(future.moves)), turns) for future in futures)

    def best_trap(state, turns):
        if foresight.reaches(state, 0):
            return 1 if foresight.reaches(state, 1) else 0.5
        return max(speaker_slips(GAME.play(state, move), turns - 1) for move in GAME.legal(state)) if turns else 0

    return speaker_slips(opening(survey), TRAP_TURNS)


def measure(quick: bool) -> list[Row]:
    won = perfect_play(opening)["win", 2]
    return [Row("Bailiwick: maps that the speaker wins by exactly 2", won, None, None, "108", won == 108, "maps")]


def main():
    print("Perfect play on the 108 maps, for the speaker")
    for name, start in VARIANTS.items():
        results = [
            f"{result} by {margin} on {count}" for (result, margin), count in sorted(perfect_play(start).items())
        ]
        print(f"  {name}: {', '.join(results)}", flush=True)
    for title, player in (("three moves deep", three_deep), ("journeyman", MIND.players["journeyman"])):
        print(f"Equal players, {title}, in {GAMES} feoffs")
        for name, start in VARIANTS.items():
            states = list(endings(start, (player, player), GAMES))
            served = [sum(not state.writs[seat] for state in states) for seat in (0, 1)]
            print(
                f"  {name}: the speaker wins {wins(states, 0)} and the second seat {wins(states, 1)}; "
                f"they serve the writ in {served[0]} and {served[1]}",
                flush=True,
            )
    most = [most_from_traps(survey) for survey in distinct_maps()]
    print(f"The best traps of {TRAP_TURNS} turns score {mean(most):.1%} from the second seat against journeyman")
    print(f"  and nothing on {most.count(0)} maps", flush=True)
    print(f"Wins in {GAMES} for a second steward who copies")
    for level in LEVELS:
        print(f"  {level}: {wins(endings(opening, (MIND.players[level], MIND.players['copy']), GAMES), 1)}", flush=True)


if __name__ == "__main__":
    main()
