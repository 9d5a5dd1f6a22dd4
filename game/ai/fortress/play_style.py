"""What sets one level of bot apart from another."""

from dataclasses import dataclass

from game.match.seats import Level


@dataclass(frozen=True)
class PlayStyle:
    patience: float
    """The share of the rounds before the hunt (SF-42) that it will spend getting ready."""
    doubt: float = 0.0
    """How fallible its choice of stats to raise is."""
    brawn: bool = False
    """Whether it raises Brutality and then its best stats, whatever the boss calls for."""
    forgets: float = 0.0
    """How often it overlooks its intuition cards."""
    flees: bool = True
    follows_clues: bool = True
    rehearses: bool = True
    """Whether it looks for a Stance, and stops at the last door to refill its hand."""
    flips: bool = True
    """False keeps all its cards as fuel, and so finds no Stance."""
    thrift: float = 1.0
    """How many times their usual worth it sets on cards before the last fight."""
    caution: float = 0.0
    """What is added to its patience, times the chance that the quarry would win as things stand."""
    misjudges: float = 0.0
    """How often it attacks without weighing its answers."""
    only_attacks: bool = False
    """A handicap, for measuring: in a fight it gives no answer, spends no card and never flees."""
    reads_signs: bool = True
    """False is a handicap, for measuring: it takes every doorway to be alike."""
    reads_clues: bool = True
    """False is a handicap, for measuring: it prepares as if it knew nothing of the boss."""


STYLES: dict[Level, PlayStyle] = {
    "easy": PlayStyle(
        0.5,
        brawn=True,
        forgets=0.6,
        misjudges=0.5,
        flees=False,
        follows_clues=False,
        rehearses=False,
    ),
    "normal": PlayStyle(
        0.7, doubt=0.05, forgets=0.15, misjudges=0.15, follows_clues=False, rehearses=False
    ),
    "hard": PlayStyle(0.85),
}

DELVE_STYLES: dict[Level, PlayStyle] = STYLES | {"hard": PlayStyle(0.65, rehearses=False)}
"""Danger rises so fast in a delve (SF-44) that a long preparation costs more than it gains."""

MASTER_STYLES = {
    "full": PlayStyle(0.75, flips=False, thrift=1.5, caution=0.25),
    "delve": PlayStyle(0.62, flips=False, thrift=1.5, caution=0.3),
}
"""Master gets more out of its fuel at the last, and waits until it is a match for the quarry."""
