from itertools import product
from random import Random

import esper
import pygame
import pytest
from pygame import Vector2

from game.content.shelf import Choices
from game.ecs.components import Look, Place
from game.paths import ASSETS
from game.rules.bash.actions import DECLINE, END_TURN, Pick
from game.rules.bash.board import Board, Grid, Road
from game.rules.bash.state import Side
from game.scenes import routes
from game.scenes.bash import layout, roadmap
from tests.names import spelled
from tests.rules.bash.positions import GRID, SHELF, aim, attack, cast, hire, move, names, position
from tests.scenes.bash.staging import card, grid, lay, staged
from tests.scenes.driver import Driver, playing

GRASS = Vector2(layout.SHEET.midtop) + Vector2(0, 20)


def taken(driver):
    return [step.action for step in driver.match.steps]


def marked(driver, kind):
    keys = [key for key in driver.table.stage.entities if isinstance(key, tuple)]
    return names(key[1] for key in keys if key[0] == kind)


def place_of(driver, key):
    return esper.component_for_entity(driver.table.stage.entity(key), Place).at.copy()


def test_every_card_and_noble_has_a_portrait():
    files = {file.stem for file in (ASSETS / "portraits" / "bash").glob("*.svg")}
    assert files == {*SHELF.cards, *SHELF.characters}


def test_a_dragged_card_snaps_to_a_lit_grid_and_is_hired(home):
    with staged(home, position("knightmare miner@R1")) as driver:
        driver.press(card("knightmare"))
        driver.move(Vector2(driver.table.stage.rect(grid("R2")).center) + Vector2(40, 30))
        driver.frames(3)
        assert marked(driver, "ring") == {"R2", "R3"}
        assert place_of(driver, card("knightmare")) == driver.table.map.figure(GRID["R2"])
        driver.release(grid("R2"))
        assert taken(driver) == [hire("knightmare", "R2")]


def test_a_refused_card_springs_back_and_says_why(home):
    refusals = [
        ("knightmare", "X", "must enter on a grid of your colour"),
        ("knightmare", "R1", "only one mercenary"),
        ("cereal_killer", "R2", "costs 9 coins"),
        ("disappear", "B2", "at a mercenary"),
    ]
    state = position("knightmare cereal_killer disappear miner@R1", "loan_shark@B1")
    with staged(home, state) as driver:
        for key, target, reason in refusals:
            before = place_of(driver, card(key))
            driver.drag(card(key), grid(target))
            driver.frames(8)
            assert reason in driver.table.prompt.words
            assert place_of(driver, card(key)) == before
        assert taken(driver) == []


@pytest.mark.usefixtures("unpainted")
def test_the_prompt_says_when_a_move_would_make_room_for_a_hire(home):
    with staged(home, position("knightmare miner@R1 comedian@R2 tough_nut@R3")) as driver:
        assert driver.table.prompt.words.startswith("Your grids are full")
        lay(driver, position("miner@R1 comedian@R2 tough_nut@R3"))
        assert driver.table.prompt.words.startswith("Pick a glowing mercenary")


def test_every_card_is_played_by_each_gesture_that_a_prompt_names(home, unpainted):
    def by_clicks(driver, source, target):
        driver.click(source)
        driver.click(target)

    with playing(home) as driver:
        driver.app.change_settings(speed="instant")
        for key in SHELF.cards:
            state = position(f"{key} miner@X", "comedian@N2")
            state.sides[0].deck = ("knightmare",)
            lay(driver, state)
            assert driver.table.prompt.words.startswith("Drag a glowing card to a lit grid")
            driver.click(card(key))
            places = [grid(min(marked(driver, "ring")))]
            if driver.table.prompt.words.endswith(" anywhere on the map."):
                places += [GRASS, grid("N1"), grid("B2"), grid("RC"), grid("BC")]
            else:
                assert driver.table.prompt.words.endswith(" on a lit grid.")
            driver.key(pygame.K_ESCAPE)
            for place, gesture in product(places, (Driver.drag, by_clicks)):
                gesture(driver, card(key), place)
                assert [action.card for action in taken(driver)] == [key], (place, gesture)
                driver.key(pygame.K_u)


def test_golden_touch_is_foretold_and_cast_over_bare_grass(home):
    with staged(home, position("golden_touch")) as driver:
        driver.press(card("golden_touch"))
        driver.move(GRASS + Vector2(0, 5))
        driver.move(GRASS)
        assert spelled(driver.table.prompt.words) == "You gain 1 {gold}."
        driver.release(GRASS)
        assert taken(driver) == [cast("golden_touch")]


