"""A recipe for each effect. A layer is (start in seconds, gain, sound)."""

from collections.abc import Callable

from game.tools.synth.materials import BELL, BONE, GLASS, METAL, STONE, WOOD, Synth, note
from game.tools.synth.signals import Sound

Recipe = Callable[[Synth], Sound]

LOUDNESS = -20.0  # as `mastering.loudness` measures it
# Decibels taken off the sounds that are heard all the time.
QUIETER = {"hover": 14, "phase": 7, "step": 8, "dice_clack": 7, "dice_thud": 6, "click": 3}

HANDLING: dict[str, Recipe] = {
    "click": lambda b: b.mix(
        (0, 1, b.strike(WOOD, 820, 0.09)), (0.018, 0.5, b.strike(WOOD, 1150, 0.06))
    ),
    "hover": lambda b: b.mix(
        (0, 1, b.burst(0.07, 1400, 4200, attack=0.008)), (0, 0.5, b.strike(WOOD, 1300, 0.04, 0.1))
    ),
    "refuse": lambda b: b.mix(
        (0, 1, b.strike(WOOD, 210, 0.14)), (0.11, 0.9, b.strike(WOOD, 165, 0.18))
    ),
    "pick_up": lambda b: b.mix(
        (0, 0.8, b.strike(WOOD, 640, 0.07)), (0, 0.6, b.whoosh(0.13, (1200, 3400), 0.3))
    ),
    "put_down": lambda b: b.mix(
        (0, 1, b.strike(WOOD, 340, 0.12)),
        (0, 0.6, b.thump(130, 0.12)),
        (0.035, 0.3, b.strike(WOOD, 520, 0.06)),
    ),
    "dice_clack": lambda b: b.mix(
        (0, 1, b.strike(BONE, 2150, 0.045, 0.8)), (0.004, 0.8, b.strike(BONE, 2780, 0.04, 0.8))
    ),
    "dice_thud": lambda b: b.mix(
        (0, 1, b.thump(185, 0.09)), (0, 0.35, b.strike(BONE, 950, 0.03, 0.3))
    ),
    "card_swish": lambda b: b.mix(
        (0, 1, b.whoosh(0.18, (1500, 4200, 3000))), (0.12, 0.5, b.burst(0.04, 700, 5000))
    ),
    "page": lambda b: b.mix(
        (0, 0.7, b.rustle(0.24, 1500, 7000, 70)),
        (0.1, 0.7, b.whoosh(0.26, (2200, 800))),
        (0.28, 0.6, b.burst(0.07, 400, 3500)),
    ),
    "curtain": lambda b: b.mix(
        (0, 1, b.whoosh(0.6, (450, 1300, 500), 0.4)),
        (0, 0.4, b.rustle(0.55, 900, 4500, 25)),
        (0.05, 0.2, b.scatter(METAL, 7, 0.35, (2200, 3000), 0.07)),
    ),
    "lock": lambda b: b.mix(
        (0, 0.5, b.scatter(METAL, 3, 0.06, (1500, 2100), 0.04)),
        (0.1, 1, b.strike(METAL, 720, 0.16, 1)),
        (0.1, 0.7, b.strike(WOOD, 220, 0.14)),
    ),
    "coin": lambda b: b.mix(
        (0, 0.8, b.strike(METAL, 2350, 0.25)),
        (0.065, 1, b.strike(METAL, 2790, 0.5)),
        (0.12, 0.3, b.strike(METAL, 2790, 0.3)),
    ),
    "phase": lambda b: b.mix(
        (0, 1, b.pluck(note("A4"), 0.45)), (0, 0.4, b.strike(WOOD, 590, 0.06))
    ),
    "bell": lambda b: b.strike(BELL, note("D5"), 1.9, grit=0.2),
}

