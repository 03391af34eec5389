"""`moothall odds`."""

from moothall.bot.cli.output import AsJson, print_json, print_table


def odds(as_json: AsJson = False) -> None:
    """Show poker's ladder of hands, with the odds of each in five cards and in the best five of seven."""
    from moothall.engine.deck import CODES
    from moothall.engine.poker.odds import FIVES, LADDER, SEVENS, odds_of

    rows = []
    for rung in LADDER:
        example = [CODES[card] for card in rung.example]
        if as_json:
            five, seven = {"hands": rung.fives, "of": FIVES}, {"hands": rung.sevens, "of": SEVENS}
            print_json({"class": rung.name, "meaning": rung.meaning, "example": example, "five": five, "seven": seven})
        figures = f"{rung.fives:,}", odds_of(rung.fives, FIVES), odds_of(rung.sevens, SEVENS)
        rows.append((rung.name, " ".join(example), *figures))
    if not as_json:
        print_table(("Class", "Example", "Hands", "In five", "Best of seven"), rows)
