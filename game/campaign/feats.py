"""What the player did in a match, by the words of `game.content.campaign.tasks.FEATS`."""

from collections import Counter
from typing import Any

from game.campaign.advice import WATCHERS
from game.match.match import Match


def feats_of(match: Match[Any, Any, Any, Any]) -> Counter[str]:
    feats = Counter({"rounds": match.round})
    for feat, amount in WATCHERS[match.rules.key].feats(match):
        feats[feat] += amount
    return feats


def was_a_fight(game: str, feats: Counter[str]) -> bool:
    """CP-9: whether a loss was worth paying for."""
    return feats["harm"] >= WATCHERS[game].good_fight
