"""The card workshop, worked as a player would."""

from contextlib import contextmanager

import pygame
import pytest

from game.content.mods import loading
from game.content.registry import active_shelf
from game.lab.balance.estimates import Estimate
from game.lab.card_rating.rater import CardRater, Rating
from game.paths import ASSETS
from game.rules.crystal.cards import Effect
from game.scenes import routes
from game.scenes.mods.screen import ModsPanel
from game.scenes.workshop import picker
from game.scenes.workshop.screen import Workshop
from game.storage.workshop.card_store import CardStore
from game.storage.workshop.draft import Draft
from game.ui.cards import sunburst
from tests.content.mods.making import png, svg, write
from tests.scenes.driver import playing
from tests.scenes.layout import overflows, watching_painters
from tests.scenes.monkey import Monkey
from tests.scenes.steering import DEVICES, Steering, focus_is_shown, unreachable

NEWT = Draft(name="Newt", numbers=(3, 8))
pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture(autouse=True)
def _no_bots(monkeypatch):
    """tests/lab/test_card_rating.py tries the real process."""
    monkeypatch.setattr(CardRater, "restart", lambda self: setattr(self, "rating", None))


@pytest.fixture(autouse=True)
def _no_campaign_check(monkeypatch):
    """It is most of the cost of a reload, and tests/storage/test_workshop.py has it."""
    monkeypatch.setattr(loading, "story", lambda: None)


@pytest.fixture(autouse=True)
def album(tmp_path, monkeypatch):
    folder = write(tmp_path / "Pictures", {"pets/red.png": png("red"), "notes.txt": "Not this."})
    monkeypatch.setattr(picker, "_places", lambda: {"Pictures": folder})
    return folder


@contextmanager
def workshop(home, *saved):
    for draft in saved:
        CardStore(home / "mods").add(draft, ())
    with playing(home) as driver:
        routes.open_mods(driver.app)
        driver.frames()
        driver.click("Card workshop")
        if saved:
            driver.top.editor.open_card(driver.top.editor.card_store.contents().cards[0])
            driver.top.refresh()
        driver.frames()
        yield driver


def shown(driver, key):
    driver.top.recompose()
    return next(repr(look.picture) for each, _, look in driver.top.stage.shown() if each == key)


def weighed(driver, effect, reach):
    driver.top.editor.rater.rating = Rating(
        Estimate(effect, effect - reach, effect + reach), 400, True
    )
    driver.top.recompose()


@pytest.mark.parametrize("device", ["mouse", *DEVICES])
def test_a_card_is_made_with_one_device_alone_and_is_in_play_at_once(home, device):
    with workshop(home) as mouse:
        driver = mouse if device == "mouse" else Steering(mouse.app, device)
        driver.click(("name", "keyboard") if device == "mouse" else "name")
        for key in (
            *(("letter", "e"), ("letter", "f"), ("letter", "t"), "Done"),
            *(("number", 7), ("number", 2), (("amount", 0), "right"), "Add an effect"),
            *(("item", Effect("gold", 1)), ("when", 1), ("item", "late"), "trick"),
            *(("item", "flip"), ("rarity", "right"), "Choose a picture", ("album", "own")),
            *(("tile", 0), ("tile", 0), "Save"),
        ):
            driver.click(key)
            driver.wait()
            assert device == "mouse" or (focus_is_shown(driver) and not unreachable(driver.top))
        eft = active_shelf("crystal").members["my_eft"]
        assert (eft.name, eft.rarity, eft.numbers, eft.trick) == ("Eft", "uncommon", (2, 7), "flip")
        assert eft.effects == (Effect("energy", 2), Effect("gold", 1, "late"))
        assert "in play" in shown(driver, "status")
        live = driver.top.editor.preview
        assert portrait_colour(live.id) == portrait_colour("my_eft") == (255, 0, 0)


def portrait_colour(key):
    return tuple(sunburst(f"crystal/{key}", "blue", 20, 20).at(1).get_at((10, 10)))[:3]


