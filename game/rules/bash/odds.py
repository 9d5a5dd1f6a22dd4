"""The chances of the game's one draw, found by running the real rule on a view."""

from collections import defaultdict
from fractions import Fraction
from random import Random

from game.rules.bash.events import Drew, DrewSecret
from game.rules.bash.knowledge import sample
from game.rules.bash.piles import draw
from game.rules.bash.state import View
from game.rules.chance import outcomes


def next_draw(seen: View) -> dict[str, Fraction]:
    """Each card that the viewer may draw, with hand and deck as they are. It may be none."""
    state = sample(seen, Random(0))  # the viewer's own cards need no guessing
    chances: dict[str, Fraction] = defaultdict(Fraction)
    for events, chance in outcomes(lambda table: draw(state.copy(), seen.seat, table)):
        if isinstance(drawn := events[-1], Drew | DrewSecret):
            chances[drawn.card] += chance
    return dict(chances)
