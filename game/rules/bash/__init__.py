"""Clash, Slash & Bash. The CSB rule numbers are those of docs/rules/clash-slash-bash.md."""

from game.rules.bash import knowledge, play
from game.rules.bash.actions import AnyAction
from game.rules.bash.cards import DECK_SIZE
from game.rules.bash.events import AnyEvent
from game.rules.bash.following import follow
from game.rules.bash.options import legal
from game.rules.bash.refusals import why_not
from game.rules.bash.state import CHEST, HAND_LIMIT, LAST_TURN, TURN_COINS, Setup, State, View
from game.rules.contract import Rules

# A turn's plays are its spells, and a mercenary for each coin that it can come by. Each play may
# bring a choice, a move and an attack, and each card on the map a move, an attack and a kill.
_MOST_PLAYS = HAND_LIMIT + TURN_COINS + HAND_LIMIT * CHEST
_LONGEST_TURN = 4 * _MOST_PLAYS + 3 * 2 * DECK_SIZE + 1

RULES: Rules[Setup, State, View, AnyAction] = Rules(
    key="bash",
    title="Clash, Slash & Bash",
    round_word="turn",
    longest_game=LAST_TURN * _LONGEST_TURN,
    setup_type=Setup,
    state_type=State,
    view_type=View,
    action_type=AnyAction,
    event_type=AnyEvent,
    start=play.start,
    to_move=play.to_move,
    legal=legal,
    apply=play.apply,
    result=play.result,
    view=knowledge.view,
    why_not=why_not,
    sample=knowledge.sample,
    follow=follow,
)
