"""What the table tells a newcomer without being asked, and where it puts the focus."""

from itertools import combinations

import pygame
import pytest

from game.rules.fortress import actions as a
from game.rules.fortress.actions import Intuition
from game.rules.fortress.state import Task
from game.scenes.fortress import words
from game.scenes.fortress.buttons import laid_out
from game.scenes.fortress.choices import Choice
from game.scenes.fortress.layout import CHOICES
from game.ui.layout import box
from tests.rules.fortress.positions import MID, Position
from tests.scenes.fortress.seating import at, seated, taken


def face(driver, key):
    """Its own picture's recipe, without its tip."""
    driver.table.recompose()
    return next(repr(look.picture) for each, _, look in driver.table.stage.shown() if each == key)


def test_the_odds_of_a_turn_are_on_its_buttons_and_beside_its_arrows(home):
    with seated(home, Position().lay(MID, "room")) as driver:
        assert "Nothing 50%, loot 33%" in face(driver, a.Search())
        assert "Blue 33%, green 33%, red 33%" in face(driver, a.Meditate())
        assert "Room 0%\\nEncounter 33%" in face(driver, ("prospect", a.Explore("N")))
    with seated(home, Position(sites={MID: "shrine"})) as driver:
        assert "Gift 33%, item changed 17%,\\nharm 33%, nothing 17%" in face(driver, a.Use())


def test_the_odds_beside_the_arrows_grow_with_the_text_and_keep_clear(home):
    with seated(home, Position().lay(MID, "room")) as driver:
        table, keys = driver.table, [("prospect", a.Explore(side)) for side in "NESW"]
        usual = table.stage.rect(keys[0])
        driver.app.change_settings(text_size=150)
        table.recompose()
        table.board.follow(MID)
        driver.wait()
        tags = [table.stage.rect(key) for key in keys]
        hero = box((table.board.cell_size - 2,) * 2, at(driver, MID))
        assert all(tag.w > usual.w * 1.3 and table.board.areas.view.contains(tag) for tag in tags)
        assert not any(one.colliderect(other) for one, other in combinations([hero, *tags], 2))


@pytest.mark.parametrize(
    ("round_", "bag", "arrow"), [(26, "Encounters on 4+", "50%"), (25, "Encounters on 5+", "33%")]
)
def test_the_danger_shown_grows_with_the_clock(home, round_, bag, arrow):
    with seated(home, Position().set(round=round_)) as driver:
        assert bag in face(driver, "bag words")
        assert f"Encounter {arrow}" in face(driver, ("prospect", a.Explore("N")))


def test_a_dead_end_suggests_digging_and_a_stray_click_does_not_walk_off(home):
    with seated(home, Position().lay(MID, exits="S").lay(MID + 5).lay(MID + 6)) as driver:
        assert "Nothing to" in face(driver, "prompt")
        driver.click("dig")
        driver.click(at(driver, MID + 6))
        assert "at a wall beside you" in face(driver, "prompt")
        assert taken(driver) == []


def test_the_focus_starts_by_the_hero_and_follows_a_picked_card_to_its_button(home):
    with seated(home, Position().hold("red", "red")) as driver:
        hand = driver.table.cursor
        driver.key(pygame.K_TAB)
        assert hand.over[0] == "mark"
        hand.focus(second := ("intuition", Intuition("red"), 2))
        driver.key(pygame.K_RETURN)
        driver.wait()
        assert hand.over == a.Flip("red")
        glowing = [key for key, _, look in driver.table.stage.shown() if look.glow]
        assert second in glowing


def test_a_new_question_takes_the_focus_to_its_main_choice(home):
    position = Position().facing("skeleton").hold("red")
    position.set(agenda=[Task("turn", 0), Task("meeting", 0)])
    with seated(home, position) as driver:
        driver.table.cursor.focus("map")
        driver.table.input.attempt(a.Ambush())
        driver.until_asked()
        assert driver.table.cursor.over == a.Attack()


def test_the_ending_tallies_the_whole_party():
    view = Position("jayne", "oda").lay(MID + 1).set(gold=150, exp=3).view()
    assert words.tally(view) == "2 tiles explored, level 2 reached, 150 gold in hand."


@pytest.mark.parametrize(
    ("plain", "noted", "main"),
    [(8, 0, ""), (8, 0, None), (3, 1, "odds"), (4, 1, ""), (0, 3, None), (1, 0, None)],
)
def test_buttons_share_their_corner_without_overlapping(plain, noted, main):
    choices = [Choice("", "")] * plain + [Choice("", "", note="odds")] * noted
    choices += [] if main is None else [Choice("", "", main=True, note=main)]
    places = [place for _, place in laid_out(choices)]
    assert len(places) == len(choices)
    assert all(CHOICES.inflate(2, 2).contains(place) and place.h >= 34 for place in places)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
