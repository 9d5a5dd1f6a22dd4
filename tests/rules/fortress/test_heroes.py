"""Belongings, places, surprises and goals."""

import pytest

from game.rules.contract import Result
from game.rules.fortress import RULES
from game.rules.fortress import events as e
from game.rules.fortress.actions import (
    Answer,
    Attack,
    Buy,
    Choose,
    Consume,
    Discard,
    Dump,
    Equip,
    Explore,
    Flee,
    Intuition,
    Leave,
    Meditate,
    Move,
    Offer,
    Raise,
    Search,
    Sell,
    Struggle,
    SwapClues,
    Throw,
    Use,
    Wait,
)
from game.rules.fortress.board import Site
from game.rules.fortress.guards import foe_life
from game.rules.fortress.secrets import suspects
from game.rules.fortress.state import Held
from tests.rules.fortress.positions import (
    CARDS,
    EAST,
    FIRST,
    LAIR,
    MID,
    NORTH,
    QUIET,
    WEST,
    Position,
    d6,
    ed6,
)

LOOT = "halls loot"
STONE = Throw("thunderstone")


def at(site, *heroes, **options):
    return Position(*heroes, sites={MID: site}, **options)


def finding(card, game=None):
    return (game or Position()).lay(MID, "room").stack(LOOT, card).do(Search(), d6(5), FIRST)


def happening(roll, *dice, game=None):
    game = (game or Position(sites={1: "jail", 2: "vault"})).stack("halls encounters", "happening")
    return game.do(Explore("S"), FIRST, d6(5), FIRST, FIRST).do(Choose(0), d6(roll), *dice)


def test_sf6_a_trade_needs_a_willing_hero_in_the_same_cell():
    game = Position("jayne", "borrik").set(gold=100).do(Offer(1, 100, "sword"))
    assert RULES.to_move(game.state) == 1
    assert game.do(Answer(accept=False)).hero.gold == 100
    game.do(Offer(1, 100, "sword")).do(Answer(accept=True))
    other = game.state.heroes[1]
    assert (game.hero.count("sword"), game.hero.gold, other.gold, other.weapon) == (1, 0, 100, None)
    other.cell = 0
    assert (game.state.turn, game.options(Offer)) == (0, [])


def test_sf17_healing_stops_at_the_default():
    game = Position().carry("elixir", "draught").set(life=4).do(Consume("elixir"))
    assert (game.hero.life, game.options(Consume)) == (5, [])


def test_sf17_a_dead_heros_cards_are_discarded():
    game = Position("jayne", "oda").hold("red").facing("skeleton", deck="halls encounters")
    game.set(life=1).hero.items += (Held("gem", LOOT),)
    piles = game.do(Attack(), ed6(0, 7)).state.piles
    discards = [piles[deck].discards for deck in (LOOT, "intuition", "halls encounters")]
    assert discards == [("gem",), ("red",), ("skeleton",)]
    assert (game.state.outcome, game.state.turn) == (None, 1)


def test_sf18_two_levels_at_once_and_no_stat_above_nine():
    game = Position().set(exp=6, persistence=9, brutality=8).facing("troll").do(STONE)
    assert (game.hero.level, game.hero.brutality, game.hero.grace) == (3, 9, 5)  # no other pair
    game = Position().set(exp=2, quest="notches", deeds={"slay": 4}).facing("gilt_beetle").do(STONE)
    game.do(Raise(("brutality", "grace"))).do(Raise(("persistence", "grace")))  # 2 + 3 + 2 EXP
    assert (game.hero.persistence, game.hero.brutality, game.hero.grace) == (5, 5, 6)


def test_sf19_at_no_grace_something_heavy_must_go_back_into_its_deck():
    game = finding("mail", Position().carry("plate", "gem"))  # burden 8 against B 4 and G 4
    assert game.legal == [Dump(item) for item in ("warhammer", "leather", "plate", "mail")]
    game.do(Dump("mail"))
    assert (game.sheet.grace, game.state.prompt) == (2, "turn")
    assert game.state.piles[LOOT].cards.count("mail") == 2


def test_sf20_two_hands():
    game = Position().set(brutality=9).carry("sword", "buckler")
    assert game.refusal(Equip("offhand", "buckler")).rule == "SF-20"
    game.do(Equip("weapon", "sword")).do(Equip("offhand", "buckler"))
    assert game.do(Equip("weapon", "warhammer")).hero.offhand is None


def test_sf36_a_shop_sells_at_the_price_and_buys_at_half():
    game = at("shop").carry("gem", "ogre_girdle").do(Use())
    assert game.legal == [Leave(), Sell("warhammer"), Sell("leather"), Sell("gem")]
    game.do(Sell("gem")).do(Sell("warhammer")).do(Buy("sword")).do(Buy("draught")).do(Leave())
    assert (game.hero.gold, game.hero.weapon, game.state.round) == (100, "sword", 2)


