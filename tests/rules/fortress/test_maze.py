from collections import Counter

import pytest

from game.rules.chance import ScriptedTable, SeededTable, outcomes
from game.rules.fortress import events as e
from game.rules.fortress import play
from game.rules.fortress.actions import (
    Dig,
    Enter,
    Equip,
    Explore,
    Meditate,
    Move,
    Raise,
    Search,
    Wait,
)
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import Tile
from game.rules.fortress.cards import Perk
from game.rules.fortress.log import told
from game.rules.fortress.opening import lay_out
from game.rules.fortress.routes import route
from game.rules.fortress.state import Pile
from tests.rules.fortress.positions import (
    EAST,
    FIRST,
    IN_KEEP,
    MID,
    NORTH,
    QUIET,
    SHELF,
    SOUTH,
    WEST,
    Position,
    d6,
    dealt,
    ed6,
)

HALLS, LOOT = "halls encounters", "halls loot"


def corridor(*kinds):
    """The hero at the west end of the middle row, with these tiles to the east."""
    game = Position().lay(10).set(cell=10)
    for cell, kind in enumerate(kinds, 11):
        game.lay(cell, kind)
    return game


def test_sf1_a_test_passes_on_eight():
    def passes(face):
        return Actor(Position().state, 0, ScriptedTable(*ed6(face)), []).test("grace", "trap")

    assert [passes(3), passes(4)] == [False, True]  # Grace 4


def test_sf2_a_deck_is_not_shuffled_while_it_has_four_cards():
    state = Position().state
    state.piles[LOOT] = Pile((1, 2, 3, 4, 5), (6,))
    assert Actor(state, 0, ScriptedTable(1), []).draw(LOOT) == 2
    assert state.piles[LOOT] == Pile((1, 3, 4, 5), (6,))


@pytest.mark.parametrize("name", ["old_fortress", "broken_crown", "long_gallery"])
def test_sf3_nine_regions_with_four_different_sides(name):
    board = dealt(map=name).board
    regions = [board.themes[row * 15 + column] for row in (0, 6, 14) for column in (0, 6, 14)]
    assert (board.columns, board.rows) == (15, 15)
    assert regions[::2] == ["halls", "halls", "keep", "halls", "halls"]
    assert len({theme for theme in regions[1::2] if SHELF.cards.themes[theme].side}) == 4
    assert board.themes.count(None) + len(board.sites) == 50
    assert Counter(site.kind for site in board.sites.values()) == {
        **dict.fromkeys(["shop", "pool", "shrine", "nest", "portal", "shortcut"], 2),
        **dict.fromkeys(["altar", "den", "jail", "vault", "lair"], 1),
        **{"clue": 3, "entrance": 4},
    }


def test_sf4_each_rival_takes_a_different_entrance_and_its_gift():
    state = play.start(dealt(["jayne", "oda", "valka", "borrik"], mode="rivals"), SeededTable(1))
    assert [len(hero.hand) for hero in state.heroes] == [6] * 4
    assert len({hero.quest for hero in state.heroes}) == 4
    for cell in (0, 14, 224):  # the last hero has no choice left
        play.apply(state, Enter(cell), SeededTable(1))
        assert Enter(cell) not in play.legal(state)
    nw, ne, se, sw = (state.heroes[seat] for seat in state.order)
    assert (nw.gold, ne.count("draught"), se.exp, sw.count("buckler")) == (100, 1, 1, 1)
    assert (sw.cell, state.turn, state.prompt) == (210, state.order[0], "turn")


@pytest.mark.parametrize(
    ("roll", "secrecy", "known"),
    [(2, "revealed", 3), (3, "mystery", 0), (5, "mystery", 0), (6, "unknowable", 0)],
)
def test_sf5_the_boss_roll(roll, secrecy, known):
    state = lay_out(dealt(), ScriptedTable(0, 3, *d6(roll), *[FIRST] * 18))
    assert (state.boss, state.secrecy) == ("candle_king", secrecy)
    assert len(state.heroes[0].knows) == known


def test_sf6_a_round_is_a_turn_for_each_living_hero():
    game = Position("jayne", "oda", "valka")
    game.state.heroes[1].life = 0
    assert (game.do(Wait()).state.turn, game.state.round) == (2, 1)
    assert (game.do(Wait()).state.turn, game.state.round) == (0, 2)


def test_sf6_twenty_free_actions_a_turn():
    game = Position()
    for _ in range(10):
        game.do(Equip("armour", None)).do(Equip("armour", "leather"))
    assert game.refusal(Equip("armour", None)).rule == "SF-6"
    assert Equip("armour", None) in game.do(Wait()).legal


