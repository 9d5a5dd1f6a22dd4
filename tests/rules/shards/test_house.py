"""House rules, the designer's among them, and the bots' tells."""

import re

import pytest

from game.content.shards import ShardsShelf
from game.content.shelf import Choices
from game.paths import DATA
from game.rules.chance import SeededTable
from game.rules.house import HouseRule, MomentCame
from game.rules.shards import events as e
from game.rules.shards import play
from game.rules.shards.cards import Effect
from game.rules.shards.moves import (
    DECLINE,
    PASS,
    Attack,
    Capture,
    Cast,
    Counter,
    Rouse,
    Target,
    Throw,
    UseAbility,
)
from game.rules.shards.state import Shard
from game.rules.shards.tells import tell
from game.rules.shards.vying import winner_of
from tests.rules.shards.positions import SHELF, A, B, Duel, creature, side


def rule(*effects, seats=(0,), **fields):
    return [HouseRule(id="own", name="Own", text="", seats=seats, effects=effects, **fields)]


def started(rules, shelf=SHELF, **options):
    choices = Choices(("human",) * 2, ("maren", "ysolt"), {"house_rules": rules, **options})
    return play.start(shelf.setup(choices, 1), SeededTable(1))


def test_under_the_designer_defence_stops_a_hit_and_no_shard_falls():
    sides = side("maren", "ember_knife"), side("ossick", form="iron_visor")
    duel = Duel(*sides, house="designer").do(Cast(0, B))
    assert (duel.players[1].health, duel.pool) == (20, [])


@pytest.mark.parametrize("move", [Attack(0, B), UseAbility(0)])
def test_under_the_designer_a_creature_acts_again_and_its_player_runs_away(move):
    duel = Duel(side("maren", slots=["miner_mole"]), side("ysolt"), house="designer")
    assert duel.do(move, Cast(0), move).events(e.RoundEnded) == [e.RoundEnded(0, "ran_away")]


def test_under_the_designer_rousing_a_creature_is_idle_too():
    maren = side("maren", slots=[creature("slate_ox", None, "petrify")], idle=1)
    duel = Duel(maren, side("ysolt"), house="designer").do(Rouse(0))
    assert duel.events(e.RoundEnded) == [e.RoundEnded(0, "ran_away")]


def test_under_the_designer_the_last_health_can_be_spent():
    def duel(health, house):
        return Duel(side("maren", "kiln_wyrm", mana=1, health=health), side("ysolt"), house=house)

    assert duel(3, "").refused(Cast(0, B)) == duel(2, "designer").refused(Cast(0, B)) == "SD-11"
    spent = duel(3, "designer").do(Cast(0, B))
    assert (spent.players[1].health, spent.state.outcome.winners) == (11, (1,))


def test_under_the_designer_a_duelist_with_no_health_left_breaks_off_no_shard():
    sides = side("maren", "ember_knife", mana=0, health=1), side("ysolt", "tide_spear")
    duel = Duel(*sides, house="designer").do(Cast(0, B))
    assert duel.do(Counter(0)).pool == []


def test_under_the_designer_every_sign_is_picked():
    assert started("designer", vying="die").setup.vying == "all"


@pytest.mark.parametrize(("number", "cause"), [(10, None), (60, "round_limit")])
def test_sd39_under_the_designer_only_a_far_round_ends_it_and_as_a_draw(number, cause):
    duel = Duel(side("maren", idle=1), side("ysolt", health=1), number=number, house="designer")
    outcome = duel.do(PASS).state.outcome
    assert (outcome and (outcome.winners, outcome.cause)) == (cause and ((), cause))


def test_sd39_the_felled_rise_once_and_only_the_seat_that_has_the_rule():
    def felled(house):
        sides = side("maren", "iron_flail"), side("ysolt", health=2, statuses=("poison",))
        return Duel(*sides, house=house).do(Cast(0, B))

    assert felled("up_you_get@1").state.outcome.winners == (0,)
    duel = felled("up_you_get@2")
    assert (duel.vitals[1], duel.players[1].statuses) == ((8, 15), ())
    duel.players[1].health = 1
    assert duel.do(PASS, Cast(0, B)).state.outcome.winners == (0,)


def test_sd39_poison_at_the_rounds_end_can_bring_a_moment():
    maren = side("maren", idle=1, health=1, statuses=("poison",))
    duel = Duel(maren, side("ysolt"), house="up_you_get").do(PASS)
    assert (duel.state.round, duel.players[0].health) == (2, 8)


def test_half_health_conjures_a_creature_and_changes_a_rule_from_then_on():
    duel = Duel(side("maren", "iron_flail"), side("ysolt", "tide_spear"), house="big_brother@2")
    duel.do(Cast(0, B), DECLINE)
    assert duel.events(MomentCame) == [MomentCame(1, "half_health")]
    assert duel.players[1].slots[0] == creature("toll_troll")
    assert duel.do(PASS, Cast(0, Target(1, 0))).asked == (1, "counter")


