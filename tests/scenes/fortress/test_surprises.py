"""Signs, event cards, rumours and the hunter on the table."""

import pygame

from game.rules.event_cards import offer
from game.rules.fortress import actions as a
from game.rules.fortress.event_reading import HeroReading
from game.scenes.fortress import places
from game.scenes.fortress.layout import middle
from tests.rules.fortress.positions import CARDS, EAST, MID, NORTH, WEST, Position
from tests.rules.fortress.test_surprises import reading, signed
from tests.scenes.fortress.seating import NEVER_MET, at, seated, shown, taken
from tests.scenes.fortress.test_guidance import face
from tests.scenes.layout import overflows


def test_a_sign_stands_on_its_cell_and_says_what_it_promises(home):
    with seated(home, signed("snore")) as driver:
        assert driver.sees(("sign", NORTH))
        assert "Sleeping monster 100%" in face(driver, ("prospect", a.Explore("N")))
        assert "sleeping monster" in places.place(driver.table.match.view, NORTH).rule


def test_an_event_refuses_a_closed_option_and_takes_an_open_one_by_key(home):
    with seated(home, reading("tea_party")) as driver:
        driver.click(a.Choose(1))
        assert taken(driver) == []
        assert "You need the Strong Tea." in face(driver, "prompt")
        driver.key(pygame.K_4)
        driver.until_asked()
        assert (taken(driver), driver.sees(a.Choose(0))) == ([a.Choose(3)], False)


def test_the_wordiest_event_fits_at_the_largest_text(home):
    game = Position()
    asked = HeroReading(game.state, game.hero)
    card = max(
        CARDS.events.values(), key=lambda x: sum(len(offer(o, asked).terms) for o in x.options)
    )
    with seated(home, reading(card.id)) as driver:
        driver.app.change_settings(text_size=150)
        driver.wait()
        area = middle(driver.table.text_zoom).event
        assert all(area.contains(driver.table.stage.rect(a.Choose(n))) for n in range(2))
        assert not list(overflows(driver.table))


def test_the_hunter_is_shown_with_the_cells_that_he_can_reach(home):
    with seated(home, Position().set(round=50, hunter=WEST)) as driver:
        assert [driver.sees(("hunter", cell)) for cell in (MID, EAST)] == [True, False]
        assert "almost upon" in face(driver, "prompt")
        assert "1 cell off" in face(driver, "clock")


def test_a_hunter_on_the_heros_own_cell_is_here(home):
    with seated(home, Position().set(round=50, hunter=MID)) as driver:
        assert "He is here" in face(driver, "clock")


def test_a_rumour_says_only_what_it_may_be():
    view = Position(sites={3: "nest", 20: "shop"}).set(rumoured=(3, 20)).view()
    said = [places.place(view, cell) for cell in (3, 20)]
    assert said[0][1:] == said[1][1:]
    assert said[0].rule.startswith("The nest or the shop.")


def test_a_place_is_offered_on_arrival(home):
    with seated(home, Position(sites={EAST: "pool"}).set(life=1)) as driver:
        driver.click(at(driver, EAST))
        driver.until_asked()
        driver.key(pygame.K_e)
        driver.until_asked()
        assert (driver.table.match.view.own.life, driver.table.match.view.round) == (3, 2)


def test_the_dice_and_the_panel_tell_one_story_once_the_fortress_stirs(home):
    with seated(home, Position(sites={2: "nest"}).trait(NEVER_MET).set(round=26)) as driver:
        driver.key(pygame.K_w)
        driver.until_asked()
        die = driver.table.staging.dice[0].face
        assert driver.table.staging.dice_note == f"All is quiet\n{die} is under {5 - 1 + 9}"
        driver.key(pygame.K_w)
        driver.until_asked()
        assert "All is quiet\\n" not in shown(driver)