def test_sf7_an_empty_bag_gives_a_four_way_corridor():
    game = Position(bag=Tile("halls", 1, "NS", "corridor")).do(Explore("N"), FIRST, QUIET)
    assert game.options(Explore) == [Explore("N")]
    game.do(Explore("N"), QUIET)
    assert (game.hero.cell, game.state.tiles[2].exits) == (2, "NESW")


def test_sf8_a_hazard_comes_before_the_encounter_roll():
    game = Position(bag=Tile("halls", 1, "NS", "hazard", "spikes")).stack(HALLS, "treasure")
    game.stack(LOOT, 50).do(Explore("N"), FIRST, ed6(4), d6(5), FIRST, FIRST)
    assert [roll.purpose for roll in game.told(e.Rolled)] == ["trap", "encounter"]
    assert game.hero.gold == 50


def test_sf9_both_sides_need_an_exit():
    game = Position().lay(NORTH, exits="EW").lay(EAST, exits="W")
    assert game.options(Move) == [Move(EAST)]
    assert game.options(Dig) == [Dig("N")]


def test_sf9_rubble_and_the_edge_are_solid():
    game = Position().lay(3).set(cell=3)
    assert game.options(Explore) == [Explore("S"), Explore("W")]
    assert game.options(Dig) == []


@pytest.mark.parametrize(("d2", "cell"), [(0, 13), (1, 14)])
def test_sf10_the_last_step_hangs_on_the_d2(d2, cell):
    assert corridor(*[None] * 4).do(Move(14), d2, QUIET).hero.cell == cell  # Move 3


def test_sf10_known_ground_needs_a_six_and_fixed_cells_never_roll():
    assert not corridor(None).do(Move(11), d6(5)).told(e.Drew)
    assert corridor(None).stack(HALLS, "trap").do(Move(11), d6(6), FIRST, ed6(7)).told(e.Drew)
    assert not Position(sites={EAST: "pool"}).do(Move(EAST)).told(e.Rolled)


@pytest.mark.parametrize("kind", ["dark", "cramped", "hazard", "door"])
def test_sf11_some_tiles_end_movement(kind):
    assert corridor(kind, None).options(Move) == [Move(11)]


def test_sf11_a_partial_tile_costs_two_steps():
    assert corridor("partial", None, None, None).options(Move) == [Move(11), Move(12), Move(13)]


@pytest.mark.parametrize(("face", "passable"), [(3, False), (4, True)])
def test_sf11_a_forced_door_stays_open(face, passable):
    game = corridor("door", None).do(Move(11), ed6(face), QUIET).do(Move(10), QUIET)
    assert (Move(12) in game.legal) == passable


@pytest.mark.parametrize(("cell", "damage", "life"), [(EAST, 3, 5), (EAST, 4, 4), (IN_KEEP, 1, 4)])
def test_sf12_a_trap_is_five_pierce_and_eight_in_the_keep(cell, damage, life):
    game = Position().lay(SOUTH).lay(cell, "hazard")
    game.do(Move(cell), ed6(3), ed6(damage, 3), QUIET)  # she resists 3 + 4 + 1
    assert game.hero.life == life


@pytest.mark.parametrize(
    ("kind", "roll", "cards"), [("room", 3, 0), ("room", 5, 1), ("corpse", 4, 1), ("corpse", 5, 2)]
)
def test_sf13_a_room_is_searched_once(kind, roll, cards):
    game = Position().lay(MID, kind).stack(LOOT, 50, 50).do(Search(), d6(roll), (FIRST,) * cards)
    assert game.hero.gold == 50 * cards
    assert game.refusal(Search()).reason == "This room has been searched."


def test_sf13_each_special_room_has_its_danger():
    corpse = Position().lay(MID, "corpse").hold("red").do(Search(), d6(2))
    assert (corpse.hero.fight.monster, corpse.hero.fight.ambush) == ("skeleton", "monster")
    assert Position().lay(MID, "treasure").do(Search(), d6(1), ed6(5)).told(e.TrapSprung)
    garbage = Position().lay(MID, "garbage").hold("red").stack(HALLS, "cellar_rat")
    assert garbage.do(Search(), d6(1), FIRST, d6(3)).hero.fight.monster == "cellar_rat"


