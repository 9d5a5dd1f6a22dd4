"""Shard Duel. The SD rule numbers are those of docs/rules/shard-duel.md."""

from game.rules.contract import Rules
from game.rules.house import MOST_RULES
from game.rules.shards import legality, play
from game.rules.shards.cards import MAX_EFFECTS, MAX_USES
from game.rules.shards.events import AnyEvent
from game.rules.shards.following import follow
from game.rules.shards.house import LONGEST
from game.rules.shards.moves import Move
from game.rules.shards.state import MAX_PLAYERS, ZONES, Setup, State, View

# In a round, each zone gives a Weapon's uses and a creature, which may act and wake two more, and
# each slot an action. Each of those can petrify one creature, to be roused, and each play allows
# one idle turn.
_TURNS = MAX_PLAYERS * (4 * ZONES * (MAX_USES + 5) + 2)
# A turn sets off two hands, the rivals' Helpers and every seat's house rules at most. Each asks
# for its play, then for a rival and two signs for its own vie and for each effect. The shards
# follow, a sign each.
_CARDS = ZONES * (MAX_PLAYERS + 1) + 2 * MAX_PLAYERS * MOST_RULES
_DECISIONS = _CARDS * (1 + 3 * (1 + MAX_EFFECTS) + 2 * MAX_PLAYERS)

RULES: Rules[Setup, State, View, Move] = Rules(
    key="shards",
    title="Shard Duel",
    longest_game=LONGEST * _TURNS * _DECISIONS,
    setup_type=Setup,
    state_type=State,
    view_type=View,
    action_type=Move,
    event_type=AnyEvent,
    start=play.start,
    to_move=play.to_move,
    legal=legality.legal,
    apply=play.apply,
    result=play.result,
    view=play.view,
    why_not=legality.why_not,
    sample=play.sample,
    follow=follow,
    moments=lambda view, seat: view.players[seat].moments,
    conceded=play.conceded,
)
