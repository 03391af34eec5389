"""A tutorial's steps. Each button names its step and its answer, so nothing is stored."""

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.guide import rules_button
from moothall.bot.screens.parts import Button, Part, Row, Screen, Style, Text, rows
from moothall.engine.lessons import Answer, lesson_view
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.phrases import counted

_ANSWERS_A_ROW = 3


def question_screen(game: str, step: int, words: bool) -> Screen:
    lesson = CONTROLS[game].game.lessons()[step]
    answers = [Button(one.label, f"learn:{game}:{step}:{at}", Style.PRIMARY) for at, one in enumerate(lesson.answers)]
    teaching, stop, task = lesson.teaches.rpartition(". ")
    text = Text(f"{teaching}{stop.strip()}\n**{task.replace('**', '')}**".strip())
    return _screen(game, step, None, words, text, *rows(answers, _ANSWERS_A_ROW))


def answer_screen(game: str, step: int, chosen: int, words: bool) -> Screen:
    """What the answer does on the board, and why it is right or wrong."""
    controls = CONTROLS[game]
    lessons = controls.game.lessons()
    answer = lessons[step].answers[chosen]
    verdict = f"✅ **Yes.** {answer.says}"
    buttons = [Button("Next", f"learn:{game}:{step + 1}", Style.GOOD), Button("Try another", f"learn:{game}:{step}")]
    if not answer.right:
        verdict = f"{'🚫 **Not allowed.**' if answer.illegal else '❌ **Not that.**'} {answer.says}"
        buttons = [Button("Try again", f"learn:{game}:{step}", Style.PRIMARY)]
    elif step == len(lessons) - 1:
        rivals = controls.usual_seats - 1
        verdict += "\n### You are ready\nNow try a real game. **Hint** is there if you get stuck."
        play = f"Play {'a novice' if rivals == 1 else counted(rivals, 'novice')}"
        buttons = [Button(play, f"start:{game}:now", Style.GOOD), rules_button(game)]
    return _screen(game, step, answer, words, Text(verdict), Row(buttons))


def _screen(game: str, step: int, answer: Answer | None, words: bool, *below: Part) -> Screen:
    controls = CONTROLS[game]
    lessons = controls.game.lessons()
    asked, shown = (lesson_view(controls.game, lessons[step], played) for played in (None, answer))
    mark = MARKS[asked.seat or 0]
    where = f"Step {step + 1} of {len(lessons)} · you are {mark.emoji} {mark.name}"
    parts = [
        Text(f"## {lessons[step].title}\n-# {where}"),
        controls.lesson_figure(asked, shown),
        *([Text(controls.renderer.describe(shown, MARK_NAMES))] if words else []),
        *below,
    ]
    return Screen(parts, controls.accent)
