"""Clash, Slash & Bash. The CSB rule numbers are those of docs/rules/clash-slash-bash.md."""

from game.rules.bash import knowledge, play
from game.rules.bash.actions import AnyAction
from game.rules.bash.cards import DECK_SIZE
from game.rules.bash.events import AnyEvent
from game.rules.bash.following import follow
from game.rules.bash.house import LONGEST
from game.rules.bash.options import legal
from game.rules.bash.refusals import why_not
from game.rules.bash.state import CHEST, HAND_LIMIT, Setup, State, View
from game.rules.contract import Rules
from game.rules.house import MOST_RULES

# A turn's plays are its spells, and a mercenary for each coin that it can come by. Each mercenary
# may move and attack, and do both again for each kill. Each of those steps, and the turn's
# beginning, may set off its own effect twice and four of every house rule, with two choices each.
_MOST_PLAYS = HAND_LIMIT + (1 + HAND_LIMIT) * CHEST
_MOST_STEPS = 1 + 4 * (_MOST_PLAYS + 2 * DECK_SIZE)
_LONGEST_TURN = _MOST_STEPS * (1 + 2 * (2 + 4 * MOST_RULES))

RULES: Rules[Setup, State, View, AnyAction] = Rules(
    key="bash",
    title="Clash, Slash & Bash",
    round_word="turn",
    longest_game=LONGEST * _LONGEST_TURN,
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
    moments=play.moments,
)
