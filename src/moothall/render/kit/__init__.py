"""The drawing kit that gives every game the look of a hand-printed almanac: warm paper, dark ink, flat colour.

Art is drawn once, slowly and smoothly, with a `Pen`, and `kept` as a `Sprite`. A frame is a `Canvas`: a copy of a
backdrop with sprites stamped on it, in one fixed `Palette`, which is what makes it quick to encode and small.
"""
