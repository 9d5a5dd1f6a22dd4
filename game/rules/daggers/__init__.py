"""Dagger Lords. The DL rule numbers are those of docs/rules/dagger-lords.md."""

from game.rules.contract import Rules
from game.rules.daggers import play
from game.rules.daggers.events import AnyEvent
from game.rules.daggers.following import follow
from game.rules.daggers.house import LONGEST, MOMENTS, MOST_RP
from game.rules.daggers.state import Move, Setup, State, View

# Two for initiative. In an activation both may spend all their RP, and 4 questions follow each.
_LONGEST_ROUND = 2 + 2 * (1 + 2 * MOST_RP * 4)
_LONGEST_DUEL = LONGEST * _LONGEST_ROUND + 2 * len(MOMENTS) * MOST_RP * 4  # a moment may bring RP

RULES: Rules[Setup, State, View, Move] = Rules(
    key="daggers",
    title="Dagger Lords",
    longest_game=2 + 3 * _LONGEST_DUEL,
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
    moments=lambda view, seat: view.sides[seat].moments,
)
