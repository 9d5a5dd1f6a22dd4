"""The five tables at 150% text: every decision, card, tip and lesson."""

from random import Random
from types import SimpleNamespace

import pytest

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.ecs.components import Hotspot
from game.rules.fortress import actions as a
from game.rules.fortress import wording
from game.scenes import routes
from game.scenes.bash import cards as bash
from game.scenes.fortress import cards as fortress
from game.scenes.fortress import pieces as fortress_pieces
from game.scenes.registry import GAME_SCREENS
from game.scenes.shards import cards as shards
from game.scenes.shards.layout import sides
from game.scenes.table.result import ResultPanel
from game.storage.sittings import Sitting
from game.ui import widgets
from game.ui.picture import text_zoomed
from game.ui.text import label
from game.ui.tips import Tip
from tests.scenes.driver import playing
from tests.scenes.fortress.seating import seat
from tests.scenes.fortress.test_decisions import DECISIONS
from tests.scenes.layout import watching_painters
from tests.scenes.lessons import pupil
from tests.scenes.reading import Proofreader
from tests.scenes.test_tables import player

pytestmark = pytest.mark.usefixtures("unpainted")

FULL, NEARLY = 24, 22
"""The smallest type at 150%, and one step under that."""
PROMPTS = {
    "crystal": {"prompt": FULL, "speech": FULL, "purse": FULL, "countdown": FULL},
    "fortress": {"prompt": FULL, "objective": FULL, "clock": FULL, "ledger": FULL, "odds": NEARLY},
    "bash": {"prompt": FULL, "speech": FULL, "purse": FULL, "their_hand": FULL},
    "shards": {"prompt": FULL, "page": FULL, "beats": FULL},
    "daggers": {"prompt": FULL, "speech": FULL, "sum": FULL, "cover": NEARLY},
}
RARE = (a.Buy, a.Use, a.Answer, a.Sneak, a.Press, a.Flee, a.Dump, a.Respond, a.Learn, a.Raise)
SEEDS = {"crystal": 10, "fortress": 11, "bash": 7, "shards": 4, "daggers": 3}
"""Short matches. More follow only until each prompt has been seen."""
FOUR_DUELISTS = Choices(
    ("human", "random", "random", "random"),
    ("maren", "ysolt", "ossick", "tobbin"),
    {"level": "low"},
)


@pytest.fixture
def painters():
    with watching_painters() as faults:
        yield faults


def _play_on(driver, game, rng):
    """To the next decision. Showing a move is most of the cost, so only some are shown."""
    match, table = driver.match, driver.table
    action = player(game).choose(table, rng)
    if len(match.steps) % 3:
        match.act(table.match.viewer, action)
    else:
        table.match.act(action)
    while not (match.result or table.match.is_human(match.to_move)):
        seat = match.to_move
        seen = SimpleNamespace(legal=match.legal(seat), view=match.view(seat))
        match.act(seat, player(game).choose(SimpleNamespace(match=seen), rng))
    table.match.catch_up()


def _read_a_match(reader, driver, sitting):
    rng = Random(1)
    routes.to_table(driver.app, sitting)
    driver.until_asked()
    while not isinstance(driver.top, ResultPanel):
        reader.read(driver.table)
        _play_on(driver, sitting.match.rules.key, rng)
        driver.until_asked()
    reader.read(driver.top)


def enlarge(driver):
    driver.app.change_settings(text_size=150, speed="instant")


@pytest.mark.parametrize(
    ("game", "choices"),
    [
        *((game, player(game).SITTINGS[game == "daggers"]) for game in GAME_SCREENS),
        ("shards", FOUR_DUELISTS),
    ],
)
def test_every_decision_of_a_match_is_large_and_fits(home, painters, game, choices):
    reader = Proofreader(PROMPTS[game])
    with playing(home) as driver:
        enlarge(driver)
        for seed in range(SEEDS[game], SEEDS[game] + 8):
            _read_a_match(reader, driver, Sitting.begin(game, choices, seed))
            if reader.prompts_seen == set(PROMPTS[game]):
                break
    assert not sorted({*reader.faults, *painters})
    assert reader.prompts_seen == set(PROMPTS[game])


