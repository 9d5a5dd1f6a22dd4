"""How often normal's drafted decks beat decks drafted at random, with normal playing both.

python -m game.tools.figures.drafts GAME GAMES [EFFORT [SEED]]
"""

import sys

from game.ai.drafting import drafted_by
from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.lab.summary import interval
from game.match.draft import Draft
from game.match.seats import RANDOM
from game.rules.chance import derive_seed
from game.storage.sittings import Sitting

_BOT = "ai:normal"


def wins(game: str, games: int, effort: float = 1.0, seed: int = 1) -> tuple[int, int]:
    """Wins and losses. Each game has a draft of its own, and the planner changes seats."""
    won = lost = 0
    for index in range(games):
        planner, deal = index % 2, derive_seed("drafts", seed, index)
        drafters = [_BOT if seat == planner else RANDOM for seat in (0, 1)]
        choices = drafted_by(drafters, Draft(game, Choices((_BOT, _BOT)), deal), deal)
        winners = play_out(Sitting.begin(game, choices, deal).match, effort).winners
        won, lost = won + (winners == (planner,)), lost + (winners == (1 - planner,))
    return won, lost


if __name__ == "__main__":
    name, games, *more = sys.argv[1:]
    total = int(games)
    won, lost = wins(
        name, total, *(kind(word) for kind, word in zip((float, int), more, strict=False))
    )
    low, high = interval(won, total)
    print(f"{won}-{lost} of {total}: {won / total:.1%} ({low:.1%} to {high:.1%})")
