"""What someone at a table may have a line for, and the faces that they can pull."""

from typing import Literal

Happening = Literal[
    "ponder", "ahead", "behind", "foiled", "parry", "gloat", "loss", "wince",
    "crush", "stung", "reel", "brink", "phase",
]  # fmt: skip
"""From the least to the most worth a word. docs/campaign.md says when each comes."""
Mood = Literal["greet", Happening, "win", "lose"]
Expression = Literal["plain", "win", "lose", "hit"]

CARD = "{card}"
"""In a line, the name of what did the harm or was lost."""
