import pygame
import pytest

from game.content.players import FIRST_PLAYER, Player
from game.content.shelf import Choices
from game.scenes import routes
from game.scenes.players.editor import PlayerEditor
from game.storage.players import Roster, roster_file
from game.storage.records import records_file
from game.storage.sittings import Sitting
from tests.scenes.binder.visit import picture
from tests.scenes.driver import playing
from tests.scenes.records.test_records import concede

pytestmark = pytest.mark.usefixtures("unpainted")
MOLE, TOAD = Player(FIRST_PLAYER, "Mole"), Player("toad", "Toad", "inn/guest_7")


def sign(driver, name):
    driver.post(pygame.TEXTINPUT, text=name)
    driver.click("Done")


def set_up(driver, game="daggers"):
    routes.to_setup(driver.app, game)
    driver.frames()


def tallies(home):
    standings = records_file(home).load().standings
    return [(s.player, s.rival_id or s.rival, s.won, s.lost) for s in standings]


def test_a_name_and_face_are_chosen_once_and_then_a_seat_is_one_click(home):
    with playing(home) as driver:
        set_up(driver)
        driver.click(("face", 0))
        sign(driver, "Mole")
        driver.click(("new", 1))
        driver.click("inn/guest_7")
        sign(driver, "Toad")
    toad = roster_file(home).load().called("Toad")
    with playing(home) as driver:
        set_up(driver)
        driver.click(("who", 1, toad.id))
        driver.click(("who", 0, toad.id))
        driver.click("Start")
        people = [(each.name, each.who) for each in driver.table.match.people]
        assert people == [("Toad", "inn/guest_7"), ("Mole", "inn/guest_1")]
    assert roster_file(home).load().players == (toad, MOLE)


@pytest.mark.parametrize(("name", "why"), [("mole", "already"), ("\u0301", "can be seen")])
def test_a_name_that_is_taken_or_blank_is_refused(home, name, why):
    roster_file(home).save(Roster((MOLE,)))
    with playing(home) as driver:
        set_up(driver)
        driver.click(("new", 1))
        sign(driver, name)
        assert isinstance(driver.top, PlayerEditor)
        assert why in picture(driver, "ask")


def test_a_pairs_match_is_in_both_records_and_its_replay_has_their_names(home):
    roster_file(home).save(Roster((MOLE, TOAD)))
    choices = Choices(("human", "human"), ("standard", "standard"), players=(MOLE, TOAD))
    with playing(home) as driver:
        routes.to_table(driver.app, Sitting.begin("daggers", choices, 1))
        concede(driver)
        assert (driver.top.title, driver.top.why) == ("Toad wins!", "Mole conceded.")
        driver.click("Leave")
        driver.click("Replays")
        assert "Mole, Toad" in picture(driver, ("players", 0))
        driver.click("Watch")
        assert [each.name for each in driver.top.stepper.table.match.people] == ["Mole", "Toad"]
    assert tallies(home) == [("first", "toad", 0, 1), ("toad", "first", 1, 0)]
    roster_file(home).save(Roster((MOLE, Player("toad", "Mr Toad"))))
    with playing(home) as driver:
        driver.click("Record")
        assert "Mr Toad" in picture(driver, ("name", 0))
        driver.click(("player", "right"))
        assert "Won 1, lost 0" in picture(driver, ("counts", 0))


@pytest.mark.parametrize(
    ("game", "players", "counted"),
    [
        ("crystal", (None, TOAD), [("toad", "A guest", 1, 0)]),
        ("fortress", (MOLE, TOAD), [(key, "The fortress", 0, 1) for key in ("first", "toad")]),
    ],
)
def test_a_guest_has_no_record_and_allies_no_score_between_them(home, game, players, counted):
    sitting = Sitting.begin(game, Choices(("human", "human"), players=players), 1)
    sitting.match.concede(0)
    with playing(home) as driver:
        routes.to_table(driver.app, sitting)
    assert tallies(home) == counted


def test_a_removed_player_leaves_their_seat_to_a_guest(home):
    roster_file(home).save(Roster((TOAD, MOLE)))
    with playing(home) as driver:
        set_up(driver)
        for key in (("face", 0), "Remove", "Remove"):
            driver.click(key)
        assert driver.top.seating.players == (None, None)
    assert roster_file(home).load().players == (MOLE,)


def test_a_damaged_roster_gives_way_to_its_last_good_copy(home):
    file = roster_file(home)
    for _ in range(2):
        file.save(Roster((MOLE, TOAD)))
    file.path.write_text("{")
    with playing(home) as driver:
        set_up(driver)
        driver.click(("who", 0, "toad"))
        driver.click("Start")
    assert file.load().players == (TOAD, MOLE)
    assert (home / "players.json.damaged-1").read_text() == "{"


def test_the_cat_is_seated_in_one_click_and_is_saved_and_recorded_as_master(home):
    with playing(home) as driver:
        set_up(driver)
        driver.click(("who", 1, "ai:master"))
        driver.click("Start")
    with playing(home) as driver:
        driver.click("Continue")
        assert driver.match.seats == ("human", "ai:master")
        concede(driver)
        assert "inn/win/cat" in picture(driver, ("face", 1))
    assert tallies(home) == [(FIRST_PLAYER, "Deposit the Cat (Master)", 0, 1)]
