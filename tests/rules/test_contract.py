"""One suite for every registered game.

A game joins with a module in probes/ that gives:
  RULEBOOK, PREFIX    its page in docs/rules, and the letters of its rule numbers
  DEALS               the choices to play, which should cover its modes and seat counts
  STRIDE              the slow checks look at every so-manyth position
  check_pieces(state, first)               asserts that no piece was made or lost
  with_other_secrets(state, seat, rng)     a twin that differs only in what the seat cannot know,
                                           written without `view` or `sample`
  followed(view)                           all that a table counts or shows as events go by
"""

import re
from functools import cache
from importlib import import_module
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.registry import plan
from game.content.registry import active_shelf
from game.match.match import Match
from game.match.record import record_type
from game.match.seats import BOTS
from game.rules.chance import SeededTable
from game.rules.house import MOST_RULES
from game.rules.registry import GAMES

ROOT = Path(__file__).parents[2]
SEEDS = range(3)

pytestmark = pytest.mark.parametrize("game", list(GAMES))


def probe(game):
    return import_module(f"tests.rules.probes.{game}")


@cache
def playthroughs(game):
    """For each deal and seed: the number of seats, and every position of a random game."""
    rules, games = GAMES[game], []
    for choices in probe(game).DEALS:
        for seed in SEEDS:
            rng, table = Random(seed), SeededTable(seed)
            state = rules.start(active_shelf(game).setup(choices, seed), table)
            states = [state.copy()]
            while not rules.result(state) and len(states) <= rules.longest_game:
                rules.apply(state, rng.choice(rules.legal(state)), table)
                states.append(state.copy())
            games.append((len(choices.seats), states))
    return games


def house_deals(game):
    """A deal under each house rule, and one under as many as can be chosen."""
    keys, deals = list(active_shelf(game).house_rules), probe(game).DEALS
    values = [*keys, ",".join(keys[:MOST_RULES])] if keys else []
    pairs = zip(values, cycle(deals), strict=False)
    return [replace(deal, options={**deal.options, "house_rules": value}) for value, deal in pairs]


def positions(game):
    for seats, states in playthroughs(game):
        for state in [*states[: -1 : probe(game).STRIDE], states[-1]]:
            yield seats, state.copy()


def mutables(value):
    """The identity of everything in a value that could be changed in place."""
    if isinstance(value, msgspec.Struct):
        own = set() if value.__struct_config__.frozen else {id(value)}
        fields = msgspec.structs.asdict(value)
        return own.union(*(mutables(part) for name, part in fields.items() if name != "setup"))
    if isinstance(value, dict):
        return {id(value)}.union(*map(mutables, value.values()))
    if isinstance(value, list | set | bytearray):
        return {id(value)}.union(*map(mutables, value))
    if isinstance(value, tuple):
        return set().union(*map(mutables, value))
    return set()


def round_trip(value, kind):
    return msgspec.json.decode(msgspec.json.encode(value), type=kind)


def test_games_end_within_their_declared_bound(game):
    rules = GAMES[game]
    for seats, states in playthroughs(game):
        assert set(rules.result(states[-1]).winners) <= set(range(seats))
        assert not rules.legal(states[-1])


def test_pieces_are_conserved(game):
    for _, states in playthroughs(game):
        for state in states:
            probe(game).check_pieces(state, states[0])


def test_copies_and_views_share_nothing_mutable(game):
    for seats, state in positions(game):
        twin = state.copy()
        assert twin == state
        assert not mutables(twin) & mutables(state)
        assert not mutables(GAMES[game].view(state, seats - 1)) & mutables(state)


def test_states_views_actions_and_events_survive_encoding(game):
    rules = GAMES[game]
    for _, state in positions(game):
        assert round_trip(state, rules.state_type) == state
        view = rules.view(state, 0)
        assert round_trip(view, rules.view_type) == view
        if actions := list(rules.legal(state)):
            assert round_trip(actions, list[rules.action_type]) == actions
            events = list(rules.apply(state, actions[-1], SeededTable(1)))
            assert round_trip(events, list[rules.event_type]) == events


def test_a_sample_fits_the_view_that_it_came_from(game):
    rules, rng = GAMES[game], Random(1)
    for seats, state in positions(game):
        for seat in range(seats):
            view = rules.view(state, seat)
            sampled = rules.sample(view, rng)
            assert rules.view(sampled, seat) == view
            assert not mutables(sampled) & mutables(view)
            if seat == rules.to_move(state):
                assert rules.legal(sampled) == rules.legal(state)


