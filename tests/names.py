"""Text that a player might type, paste or find in a file's name."""

from hypothesis import strategies as st

MARKUP = ("{gold}", "{{", "{}", "{0}", "%s", "[L]", " ()", "⟦a⟧", "# ", "“", "<b>", "&amp;", "\\1")
_UNSEEN = ("\ufe0f", "\u200d", "\u0301", "\u202e", "\0", "\n", "\udc80", "\U0010ffff", "\u3164")
_SCRIPTS = ("Мира", "Ωμέγα", "星", "שלום", "مرحبا", "♥", "😀", "\ufdfd", " ")
ANY_TEXT = st.lists(
    st.sampled_from(MARKUP + _UNSEEN + _SCRIPTS) | st.text(max_size=3), max_size=6
).map("".join)
