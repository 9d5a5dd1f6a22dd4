import pygame
import pytest
from pygame import Vector2

from game.content.registry import SHELVES, active_shelf
from game.content.shelf import Choices
from game.match.timeline import ReplayTimeline
from game.rules.crystal.state import Ready
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.menus.title import Title
from game.scenes.overlay import Dialog
from game.scenes.table.curtain import Curtain
from game.storage.records import records_file
from game.storage.replays import Replay, read_replay
from game.storage.sittings import Sitting, sitting_file
from tests.match.replays import blunt_daggers, finished, fixture
from tests.rules.crystal.positions import PLAIN
from tests.scenes.binder.visit import picture
from tests.scenes.driver import playing
from tests.scenes.layout import overflows
from tests.scenes.replay.test_replay_list import concede

BLUNT_SWORDFISH = """
game = "bash"
[mercenary.swordfish]
name = "Swordfish"
rarity = "rare"
cost = 6
atk = 1
def = 1
range = 1
speed = 2
"""


def watch(driver, replay):
    routes.open_replay(driver.app, replay)
    driver.frames()
    driver.click("play")
    return driver.top.stepper


def forbidden(*_):
    raise AssertionError("this must not be called")


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_plays_from_either_side_with_no_cards_and_no_rules(home, game, monkeypatch):
    replay, rules = read_replay(fixture(game)), GAMES[game]
    with playing(home) as driver:
        active_shelf.cache_clear()
        monkeypatch.setattr(SHELVES[game], "__init__", forbidden)
        for rule in ("start", "apply"):
            monkeypatch.setitem(vars(rules), rule, forbidden)
        stepper = watch(driver, replay)
        for seat in range(len(replay.summary.seats)):
            stepper.go(0 if seat else replay.timeline.places[-16], seat)  # the start, or the end
            for stop in [stop for stop in stepper.stops if stop > stepper.place][:15]:
                stepper.step()
                stepper.table.skip()
                assert stepper.table.match.view == rules.view(replay.timeline.state(stop), seat)
        driver.top.refresh()
        driver.frames()
        assert driver.top.stage.viewport.height - stepper.table.stage.viewport.height == 78
        assert driver.top.stage.rect("bar").top >= stepper.table.stage.viewport.height - 1
    assert not home.exists()


def test_the_controls_step_scrub_change_side_and_play_to_the_end(home):
    with playing(home) as driver:
        stepper = watch(driver, read_replay(fixture("bash")))
        stops, track = stepper.stops, driver.top.stage.rect("track")
        driver.click("step_on")
        driver.key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, pygame.K_PAGEUP)
        assert stepper.place == stops[2]
        driver.click("skip_on")
        assert stepper.place == min(p for p in stepper.timeline.round_starts if p > stops[2])
        driver.drag("track", Vector2(track.right + 99, 200))
        assert stepper.place == stops[-1]
        driver.click("side")
        assert stepper.table.match.viewer == 1
        driver.click("step_back")
        driver.key(pygame.K_l)
        assert driver.top.rows
        driver.key(pygame.K_ESCAPE)
        driver.click("play")
        driver.until(lambda: not driver.top.playing, skipping=False, limit=200)
        assert stepper.place == stops[-1]
        driver.app.change_settings(text_size=150)
        assert not overflows(driver.top)
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.top, Title)


def test_the_table_can_be_looked_over_by_mouse_and_by_keys(home):
    with playing(home) as driver:
        table = watch(driver, read_replay(fixture("crystal"))).table
        driver.frames()
        driver.move(table.stage.viewport.to_pixels(table.stage.rect("round").center))
        assert table.cursor.over == "round"
        driver.click("zoom_in")
        driver.key(pygame.K_LEFT)
        assert table.cursor.by_keyboard
        assert table.cursor.over
        driver.key(pygame.K_ESCAPE)
        assert (driver.top.cursor.over, table.cursor.over) == ("zoom_in", None)


def test_a_replay_made_under_changed_rules_is_shown_by_rounds_and_events(home, monkeypatch):
    sitting = finished("daggers")
    whole = ReplayTimeline.of(sitting.match.rules, sitting.match.record())
    blunt_daggers(monkeypatch)
    with playing(home) as driver:
        stepper, told = watch(driver, Replay.of(sitting)), 0
        for stop in stepper.stops[1:]:
            driver.key(pygame.K_PAGEDOWN)
            told += driver.sees("untold")
            stepper.table.skip()
            assert stepper.table.match.view == whole.rules.view(whole.state(stop), 0)
        assert told


