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


class Term(NamedTuple):
    """One of a task's amounts, and how much has been done."""

    table: str
    feat: str
    amount: int
    is_a_goal: bool
    """Or else a limit."""
    done: int

    @property
    def holds(self) -> bool:
        return self.done >= self.amount if self.is_a_goal else self.done <= self.amount

    @property
    def asks(self) -> str:
        verb, one, many = feats_at(self.table)[self.feat]
        noun = one if self.amount == 1 else many or one
        bound = "at least" if self.is_a_goal else "at most"
        return f"{verb} {bound} {self.amount} {noun}" if self.amount else f"{verb} no {noun}"

    @property
    def words(self) -> str:
        """
        >>> Term("crystal", "barrier", 6, True, 2).words
        'Build at least 6 barrier: 2 so far.'
        """
        return f"{self.asks.capitalize()}: {self.done or 'none'} so far."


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

    def is_equipped(self, deck: tuple[str, ...]) -> bool:
        return all(card in deck for card in self.using)

    def terms(self, feats: Mapping[str, int]) -> list[Term]:
        return [
            Term(self.table, feat, amount, is_a_goal, feats.get(feat, 0))
            for is_a_goal, amounts in ((True, self.least), (False, self.most))
            for feat, amount in amounts.items()
        ]


def worded(task: Task, title: str, rival: str, cards: list[str]) -> str:
    """
    >>> worded(Task("crystal", most={"barrier": 0}), "Crystal Clash", "", ["Thief"])
    'Win at Crystal Clash with Thief, and build no barrier.'
    """
    terms = [term.asks for term in task.terms({})]
    win = f"Beat {rival}" if rival else f"Win at {title}"
    return (
        win + f" with {listed(cards)}" * bool(cards) + f", and {listed(terms)}" * bool(terms) + "."
    )
