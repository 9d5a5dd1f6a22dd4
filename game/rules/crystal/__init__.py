"""Crystal Clash. The CC rule numbers are those of docs/rules/crystal-clash.md."""

from game.rules.contract import Rules
from game.rules.crystal import play
from game.rules.crystal.cards import MAX_PARTY
from game.rules.crystal.events import AnyEvent
from game.rules.crystal.following import follow
from game.rules.crystal.house import LONGEST
from game.rules.crystal.state import Move, Setup, State, View
from game.rules.house import MOST_RULES

RULES: Rules[Setup, State, View, Move] = Rules(
    key="crystal",
    title="Crystal Clash",
    longest_game=LONGEST * 2 * (2 * MAX_PARTY + MOST_RULES + 1),
    setup_type=Setup,
    state_type=State,
    view_type=View,
    action_type=Move,
    event_type=AnyEvent,
    start=play.start,
    to_move=play.to_move,
    legal=play.legal,
    apply=play.apply,
    result=play.result,
    view=play.view,
    why_not=play.why_not,
    sample=play.sample,
    follow=follow,
    moments=play.moments,
)