def test_typing_goes_to_the_field_in_focus_and_space_still_confirms_elsewhere(home):
    with workshop(home) as mouse:
        driver, editor = Steering(mouse.app, "keyboard"), mouse.top.editor
        for key, text in (("name", "Old Eft"), ("flavour", "Damp."), (("number", 4), "lost")):
            driver.move(key)
            mouse.post(pygame.TEXTINPUT, text=text)
        driver.key(pygame.K_SPACE)
        assert editor.draft == Draft(name="Old Eft", flavour="Damp.", numbers=(4,))


def test_the_odds_follow_the_numbers_and_a_fault_is_told_and_stops_a_save(home):
    with workshop(home, NEWT.but(numbers=(7,))) as driver:
        assert "17%" in shown(driver, ("chance", 2))
        for number in (8, 9, 10):
            driver.click(("number", number))
        assert "50%" in shown(driver, ("chance", 2))  # 6 + 5 + 4 + 3 of 36
        assert "Numbers: found 4. Use 1 to 3." in shown(driver, "status")
        driver.click("Save")
        assert active_shelf("crystal").members["my_newt"].numbers == (7,)


@pytest.mark.parametrize("role", ["member", "hero"])
@pytest.mark.parametrize("name", ["", "  ", "\ufe0f"])
def test_a_card_with_no_name_is_never_called_ready(home, role, name):
    with workshop(home) as driver:
        driver.top.editor.change_role(role)
        driver.top.editor.name.write(name)
        assert "Give it a name." in shown(driver, "status")
        driver.top.editor.change(numbers=(5,))
        assert "Give it a name." in shown(driver, "status")
        driver.top.editor.name.write("Eft")
        assert "Ready to save." in shown(driver, "status")


def test_the_verdict_owns_its_doubt_can_be_adopted_and_goes_with_a_change(home):
    with workshop(home, NEWT) as driver:
        for effect, reach, verdict, doubt in (
            (-0.2, 0.03, "Too weak", "Below the average common."),
            (0.0, 0.04, "Fair", "A match for the average common."),
            (0.05, 0.03, "Unknown", "edge of fair"),
            (0.1, 0.03, "Too strong", "Above the average common."),
        ):
            weighed(driver, effect, reach)
            assert verdict in shown(driver, "verdict")
            assert doubt in shown(driver, "doubt")
        driver.click("adopt")
        assert driver.top.editor.draft.rarity == "rare"
        assert "Weighing" in shown(driver, "verdict")
        weighed(driver, 0, 0.04)
        driver.click(("number", 1))
        assert "Weighing" in shown(driver, "verdict")


@pytest.mark.parametrize(
    ("name", "content", "said", "taken"),
    [
        ("Ünï {gold}.SVG", svg(), None, True),
        ("linking.svg", svg('<image href="a.png"/>'), "will not be drawn", True),
        ("moving.gif", b"GIF89a", "Use SVG, PNG or JPEG", False),
        ("torn.png", png()[:45], "Export it again", False),
    ],
)
def test_a_dropped_file_is_used_or_refused_with_the_reason(home, album, name, content, said, taken):
    with workshop(home) as driver:
        editor = driver.top.editor
        driver.post(pygame.DROPFILE, file=str(write(album, {name: content}) / name))
        assert editor.draft.picture == (album / name if taken else None)
        assert said in driver.top.message if said else isinstance(driver.top, Workshop)


def test_another_mods_card_opens_as_a_copy_and_gets_a_verdict(home):
    fighter = 'name = "Tam"\nrarity = "common"\ncost = 3\nbarrier_look = "smoke"\n'
    blow = 'effects = [{ do = "damage", amount = 3 }]'
    write(home / "mods", {"pond/a.toml": f'game = "crystal"\n[hero.tam]\n{fighter}{blow}'})
    with workshop(home) as driver:
        driver.click("My cards")
        driver.click(("other", "tam"))
        assert (driver.top.editor.draft.name, driver.top.editor.kept) == ("Tam", None)
        assert "Fair" in shown(driver, "verdict")
        assert "Fighter" in shown(driver, "doubt")


