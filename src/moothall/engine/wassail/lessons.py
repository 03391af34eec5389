"""Wassail's tutorial, in the designer's five steps. The learner is Red."""

from collections.abc import Iterable

from moothall.engine.contract import Header
from moothall.engine.lessons import Answer, Lesson

_TWO_PICKERS = Header("wassail", 2)


def _hang(trees: Iterable[str], says: str, then: str = "", right: bool = False) -> tuple[Answer, ...]:
    """The same verdict on each of these trees. `then` is how play goes on."""
    return tuple(Answer(f"Tree {tree}", (tree, *then), says, right) for tree in trees)


def _lesson(title: str, teaches: str, hung: str, *verdicts: tuple[Answer, ...]) -> Lesson:
    answers = sorted((answer for verdict in verdicts for answer in verdict), key=lambda answer: answer.label)
    return Lesson(title, teaches, _TWO_PICKERS, tuple(hung), tuple(answers))


LESSONS = (
    _lesson(
        "The hang",
        "On your turn you hang one apple in any tree that has room. "
        "A tree is worth as many points as it has room for: 3, 4 or 5. "
        "Hang your first apple in a tree worth 5.",
        "",
        _hang("12", "That tree has room for three apples, so it is worth 3. Look for one with five places."),
        _hang("34", "That tree has room for four apples, so it is worth 4. Look for one with five places."),
        _hang("56", "That is a whole turn. Your apple stays there, and nobody scores until the tree fills.", "3", True),
    ),
    _lesson(
        "The fill",
        "A tree is picked the moment it is full, and whoever has the most apples in it scores its whole worth. "
        "One tree needs just one more apple. Take it.",
        "666256",
        _hang("245", "Tree 6 stood at two apples each. You left it, so Blue filled it and took all 5 points.", "6"),
        _hang("6", "Three apples to Blue's two, so all 5 points are yours. Second place gets nothing.", right=True),
    ),
    _lesson(
        "The tie",
        "If the lead is shared when a tree fills, nobody scores it. Blue is one apple from taking a tree. Spoil it.",
        "412136143654",
        _hang("2356", "Blue filled tree 4, three apples to one, and took 4 points. You could have made it a tie.", "4"),
        _hang("4", "Two apples each, so tree 4 is dead. Denying Blue 4 points is as good as scoring them.", right=True),
    ),
    _lesson(
        "Starve a lost tree",
        "Once a rival cannot be caught in a tree, an apple of yours there is wasted. Leave the filling to them. "
        "One tree here is already lost: hang your apple in any other.",
        "424442",
        _hang("2", "Blue already had two of tree 2's three places. You spent an apple to hand Blue 3 points."),
        _hang("1356", "Tree 2 is Blue's whatever you do, so your apple is worth more in an open tree.", right=True),
    ),
    _lesson(
        "The whole orchard",
        "The game ends when every tree is full, and most points wins. You are 2 behind, with three trees left. "
        "One is safely yours, one is lost, and one is still in doubt. Find the move that wins.",
        "41456433456511622236",
        _hang("3", "Tree 3 was the one in doubt. Tree 6 could wait, and you win by 13 points to 11.", "565", True),
        _hang("5", "Tree 5 was lost already. Blue tied tree 3 while you fed it, and won by 11 points to 9.", "365"),
        _hang("6", "Tree 6 was yours anyway. Blue tied tree 3 while you picked it, and won by 11 to 9.", "355"),
    ),
)
