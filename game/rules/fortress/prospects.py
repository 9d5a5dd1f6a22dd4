"""The chances of `chances`, in words."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from game.rules.fortress import actions as a
from game.rules.fortress import chances
from game.rules.fortress.cards import Face
from game.rules.fortress.fortunes import healable
from game.rules.fortress.state import View
from game.rules.phrases import percent, sentence

T = TypeVar("T", bound=str)

_TILES = {"special": "room", "partial": "corridor", "dark": "rough", "cramped": "rough"}
_FINDS = {
    "danger": "trouble",
    "path": "hidden path",
    "hoard": "double loot",
}
_FATES = {"gain": "a gift", "change": "an item changed", "harm": "a curse or a lost stat"}


def _spread(ways: Mapping[T, Fraction], names: Mapping[str, str]) -> str:
    """Likeliest first. Outcomes that share a name are added up."""
    named: dict[str, Fraction] = defaultdict(Fraction)
    for outcome, chance in ways.items():
        named[names.get(outcome, outcome)] += chance
    ranked = sorted(named.items(), key=lambda pair: (-pair[1], pair[0]))
    return sentence(", ".join(f"{name} {percent(chance)}" for name, chance in ranked) or "nothing")


def of_exploring(seen: View, action: a.Explore) -> str:
    return _spread(chances.of_tiles(seen, action), _TILES)


def of_searching(seen: View) -> str:
    finds = chances.of_finds(seen)
    in_vain = finds["path"] * (1 - chances.of_opening_a_path(seen))
    finds["path"] -= in_vain
    finds["nothing"] += in_vain
    return _spread({find: chance for find, chance in finds.items() if chance}, _FINDS)


def of_meditating(seen: View) -> str:
    return _spread(chances.of_colours(seen), {})


def of_flipping(seen: View, action: a.Flip) -> str:
    names = {key: face.name for key, face in seen.setup.faces.items()}
    return _spread(chances.of_faces(seen, action), names)


def of_praying(seen: View) -> str:
    return _spread(chances.of_prayer(seen), _FATES)


def of_a_good_flip(seen: View, action: a.Flip) -> Fraction:
    """That the face is of use in a fight, if there is one, and otherwise of any use."""
    hero, ways = seen.own, chances.of_faces(seen, action).items()

    def is_good(face: Face) -> bool:
        if hero.fight and face.do == "heal":
            return healable(seen, hero) > 0
        return face.is_for_fights if hero.fight else face.do not in ("junk", "dread")

    return sum((chance for key, chance in ways if is_good(seen.setup.faces[key])), Fraction())
