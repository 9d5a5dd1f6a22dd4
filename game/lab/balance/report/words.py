"""Figures as the report writes them."""

from collections.abc import Iterable

from game.lab.balance.estimates import Estimate
from game.lab.balance.pool import Pool
from game.rules.phrases import listed


def percent(share: float) -> str:
    return f"{share:.0%}"


def points(share: float) -> str:
    """
    >>> points(0.0512), points(-0.2), points(-0.0001)
    ('+5.1', '−20.0', '+0.0')
    """
    return f"{share * 100:+z.1f}".replace("-", "−")


def score(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low * 100:.0f} to {estimate.high * 100:.0f})"


def effect(estimate: Estimate) -> str:
    return f"{points(estimate.value)} ({points(estimate.low)} to {points(estimate.high)})"


def names(pool: Pool, keys: Iterable[str]) -> str:
    """The leader comes first."""
    cards = sorted((pool.cards[key] for key in keys), key=lambda card: (not card.leads, card.name))
    return listed(card.name for card in cards)
