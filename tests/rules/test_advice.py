"""Moves and their reasons in words, over every game and in worked positions."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.registry import plan
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.advice import ADVISERS
from game.rules.bash import actions as bash
from game.rules.bash.odds import next_draw
from game.rules.bash.state import Unit
from game.rules.chance import SeededTable
from game.rules.crystal import state as crystal
from game.rules.crystal.odds import trick_odds
from game.rules.daggers import state as daggers
from game.rules.registry import GAMES
from game.rules.shards import moves as shards
from game.rules.shards.odds import vie_odds
from game.rules.shards.preview import preview
from game.rules.shards.state import Held, Shard
from game.rules.shards.vying import FIVE_SIGNS, THREE_SIGNS
from tests.rules.crystal.positions import PLAIN
from tests.rules.test_contract import positions, probe, rule_numbers

every_game = pytest.mark.parametrize("game", list(GAMES))


@every_game
def test_every_kind_of_move_has_words_and_every_position_a_rule(game):
    rules, adviser, rng = GAMES[game], ADVISERS[game], Random(1)
    for seats, state in positions(game):
        for seat in range(seats):
            assert adviser.rule_in_force(rules.view(state, seat)) in rule_numbers(game)
        view, legal = rules.view(state, rules.to_move(state)), rules.legal(state)
        for action in {type(each): each for each in rng.sample(legal, len(legal))}.values():
            _, move, reason, *_ = adviser.hint(view, [action])
            assert len(move) > 4, action
            assert 10 < len(reason) < 170, reason
            assert reason.endswith("."), reason
            assert "None" not in move + reason
        assert view == rules.view(state, rules.to_move(state))


@every_game
def test_secrets_do_not_change_a_hint(game):
    rules, rng = GAMES[game], Random(2)
    pairs = [
        (seat, state, twin)
        for _, state in positions(game)
        if not rules.result(state)
        for seat in [rules.to_move(state)]
        if (twin := probe(game).with_other_secrets(state, seat, rng)) != state
    ]
    for seat, *states in rng.sample(pairs, 3):
        views = [rules.view(state, seat) for state in states]
        ours, theirs = (ADVISERS[game].hint(v, plan(game, v, "ai:hard", 7, 0.02)) for v in views)
        assert ours == theirs


def begun(game, *decks, lists=()):
    setup = active_shelf(game).setup(Choices(("human", "human"), decks, {}, lists), 1)
    return GAMES[game].start(setup, SeededTable(1))


def told(game, state, *actions):
    rules = GAMES[game]
    return ADVISERS[game].hint(rules.view(state, rules.to_move(state)), actions)[1:3]


def test_crystal_tells_a_whole_placing_and_what_it_yields():
    state = begun("crystal", lists=(PLAIN, PLAIN))
    state.sides[0].roll, state.sides[0].energy = (2, 5), 1
    moves = (crystal.Assign("rat", (2,)), crystal.Assign("cook", (5,)), crystal.Ready())
    assert told("crystal", state, *moves) == (
        "Put 2 on Cellar Rat and put 5 on Odda the Cook.",
        "Before their dice count, you fill your hero and cost them 2 barrier, 3 health.",
    )
    state.sides[1].health = 3
    assert "you win" in told("crystal", state, *moves)[1]
    assert "you win" not in told("crystal", state, moves[1])[1]


def test_a_reroll_has_the_odds_of_its_six_faces():
    sleight = DeckList("Sleight", ("mage", "kitten", "lil", "doorman"))  # 1,3; 7; 2,6
    state = begun("crystal", lists=(sleight, PLAIN))
    state.sides[0].roll = (1, 3)
    odds = trick_odds(GAMES["crystal"].view(state, 0), crystal.UseTrick("kitten", 3))
    assert (odds.more, odds.fewer) == (Fraction(2, 6), 0)  # a 2 or a 6
    assert (odds.reach["lil"], odds.reach["doorman"]) == (Fraction(1, 6), Fraction(4, 6))


def test_bash_sees_a_win_at_the_end_of_a_plan():
    state = begun("bash")
    grid = {each.name: n for n, each in enumerate(state.setup.board.grids)}
    state.active, state.sides[1].health = 0, 3
    state.units[grid["N2"]] = Unit("miner", 0)
    walk, hit = bash.Move(grid["N2"], grid["E"]), bash.Attack(grid["E"], grid["BC"])
    assert told("bash", state, walk, hit) == (
        "Move Miner to E.",
        "The first of 2 moves that take their last 3 health this turn.",
    )
    state.sides[1].health = 4
    assert told("bash", state, walk, hit)[1].endswith("takes their noble from 4 to 1.")


def test_the_next_draw_is_any_unseen_card_or_the_known_one():
    state = begun("bash")
    seat = 1 - state.active
    side, view = state.sides[seat], GAMES["bash"].view
    assert next_draw(view(state, seat)) == dict.fromkeys(side.unseen, Fraction(1, 5))
    side.deck = ("miner", *side.deck)
    assert next_draw(view(state, seat)) == {"miner": 1}
    side.hand += ("miner",)
    assert next_draw(view(state, seat)) == {}


def test_daggers_quotes_the_rulebooks_chances():
    state = begun("daggers", "standard", "standard")
    assert told("daggers", state, daggers.Boost()) == (
        "Boost your initiative.",
        "68% to go first in place of 50%, if they do not boost.",
    )


def test_shards_tells_a_knockout():
    state = begun("shards")
    seat, rival = state.asked, state.players[1 - state.asked]
    state.setup = replace(state.setup, cards=active_shelf("shards").cards)
    state.players[seat].zones[0], rival.health = Held("ember_knife", 3), 1
    rival.zones = [Held("slate_ox"), None, None, None]
    name = state.setup.duelist(1 - seat).name
    assert told("shards", state, shards.Cast(0, shards.Target(1 - seat))) == (
        f"Cast Ember Knife at {name}.",
        f"Knocks out {name} for 1 mana. It cannot be countered.",
    )


def test_a_snatch_takes_a_shard_one_time_in_three():
    state, cards = begun("shards"), active_shelf("shards").cards
    card = next(
        c
        for c in cards.values()
        if any(e.do == "snatch" and e.on in ("cast", "hit") for e in c.effects)
    )
    seat, state.setup = state.asked, replace(state.setup, cards=cards)
    state.players[seat].zones[0], state.pool = Held(card.id, card.uses), [Shard(3)]
    move = shards.Cast(0, shards.Target(1 - seat) if card.attacks_when_cast else None)
    assert preview(GAMES["shards"].view(state, seat), move).snatch == Fraction(1, 3)


def test_a_vie_of_three_needs_a_sole_top_score():
    assert vie_odds("rock", THREE_SIGNS, 2) == (Fraction(1, 3), Fraction(1, 3))
    # Of 25 pairs: both beaten (4), or one beaten while the other beats neither (none).
    assert vie_odds("rock", FIVE_SIGNS, 3) == (Fraction(4, 25), Fraction(8, 25))
