"""Calendar's tutorial. Every step has the learner as Red, on one date: Air, Fourday 7, Month 4 and Year 2."""

from moothall.engine.contract import Header, Move
from moothall.engine.lessons import Answer, Lesson, answers


def _deal(seed: str) -> Header:
    return Header("calendar", 4, {"date": "2027-03-19"}, seed)


def _moves(bids: str, cards: str) -> tuple[Move, ...]:
    return (*(f"bid {bid}" for bid in bids.split()), *cards.split())


LESSONS = (
    Lesson(
        "The day's ranks",
        "The highest card takes a trick. The suits, best first, are **E**lements, **F**ourdays, **M**onths and "
        "**Y**ears, so M6 is Month 6. Within a suit, the card **nearest the date** is highest. The date's Month is 4, "
        "and Blue's M6 is winning: beat it.",
        _deal("lesson3121"),
        _moves("3 3 2 3", "Y14 Y24 Y15 Y21 M6 M10 M9"),
        answers(
            "Play {}",
            {
                "M3": "Month 3 is one step from the date and Month 6 is two, so the trick is yours.",
                "M12": "A big number is no help. Counting round the year, Month 12 is five steps from Month 4.",
                "Y3": "Year 3 is a high Year, but every Month beats every Year.",
            },
            right=("M3",),
        ),
    ),
    Lesson(
        "Following",
        "You must follow in the suit that was led **or one beside it**, in the line Elements, Fourdays, Months, "
        "Years. A Month was led. Take the trick.",
        _deal("lesson367"),
        _moves("3 3 2 3", "Y15 Y4 Y14 Y13 M8 M10 M12"),
        (
            Answer("Play E2", ("E2",), "Elements are two suits away from Months, so they cannot follow.", illegal=True),
            Answer("Play F3", ("F3",), "Fourdays are beside Months, and the lowest beats any Month.", right=True),
            Answer("Play Y1", ("Y1",), "Years are beside Months, so that is allowed, but every Month beats it."),
        ),
    ),
    Lesson(
        "Leading a date card",
        "The four cards of the date are marked with a star. When one is **led**, only its own suit may follow. "
        "It is your lead: choose a card that cannot lose.",
        _deal("lesson56"),
        _moves("4 2 3 0", ""),
        (
            Answer("Lead F3", ("F3", "E4", "M10", "M9"), "An Element may follow an ordinary Fourday, and beats it."),
            Answer("Lead M3", ("M3", "F5", "Y16", "Y15"), "A Fourday may follow an ordinary Month, and beats it."),
            Answer(
                "Lead Y2",
                ("Y2", "Y14", "Y16", "Y15"),
                "Only Years may follow Year 2, and it is the highest of them. A date card wins any trick it leads.",
                right=True,
            ),
        ),
    ),
    Lesson(
        "Sluffing",
        "The date's Fourday was led, and you have no Fourdays. So you **sluff**: any card, face down, which cannot "
        "win and which nobody sees. Choose one.",
        _deal("lesson6936"),
        _moves("3 3 2 3", "Y13 Y2 Y21 Y17 F7 F2 F3"),
        answers(
            "Sluff {}",
            {
                "E1": "Even an Element cannot win face down. That threw away your highest card.",
                "M3": "Month 3 is next to the date, and could have taken a later trick.",
                "Y14": "Year 14 is your lowest card, so you will not miss it.",
            },
            right=("Y14",),
        ),
    ),
    Lesson(
        "Ties",
        "Your Month 9 and Blue's Month 12 are both five steps from the date, so they **tie**. You each play one more "
        "card, of any suit, and the higher takes the trick. Blue has played Month 13: settle it.",
        _deal("lesson8603"),
        _moves("3 3 2 3", "Y12 Y5 Y15 Y16 M12 M10 Y2 M9 M13"),
        answers(
            "Play {}",
            {
                "F4": "Any Fourday beats any Month. The trick is yours, though it cost you two cards.",
                "M8": "Months 8 and 13 are both four steps from Month 4. That ties again, and costs yet another card.",
                "Y24": "Every Month beats every Year, so Blue takes the trick.",
            },
            right=("F4",),
        ),
    ),
    Lesson(
        "Bids",
        "Each hand starts with bids. Every trick scores a point; take **at least** your bid and it is added too, "
        "but fall short and it is taken off. You lead first, with three date cards and little else: bid.",
        _deal("lesson2407"),
        (),
        (
            Answer(
                "Bid 0", ("bid 0",), "That cannot fail, but three tricks would score only 3, where they could be 6."
            ),
            Answer(
                "Bid 3",
                ("bid 3",),
                "Lead the date cards one after another: three tricks and the bid make 6. First to 49 wins the game.",
                right=True,
            ),
            Answer("Bid 7", ("bid 7",), "Only three tricks are sure. Three, less a bid of 7, would score −4."),
        ),
    ),
)
