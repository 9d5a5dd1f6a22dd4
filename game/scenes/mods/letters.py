"""Notes on the letters of a mod that the game's own fonts cannot draw."""

from game.content.faults import brief
from game.content.shapes import word
from game.content.texts import Fields, texts_in
from game.ui.fonts import undrawable, unshipped

_MOST_NOTES = 10


def letter_notes(files: Fields) -> list[str]:
    """They are given even where this machine has a font, since a mod is passed on."""
    found = [
        (place, odd)
        for place, key, text in texts_in(files)
        if (key == "name" or not word(text).isascii())  # vocabulary may be in full-width letters
        and (odd := unshipped(text))
    ]
    notes = [
        f"{place}: the game's fonts lack {brief(odd)}. {_outlook(odd)}"
        for place, odd in found[:_MOST_NOTES]
    ]
    more = len(found) - _MOST_NOTES
    return notes + [f"The game's fonts lack letters in {more} more of its texts."] * (more > 0)


def _outlook(odd: str) -> str:
    if boxes := undrawable(odd):
        return f"No font on this machine has {brief(boxes)}, so boxes stand in. Use other letters."
    return "A font on this machine stands in, but another player may see boxes."
