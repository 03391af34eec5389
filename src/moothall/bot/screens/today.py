"""The day's Narakan date, and the order of the cards that follows from it."""

from datetime import date

from moothall.bot.screens.parts import Button, Figure, Row, Screen, Style, Text
from moothall.engine.calendar.ranks import day_of
from moothall.engine.deck import NAMES, Suit
from moothall.render.calendar.almanac import almanac, ladder, written
from moothall.render.cards import SUIT_EMOJI
from moothall.render.phrases import listed


def today_screen(today: date) -> Screen:
    day = day_of(today)
    title = f"## {listed([NAMES[card] for card in day.date_cards])}\n-# {written(today)}, in the Narakan calendar"
    order = [f"{SUIT_EMOJI[suit]} {ladder(day, suit)}" for suit in Suit]
    rule = "In a game of Calendar begun today, each line beats every card below it:"
    play = Button("Play Calendar", "start:calendar:now", Style.GOOD)
    buttons = Row([Button("Rules", "rules:calendar", emoji="📖"), play])
    return Screen([Text(title), Figure(almanac, today), Text("\n".join([rule, *order])), buttons])
