import shutil
from datetime import date
from itertools import product
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.rules.fortress.actions import Choose, Throw
from game.rules.fortress.state import Task
from game.rules.fortress.story import Beat
from game.scenes import routes
from game.scenes.fortress.chronicle.book import ChronicleBook, open_book
from game.scenes.fortress.chronicle.danger import at_danger, danger_of, ladder
from game.scenes.table.result import ResultPanel
from game.storage.chronicle import Adventurer, Chronicle, Run, chronicle_file, read_chronicle
from tests.rules.fortress.positions import CARDS, MID, NORTH, Position, dealt
from tests.scenes.driver import playing
from tests.scenes.fortress.seating import at, seat, seated
from tests.scenes.layout import overflows

RUN = Run(
    deal=7,
    steps=61,
    day=date(2026, 1, 2),
    board="The Old Well",
    length="delve",
    danger=1,
    won=True,
    rounds=19,
    heroes=(Adventurer("jayne", "Jayne", 3, alive=True),),
    story=(Beat(19, "portraits/fortress/dowager", "Jayne slew the Late Dowager twice."),),
    slain=("skeleton", "dowager"),
)
ALONE = Choices(("human",))


def kept(driver):
    return read_chronicle(driver.app.saver, driver.app.home)


def picture(driver, key):
    return next(repr(look.picture) for each, _, look in driver.top.stage.shown() if each == key)


def test_a_stored_chronicle_opens_whole(home):
    home.mkdir(exist_ok=True)
    file = chronicle_file(home)
    shutil.copy(Path(__file__).parents[2] / "fixtures/chronicle-v1.json", file.path)
    found = ({"skeleton": 7, "dowager": 7}, {"sphinx": 7}, {"sphinx": ((0, 1),)})
    assert file.load() == Chronicle(*found, (RUN,))


def test_a_run_saved_twice_counts_once_and_a_second_try_counts_again():
    book = Chronicle().with_run(RUN).with_run(RUN).with_run(replace(RUN, steps=70))
    assert [run.steps for run in book.runs] == [61, 70]
    book = book.with_finds(7, ["skeleton"], {}).with_finds(8, ["skeleton", "troll"], {})
    assert (book.first_met_in(7), book.first_met_in(8)) == (1, 1)


def test_only_a_win_on_the_ladder_opens_the_next_level_and_only_for_its_length():
    runs = (RUN, replace(RUN, danger=4, won=False), replace(RUN, danger=None, length="full"))
    book = Chronicle(runs=runs)
    assert (book.open_danger("delve"), book.open_danger("full")) == (2, 0)


@pytest.mark.parametrize(
    ("rules", "level"),
    [("", 0), ("danger_3", 3), ("danger_3,last_stand", None), ("burglars", None)],
)
def test_a_rung_is_one_level_with_no_other_rule(rules, level):
    assert danger_of(dealt(house_rules=rules)) == level


def test_choosing_a_level_replaces_the_rules_and_a_board_of_the_other_length():
    before = Choices(("human",), options={"map": "old_fortress", "house_rules": "burglars"})
    assert at_danger(before, "delve", 2).options == {"format": "delve", "house_rules": "danger_2"}
    assert len(ladder()) == 5


def test_a_monster_is_in_the_bestiary_as_soon_as_it_is_met(home):
    with seated(home, Position(sites={NORTH: "nest"})) as driver:
        assert kept(driver) == Chronicle()
        driver.click(at(driver, NORTH))
        assert (kept(driver).monsters, kept(driver).runs) == ({"pilfer_imp": 1}, ())


def test_the_book_of_events_shows_only_the_endings_that_were_seen(home):
    egg = CARDS.events["warm_egg"]
    position = Position().rules(events=CARDS.events).set(event=egg.id, agenda=[Task("event", 0)])
    with seated(home, position) as driver:
        driver.table.match.act(Choose(0))
        assert kept(driver).endings == {egg.id: ((0, 0),)}
        open_book(driver.app, None)
        driver.wait()
        driver.click(("tab", "Events"))
        assert egg.options[0].outcomes[0].text in picture(driver, ("option", 0))
        assert egg.options[2].outcomes[0].text not in picture(driver, ("option", 2))


def test_a_win_is_kept_and_leads_to_the_next_level(home):
    position = Position(delve=True, sites={MID: "den"}).facing("troll", guard=True)
    position.state.guard_wounds[MID] = position.state.setup.format.den_life - 1
    with seated(home, position) as driver:
        driver.table.match.act(Throw("thunderstone"))
        driver.until(lambda: isinstance(driver.top, ResultPanel))
        driver.wait()
        (run,) = kept(driver).runs
        assert (run.won, run.danger, run.length, run.slain) == (True, 0, "delve", ("troll",))
        driver.click("next_step")
        assert [rule.id for rule in driver.match.setup.house] == ["danger_1"]
        assert driver.match.setup.board.format == "delve"


def test_a_defeat_shows_the_hero_and_offers_no_harder_level(home):
    with seated(home, Position("wren")) as driver:
        driver.table.match.concede()
        driver.until(lambda: isinstance(driver.top, ResultPanel))
        driver.wait()
        assert "wren" in picture(driver, ("face", 0))
        assert not driver.sees("next_step")


def test_bots_alone_write_nothing(home):
    with playing(home) as driver:
        seat(driver, Position(sites={NORTH: "nest"}).facing("troll").set(life=1), ("random",))
        driver.until(lambda: isinstance(driver.top, ResultPanel))
        assert kept(driver) == Chronicle()


def test_the_ladder_sets_up_an_open_level_and_refuses_a_locked_one(home):
    with playing(home) as driver:
        chronicle_file(home).save(Chronicle(runs=(RUN,)))
        routes.to_setup(driver.app, "fortress")
        for key in ("journal", ("tab", "Danger"), ("set out", "full")):
            driver.wait()
            driver.click(key)
        assert isinstance(driver.top, ChronicleBook)
        driver.click(("set out", "delve"))
        assert driver.top.options == {"format": "delve", "house_rules": "danger_2"}


def test_every_entry_fits_its_page_at_the_largest_text(home):
    met = dict.fromkeys([*CARDS.monsters, *CARDS.bosses], 1)
    party = tuple(Adventurer(key, x.name, 4, True) for key, x in list(CARDS.heroes.items())[-4:])
    with playing(home) as driver:
        read = {key: tuple(product(range(4), range(6))) for key in CARDS.events}
        runs = (replace(RUN, heroes=party),)
        chronicle_file(home).save(Chronicle(met, dict.fromkeys(read, 1), read, runs))
        driver.app.change_settings(text_size=150)
        open_book(driver.app, ALONE)
        book, faults = driver.top, []
        for title in ("Bestiary", "Events", "Runs", "Danger"):
            book.open_tab(title)
            for index in range(len(book.chapter.entries)):
                book.chosen = index
                book.cut()
                faults += overflows(book)
        assert faults == []