@pytest.mark.parametrize(("direction", "ways"), [(2, ["E", "S"]), (3, ["S"])])
def test_sf14_a_hidden_path_opens_a_side_that_could_be_dug(direction, ways):
    game = Position().lay(MID, "room", "S").do(Search(), d6(4), d6(direction))
    assert game.options(Explore) == [Explore(side) for side in ways]
    assert len(game.state.walls) == len(ways) - 1


def test_sf15_digging_adds_up_from_both_sides_of_a_wall():
    game = Position("jayne", "oda").lay(MID, exits="S").lay(WEST, exits="S")
    game.state.heroes[1].cell = WEST
    game.do(Dig("W"), d6(3)).do(Dig("E"), d6(3), QUIET)
    assert [dug.progress for dug in game.told(e.Dug)] == [2, 3]
    assert (game.hero.cell, game.options(Move)) == (WEST, [Move(MID)])  # it is Oda's turn


@pytest.mark.parametrize(("perks", "turns"), [((), 3), ((Perk("dig"),), 2)])
def test_sf15_one_order_digs_for_as_long_as_it_takes_and_steps_through(perks, turns):
    game = (
        Position().trait(*perks).lay(MID, exits="S").do(Dig("N"), d6(3) * (turns - 1), FIRST, QUIET)
    )
    assert (game.state.round, game.hero.cell, NORTH in game.state.tiles) == (1 + turns, NORTH, True)


def test_sf15_digging_turns_up_loot_on_a_six_and_is_overheard_on_a_one():
    game = Position().lay(MID, exits="S").stack(LOOT, 50).stack(HALLS, "treasure")
    game.do(Dig("N"), d6(6), FIRST, d6(1), FIRST, FIRST)
    assert (game.hero.gold, game.hero.cell, game.state.round) == (50 + 50, MID, 3)


def test_sf15_a_digger_does_not_step_into_a_guard():
    game = Position(sites={NORTH: "nest"}).lay(MID, exits="S").do(Dig("N"), d6(3, 3))
    assert (game.hero.cell, game.options(Move)) == (MID, [Move(NORTH)])


def test_sf16_meditating_draws_a_card():
    game = Position().stack("intuition", "blue").do(Meditate(), FIRST)
    assert ([card.colour for card in game.hero.hand], game.state.round) == (["blue"], 2)


def test_sf42_later_encounters_come_from_the_keep_and_then_the_horrors():
    def deck(number, roll):
        game = Position().hold("red").set(round=number).stack(HALLS, "troll")
        game.stack("horrors", "hall_stalker")
        return game.do(Explore("N"), FIRST, d6(roll), FIRST, d6(3)).told(e.Drew)[0].deck

    assert [deck(45, 6), deck(46, 6)] == [HALLS, "keep encounters"]
    assert [deck(61, 5), deck(61, 6), deck(81, 4)] == ["keep encounters", "horrors", "horrors"]


def test_sf43_a_new_tile_tells_its_description():
    game = Position().do(Explore("W"), FIRST, QUIET)
    assert told(game.told(e.TileLaid)[0], game.state.setup) == "Dust."


def test_sf44_a_delve_starts_at_level_two_with_no_boss_quest_or_sequel():
    setup = dealt(format="delve")
    state = play.start(setup, SeededTable(1))
    assert (state.heroes[0].exp, state.boss, state.heroes[0].quest) == (3, None, None)
    assert all(isinstance(action, Raise) for action in play.legal(state))
    assert setup.events
    assert not any(card.sequel for card in setup.events.values())
    assert (len(setup.board.themes), setup.board.escalation) == (49, (10, 17, 23, 29))


def test_a_tile_is_drawn_in_proportion_to_its_count():
    def drawn(table):
        state = Position(bag=Tile("halls", 3, "NS", "corridor")).state
        state.piles[HALLS] = Pile(())
        play.apply(state, Explore("N"), table)
        return state.tiles[NORTH].tile

    assert len(list(outcomes(drawn))) == 3 * 6


def test_a_route_goes_a_move_at_a_time_and_round_a_hazard():
    game = corridor(None, "hazard", None, None)
    assert [leg.path for leg in route(game.view(), 14)] == [(10, 11, 12), (12, 13, 14)]
    legs = route(game.lay(6).lay(7).lay(8).view(), 14)
    assert [(leg.path, leg.needs_luck) for leg in legs] == [
        ((10, 11, 6, 7, 8), True),
        ((8, 13, 14), False),
    ]
    assert legs[0].move in game.legal


def test_there_is_no_route_to_the_unknown_or_the_unjoined():
    view = Position().lay(2).view()
    assert [route(view, cell) for cell in (NORTH, 2, MID, 4)] == [[]] * 4