def test_a_spell_is_aimed_with_an_arrow_and_an_echo_may_be_declined(home):
    state = position("disappear witchs_apprentice@R1", "gravefruit@X")
    with staged(home, state) as driver:
        driver.click(card("disappear"))
        driver.move(grid("X"))
        assert driver.sees("arrow")
        driver.click(grid("X"))
        driver.until_asked()
        assert marked(driver, "ring") == {"R1"}
        driver.key(pygame.K_e)
        assert taken(driver) == [cast("disappear", "X"), DECLINE]


def test_a_swap_is_aimed_after_the_hire(home):
    with staged(home, position("switcherooster", "silencer@B2")) as driver:
        driver.drag(card("switcherooster"), grid("R2"))
        driver.until_asked()
        driver.click(grid("B2"))
        assert taken(driver) == [hire("switcherooster", "R2"), aim("B2")]


def test_a_punch_shows_where_its_target_could_land_and_must_then_be_finished(home):
    with staged(home, position("fruit_punch miner@X", "comedian@B1")) as driver:
        driver.click(card("fruit_punch"))
        driver.move(grid("B1"))
        assert marked(driver, "landing") == {"N1", "N2", "B2", "B3"}
        assert driver.table.prompt.words == "Knock Comedian to N1, N2, B2 or B3."
        driver.click(grid("B1"))
        driver.until_asked()
        driver.key(pygame.K_e)
        driver.click(grid("N1"))
        assert taken(driver) == [cast("fruit_punch", "B1"), aim("N1")]


def test_the_deck_is_laid_out_for_a_card_to_be_put_on_top(home):
    state = position("thesaurus_rex", "comedian silencer")
    state.sides[0].deck, state.sides[0].unseen = (None, None, "miner"), ("backstab", "disappear")
    with staged(home, state) as driver:
        driver.drag(card("thesaurus_rex"), grid("R2"))
        driver.until_asked()
        assert driver.table.input.picks() == ["backstab", "disappear", "miner"]
        driver.click(("pick", "disappear"))
        driver.until_asked()
        assert taken(driver)[-1] == Pick("disappear")
        assert driver.sees(("tracked", "your_deck", 0, "disappear"))


@pytest.mark.parametrize(
    ("blue", "grids"),
    [
        ("sir_loin@B1 comedian@B2 miner@B3", {"B2", "BC"}),
        ("cheerleek@N1", {"R1", "N2", "X"}),
        ("toll_troll@N1", {"R1", "N2"}),
        ("land_mime@B1", {"N2", "B2"}),
        ("escargo@N2", {"N1"}),
    ],
)
def test_an_effect_is_marked_on_the_grids_where_it_matters(home, blue, grids):
    with staged(home, position("miner@X", blue)) as driver:
        assert marked(driver, "mark") == grids


def test_set_up_shows_the_chosen_map(home):
    with playing(home) as driver:
        for name, board in SHELF.boards.items():
            routes.to_setup(driver.app, "bash", Choices(("human", "human"), (), {"map": name}))
            driver.frames(2)
            look = next(look for key, _, look in driver.top.stage.shown() if key == "pictured")
            assert look.picture == roadmap.miniature(board, 280)


def test_pointing_at_a_target_shows_who_would_die(home):
    fights = [
        ("hydra_gon@X", "knightmare@B2", {"B2"}),  # 6 on 5, and 4 on 6
        ("knightmare@X", "hydra_gon@B2", {"X"}),  # 4 on 6, and 6 on 5
        ("knightmare@X", "swordfish@B2", {"X", "B2"}),  # 4 on 1, and 8 on 5
        ("cereal_killer@R2", "swordfish@B2", {"R2", "B2"}),
        ("knightmare@R2", "swordfish@B2", {"R2", "B2"}),  # after a move to X
    ]
    with playing(home) as driver:
        for red, blue, dead in fights:
            lay(driver, position(red, blue))
            driver.click(grid(red.partition("@")[2]))
            driver.move(grid("B2"))
            assert (marked(driver, "skull"), taken(driver)) == (dead, [])


