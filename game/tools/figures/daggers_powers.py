"""`python -m game.tools.figures.daggers_powers` prints how far powers and house rules matter.

A player who plays perfectly for the game without one meets a best response in the game with it.
What that loses against the game's value is what the decisions which it changes are worth.
"""

from msgspec.structs import replace

from game.ai.daggers import policy
from game.ai.daggers.perfect import Pairing
from game.ai.daggers.picks import duel_chance, match_chance, pick_weights
from game.content.registry import active_shelf
from game.rules.daggers.state import Move, Setup, View
from game.tools.figures.daggers_exact import Duel, dealt

STANDARD = "standard"


def cost_of_ignoring(duel: Duel, seat: int, believed: Setup) -> float:
    """The share of duels that the seat loses by playing for the set-up that it believes in."""

    def heedless(view: View) -> dict[Move, float]:
        return policy(replace(view, setup=believed), "hard")

    red, blue = (key or "" for key in duel.setup.brought)
    reds = duel_chance(Pairing.of(duel.setup, red, blue, duel.wins))
    return duel.win_chance(1 - seat, against=heedless) - (reds if seat else 1 - reds)


def power_costs(key: str) -> list[float]:
    """Against the Standard: to the gangster's own boss, and to the other."""
    setup = dealt()
    powerless = replace(setup, roster=setup.roster | {key: replace(setup.roster[key], power=None)})
    duel = Duel(setup, key, STANDARD)
    return [cost_of_ignoring(duel, seat, powerless) for seat in (0, 1)]


def rule_cost(key: str) -> float:
    """Between Standards, in a match's third duel, so that any rule can be in force."""
    return cost_of_ignoring(Duel(dealt(house_rules=key), STANDARD, STANDARD, (1, 1)), 0, dealt())


def main() -> None:
    setup = dealt()
    for key, weight in zip(setup.roster, pick_weights(setup, 0), strict=True):
        row = (f"{duel_chance(Pairing.of(setup, key, rival)):4.0%}" for rival in setup.roster)
        costs = (f"{100 * cost:4.1f}" for cost in power_costs(key))
        print(f"{key:9}", *row, f" picked {weight:3.0%}; ignoring the power costs", *costs)
    shelved = active_shelf("daggers").house_rules
    for key in [key for key in shelved if key != "designer"]:
        picked = sum(weight > 0 for weight in pick_weights(dealt(house_rules=key), 0))
        words = f"{key:13} ignoring it costs {100 * rule_cost(key):4.1f}; {picked} are picked"
        if shelved[key].divisible:
            alone = match_chance(dealt(house_rules=f"{key}@1"), STANDARD, STANDARD)
            words += f"; a seat that has it alone wins {alone:.0%} of matches"
        print(words)


if __name__ == "__main__":
    main()
