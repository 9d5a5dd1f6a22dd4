"""Skeleton Fortress. The SF rule numbers are those of docs/rules/skeleton-fortress.md."""

from game.rules.contract import Rules
from game.rules.fortress import following, hunter, play, refusals, secrets
from game.rules.fortress.actions import AnyAction
from game.rules.fortress.board import LATEST_ESCALATION
from game.rules.fortress.events import AnyEvent
from game.rules.fortress.state import (
    FREE_ACTIONS,
    MAX_HEROES,
    Setup,
    State,
    View,
)

_LAST_ROUND = LATEST_ESCALATION + hunter.LAST_ORDERS + hunter.WARNINGS  # SF-59
# Free actions before the turn's action and after it, each with its answers, dumps and discards.
_LONGEST_TURN = 2 * FREE_ACTIONS * 10

RULES: Rules[Setup, State, View, AnyAction] = Rules(
    key="fortress",
    title="Skeleton Fortress",
    longest_game=_LAST_ROUND * MAX_HEROES * _LONGEST_TURN,
    setup_type=Setup,
    state_type=State,
    view_type=View,
    action_type=AnyAction,
    event_type=AnyEvent,
    start=play.start,
    to_move=play.to_move,
    legal=play.legal,
    apply=play.apply,
    result=play.result,
    view=secrets.view,
    why_not=refusals.why_not,
    sample=secrets.sample,
    follow=following.follow,
    can_draw=False,
    conceded=play.conceded,
    moments=play.moments,
)
