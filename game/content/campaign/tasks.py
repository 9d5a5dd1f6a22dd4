"""CP-21: a way of winning that a bounty or a favour asks for, and its wording."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from game.rules.phrases import listed

_Amount = Annotated[int, Meta(ge=0, le=9999)]


class Feat(NamedTuple):
    """Something that is counted in a match. Its words go either side of an amount."""

    verb: str
    one: str
    many: str = ""
    """If it differs from `one`."""


_ANYWHERE = {
    "rounds": Feat("take", "round", "rounds"),
    "wounds": Feat("take", "damage"),
    "harm": Feat("deal", "damage"),
}
_AT_A_TABLE = {
    "crystal": {
        "barrier": Feat("build", "barrier"),
        "attack": Feat("knock down", "barrier"),
        "gold": Feat("earn", "gold"),
        "heal": Feat("heal", "health"),
        "drain": Feat("drain", "energy"),
        "energy": Feat("gain", "energy in one round"),
        "blow": Feat("deal", "damage in one round"),
        "buy": Feat("buy", "die", "dice"),
        "tricks": Feat("change", "die by a trick", "dice by tricks"),
        "wake": Feat("wake", "neighbour", "neighbours"),
        "grow": Feat("grow", "time", "times"),
        "keep": Feat("keep", "die for the next roll", "dice for the next roll"),
        "pay": Feat("pay", "member's price", "members' prices"),
    },
    "bash": {
        "hired": Feat("hire", "mercenary", "mercenaries"),
        "slain": Feat("fell", "mercenary", "mercenaries"),
        "fallen": Feat("lose", "mercenary", "mercenaries"),
        "spells": Feat("cast", "spell", "spells"),
    },
    "daggers": {
        "boosts": Feat("boost", "initiative roll", "initiative rolls"),
        "interrupts": Feat("interrupt", "attack", "attacks"),
        "dodges": Feat("dodge", "attack", "attacks"),
        "misses": Feat("miss with", "attack", "attacks"),
    },
    "shards": {
        "counters": Feat("play", "counter", "counters"),
        "captures": Feat("capture", "creature", "creatures"),
        "blood": Feat("pay", "health for cards"),
        "heal": Feat("heal", "health"),
    },
    "fortress": {
        "slain": Feat("slay", "monster", "monsters"),
        "escapes": Feat("slip away from", "monster", "monsters"),
        "chests": Feat("open", "chest", "chests"),
        "searches": Feat("search", "time", "times"),
        "carried": Feat("carry out", "gold"),
    },
}


def feats_at(game: str) -> dict[str, Feat]:
    return _ANYWHERE | _AT_A_TABLE.get(game, {})


class Task(msgspec.Struct, frozen=True):
    """A win at a table, with all of these."""

    table: str
    against: str = ""
    """A rival, whose master deck counts too, or a delve."""
    using: tuple[str, ...] = ()
    least: dict[str, _Amount] = {}
    most: dict[str, _Amount] = {}

    def suits(self, game: str, challenge: str) -> bool:
        return game == self.table and self.against in ("", challenge.removesuffix("_master"))

    def is_met(self, deck: tuple[str, ...], feats: Mapping[str, int]) -> bool:
        """By a win that it `suits`."""
        return (
            all(card in deck for card in self.using)
            and all(feats.get(feat, 0) >= amount for feat, amount in self.least.items())
            and all(feats.get(feat, 0) <= amount for feat, amount in self.most.items())
        )


def worded(task: Task, title: str, rival: str, cards: list[str]) -> str:
    """
    >>> worded(Task("crystal", most={"barrier": 0}), "Crystal Clash", "", ["Thief"])
    'Win at Crystal Clash with Thief, and build no barrier.'
    """
    feats, terms = feats_at(task.table), []
    for bound, amounts in (("at least", task.least), ("at most", task.most)):
        for key, amount in amounts.items():
            verb, one, many = feats[key]
            noun = one if amount == 1 else many or one
            terms.append(f"{verb} {bound} {amount} {noun}" if amount else f"{verb} no {noun}")
    win = f"Beat {rival}" if rival else f"Win at {title}"
    return (
        win + f" with {listed(cards)}" * bool(cards) + f", and {listed(terms)}" * bool(terms) + "."
    )
