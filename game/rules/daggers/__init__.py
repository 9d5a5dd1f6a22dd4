"""Dagger Lords. The DL rule numbers are those of docs/rules/dagger-lords.md."""

from game.rules.contract import Rules
from game.rules.daggers import play
from game.rules.daggers.events import AnyEvent
from game.rules.daggers.following import follow
from game.rules.daggers.state import LAST_ROUND, Move, Setup, State, View

# Two for initiative. An activation has at most 5 RP to spend, and 4 questions follow each.
_LONGEST_ROUND = 2 + 2 * 5 * 4

RULES: Rules[Setup, State, View, Move] = Rules(
    key="daggers",
    title="Dagger Lords",
    longest_game=2 + 3 * LAST_ROUND * _LONGEST_ROUND,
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
)