def test_a_late_rule_begins_with_its_round():
    duel = Duel(side("maren", idle=1), side("ysolt"), number=4, house="chucking_out")
    assert not duel.state.worn(0, "rage")
    assert duel.do(PASS).state.worn(0, "rage")


def test_a_rule_can_end_when_the_mana_runs_out():
    house = rule(Effect("worn", "armour", 2), until="no_mana")
    duel = Duel(side("maren", "ember_knife", mana=1), side("ysolt"), house=house)
    assert (duel.state.worn(0, "armour"), duel.do(Cast(0, B)).state.worn(0, "armour")) == (2, 0)


def test_sd39_harm_with_no_subject_goes_to_every_rival_and_can_knock_out_the_next_leader():
    sides = side("maren", idle=1), side("ossick", health=2), side("pim")
    duel = Duel(*sides, house=rule(Effect("round", "blast", 2))).do(PASS)
    assert [player.health for player in duel.players] == [20, 0, 18]
    assert (duel.asked, duel.pool) == ((2, "act"), [])


def test_standing_effects_answer_hits_both_ways_and_newcomers():
    effects = Effect("hit", "heal", 2), Effect("struck", "poison"), Effect("enters", "paralyse")
    duel = Duel(side("maren", "ember_knife"), side("ysolt"), house=rule(*effects))
    ysolt = duel.do(Cast(0, B), Cast(0), PASS, Capture(1, A), DECLINE).players[1]
    assert duel.events(e.Healed)[0].gained == 2
    assert (ysolt.statuses, ysolt.slots[0].statuses) == (("poison",), ("paralyse",))


def test_figures_bind_their_own_seat_alone():
    changes = (("hand", 2), ("surcharge", 1), ("fading", 3), ("extra_health", 5))
    sides = side("maren", form="iron_visor"), side("ysolt", form="iron_visor", idle=1)
    duel = Duel(*sides, house=rule(sets=changes)).do(Cast(0), PASS)
    assert duel.events(e.Played)[0].mana == 2
    assert [player.form.health for player in duel.players] == [5, 7]
    assert [len(dealt.cards) for dealt in duel.events(e.Dealt)] == [2, 4]
    assert [duel.state.setup.max_health(seat) for seat in (0, 1)] == [35, 32]


def test_pocket_money_is_paid_from_the_first_round():
    assert [player.mana for player in started("pocket_money@2").players] == [18, 5]


def test_musical_chairs_lets_only_its_seat_choose_a_slot():
    duel = Duel(side("maren"), side("ysolt"), house="musical_chairs@1").do(Cast(0, None, 3))
    assert duel.refused(Cast(0, None, 3)) == "SD-35"


def test_the_manuals_champion_begins_with_a_sentry_and_has_a_second_phase(tmp_path):
    page = (DATA.parent / "docs" / "games" / "shards.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(\[house_rule.*?)```", page, re.DOTALL)[1]
    (tmp_path / "mine.toml").write_text(f'game = "shards"\n{example}', encoding="utf-8")
    state = started("old_guard@2,last_rites@2", ShardsShelf([tmp_path / "mine.toml"]))
    champion = state.players[1]
    assert champion.slots[0].card == "rust_sentry"
    champion.health = 0
    play.apply(state, PASS, SeededTable(1))
    assert (champion.health, champion.form.card) == (16, "thunder_cloak")


@pytest.mark.parametrize(
    ("duelist", "vitals", "bluffs"),
    [
        ("maren", {"health": 1, "mana": 0}, [False, False]),
        ("aurel", {}, [True, True]),
        ("tobbin", {}, [True, False]),
        ("ysolt", {}, [False, False]),
        ("ysolt", {"health": 19}, [True, True]),
        ("ossick", {"health": 19}, [False, False]),
        ("ossick", {"mana": 9}, [True, True]),
        ("pim", {}, [True, False]),
    ],
)
@pytest.mark.parametrize("seats", [2, 3])
def test_sd40_a_habit_says_when_a_tell_is_a_bluff_which_its_own_sign_beats(
    duelist, vitals, bluffs, seats
):
    sides = side(duelist, idle=1, **vitals), *(side("zeb") for _ in range(seats - 1))
    duel = Duel(*sides, pool=[Shard(3), Shard(1)], vying="quick").do(PASS)
    tells = [tell(duel.view, 0, throw) for throw in range(2)]
    assert [each.bluff for each in tells] == bluffs
    for shown, bluff, meant in tells:
        assert winner_of((0, 1), (meant, shown)) == (1 if bluff else None)
    duel.do(Throw("rock"), Throw("paper"))
    assert [tell(duel.view, 0, throw) for throw in range(2)] == tells