def test_every_portrait_of_the_game_is_in_an_album():
    listed = [path for album in picker._ALBUMS for path in picker._portraits(album)]
    assert sorted(listed) == sorted(ASSETS.glob("portraits/*/*.svg"))


def test_no_way_out_loses_a_change_without_asking(home):
    with workshop(home, NEWT) as driver:
        editor = driver.top.editor
        driver.click(("number", 1))
        for leave in (
            lambda: driver.key(pygame.K_ESCAPE),
            lambda: driver.click("New card"),
            lambda: (driver.click("My cards"), driver.click(("card", "my_newt"))),
            lambda: (driver.post(pygame.WINDOWCLOSE), driver.post(pygame.QUIT)),
        ):
            leave()
            driver.click("Keep editing")
            assert driver.app.running
            assert driver.top.editor.draft.numbers == (1, 3, 8)
        driver.click("Back")
        driver.click("Save")
        assert isinstance(driver.top, ModsPanel)
        assert editor.card_store.find("my_newt").draft.numbers == (1, 3, 8)
        driver.click("Card workshop")
        driver.click(("number", 1))
        driver.post(pygame.QUIT)
        driver.click("Discard")
        assert not driver.app.running


def test_a_card_that_could_not_be_saved_is_tried_again_and_later_edits_stay(home, full_disk):
    with workshop(home, NEWT) as driver:
        editor = driver.top.editor
        with full_disk:
            for key in (("number", 1), "Save", ("number", 2)):
                driver.click(key)
            assert driver.sees("unsaved")
        driver.until(lambda: not driver.sees("unsaved"), limit=40)
        assert active_shelf("crystal").members["my_newt"].numbers == (1, 3, 8)
        assert (editor.draft.numbers, editor.unsaved) == ((1, 2, 3, 8), True)


def test_quitting_tries_a_cards_failed_save_and_asks_if_it_fails_again(home, full_disk):
    with workshop(home, NEWT) as driver:
        with full_disk:
            driver.click(("number", 1))
            driver.click("Save")
            driver.post(pygame.QUIT)
            driver.click("Try again")
            assert driver.app.running
        driver.post(pygame.QUIT)
        assert not driver.app.running
    assert CardStore(home / "mods").find("my_newt").draft.numbers == (1, 3, 8)


@pytest.mark.parametrize(
    ("answer", "names"),
    [("Cancel", ["Eft"]), ("Keep both", ["Eft", "Newts"]), ("Replace it", ["Newts"])],
)
def test_a_file_that_was_edited_meanwhile_is_not_overwritten_unasked(home, answer, names):
    with workshop(home, NEWT) as driver:
        editor = driver.top.editor
        editor.kept.file.write_text(editor.kept.file.read_text().replace('"Newt"', '"Eft"'))
        driver.post(pygame.TEXTINPUT, text="s")
        driver.click("Save")
        driver.click(answer)
        assert [kept.draft.name for kept in editor.card_store.contents().cards] == names


def test_a_save_turns_the_mod_on_and_says_if_another_file_keeps_it_out(home):
    with workshop(home, NEWT) as driver:
        driver.app.mods.turn("workshop", driver.app.saver, on=False)
        driver.click(("number", 1))
        driver.click("Save")
        assert active_shelf("crystal").members["my_newt"].numbers == (1, 3, 8)
        write(home / "mods" / "workshop", {"torn.toml": "game = "})
        driver.click(("number", 1))
        driver.click("Save")
        assert "torn.toml" in driver.top.message


def test_a_card_is_reopened_and_is_deleted_only_when_confirmed(home):
    with workshop(
        home, NEWT, Draft(name="Sir", role="hero", effects=(Effect("direct", 1),))
    ) as driver:
        editor = driver.top.editor
        for key in ("My cards", ("card", "my_sir"), ("cost", 5), "Save", "My cards"):
            driver.click(key)
        assert active_shelf("crystal").heroes["my_sir"].cost == 5
        for answer in ("Keep it", "Delete"):
            assert "my_sir" in active_shelf("crystal").heroes
            driver.click(("delete", "my_sir"))
            driver.click(answer)
        assert "my_sir" not in active_shelf("crystal").heroes
        assert "my_newt" in active_shelf("crystal").members
        assert editor.draft == Draft()