def test_sf36_a_pool_heals_once_and_always_lifts_a_curse():
    game = at("pool").set(life=1).do(Use())
    assert (game.hero.life, game.options(Use)) == (3, [])
    game.set(curse="butterfingers").do(Use())
    assert (game.hero.life, game.hero.curse) == (3, None)


@pytest.mark.parametrize(
    ("roll", "dice", "field", "value"),
    [
        (1, (FIRST,), "curse", "butterfingers"),
        (2, (FIRST, FIRST), "weapon", "beastbane"),
        (3, (2,), "grace", 3),
        (4, (FIRST,) * 3, "hand", (Intuition("red"),) * 3),
        (5, (), "life", 5),
    ],
)
def test_sf36_a_shrine_answers_once(roll, dice, field, value):
    game = at("shrine").set(life=1).do(Use(), d6(roll), dice)
    assert (getattr(game.hero, field), game.options(Use)) == (value, [])


def test_sf36_each_shrine_answers_for_itself():
    game = Position(sites={MID: "shrine", EAST: "shrine"}).do(Use(), d6(5))
    assert game.do(Move(EAST)).options(Use) == [Use()]


def test_sf36_a_shrine_may_bless_a_chosen_stat():
    assert at("shrine").do(Use(), d6(6)).do(Raise(("grace",))).hero.grace == 5


def test_sf36_the_altar_shows_the_boss_and_sells_cures():
    assert at("altar").do(Meditate(), FIRST).view().boss == "candle_king"
    game = at("altar").set(curse="hiccups", gold=200).do(Use("gold"))
    assert (game.hero.curse, game.hero.gold) == (None, 0)
    game.set(curse="hiccups").hold("red", "red", "red", "blue").do(Use("intuition"))
    assert game.do(Discard(Intuition("blue"))).hero.hand == (Intuition("red"),)


def test_sf36_portals_and_shortcuts():
    assert Position(sites={MID: "portal", 1: "portal"}).do(Use()).hero.cell == 1
    assert Position(sites={EAST: "shortcut"}).do(Move(EAST), ed6(4)).told(e.TrapSprung)


def test_sf36_a_nest_stops_a_move_and_pays_once():
    game = Position(sites={EAST: "nest"}).lay(14).carry("thunderstone").stack(LOOT, 50, 100)
    assert game.options(Move) == [Move(EAST)]
    game.do(Move(EAST)).do(STONE, FIRST, FIRST).do(Move(MID), QUIET)
    assert (game.hero.gold, game.options(Move)) == (150 + 100, [Move(EAST), Move(14)])


def test_sf36_a_guard_keeps_its_wounds_until_its_cell_is_empty():
    game = Position("jayne", "oda", sites={EAST: "den"}).carry("thunderstone").do(Move(EAST))
    game.do(Attack(), ed6(6, 1), d6(1), ed6(7, 0)).do(Wait()).do(Flee("W"))
    assert game.state.guard_wounds == {EAST: 1}
    game.do(Move(MID), QUIET)
    assert (game.state.guard_wounds, game.state.cleared) == ({}, ())


def test_sf36_a_kill_frees_every_hero_fighting_that_guard():
    game = Position("jayne", "oda", sites={EAST: "den"}).carry("thunderstone")
    game.state.heroes[1].items += (Held("thunderstone"),)
    game.do(Move(EAST)).do(Attack(), ed6(0, 0)).do(Move(EAST)).do(STONE, FIRST)
    assert [(hero.fight, hero.exp) for hero in game.state.heroes] == [(None, 0), (None, 2)]
    assert game.state.heroes[1].gold == 100 + 200  # the Keep's first loot card, and the Chest


def test_sf37_jail_takes_everything_and_the_third_try_works():
    game = happening(1, FIRST, game=Position(sites={1: "jail", 2: "vault"}).hold("red"))
    assert (game.hero.cell, game.hero.items, game.sheet.weapon.id) == (1, (), "fists")
    assert game.refusal(Wait()).rule == "SF-37"
    game.do(Struggle(), ed6(3)).do(Struggle(), ed6(3)).do(Struggle()).do(Move(2)).do(Use())
    assert (game.hero.weapon, game.hero.armour) == ("warhammer", "leather")


def test_sf37_the_other_happenings():
    assert happening(3, FIRST).hero.cell == MID
    oracle = happening(4, ed6(4))
    assert (oracle.hero.exp, oracle.view().boss) == (2, "candle_king")
    assert len(happening(4, ed6(3), 0, 0, game=Position().hold(*["red"] * 3)).hero.hand) == 1
    assert happening(5, FIRST).hero.pet == "attack_goose"
    assert happening(6).hero.count("thunderstone") == 1
    assert happening(1, game=Position()).hero.jail_tries is None  # this board has no jail


