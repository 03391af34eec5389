"""A Bailiwick position, and what led to it, in words."""

from collections.abc import Sequence

from moothall.engine.bailiwick.game import PLACEMENTS, WARD_OF, WRITS, BailiwickView, Feoff, Ward
from moothall.engine.bailiwick.survey import NAMES, WARDS, chains, members
from moothall.render.phrases import counted, listed, verdict

TASK = "place a cube"


def describe(view: BailiwickView, names: Sequence[str]) -> str:
    state = view.feoff
    if view.outcome:
        sentences = [f"Bailiwick is over. {verdict(view.outcome, names)}: {view.outcome.reason}"]
    elif view.turn is None:
        sentences = ["Bailiwick was stopped"]
    else:
        sentences = [f"Bailiwick. {names[view.turn]} to {TASK}"]
    sentences.append("The wards form a ring")
    sentences += [_ward(state, ward, names) for ward in WARDS]
    sentences += [_steward(view, seat, names) for seat in range(view.seats)]
    if state.moves:
        last = state.moves[-1]
        how = "'s writ" if last in WRITS else ""
        sentences.append(f"Last move: {names[1 - state.mover]}{how} in {PLACEMENTS[WARD_OF[last]]}")
    return ". ".join(sentences) + "."


def news(view: BailiwickView, names: Sequence[str]) -> str:
    wards, lines = [Ward()] * len(WARDS), []
    for number, move in enumerate(view.feoff.moves):
        seat, index = number % 2, WARD_OF[move]
        before, after = wards[index], wards[index].after(seat, move)
        wards[index] = after
        if number >= len(view.feoff.moves) - view.seats:
            deed = _deed(before, after, seat, f"**{PLACEMENTS[index]} {NAMES[index]}**")
            lines.append(f"{names[seat]} {deed}.")
    return "\n".join(lines)


def standing(view: BailiwickView, seat: int) -> str:
    points = counted(view.scores[seat], "point")
    return points if view.turn is None else f"{points} · {counted(view.feoff.store(seat), 'cube')}"


def _deed(before: Ward, after: Ward, seat: int, place: str) -> str:
    taken = after.holder == seat != before.holder
    if sum(after.cubes) < sum(before.cubes):
        effect = ", and emptied it" if after.holder is None else ", and took it" if taken else ""
        return f"served the writ in {place}{effect}"
    if before.holder is None:
        return f"claimed {place}"
    if taken:
        return f"took {place}"
    return f"{'guarded' if after.holder == seat else 'contested'} {place}"


def _ward(state: Feoff, index: int, names: Sequence[str]) -> str:
    ward = state.wards[index]
    title = f"{PLACEMENTS[index]} {NAMES[index]}{', at the gate' * (index == state.survey.gate)}"
    title += f", worth {state.survey.worths[index]}"
    if ward.holder is None or ward.first is None:
        return f"{title}: empty"
    tie = "came first" if ward.first == ward.holder else "came second"
    return f"{title}: {names[ward.holder]} holds {ward.cubes[ward.holder]} to {ward.cubes[1 - ward.holder]}, {tie}"


def _steward(view: BailiwickView, seat: int, names: Sequence[str]) -> str:
    state = view.feoff
    pairs = [f"{ward + 1}-{(ward + 1) % len(WARDS) + 1}" for ward in members(chains(state.held[seat]))]
    facts = [f"{counted(view.scores[seat], 'point')} ({_sum(state, seat)})"]
    facts += [f"{'chains' if pairs[1:] else 'chain'} {listed(pairs)}"] if pairs else []
    if state.turns_left:
        facts += [f"{counted(state.store(seat), 'cube')} left", "has the writ" if state.writs[seat] else "writ used"]
    return f"{names[seat]}: {', '.join(facts)}"


def _sum(state: Feoff, seat: int) -> str:
    tally = state.tallies[seat]
    extras = (("chains", tally.for_chains), ("speaker", tally.for_speaking))
    return " + ".join([f"wards {tally.for_wards}", *(f"{what} {points}" for what, points in extras if points)])