def test_a_try_out_plays_the_unsaved_card_stores_nothing_and_comes_back_to_it(home):
    with workshop(home) as driver:
        driver.app.change_settings(speed="instant")
        driver.post(pygame.TEXTINPUT, text="Eft")
        driver.click(("number", 6))
        driver.click("try")
        mine, theirs = driver.match.setup.decks
        assert [card.name for card in mine.party if card not in theirs.party] == ["Eft"]
        while driver.top is driver.table:
            driver.key(pygame.K_r)
            driver.until_asked()
        assert driver.match.result
        driver.click("Play again")
        driver.until_asked()
        driver.key(pygame.K_ESCAPE)
        assert not driver.sees("saved")
        driver.click("Leave the table")
        assert driver.top.editor.draft == Draft(name="Eft", numbers=(6,))
    assert [path.name for path in home.rglob("*.json")] == ["settings.json"]


def test_nothing_overflows_at_the_largest_text(home, album):
    write(album, {f"{'W' * 60}.png": png()})
    effects = (Effect("barrier", 99, "foe_bare"), Effect("attack", 9, "doubles"), Effect("tax", 1))
    full = NEWT.but(name="W" * 24, flavour="m " * 59 + "m", numbers=(10, 11, 12), effects=effects)
    with workshop(home, full) as driver, watching_painters() as faults:
        driver.app.change_settings(text_size=150)
        weighed(driver, 0.1, 0.05)
        for key in (
            *("My cards", "Back", ("when", 0), "Cancel", "trick", ("item", "flip"), "kin"),
            *(("item", "undead"), ("when", 1), ("page", "right"), "Cancel", ("do", 2), "Cancel"),
            *("Choose a picture", ("album", "own"), "Cancel", "New card", "Discard"),
            *(("role", "right"), ("do", 0), ("item", Effect("direct", 3)), ("twist", 0)),
            *(("page", "right"), ("item", Effect("direct", "foe_dice"))),
        ):
            faults += overflows(driver.top)
            driver.click(key)
            driver.wait()
        faults += overflows(driver.top)
    assert not faults


def test_a_card_is_given_kin_a_count_growth_and_a_price_and_is_saved_with_them(home):
    counts = Effect("energy", 1, per="beast")
    pays = Effect("energy", 1, per="beast", pay="gold", price=2)
    grows = Effect("energy", 1, per="beast", pay="gold", price=2, grows=True)
    with workshop(home, NEWT) as driver:
        twists = (
            key for effect in (counts, pays, grows) for key in (("twist", 0), ("item", effect))
        )
        for key in (*twists, "kin", ("item", "beast"), "add_an_effect"):
            driver.click(key)
        driver.click(("item", Effect("wake_left", 1)))
        driver.click("Save")
        newt = active_shelf("crystal").members["my_newt"]
    assert (newt.kin, newt.effects) == ("beast", (grows, Effect("wake_left", 1)))


def test_a_monkey_breaks_nothing_and_leaves_a_sound_mod(home, monkeypatch):
    class Tinkerer(Monkey):
        def wander_back(self):
            app = self.driver.app
            if not any(isinstance(scene, Workshop) for scene in app.scenes):
                routes.to_title(app)
                routes.open_workshop(app)
            if self.rng.random() < 0.1:
                self.driver.post(pygame.TEXTINPUT, text=self.rng.choice('é"/{ a'))

    monkeypatch.setattr(Tinkerer, "_resize", Tinkerer._dawdle)
    with workshop(home, NEWT) as driver:
        Tinkerer(driver, "crystal", [pygame.K_PAGEDOWN], seed=1).run(120)
        assert not any(each.mod.faults for each in driver.app.mods.load().installed)
