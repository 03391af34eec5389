"""A player's private picture: the plan over the whole board, or a close-up to steer by."""

from moothall.render.contract import Picture
from moothall.render.encoding import encode
from moothall.render.knights import closeup, overview, words
from moothall.render.knights.plans import Area, Arrow, Planning, Target
from moothall.render.marks import MARK_NAMES

__all__ = ["Area", "Arrow", "Planning", "Target", "plan_picture"]


def plan_picture(planning: Planning) -> Picture:
    image = overview.draw(planning.view, planning) if planning.focus is None else closeup.draw(planning, planning.focus)
    return Picture(encode(image), words.describe_plan(planning, MARK_NAMES))