def test_a_lunge_with_two_ways_in_asks_which(home):
    with staged(home, position("cereal_killer@X", "tough_nut@B2")) as driver:
        driver.drag(grid("X"), grid("BC"))
        assert (taken(driver), marked(driver, "sign")) == ([], {"B1", "B3"})
        driver.move(grid("B3"))
        assert driver.sees("lunge ends")
        driver.click(grid("B3"))
        assert taken(driver) == [attack("X", "BC", "B3")]


def test_a_mercenary_that_walks_into_range_stays_picked_up_and_undo_puts_it_back(home):
    with staged(home, position("knightmare@R2", "gravefruit@B2")) as driver:
        before = driver.match.view(0)
        driver.drag(grid("R2"), grid("X"))
        driver.until_asked()
        driver.click(grid("B2"))
        driver.until_asked()
        assert taken(driver) == [move("R2", "X"), attack("X", "B2")]
        driver.key(pygame.K_u, pygame.K_u)
        assert driver.table.match.view == before
        assert marked(driver, "figures") == {"R2", "B2"}


def test_one_key_marks_every_threatened_grid(home):
    with staged(home, position("", "gravefruit@B1")) as driver:
        assert not marked(driver, "threat")
        driver.key(pygame.K_t)
        # From B1 it steps to N2 or B2, and then reaches one road.
        assert marked(driver, "threat") == {"N2", "B2", "N1", "X", "B3"}


def test_ending_a_turn_with_a_free_hit_left_takes_two_presses(home):
    with staged(home, position("knightmare@B1")) as driver:
        driver.key(pygame.K_e)
        assert taken(driver) == []
        assert "Knightmare can still hit" in driver.table.prompt.words
        driver.key(pygame.K_e)
        assert taken(driver) == [END_TURN]


@pytest.mark.parametrize(
    ("decks", "house"),
    [
        (("a", "b"), ""),
        (("a", "a"), "powder_kegs,press_gang"),
        (("hex", "stampede"), "squatters_rights,last_stand"),
        (("encore", "minefield"), "ill_wind"),
        (("shove_off", "siege"), "argy_bargy,little_black_book"),
    ],
)
def test_the_animated_view_ends_equal_to_the_real_one(home, decks, house):
    rng = Random(4)
    with playing(home, "bash", decks=decks, options={"house_rules": house}) as driver:
        table, match = driver.table, driver.match
        table.recompose = lambda: None  # nothing is looked at but the view
        while not match.result:
            seat = match.to_move
            action = rng.choice(match.legal(seat)[:-1] or match.legal(seat))
            table.match.view = match.view(0)
            list(table.playback.play([e for e in match.act(seat, action).events if e.seen_by(0)]))
            shown, real = table.match.view, match.view(0)
            shown.pending = real.pending
            assert shown == real, action
            assert table.staging.units == table.staging.travelling == {}


def test_any_map_fits_the_sheet():
    """One row, a bent road, and grids as close as the reader allows."""
    kinds = [("character", 0), ("deploy", 0), ("deploy", 1), ("character", 1)]
    row = tuple(Grid(f"G{n}", *kind, 100 + 40 * n, 9) for n, kind in enumerate(kinds))
    chain = tuple(Road((n, n + 1)) for n in range(3))
    sprawl = (*row, Grid("Far", "field", None, 1280, 720))
    boards = [Board("Row", row, chain), Board("Bent", sprawl, (*chain, Road((1, 4), ((0, 700),))))]
    for board in [*boards, *SHELF.boards.values()]:
        plan = layout.map_layout(board)
        points = [point for road in plan.roads.values() for point in road]
        assert all(layout.SHEET.collidepoint(point) for point in points)
        assert roadmap.backdrop(board, 1280, 720).paint(0.5).size == (640, 360)
    assert layout.map_layout(boards[1]).zoom < 1
    assert len(layout.map_layout(boards[1]).along((4, 1, 2))) == 3
    assert {layout.map_layout(board).zoom for board in SHELF.boards.values()} == {1}


def test_the_odds_of_the_next_draw_stand_by_end_turn_unasked(home):
    state = position()
    own = Side(30, ("miner",), 0, (None,) * 3, ("comedian", "comedian", "silencer"))
    state.sides = (own, state.sides[1])
    with staged(home, state) as driver:
        stage = driver.table.stage
        shown = repr(esper.component_for_entity(stage.entity("next draw"), Look).picture)
        assert "('comedian', Fraction(2, 3))" in shown
        assert "('silencer', Fraction(1, 3))" in shown
        assert stage.rect("next draw").inflate(0, 16).colliderect(stage.rect("end_turn"))
