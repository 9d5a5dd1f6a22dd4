"""Finds how large the lettering inside a picture really is, once everything has been fitted."""

from unittest.mock import patch

from game.ui.canvas import Canvas
from game.ui.picture import Picture, text_zoomed
from game.ui.text import enlarged
from tests.scenes.layout import LETTERING, is_a

LINE_TO_TYPE = 1.2


def type_sizes(picture):
    """The size of each piece of lettering, by its words."""
    _, args, _, zoom = picture._recipe
    if is_a(picture, ("line(", "paragraph(")):
        style = args[1] if is_a(picture, "line(") else args[2]
        with text_zoomed(zoom):
            return {args[0]: enlarged(style.size)} if args[0] else {}
    if is_a(picture, LETTERING):
        return {args[0]: picture.size(1).y / LINE_TO_TYPE} if is_a(picture, "fitted(") else {}
    parts, put = [], Canvas.put

    def watched(canvas, part, *where, **options):
        if isinstance(part, Picture):
            with patch.object(Canvas, "put", put):
                part.at(canvas.k)
            parts.append(part)
        return put(canvas, part, *where, **options)

    with patch.object(Canvas, "put", watched):
        picture.paint(1)
    return {words: size for part in parts for words, size in type_sizes(part).items()}