def test_secrets_do_not_show_in_views_or_events(game):
    rules, rng = GAMES[game], Random(2)
    twins_that_differed = 0
    for seats, state in positions(game):
        for seat in range(seats):
            twin = probe(game).with_other_secrets(state, seat, rng)
            twins_that_differed += twin != state
            assert rules.view(twin, seat) == rules.view(state, seat)
            if seat != rules.to_move(state) or rules.result(state):
                continue
            assert rules.legal(twin) == rules.legal(state)
            action = rng.choice(rules.legal(state))
            ours, theirs = (seen_before_a_reveal(rules, s, action, seat) for s in (state, twin))
            assert ours == theirs
    assert twins_that_differed


def seen_before_a_reveal(rules, state, action, seat):
    seen = []
    for event in rules.apply(state.copy(), action, SeededTable(3)):
        if event.seals:
            break
        if event.seen_by(seat):
            seen.append(event)
    return seen


@pytest.mark.parametrize("bot", BOTS)
def test_secrets_do_not_change_a_bots_move(game, bot):
    rules, rng = GAMES[game], Random(3)
    running = [state for _, state in positions(game) if not rules.result(state)]
    for state in rng.sample(running, 12):
        seat = rules.to_move(state)
        twin = probe(game).with_other_secrets(state, seat, rng)
        ours, theirs = (plan(game, rules.view(s, seat), bot, 7, 0.02) for s in (state, twin))
        assert ours == theirs
        assert ours[0] in rules.legal(state)


def test_why_not_agrees_with_legal_and_cites_a_rule(game):
    rules, rng = GAMES[game], Random(4)
    everything = list(dict.fromkeys(a for _, state in positions(game) for a in rules.legal(state)))
    for seats, state in positions(game):
        legal, mover = rules.legal(state), rules.to_move(state)
        assert len(set(legal)) == len(legal)
        for seat in range(seats):
            view = rules.view(state, seat)
            for action in [*legal, *rng.sample(everything, min(12, len(everything)))]:
                refusal = rules.why_not(view, action)
                assert (refusal is None) == (seat == mover and action in legal), (action, refusal)
                assert refusal is None or refusal.rule in rule_numbers(game)


def test_a_view_that_follows_the_events_arrives_at_the_next_view(game):
    rules, followed, changes = GAMES[game], probe(game).followed, 0
    for choices in [*probe(game).DEALS, *house_deals(game)]:
        rng, table = Random(6), SeededTable(6)
        state = rules.start(active_shelf(game).setup(choices, 6), table)
        while not rules.result(state):
            views = [rules.view(state, seat) for seat in range(len(choices.seats))]
            events = rules.apply(state, rng.choice(rules.legal(state)), table)
            for seat, view in enumerate(views):
                wanted = followed(rules.view(state, seat))
                changes += followed(view) != wanted
                for event in events:
                    if event.seen_by(seat):
                        rules.follow(view, event)
                assert followed(view) == wanted, events
    assert changes


def test_every_house_rule_is_played_by_bots_to_the_end_and_saved_with_its_match(game):
    rules, rng = GAMES[game], Random(7)
    for choices in house_deals(game):
        match = Match(rules, active_shelf(game).setup(choices, 7), choices.seats, 7)
        assert [rule.id for rule in match.setup.house] == choices.options["house_rules"].split(",")
        while not match.result:
            assert len(match.steps) < rules.longest_game
            seat = match.to_move
            bot = rng.choice(BOTS) if len(match.steps) % 16 == 5 else "random"
            match.act(seat, plan(game, match.view(seat), bot, rng.getrandbits(32), 0.01)[0])
        resumed = Match.resume(rules, round_trip(match.record(), record_type(rules)))
        assert (resumed.setup, resumed.view(0)) == (match.setup, match.view(0))


def test_a_match_resumes_exactly_from_its_record(game):
    rules, rng = GAMES[game], Random(5)
    choices = probe(game).DEALS[-1]
    match = Match(rules, active_shelf(game).setup(choices, 5), choices.seats, 5)
    while not match.result:
        seat = match.to_move
        action = rng.choice(match.legal(seat))
        if len(match.steps) % (probe(game).STRIDE * 3):
            match.act(seat, action)
            continue
        resumed = Match.resume(rules, round_trip(match.record(), record_type(rules)))
        assert resumed.undoable(seat) == match.undoable(seat)
        assert resumed.act(seat, action) == match.act(seat, action)
        assert resumed.record() == match.record()


@cache
def rule_numbers(game):
    rulebook = (ROOT / "docs" / "rules" / probe(game).RULEBOOK).read_text(encoding="utf-8")
    return set(re.findall(rf"^- \**({probe(game).PREFIX}-\d+)", rulebook, re.MULTILINE))


def test_every_numbered_rule_has_a_test_that_names_it(game):
    tests = "".join(p.read_text(encoding="utf-8") for p in (ROOT / "tests").rglob("test_*.py"))
    words = {word for name in re.findall(r"def (test_\w+)", tests) for word in name.split("_")}
    assert rule_numbers(game)
    assert {n for n in rule_numbers(game) if n.lower().replace("-", "") not in words} == set()
