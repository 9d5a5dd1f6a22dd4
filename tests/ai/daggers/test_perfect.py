from collections import Counter

import pytest
from msgspec.structs import replace

from game.ai.daggers import policy
from game.ai.daggers.book import looked_up
from game.ai.daggers.perfect import Pairing
from game.ai.daggers.picks import Duels, duel_chance, match_chance, pick_weights
from game.ai.registry import plan
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.daggers import RULES
from game.rules.daggers.state import Gangster, Pick
from game.tools.daggers_book import shipped_pairings
from game.tools.figures import daggers_exact as exact
from game.tools.figures.daggers_exact import bot, dealt
from game.tools.figures.daggers_powers import power_costs, rule_cost
from tests.rules.daggers import duels
from tests.rules.daggers.duels import BLUE, HOLD, INTERRUPT, RED, ROSTER, effect, rule

EXACTLY = 1e-9
OGRE = Gangster(id="ogre", name="Ogre", reflex=9, brawl=9, hp=6)
POWERED = [key for key in ROSTER if key != "standard"]
MODDED = (
    rule(
        effect("round", "rp", when="even_round"),
        effect("stop", "heal", when="rp_left"),
        effect("initiative", "bonus", 3, "unboosted"),
        seats=(RED,),
        until="wounded",
        sets={"last_round": 3, "must_attack": False},
    ),
    rule(
        effect("hurt", "harm", when="second"),
        effect("activate", "steal", when="first"),
        seats=(BLUE,),
        moment="foe_half_health",
        adds={"boost": 2, "wound": -1},
    ),
)


@pytest.mark.parametrize(
    ("red", "blue", "setup", "wins", "seat"),
    [
        ("standard", "standard", dealt(), (0, 0), RED),
        ("mack", "sal", dealt(), (0, 0), BLUE),
        ("agnes", "tuesday", dealt(house_rules="the_watch,wet_slates"), (0, 0), RED),
        ("anvil", "eddie", dealt(strict_cap="on"), (0, 0), BLUE),
        ("mack", "mack", dealt(house_rules="designer"), (0, 0), BLUE),
        ("eddie", "sal", dealt(house_rules="cornered_rat@2,sore_loser,quick_draw"), (0, 1), RED),
        ("sal", "agnes", replace(dealt(), house=MODDED), (0, 0), BLUE),
    ],
)
def test_a_best_response_wins_just_what_the_solver_allows_it(red, blue, setup, wins, seat):
    best = exact.Duel(setup, red, blue, wins).win_chance(seat, against=bot("hard"))
    reds = duel_chance(Pairing.of(setup, red, blue, wins))
    assert best == pytest.approx(1 - reds if seat else reds, abs=EXACTLY)


@pytest.mark.parametrize("seat", [RED, BLUE])
def test_the_best_response_punishes_a_bot_that_never_bluffs(seat):
    def unmixed(view):
        chances = policy(view, "hard")
        return {max(chances, key=chances.get): 1}

    assert exact.Duel(dealt(), "standard", "standard").win_chance(seat, against=unmixed) > 0.51


@pytest.mark.parametrize(
    "options",
    [{}, {"strict_cap": "on"}, {"house_rules": "designer"}, {"house_rules": "sore_loser@2"}],
)
def test_neither_seat_has_a_better_pick_than_hards(options):
    setup = dealt(**options)
    reds, blues = (list(zip(ROSTER, pick_weights(setup, seat), strict=True)) for seat in (0, 1))
    red_gets = min(sum(w * match_chance(setup, red, blue) for red, w in reds) for blue in ROSTER)
    at_most = max(sum(w * match_chance(setup, red, blue) for blue, w in blues) for red in ROSTER)
    assert red_gets == pytest.approx(at_most, abs=EXACTLY)


def test_every_gangster_is_worth_picking_and_has_a_rival_to_fear():
    assert all(0.04 < weight < 0.35 for weight in pick_weights(dealt(), RED))
    for own in ROSTER:
        chances = [duel_chance(Pairing.of(dealt(), own, rival)) for rival in ROSTER]
        assert 0.33 < min(chances) < 0.47
        assert 0.53 < max(chances) < 0.67


@pytest.mark.parametrize("gangster", POWERED)
def test_both_bosses_lose_by_ignoring_a_power(gangster):
    assert min(power_costs(gangster)) > 0.01


@pytest.mark.parametrize("key", ["on_guard", "sore_loser"])
def test_a_boss_loses_by_ignoring_a_house_rule(key):
    assert rule_cost(key) > 0.01


def test_the_book_has_every_shipped_pairing_as_the_solver_finds_it():
    """If not, run `python -m game.tools.daggers_book`."""
    pairings = list(shipped_pairings())
    assert None not in map(looked_up, pairings)
    for pairing in pairings[::67]:
        assert looked_up(pairing) == pytest.approx(pairing.solution().win_chance(), abs=EXACTLY)


def test_a_pick_that_is_out_of_work_goes_by_the_plain_game():
    plain = Pairing.of(dealt(), "mack", "anvil")
    unknown = Pairing.of(dealt(house_rules="all_in,on_guard"), "mack", "anvil")
    assert Duels(0).chance(unknown) == duel_chance(plain) != Duels(1).chance(unknown)


@pytest.mark.parametrize("seats", [("ai:hard", "ai:hard"), ("ai:normal", "ai:easy")])
def test_bots_fight_even_where_perfect_players_would_wait_for_the_draw(seats):
    """Between two of these, whoever attacks first is cut down by the last interrupt."""
    glass = {"glass": Gangster(id="glass", name="Glass", reflex=2, brawl=6, hp=2)}
    setup = replace(dealt(house_rules="designer"), roster=glass)
    match = Match(RULES, setup, seats, 1)
    assert play_out(match).winners
    assert match.view(RED).duel_round < 6


@pytest.mark.parametrize(
    "view",
    [
        duels.Duel(None, None).view(RED),
        duels.Duel().red_first().play(INTERRUPT, HOLD).view(RED),
    ],
    ids=["pick", "boost"],
)
def test_the_seated_bot_draws_its_moves_from_the_policy_that_was_tested(view):
    chances = policy(view, "hard")
    drawn = Counter(plan("daggers", view, "ai:hard", seed)[0] for seed in range(3000))
    assert max(chances.values()) < 0.95
    for move, chance in chances.items():
        assert drawn[move] / 3000 == pytest.approx(chance, abs=0.03 if chance else 0)


def test_the_gangsters_beat_standard_as_the_rulebook_says():
    chances = [duel_chance(Pairing(gangster, ROSTER["standard"])) for gangster in ROSTER.values()]
    assert [round(100 * chance) for chance in chances] == [50, 48, 44, 48, 57, 50, 51]


def test_hard_picks_a_modded_gangster_that_beats_the_rest():
    view = duels.Duel(None, None).view(RED)
    view.setup = replace(view.setup, roster={"sal": ROSTER["sal"], "ogre": OGRE})
    assert policy(view, "hard") == {Pick("sal"): 0, Pick("ogre"): 1}


def test_a_match_magnifies_an_edge():
    one, three = (
        match_chance(dealt(best_of=duels), "sal", "mack", duel=lambda _: 0.6) for duels in "13"
    )
    assert (one, three) == pytest.approx((0.6, 0.36 + 2 * 0.36 * 0.4))