FIGHTING: dict[str, Recipe] = {
    "swing": lambda b: b.whoosh(0.26, (350, 1700, 600), 0.55),
    "hit": lambda b: b.mix(
        (0, 1, b.thump(95, 0.3)),
        (0, 0.8, b.burst(0.1, 500, 4500)),
        (0.004, 0.6, b.strike(WOOD, 260, 0.12)),
    ),
    "block": lambda b: b.mix(
        (0, 1, b.strike(METAL, 610, 0.42, 1)),
        (0, 0.8, b.strike(WOOD, 230, 0.12)),
        (0.003, 0.4, b.strike(METAL, 1730, 0.3)),
    ),
    "stab": lambda b: b.mix(
        (0, 0.5, b.whoosh(0.09, (2200, 6000), 0.8)),
        (0.02, 0.2, b.strike(METAL, 3100, 0.25)),
        (0.07, 1, b.thump(125, 0.2)),
        (0.07, 0.7, b.rustle(0.11, 700, 4500, 120)),
    ),
    "brawl": lambda b: b.mix(
        (0, 0.4, b.rustle(0.7, 400, 3000, 22)),
        *((at, 1, b.thump(b.rng.uniform(100, 170), 0.16)) for at in (0, 0.13, 0.22, 0.4, 0.56)),
        (0.08, 0.6, b.scatter(WOOD, 5, 0.5, (400, 900), 0.07)),
        (0.31, 0.5, b.strike(METAL, 830, 0.3)),
    ),
    "crack": lambda b: b.mix(
        (0, 1, b.burst(0.05, 900, 9000)),
        (0, 0.9, b.scatter(STONE, 9, 0.13, (1100, 3400), 0.04)),
        (0.01, 0.35, b.strike(GLASS, 1480, 0.3)),
        (0, 0.5, b.thump(150, 0.12)),
    ),
    "shatter": lambda b: b.mix(
        (0, 1, b.burst(0.25, 1200, 10_000)),
        (0, 0.7, b.thump(110, 0.22)),
        (0.005, 1, b.scatter(GLASS, 42, 0.7, (1500, 5600), 0.2)),
    ),
    "fall": lambda b: b.mix(
        (0, 0.6, b.whoosh(0.8, (1700, 800, 260), 0.35)),
        (0, 0.2, b.rustle(0.65, 400, 2200, 24)),
        (0.72, 1, b.room(b.thump(72, 0.4), 0.5, 0.4)),
        (0.75, 0.2, b.scatter(STONE, 8, 0.3, (700, 2000), 0.04)),
    ),
    "death": lambda b: b.mix(
        (0, 1, b.thump(75, 0.45)),
        (0.04, 0.7, b.scatter(BONE, 16, 0.55, (550, 1500), 0.06)),
        (0, 0.4, b.whoosh(0.8, (900, 220), 0.2)),
    ),
    "thunder": lambda b: b.mix(
        (0, 0.5, b.burst(0.6, 250, 4500, attack=0.004) * b.flutter(0.6, 45)),
        (0.03, 0.7, b.rumble(1.4, 700, attack=0.03)),
        (0.15, 1, b.rumble(2.7, 240, attack=0.3)),
    ),
}

MAGIC: dict[str, Recipe] = {
    "barrier_rise": lambda b: b.mix(
        (0, 1, b.whoosh(0.45, (250, 2200), 0.75)), (0.2, 0.7, b.chimes("D5 A5 D6", 0.06, 0.55))
    ),
    "barrier_hit": lambda b: b.mix(
        (0, 1, b.strike(GLASS, note("D5"), 0.5, 0.8)),
        (0, 0.5, b.strike(GLASS, note("G#5"), 0.3)),
        (0, 0.9, b.thump(140, 0.16)),
    ),
    "spark": lambda b: b.mix(
        (0, 1, b.burst(0.3, 1800, 9000) * b.flutter(0.3, 160) ** 3),
        (0, 0.6, b.scatter(BONE, 12, 0.2, (2400, 5200), 0.012)),
    ),
    "drain": lambda b: b.mix(
        (0, 1, b.whoosh(0.65, (2600, 700, 200), 0.4)),
        (0, 0.5, b.chimes("D5 F5 G#5", 0.05, 0.45)[::-1]),
    ),
    "heal": lambda b: b.mix(
        (0, 1, b.chimes("D5 F#5 A5 D6", 0.085, 0.75)), (0, 0.15, b.whoosh(0.6, (1500, 4500)))
    ),
    "charge": lambda b: b.mix(
        (0, 1, b.whoosh(0.36, (300, 3000), 0.85)), (0.3, 0.8, b.chimes("A5 E6", 0.02, 0.4))
    ),
    "spell": lambda b: b.mix(
        (0, 1, b.whoosh(0.5, (500, 3200, 1400), 0.35)),
        (0.1, 0.7, b.chimes("A5 C6 E6 G6 B6", 0.04, 0.45)),
    ),
    "shard": lambda b: b.chimes("E6 B6", 0.055, 0.5),
    "poison": lambda b: b.mix(
        (0, 1, b.bubbles(11, 0.5, (240, 620))), (0, 0.2, b.rustle(0.6, 3000, 8000, 50))
    ),
}

