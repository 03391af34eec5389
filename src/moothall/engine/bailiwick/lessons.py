"""The tutorial: coming first, the chain, the writ and the reckoning. The learner is Red throughout, on one map."""

from moothall.engine.contract import Header
from moothall.engine.lessons import Answer, Lesson

_MAP = {"worths": [5, 3, 4, 3, 5, 4, 5], "gate": 3}
_WHOLE_FEOFF = Header("bailiwick", 2, _MAP)

_COMING_FIRST = Lesson(
    "Coming first",
    "Each turn you put one cube in any ward, and the steward with more cubes there holds it. "
    "If the cubes are level, whoever came first holds it: look for the **1st** flag. "
    "Win a ward from Blue with a single cube.",
    _WHOLE_FEOFF,
    ("1", "1", "3", "1", "3", "5"),
    (
        Answer("1 Mill", ("1",), "That makes it 2 against 2, and you came first, so the Mill is yours.", right=True),
        Answer(
            "3 Market", ("3",), "The Market was yours already. Look for a blue ward where the flag is on your cube."
        ),
        Answer("5 Vineyard", ("5",), "That makes it 1 against 1, but Blue came first, so Blue keeps the Vineyard."),
    ),
)

_THE_CHAIN = Lesson(
    "The chain",
    "A ward that you hold scores its worth. Each pair of your wards that lie side by side is a **chain**, "
    "and scores 2 more. Claim the empty ward that gains you the most points.",
    _WHOLE_FEOFF,
    ("1", "7", "3", "6"),
    (
        Answer(
            "2 Wharf",
            ("2",),
            "The Wharf is worth only 3, but it makes chains with both the Mill and the Market: 7 points in all.",
            right=True,
        ),
        Answer(
            "4 Forge", ("4",), "That is 3, and 2 for a chain with the Market: 5 points. Another ward would make two."
        ),
        Answer("5 Vineyard", ("5",), "That is 5 points, but it touches no ward of yours. A poorer ward gains more."),
    ),
)

_THE_WRIT = Lesson(
    "The writ",
    "Once a game, instead of placing, you may serve your **writ**: it removes one enemy cube, and uses up one "
    "from your store. "
    "A ward that is left empty belongs to nobody, and forgets who came first. "
    "Find the move that costs Blue the most points.",
    _WHOLE_FEOFF,
    ("1", "5", "2", "6", "3", "4", "1", "4"),
    (
        Answer("Writ in 4", ("writ 4",), "Blue had two cubes in the Forge, and holds it with the one that is left."),
        Answer(
            "Writ in 5",
            ("writ 5",),
            "The Vineyard is empty, so Blue loses its 5 points and both chains: 9 in all. "
            "Blue may claim it again, so time your writ well.",
            right=True,
        ),
        Answer("Writ in 6", ("writ 6",), "That costs Blue 4 points and one chain. Try the middle of Blue's run."),
        Answer("Cube in 5", ("5",), "That makes it 1 against 1, and Blue came first, so Blue loses nothing."),
    ),
)

_THE_RECKONING = Lesson(
    "The reckoning",
    "Points count only when both stores are empty. Blue has the last move, and you get 2 points to make up for it. "
    "You lead by 19 to 13, with one cube each to play. Place yours so that you still lead after Blue's.",
    Header("bailiwick", 2, {**_MAP, "cubes": 5}),
    ("7", "2", "7", "3", "5", "6", "1", "1"),
    (
        Answer(
            "1 Mill",
            ("1", "4"),
            "The Mill was level, and now one cube cannot take it. Blue claims the Forge, and you win by 19 to 18. "
            "Level points would go to more wards, then to whoever holds the ward at the golden gate.",
            right=True,
        ),
        Answer(
            "4 Forge",
            ("4", "1"),
            "You gain 5, but Blue's last cube takes the Mill and wins by 20 to 17. Guard the ward that is level.",
        ),
        Answer(
            "7 Churchyard",
            ("7", "1"),
            "The Churchyard was safe already. Blue takes the Mill, where the cubes were level, and wins by 20 to 12.",
        ),
    ),
)

LESSONS = (_COMING_FIRST, _THE_CHAIN, _THE_WRIT, _THE_RECKONING)