def test_the_rarer_decisions_of_the_fortress_fit(home, painters):
    reader = Proofreader(PROMPTS["fortress"] | {"ware": NEARLY})
    with playing(home) as driver:
        enlarge(driver)
        for action, position in DECISIONS.items():
            if isinstance(action, RARE):
                seat(driver, position())
                reader.read(driver.table)
    assert not sorted({*reader.faults, *painters})
    assert "ware" in reader.prompts_seen


def _faces_and_tips(game):
    """Each card as the binder shows it, and in any other shape that the table gives it."""
    screens, shelf = GAME_SCREENS[game], active_shelf(game)
    for key in shelf.collectibles:
        yield key, screens.card(key), screens.card_tip(key)
    if game == "bash":
        for card in shelf.cards.values():
            yield card.id, bash.small_face(card), None
            yield card.id, bash.inspected(card), None
    if game == "shards":
        for card in shelf.cards.values():
            for seats in (3, 4):
                yield card.id, shards.tile(card, sides(seats)[1].zone_size, None, priced=True), None
    if game == "fortress":
        yield from _things_in_the_fortress(shelf)


def _things_in_the_fortress(shelf):
    cards = shelf.cards
    for hero in cards.heroes.values():
        yield hero.id, fortress.hero_card(hero), fortress.perk_tip(None, hero)
    for foe in (*cards.monsters.values(), *cards.bosses.values()):
        yield foe.id, fortress.monster_card(foe, foe.life, False), fortress.monster_tip(foe)
    for item in cards.items.values():
        ware = fortress_pieces.ware(item.id, item.name, item.price or 0, 223, 42, affordable=True)
        yield item.id, ware, fortress.item_tip(None, item, None)
    for card in (*cards.pets.values(), *cards.curses.values()):
        yield card.id, None, fortress.perk_tip(None, card)
    for tile in (tile for bag in shelf.bags.values() for tile in bag):
        rule = wording.TILES[tile.kind]
        yield (
            tile.kind,
            fortress.place_card("halls", "", "Furnished room", tile.description, rule),
            None,
        )


@pytest.mark.parametrize("game", list(GAME_SCREENS))
def test_every_face_and_tip_fits(home, painters, game):
    reader, count = Proofreader({}), 0
    with playing(home), text_zoomed(1.5):
        for name, face, tip in _faces_and_tips(game):
            count += 1
            if face:
                face.at(1)
            if tip:
                reader.read_tip(name, tip)
    assert count
    assert not sorted({*reader.faults, *painters})


@pytest.mark.parametrize("game", list(GAME_SCREENS))
def test_every_line_of_a_lesson_is_large_and_hides_nothing_that_it_points_at(home, painters, game):
    reader = Proofreader({"lesson": 30})
    with playing(home) as driver:
        enlarge(driver)
        routes.to_lesson(driver.app, game, lambda: None)
        host = driver.table.host
        while True:
            pupil.until_spoken_to(driver)
            reader.read(driver.table)
            if host.step is host.lesson.steps[-1]:
                break
            pupil.obey(driver)
    assert not sorted({*reader.faults, *painters})


def test_the_proofreader_finds_each_kind_of_fault(home, painters, monkeypatch):
    def spoiled():
        compose()
        show = table.stage.show
        show("prompt", widgets.plaque(label("Kept small").capped(1), 200, 40), (640, 300), 40)
        show("astray", label("Off the edge of the stage"), (1270, 300), 40)
        show("cut", widgets.plaque(label("Far too long for its plate"), 60, 40), (300, 300), 40)
        over = table.stage.rect("menu").center
        hot = Hotspot(tip=Tip(picture=widgets.plate(300, 500)))
        show("large", widgets.plate(90, 90), over, 60, roomy=True, hot=hot)

    reader = Proofreader({"prompt": FULL})
    with playing(home, "daggers") as driver:
        enlarge(driver)
        driver.until_asked()
        table, compose = driver.table, driver.table.compose
        monkeypatch.setattr(table, "compose", spoiled)
        reader.read(table)
    found = "\n".join(reader.faults + painters)
    for fault in (
        "prompt has 'Kept small' at only 16 px",
        "astray leaves the stage",
        "is cut off",
        "large runs into menu",
        "the tip of large is too large",
    ):
        assert fault in found