DELVING: dict[str, Recipe] = {
    "step": lambda b: b.mix(
        (0, 1, b.thump(135, 0.1)), (0.015, 0.35, b.rustle(0.1, 800, 4200, 110))
    ),
    "hop": lambda b: b.mix(
        (0, 0.5, b.whoosh(0.12, (600, 1900))),
        (0, 0.6, b.bubbles(1, 0, (330, 340))),
        (0.12, 1, b.strike(WOOD, 470, 0.09)),
    ),
    "tile_drop": lambda b: b.mix(
        (0, 1, b.thump(100, 0.24)),
        (0, 0.9, b.strike(STONE, 430, 0.11, 1)),
        (0.05, 0.3, b.scatter(STONE, 5, 0.16, (900, 2200), 0.03)),
    ),
    "dig": lambda b: b.mix(
        (0, 0.7, b.strike(METAL, 1250, 0.13, 1)),
        (0, 0.8, b.thump(120, 0.16)),
        (0.02, 0.7, b.rustle(0.3, 400, 3800, 90)),
        (0.14, 0.5, b.scatter(STONE, 12, 0.32, (600, 2000), 0.035)),
    ),
    "door": lambda b: b.mix(
        (0, 0.6, b.strike(METAL, 900, 0.08, 1)),
        (0.06, 0.7, b.creak(0.52, (35, 95, 150, 70), 430)),
        (0.56, 1, b.strike(WOOD, 125, 0.25)),
    ),
    "trap": lambda b: b.mix(
        (0, 0.5, b.strike(WOOD, 1100, 0.04)),
        (0.06, 0.4, b.whoosh(0.09, (900, 4500), 0.8)),
        (0.14, 1, b.strike(METAL, 470, 0.3, 1.2)),
        (0.14, 0.8, b.thump(110, 0.2)),
        (0.17, 0.4, b.scatter(METAL, 7, 0.22, (1300, 2600), 0.07)),
    ),
    "chest": lambda b: b.mix(
        (0, 0.7, b.creak(0.3, (60, 130, 210), 620)),
        (0.29, 1, b.strike(WOOD, 190, 0.16)),
        (0.32, 0.7, b.scatter(METAL, 9, 0.3, (2100, 3300), 0.25)),
    ),
    "monster": lambda b: b.room(b.growl(0.7, (48, 88, 74, 38)), 0.35, 0.4),
}

FANFARES: dict[str, Recipe] = {
    "level_up": lambda b: b.mix(
        (0, 1, b.strum("D4 F#4 A4 D5", 0.07, 0.9)), (0.28, 0.6, b.chimes("A5 D6", 0.06, 0.8))
    ),
    "victory": lambda b: b.mix(
        (0, 0.7, b.strum("A3 D4 F#4 A4", 0.12, 0.8)),
        (0.5, 0.8, b.strum("G3 D4 G4 B4", 0.016, 0.7)),
        (0.74, 0.8, b.strum("A3 E4 A4 C#5", 0.016, 0.6)),
        (1, 1, b.strum("D3 A3 D4 F#4 A4 D5", 0.02, 1.6)),
        (1, 0.5, b.thump(note("D2"), 0.5)),
        (1.08, 0.3, b.chimes("D6 A6", 0.09, 1.2)),
    ),
    "defeat": lambda b: b.mix(
        (0, 0.8, b.strum("A4 F4 E4", 0.27, 1)),
        (0.88, 1, b.strum("D3 A3 D4 F4", 0.05, 1.6)),
        (0.88, 0.5, b.strike(BELL, note("D3"), 1.7, grit=0.1)),
    ),
    "draw": lambda b: b.mix(
        (0, 0.8, b.strum("G3 D4 A4", 0.04, 0.9)), (0.4, 1, b.strum("D3 A3 E4 A4", 0.04, 1.3))
    ),
}

EFFECTS = HANDLING | FIGHTING | MAGIC | DELVING | FANFARES


def loudness_for(name: str) -> float:
    return LOUDNESS - QUIETER.get(name, 0)
