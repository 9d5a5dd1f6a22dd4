"""Text that a player might type, paste or find in a file's name, and the game's own marks."""

import re

from hypothesis import strategies as st

from game.ui.markup import parts_of

MARKUP = ("{gold}", "{{", "{}", "{0}", "%s", "[L]", " ()", "⟦a⟧", "# ", "“", "<b>", "&amp;", "\\1")
_UNSEEN = ("\ufe0f", "\u200d", "\u0301", "\u202e", "\0", "\n", "\udc80", "\U0010ffff", "\u3164")
_SCRIPTS = ("Мира", "Ωμέγα", "星", "שלום", "مرحبا", "♥", "😀", "\ufdfd", " ")
ANY_TEXT = st.lists(
    st.sampled_from(MARKUP + _UNSEEN + _SCRIPTS) | st.text(max_size=3), max_size=6
).map("".join)


def spelled(words):
    """Marked words, or their repr, with each icon as its name in braces and no other mark."""
    words = re.sub(r"\\u(d[89ab]..)", lambda found: chr(int(found[1], 16)), words)
    return "".join(f"{{{part}}}" if n % 2 else part for n, part in enumerate(parts_of(words)))
