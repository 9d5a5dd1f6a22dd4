from game.content.shelf import Choices
from game.match.match import Match
from game.rules.crystal import RULES
from game.rules.crystal.state import Ready, Setup
from game.scenes import routes
from game.scenes.table.result import ResultPanel
from game.storage.sittings import Score, Sitting, sitting_file
from tests.rules.crystal.positions import PLAIN, SHELF, rule
from tests.scenes.driver import playing
from tests.scenes.layout import overflows

PEOPLE = ("human", "human")


def finished(human=None):
    """Level at Closing Time, which is a draw in duel mode."""
    setup = Setup((SHELF.assemble(PLAIN),) * 2, human, (rule("shut", sets={"closing_time": 1}),))
    match = Match(RULES, setup, PEOPLE, 1)
    for seat in (0, 1):
        match.act(seat, Ready())
    return Sitting(Choices(PEOPLE), match, Score((0, 0)))


def test_cc38_a_draw_offers_sudden_death_with_the_same_decks(home):
    drawn = finished()
    with playing(home) as driver:
        driver.app.change_settings(text_size=150)
        routes.begin(driver.app, drawn)
        driver.until(lambda: isinstance(driver.top, ResultPanel))
        driver.wait()
        assert not overflows(driver.top)
        driver.click("decider")
        driver.until_asked()
    saved = sitting_file(home, "crystal").load()
    assert saved.match.setup.decks == drawn.match.setup.decks
    assert [rule.id for rule in saved.match.setup.house] == ["sudden_death"]
    assert saved.score == Score((0, 0), draws=1)
    assert saved.rematch(1).match.setup.house == ()


def test_a_game_that_was_won_has_no_decider():
    assert finished(human=0).decider(1) is None
