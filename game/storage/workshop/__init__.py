"""The cards that a player makes in the window, kept as an ordinary mod."""