def test_sf38_a_curse_costs_two_combat_and_does_not_stack():
    game = happening(2, FIRST)
    assert [modifier.amount for modifier in game.sheet.modifiers("combat")] == [-2]
    assert happening(2, game=Position().set(curse="hiccups")).hero.curse == "hiccups"


def test_sf39_a_quest_pays_once():
    game = finding("gem", Position().set(quest="something_shiny"))
    assert (game.hero.exp, game.hero.gold) == (2, 100)
    assert finding("gem", game).hero.gold == 100


def test_sf39_passing_through_is_entering_and_only_a_rival_cannot_see_the_quest():
    def game(mode):
        return Position("jayne", "oda", sites={EAST: "altar"}, mode=mode).set(quest="pilgrim")

    assert [game(mode).view(1).heroes[0].quest for mode in ("coop", "rivals")] == ["pilgrim", None]
    assert game("rivals").lay(14).do(Move(14), QUIET).view(1).heroes[0].quest == "pilgrim"


@pytest.mark.parametrize(
    ("mode", "allys_gold", "winners"),
    [("coop", 999, None), ("coop", 1000, (0, 1)), ("rivals", 0, (0,))],
)
def test_sf40_a_team_needs_the_figure_for_each_hero_and_an_entrance(mode, allys_gold, winners):
    game = Position("jayne", "oda", sites={WEST: "entrance"}, mode=mode, objective="alms")
    game.state.heroes[1].gold = allys_gold
    assert game.set(gold=1000).do(Wait()).do(Wait()).state.outcome is None
    assert game.do(Move(WEST)).state.outcome == (winners and Result(winners, "objective"))


@pytest.mark.parametrize(("mode", "extra", "winners"), [("coop", 4, (0, 1)), ("rivals", 0, (0,))])
def test_sf41_the_lair_shows_the_boss_to_all_and_sf40_killing_it_wins(mode, extra, winners):
    game = Position("jayne", "oda", mode=mode).lay(19).set(cell=19, secrecy="unknowable")
    game.carry("thunderstone").do(Move(LAIR), FIRST)
    life = CARDS.bosses["candle_king"].life + extra
    assert (game.view(1).boss, foe_life(game.state, game.hero)) == ("candle_king", life)
    assert game.set(guard_wounds={LAIR: life - 1}, marks=("risen",)).do(
        STONE
    ).state.outcome == Result(winners, "slain")


@pytest.mark.parametrize(("mode", "shared"), [("coop", {"element": "fire"}), ("rivals", {})])
def test_sf41_a_clue_halves_the_cube_for_the_team(mode, shared):
    game = at(Site("clue", axis="element"), "jayne", "oda", mode=mode).do(Use())
    assert (len(suspects(game.view())), game.view().boss) == (4, None)
    assert game.view(1).clues == shared
    assert game.told(e.Learnt)[0].seen_by(1) == bool(shared)


def test_sf41_rivals_may_swap_clues():
    game = Position("jayne", "oda", mode="rivals").set(knows=("form",))
    game.state.heroes[1].knows = ("nature",)
    game.do(SwapClues(1)).do(Answer(accept=True))
    assert game.view(0).clues == game.view(1).clues == {"nature": "undead", "form": "illusion"}


def test_sf41_an_unknowable_boss_gives_nothing_away():
    assert at(Site("clue", axis="form")).set(secrecy="unknowable").refusal(Use()).rule == "SF-41"
    assert at("altar").set(secrecy="unknowable").do(Meditate(), FIRST).view().clues == {}


def test_sf44_killing_the_dens_guard_wins_a_delve():
    game = Position(sites={NORTH: "den"}, delve=True).carry("thunderstone").do(Move(NORTH))
    life = CARDS.formats["delve"].den_life
    assert foe_life(game.state, game.hero) == life > CARDS.monsters["troll"].life
    assert game.set(guard_wounds={NORTH: life - 1}).do(STONE, FIRST).state.outcome.winners == (0,)


def test_sf45_each_chest_is_reported():
    game = finding("chest")
    assert (game.told(e.ChestOpened), game.hero.gold) == ([e.ChestOpened(0)], 200)


@pytest.mark.parametrize(("mode", "winners"), [("coop", ()), ("rivals", (1,))])
def test_conceding_hands_the_game_only_to_rivals(mode, winners):
    assert RULES.conceded(Position("jayne", "oda", mode=mode).state, 0, 2).winners == winners
