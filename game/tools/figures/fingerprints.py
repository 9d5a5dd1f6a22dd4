"""Prints a digest of seeded bot games, to compare between Pythons and systems."""

import argparse
from collections.abc import Iterator
from hashlib import blake2b
from itertools import product

import msgspec

from game.content.registry import CAMPAIGN
from game.content.shelf import Choices
from game.games import SPECS
from game.lab.campaign import simulate_campaigns
from game.lab.simulate import SimulationRequest, deal, play_out
from game.match.seats import BOTS, LEVELS


def fingerprints(games: int, effort: float) -> Iterator[str]:
    """A line for each game and bot, from every action and event."""
    for game, bot in product(SPECS, BOTS):
        request = SimulationRequest(game, Choices((bot, bot)), games)
        matches = [deal(request, 2 * index) for index in range(games)]  # odd ones repeat a deal
        for match in matches:
            play_out(match, effort)
        steps = [step for match in matches for step in match.steps]
        yield _line(game, bot, len(steps), steps)


def campaign_fingerprints(effort: float) -> Iterator[str]:
    """A line for each level, from its tallies over one whole campaign."""
    for bot in LEVELS:
        report = simulate_campaigns(SimulationRequest(CAMPAIGN, Choices((bot,)), 1, effort=effort))
        yield _line(CAMPAIGN, bot, report.decisions, (report.cards, report.challenges))


def _line(game: str, bot: str, decisions: int, played: object) -> str:
    digest = blake2b(msgspec.json.encode(played, order="deterministic"), digest_size=8)
    return f"{game:<10}{bot:<10}{decisions:>7} decisions  {digest.hexdigest()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="for each game and bot")
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--campaigns", action="store_true", help="one for each level, as well")
    asked = parser.parse_args()
    print(*fingerprints(asked.games, asked.effort), sep="\n", flush=True)
    if asked.campaigns:
        print(*campaign_fingerprints(asked.effort), sep="\n")


if __name__ == "__main__":
    main()
