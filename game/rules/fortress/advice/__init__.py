"""Skeleton Fortress for a learner: the rule in force, and moves and their reasons in words."""

from collections.abc import Sequence

from game.rules.advice import Adviser
from game.rules.fortress.actions import AnyAction
from game.rules.fortress.advice import fighting, outfitting, roaming
from game.rules.fortress.advice.orders import in_words
from game.rules.fortress.maze import can_search, ways_from
from game.rules.fortress.play import to_move
from game.rules.fortress.state import View

_RULES = {
    "entrance": "SF-4",
    "shop": "SF-36",
    "arrival": "SF-36",
    "offer": "SF-6",
    "meeting": "SF-21",
    "fight": "SF-22",
    "nudge": "SF-33",
    "strike": "SF-23",
    "critical": "SF-25",
    "flight": "SF-27",
    "level": "SF-18",
    "talent": "SF-52",
    "event": "SF-60",
    "blessing": "SF-36",
    "hand_limit": "SF-32",
    "offering": "SF-36",
    "burden": "SF-19",
}


def rule_in_force(seen: View) -> str:
    fight = seen.heroes[to_move(seen)].fight
    if seen.prompt == "fight" and fight and seen.setup.monsters[fight.monster].moves:
        return "SF-49"
    if seen.prompt != "turn":
        ending = "SF-44" if seen.setup.board.format == "delve" else "SF-40"
        return _RULES.get(seen.prompt or "", ending)
    hero = seen.heroes[to_move(seen)]
    site = seen.site(hero.cell)
    in_force = (
        (hero.jail_tries is not None, "SF-37"),
        (hero.escape, "SF-27"),
        (site and site.kind != "entrance", "SF-36"),
        (can_search(seen, hero.cell), "SF-13"),
        (ways_from(seen, hero.cell).unexplored, "SF-7"),
    )
    return next((rule for holds, rule in in_force if holds), "SF-6")


def reason(seen: View, plan: Sequence[AnyAction]) -> str:
    action = plan[0]
    return (
        roaming.reason(seen, action)
        or fighting.reason(seen, action)
        or outfitting.reason(seen, action)
    )


ADVISER = Adviser(rule_in_force=rule_in_force, in_words=in_words, reason=reason)