def test_playing_on_asks_before_it_replaces_a_suspended_match(home):
    waiting, file = Sitting.begin("bash", Choices(("human", "human")), 99), fixture("bash")
    sitting_file(home, "bash").save(waiting.frozen())
    before = file.read_bytes()
    with playing(home) as driver:
        stepper = watch(driver, read_replay(file))
        driver.click("skip_on")
        driver.click("Play on from here")
        assert isinstance(driver.top, Dialog)
        driver.click("Keep that game")
        assert sitting_file(home, "bash").load().match.seed == 99
        driver.click("Play on from here")
        driver.click("Replace it")
        assert driver.match.steps[: stepper.place] == [
            *stepper.timeline.record.steps[: stepper.place]
        ]
        driver.until_asked()
        assert driver.table.match.legal
    assert sitting_file(home, "bash").load().match.seed == stepper.timeline.record.seed
    assert file.read_bytes() == before


def test_playing_on_enters_no_record_even_after_a_reload_but_its_rematch_does(home):
    with playing(home) as driver:
        watch(driver, read_replay(fixture("daggers")))
        driver.click("Play on from here")
    with playing(home) as driver:
        driver.click("Continue")
        concede(driver)
        driver.app.saver.flush()
        assert driver.sees("practice")
        driver.app.change_settings(text_size=150)
        assert not overflows(driver.top)
        assert not records_file(home).exists()
        driver.click("Rematch")
        concede(driver)
    assert [each.lost for each in records_file(home).load().standings] == [1]


def test_a_paused_bash_replay_counts_turns_and_nobody_thinks(home):
    with playing(home) as driver:
        stepper = watch(driver, read_replay(fixture("bash")))
        assert "Turn 1 of" in picture(driver, "where")
        assert stepper.table.prompt.words.startswith("To move: ")


def test_an_old_replay_keeps_its_own_card_after_that_card_is_changed(home):
    (mod := home / "mods" / "blunt").mkdir(parents=True)
    (mod / "bash.toml").write_text(BLUNT_SWORDFISH, "utf-8")
    with playing(home) as driver:
        assert active_shelf("bash").cards["swordfish"].atk == 1
        stepper = watch(driver, read_replay(fixture("bash")))
        driver.click("skip_on")
        assert stepper.table.match.view.sides[1].health == 30 - 8  # the first turn's Swordfish
        assert stepper.timeline.differences() == []
        driver.click("Play on from here")
        assert driver.match.setup.cards["swordfish"].atk == 8


def test_a_jump_at_the_largest_text_leaves_the_old_table_alone(home):
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        stepper = watch(driver, read_replay(fixture("bash")))
        driver.frames()
        old = stepper.table
        driver.press("skip_on")
        old.handle = forbidden
        driver.release("skip_on")
        assert stepper.table is not old


def suspended(home, seats):
    file = sitting_file(home, "bash")
    file.save(Sitting.begin("bash", Choices(seats), 1).frozen())
    return read_replay(file.path)


def test_an_unfinished_match_never_shows_the_bots_side(home):
    with playing(home) as driver:
        stepper = watch(driver, suspended(home, ("ai:easy", "human")))
        driver.click("side")
        driver.click("review")
        assert (stepper.table.match.viewer, driver.top.stepper) == (1, stepper)


def test_an_unfinished_match_has_no_chance_and_no_hint_or_words_for_a_rivals_secret(home):
    sitting = Sitting.begin("crystal", Choices(("ai:easy", "human"), lists=(PLAIN, PLAIN)), 1)
    placing = sitting.match.legal(0)[0]
    for action in (placing, Ready()):
        sitting.match.act(0, action)
    with playing(home) as driver:
        stepper = watch(driver, Replay.of(sitting))
        assert driver.top.reviewer is None
        driver.key(pygame.K_h)
        assert stepper.table.hint.hint is None
        driver.click("step_on")
        driver.until(lambda: not stepper.table.busy, skipping=False)
        driver.key(pygame.K_h)
        assert stepper.table.hint.hint.actions[0] in sitting.match.legal(1)
        driver.click("Moves")
        assert "Has decided." in picture(driver, ("words", 0))
        assert not driver.sees(("words", 1))


def test_an_unfinished_match_of_two_people_shows_each_side_only_behind_the_curtain(home):
    with playing(home) as driver:
        routes.open_replay(driver.app, suspended(home, ("human", "human")))
        for seat in (0, 1):
            driver.frames()
            assert isinstance(driver.top, Curtain)
            driver.wait()
            driver.click("Show the table")
            assert driver.top.stepper.table.match.viewer == seat
            driver.click("side")
        driver.key(pygame.K_ESCAPE)
        assert isinstance(driver.top, Title)
