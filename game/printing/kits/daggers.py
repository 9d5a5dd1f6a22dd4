"""Dagger Lords on paper."""

from collections.abc import Sequence

from game.content.registry import active_shelf
from game.printing.bits import Notes, Spaces, Track, mat, standee, token
from game.printing.cards import Card, Figure, back, copies
from game.printing.parts import Kit, Note, Part, Piece
from game.rules.daggers.powers import effect_text
from game.rules.daggers.state import BOOST, LAST_ROUND, STARTING_RP, TOP_UP_HP, WOUND, Gangster

_SIDES = ("red", "blue")
_MOST_RP = 2 * (STARTING_RP + 1) - 1  # DL-6, after an RP is stolen
_STANDEE = 31


def _gangsters() -> dict[str, Gangster]:
    return active_shelf("daggers").gangsters


def _card(key: str) -> Piece:
    gangster = _gangsters()[key]
    power = gangster.power
    return Card(
        name=gangster.name,
        art=f"portraits/daggers/{key}",
        tone="navy",
        kind="Gangster",
        rules=(Note(f"{power.name}.", effect_text(power.effect)),) if power else (),
        figures=(
            Figure("heart", gangster.hp, "HP"),
            Figure("attack", f"+{gangster.brawl}", "Brawl"),
            Figure("boot", gangster.reflex, "Reflex"),
            Figure("lightning", STARTING_RP, "RP"),
        ),
        flavour=gangster.flavour,
        is_bust=True,
    ).piece(back("Dagger Lords", "icons/attack", "navy"))


def _standee(key: str) -> Piece:
    return standee(_gangsters()[key].name, f"portraits/daggers/{key}", "navy", _STANDEE)


def _cards(ids: Sequence[str]) -> list[Part]:
    return [
        Part("Gangster cards", copies(ids, _card), "Each boss picks one, face down."),
        Part("Standees", copies(ids, _standee), "Fold into a tent, and tape the feet."),
    ]


def _rest() -> list[Part]:
    health = range(max(gangster.hp for gangster in _gangsters().values()) + 1)
    pillars = [
        mat(
            f"{side.title()}'s pillar",
            side,
            Spaces(("Gangster", "Reflex Points", "Duels won"), 42),
            Track("Hit Points", "heart", side, health, {0: "falls"}),
        )
        for side in _SIDES
    ]
    rounds = mat(
        "Dagger Lords: rounds",
        "navy",
        Track("Round", "hourglass", "navy", range(1, LAST_ROUND + 1), {LAST_ROUND: "no Top-Up"}),
        Notes(
            Note("Initiative.", "Each may boost, then rolls a d10. The higher activates first."),
            Note("Activation.", "Your 0, 1 or 2 RP become 1, 1 or 3. Attack at least once."),
            Note("For 1 RP:", f"attack, interrupt an attack, or boost a roll by {BOOST}."),
            Note("A hit", f"is d10 + Brawl equal to d10 + Reflex or above. It takes {WOUND} HP."),
            Note(
                "Top-Up.", f"Regain {TOP_UP_HP} HP and {STARTING_RP} RP, up to what you began with."
            ),
        ),
    )
    tokens = (
        token("RP", "icons/lightning", "gold", _MOST_RP * len(_SIDES))
        + token("HP", "icons/heart", "red", len(_SIDES))
        + token("Duel won", "icons/skull", "steel", 3)
        + token("Active", "icons/attack", "teal")
        + token("Round", "icons/hourglass", "navy")
    )
    return [
        Part("Tokens", tokens, "Reflex Points, wins, and a marker for each track."),
        Part("Pillars", pillars, "One a side."),
        Part("Round track", [rounds]),
    ]


KIT = Kit(
    cards=_cards,
    rest=_rest,
    bring="Two ten-sided dice (d10), one a side.",
    advice=(
        Note(
            "Boosting in secret.",
            "Take your RP tokens under the table, and hold out a fist: with one in it to boost, "
            "or empty. Open both fists together, then roll.",
        ),
        Note("A lone boost", "is one that the rival does not match. To dodge is to be missed."),
        Note("A dice-off.", "Both roll again, with no boosts, until the dice differ."),
    ),
    least_copies=len(_SIDES),  # DL-14: both may pick the same one
)
