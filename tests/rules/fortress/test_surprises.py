"""Signs, the hunter, event cards, secret rooms and rare monsters."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.rules.chance import SeededTable, outcomes
from game.rules.event_cards import offer
from game.rules.fortress import chances, event_decks, hunter, play, travel
from game.rules.fortress import events as e
from game.rules.fortress.actions import (
    Ambush,
    Attack,
    Choose,
    Dig,
    Explore,
    Move,
    Search,
    Sneak,
    Use,
    Wait,
)
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import SPARE_TILE, Tile
from game.rules.fortress.event_reading import HeroReading
from game.rules.fortress.state import NOWHERE, Pile, Task
from tests.rules.fortress.positions import (
    CARDS,
    EAST,
    FIRST,
    MID,
    NORTH,
    QUIET,
    SOUTH,
    TILES,
    WEST,
    Position,
    d6,
    dealt,
    ed6,
)

MIXED = (Tile("halls", 5, "NS", "corridor"), Tile("halls", 1, "NESW", "corridor"))


def with_events(game, *keys):
    return game.rules(events={key: CARDS.events[key] for key in keys or CARDS.events})


def signed(sign, *events):
    """The sign is on the cell to the north. The sign decks are empty, so they take no picks."""
    game = with_events(Position(), *events).rules(signs=CARDS.signs).set(signs={NORTH: sign})
    game.rules(tiles=(SPARE_TILE, *MIXED, Tile("halls", 1, "S", "room"), *TILES[2:]))
    game.state.piles |= {"signs": Pile(()), "wall signs": Pile(())}
    return game


def reading(card, *heroes):
    return with_events(Position(*heroes)).set(event=card, agenda=[Task("event", 0)])


def test_sf58_a_new_tile_draws_a_sign_for_each_doorway_and_wall_once():
    game = signed("")
    game.state.piles |= {"signs": Pile(("snore",) * 9), "wall signs": Pile(("crack",) * 9)}
    game.set(signs=dict.fromkeys((NORTH, EAST, SOUTH, WEST), ""))
    game.do(Explore("N"), FIRST, FIRST, FIRST, FIRST, QUIET)  # a straight corridor
    assert [(x.cell, x.sign) for x in game.told(e.SignSeen)] == [
        (2, "snore"),
        (8, "crack"),
        (6, "crack"),
    ]
    assert not game.do(Wait()).told(e.SignSeen)
    game.do(Dig("E"), FIRST, FIRST, FIRST, FIRST, QUIET)
    assert (game.hero.cell, game.state.round) == (8, 4)


def test_sf58_a_wall_onto_known_ground_can_be_thin_but_hides_no_room():
    def walls(sign):
        game = signed("").lay(8, exits="N").lay(6, exits="N")
        game.state.piles["wall signs"] = Pile((sign,) * 9)
        return list(game.do(Explore("N"), FIRST, FIRST, FIRST, QUIET).state.walls.values())

    assert (walls("crack"), walls("hollow")) == ([2, 2], [])


def test_sf58_a_sign_sorts_the_bag_and_sets_the_roll():
    assert chances.of_tiles(signed("cobwebs").view(), Explore("N")) == {"room": 1}
    assert chances.of_encounter(signed("cobwebs").view(), NORTH) == 0
    assert signed("draught").do(Explore("N"), FIRST, QUIET).state.tiles[NORTH].exits == "NESW"


def test_sf58_a_glint_is_a_treasure_or_a_trap_even_among_horrors():
    def drawn(table):
        actor = Actor(signed("glint").set(round=81).lay(NORTH).state, 0, table, [])
        actor.hero.cell = NORTH
        travel.after_exploring(actor)
        return next((x.card for x in actor.events if isinstance(x, e.Drew)), None)

    assert {drawn(SeededTable(seed)) for seed in range(20)} == {"treasure", "trap"}


def test_sf58_a_snore_is_a_monster_that_has_not_seen_you():
    game = signed("snore").do(Explore("N"), FIRST, d6(1), FIRST)
    assert (game.hero.fight.monster, game.legal) == ("skeleton", [Ambush(), Sneak()])


def test_sf58_a_sound_fades_once_it_is_passed_by_but_a_draught_stays():
    game = signed("murmur").lay(SOUTH).set(signs={NORTH: "murmur", EAST: "draught"})
    assert game.do(Wait()).state.signs[NORTH] == "murmur"
    signs = game.do(Move(SOUTH), QUIET).state.signs
    assert (signs[NORTH], signs[EAST]) == ("", "draught")


def test_sf58_a_sign_that_could_not_come_true_is_blank():
    game = signed("", "sphinx").set(signs={})
    game.state.piles["signs"] = Pile(("murmur",) * 9)
    game.do(Wait(), FIRST, FIRST, FIRST, FIRST)
    assert Counter(game.state.signs.values()) == {"murmur": 1, "": 3}  # there is one room card


def test_sf59_he_enters_at_round_46_and_is_seen_coming_through_walls():
    game = Position().lay(MID, exits="S").set(round=44).do(Wait())
    places = [game.state.hunter] + [game.do(Wait()).state.hunter for _ in range(6)]
    apart = [game.state.setup.board.apart(cell, MID) for cell in places[1:]]
    assert (places[0], apart) == (NOWHERE, [4, 4, 3, 2, 1, 0])
    assert (game.state.round, game.hero.warnings, game.hero.life) == (51, 1, 5)


def test_sf59_he_can_be_dodged_and_rests_after_a_catch():
    game = Position().lay(EAST).set(round=50, hunter=WEST)
    assert hunter.in_reach(game.state) == {WEST, 6, 10, 16, MID}
    assert not game.do(Move(EAST), QUIET).hero.warnings
    assert [game.do(Wait()).hero.warnings for _ in range(4)] == [1, 1, 1, 2]


def test_sf59_he_breaks_off_a_dig_but_not_a_fight():
    game = Position().lay(MID, exits="S").set(round=50, hunter=1).do(Dig("E"), d6(3))
    assert (game.state.round, game.state.prompt) == (51, "turn")
    game = Position().facing("troll").set(round=50, hunter=MID)
    assert not game.do(Attack(), ed6(0, 0)).hero.warnings


def test_sf59_a_catch_draws_his_card_and_a_tip_holds_him_up():
    game = with_events(Position(), "a_word_please").set(round=50, hunter=WEST, gold=100)
    game.do(Wait(), FIRST).do(Choose(0))
    assert (hunter.next_move(game.state), game.state.prompt) == (51 + 3 + 3, "turn")


@pytest.mark.parametrize("house_rules", ["", "designer"])
def test_sf59_nothing_drains_life_yet_every_game_ends_by_round_98(house_rules):
    game = Position(house_rules=house_rules).set(round=81, hunter_due=200)
    while not game.state.outcome:
        assert game.hero.life == 5
        game.do(Wait())
    assert (game.state.round, game.state.outcome.winners) == (98, ())
    assert hunter.last_round(dealt(format="delve").board) == 46


def test_sf60_options_hang_on_who_you_are_and_what_you_carry():
    game = reading("tea_party")
    assert game.legal == [Choose(0), Choose(3)]
    assert game.refusal(Choose(1)).reason == "You need the Strong Tea."
    assert game.refusal(Choose(2)).reason == "Only as Dame Hester, Rattle or Old Quill."
    assert len(reading("tea_party", "rattle").carry("strong_tea").legal) == 4
    assert Choose(0) not in reading("saint_of_edges").set(life=1).legal


def test_sf60_a_test_has_the_odds_that_it_shows():
    game = reading("sword_in_the_cheese")
    option = CARDS.events["sword_in_the_cheese"].options[0]
    assert offer(option, HeroReading(game.state, game.hero)).terms.startswith("Brutality 50%: gain")
    assert game.do(Choose(0), ed6(4)).hero.count("beastbane") == 1
    assert reading("sword_in_the_cheese").do(Choose(0), ed6(3)).hero.marks == ("limp",)


def test_sf60_the_sphinx_asks_a_riddle_and_keeps_the_answer_to_herself():
    game = reading("sphinx").do(Choose(0), d6(1))
    card, asked = event_decks.card_before(game.state, game.hero), HeroReading(game.state, game.hero)
    assert len({offer(option, asked).terms for option in card.options}) == 1
    assert game.do(Choose(1), FIRST, FIRST).hero.exp == 2


def test_sf60_a_sequel_is_the_next_draw_from_its_deck_and_no_card_comes_twice():
    game = reading("imp_bank").set(met=("imp_bank",)).do(Choose(0))
    assert event_decks.left(game.state, game.hero, "room") == ["imp_collector"]
    left = event_decks.left(game.state, replace(game.hero, awaited=()), "room")
    assert "sphinx" in left
    assert not {"imp_bank", "imp_collector"} & set(left)


def test_sf60_shrines_ponds_and_doors_have_decks():
    def deck(game):
        return CARDS.events[game.hero.event].deck

    assert deck(with_events(Position(sites={MID: "shrine"})).do(Use(), FIRST)) == "shrine"
    pool = with_events(Position(sites={MID: "pool"}), "frog_prince").do(Use(), FIRST)
    assert deck(pool) == "pond"
    assert Use() not in pool.do(Choose(2), FIRST).legal
    door = with_events(Position(bag=Tile("halls", 1, "NS", "door")))
    assert deck(door.do(Explore("N"), FIRST, ed6(0), FIRST)) == "door"


@pytest.mark.parametrize("key", CARDS.events)
def test_sf60_every_option_of_every_card_can_be_played_out(key):
    for index, option in enumerate(CARDS.events[key].options):
        game, asked = reading(key), option.when
        game = reading(key, asked.hero[0].id) if asked and asked.hero else game
        wanted = [x.item for x in option.cost if x.item]
        game.carry(*wanted, *([asked.carries.id] if asked and asked.carries else []))
        game.set(gold=400, life=3, marks=("hatchling",), persistence=6, brutality=9, grace=6)
        game.carry(**{"offhand": "buckler"} if asked and asked.gear == "shield" else {})
        game.carry("mail").hold("red", "red", "blue")
        assert Choose(index) in game.legal, option.label
        told = play.apply(game.state, Choose(index), SeededTable(index))
        assert any(isinstance(event, e.EventEnded) for event in told)


def test_there_are_fifty_events_and_most_ask_who_you_are_or_what_you_carry():
    cards = [card for card in CARDS.events.values() if card.deck and not card.sequel]
    personal = [
        card
        for card in cards
        if any(x.when or any(cost.item for cost in x.cost) for x in card.options)
    ]
    assert len(cards) >= 50
    assert len(personal) > len(cards) / 2


def test_sf61_a_hidden_path_leads_to_a_secret_room():
    game = signed("").set(signs={SOUTH: ""}).lay(MID, "room", exits="S")
    game.state.tiles[MID] = replace(game.state.tiles[MID], tile=3)
    game.rules(tiles=(SPARE_TILE, *MIXED, Tile("halls", 2, "S", "room")))
    game.do(Search(), d6(4), d6(1)).do(Explore("N"), FIRST, d6(1), FIRST)
    assert CARDS.events[game.hero.event].deck == "secret"


def test_sf61_tracks_lead_to_a_rare_monster_that_is_met_once():
    def met(table):
        state = signed("tracks").set(met=("hungry_chest", "tax_ghoul")).lay(NORTH).state
        actor = Actor(state, 0, table, [])
        actor.hero.cell = NORTH
        travel.after_exploring(actor)
        return actor.hero.fight.monster

    assert {monster for monster, _ in outcomes(met)} == {"duchess_magpie", "wandering_wardrobe"}


def test_sf62_sites_move_between_runs_unless_the_board_says_not():
    def layouts(name):
        return {tuple(sorted(dealt(map=name, seed=seed).board.sites)) for seed in range(5)}

    assert (len(layouts("old_fortress")), len(layouts("wine_cellar"))) == (5, 1)


@pytest.mark.parametrize("name", ["old_fortress", "broken_crown", "long_gallery"])
def test_sf62_most_sites_are_rumours(name):
    state = play.start(dealt(map=name), SeededTable(0))
    kinds = Counter(state.site(cell).kind for cell in state.setup.board.sites)
    assert kinds["rumour"] > (kinds.total() - kinds["entrance"]) / 2


def test_sf62_a_rumour_is_dealt_its_site_from_two_cells_away():
    def neared(pick):
        game = Position(sites={3: "nest", 20: "shop"}).set(rumoured=(3, 20))
        assert game.view().site(3) == game.view().site(20)
        return game.do(Explore("N"), FIRST, pick, QUIET).state

    assert [(x.site(3).kind, list(x.stock)) for x in map(neared, (0, 1))] == [
        ("nest", [20]),
        ("shop", [3]),
    ]
    assert neared(1).site(20).kind == "rumour"
