"""The product's colours. Pieces are bright, the table is dark, and ink is never black."""

from typing import NamedTuple

from pygame import Color

INK = "#1f1220"
CREAM = "#fff4d8"
PAPER = "#f1e4c3"
MUTED = "#cdb894"
FADED_INK = "#6b4f4a"
SHADOW = "#0c0610"
LEGAL = "#b6ff8a"
LEGAL_GLOW = "#8fe850"
WARNING = "#ffab8f"
GILT = "#ffe08a"


class Tone(NamedTuple):
    """A colour with its highlight and its shade."""

    light: str
    base: str
    shade: str

    def lit(self, light: float) -> str:
        """0 is the shade, 0.5 the base and 1 the highlight."""
        if light < 0.5:
            return mix(self.shade, self.base, light * 2)
        return mix(self.base, self.light, light * 2 - 1)


TONES = {
    "gold": Tone("#fff0a8", "#f6bd3c", "#c47a22"),
    "brass": Tone("#f0d08a", "#b98a44", "#6e4826"),
    "oak": Tone("#c98f55", "#96592f", "#623526"),
    "steel": Tone("#f1f6fa", "#aebdcc", "#6a7896"),
    "red": Tone("#ff8a6b", "#dc4437", "#952640"),
    "blue": Tone("#8fb4ff", "#4a6fd8", "#323e96"),
    "violet": Tone("#c79bf2", "#8454c4", "#52328a"),
    "green": Tone("#b8e07a", "#6aa84a", "#3a7047"),
    "teal": Tone("#8fe8d4", "#2fa79b", "#1d666e"),
    "bone": Tone("#fffdf2", "#f1e4c3", "#bfa586"),
    "ice": Tone("#e8ffff", "#7fe0f2", "#3a9ccc"),
    "rose": Tone("#ffe0e0", "#ff6f7d", "#b82a58"),
    "stone": Tone("#b4c0a2", "#8b9a82", "#56645f"),
    "plum": Tone("#9a6a86", "#6a4260", "#452a44"),
    "navy": Tone("#7686b8", "#3c4c88", "#262f60"),
    "dark": Tone("#4a3440", "#33222e", "#241722"),
}


def mix(first: str, second: str, amount: float) -> str:
    blend = Color(first).lerp(second, min(1.0, max(0.0, amount)))
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"
