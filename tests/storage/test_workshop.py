"""The workshop's cards on disk."""

import shutil
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.mods import loading
from game.content.registry import active_shelf
from game.paths import ASSETS
from game.rules.crystal.cards import Effect
from game.storage import documents
from game.storage.documents import StorageError
from game.storage.workshop.draft import Draft, proof
from game.storage.workshop.drawer import Drawer
from tests.content.mods.making import member, png, write

NEWT = Draft(name="Newt", numbers=(3, 8), picture=ASSETS / "portraits/shards/soot_bat.svg")
LINES = st.text(st.characters().filter(str.isprintable), max_size=24).map(str.strip)


@pytest.fixture
def drawer(home):
    return Drawer(home / "mods")


def files(drawer):
    return {path: path.read_bytes() for path in drawer.folder.rglob("*") if path.is_file()}


def test_any_name_makes_a_sound_mod_that_replaces_nothing(drawer):
    names = ['Zoë "the Eft"', "../../up\\and/out", "CON", "龍", "鳥", "mod", "Goose"]
    cards = [drawer.add(NEWT.but(name=name), ()) for name in names]
    (mod,) = loading.use([drawer.folder])
    assert mod.notes == ()
    assert {kept.file.parent for kept in cards} == {drawer.folder}
    assert [active_shelf("crystal").members[kept.id].name for kept in cards] == names
    assert active_shelf("crystal").members["goose"].name == "Yard Goose"
    assert set(drawer.contents().cards) == set(cards)


@settings(max_examples=25)
@given(name=LINES.filter(bool), flavour=LINES)
def test_whatever_can_be_typed_is_read_back(tmp_path_factory, name, flavour):
    kept = Drawer(tmp_path_factory.mktemp("mods")).add(NEWT.but(name=name, flavour=flavour), ())
    written = tomllib.loads(kept.file.read_text("utf-8"))["member"][kept.id]
    assert (written["name"], written.get("flavour", "")) == (name, flavour)


def test_a_new_card_takes_no_id_or_file_that_is_in_use(drawer):
    write(drawer.folder, {"My_Newt.toml": "not = [toml", "mod.toml": 'name = "Mine"'})
    write(drawer.folder, {"more.toml": member("my_newt_2")})
    before = files(drawer)
    assert drawer.add(NEWT, {"my_newt_3"}).id == "my_newt_4"
    assert files(drawer).items() > before.items()


def test_a_change_keeps_the_id_and_all_that_was_written_by_hand(drawer):
    text = (
        '\ufeffgame = "crystal"\r\n# Mine.\r\n[member.ant]\r\nname = "Ant"\r\nrarity = "rare"\r\n'
        'numbers = [1]\r\neffects = [{ do = "tax", amount = 1 }]\r\n'
        '[Member.Eft]\r\nName = "Eft"\r\n'
        'rarity = "rare"  # for now\r\nnumbers = [3]\r\ntrick = "flip"\r\n'
        'effects = [{ do = "gold", amount = 1 }]\r\n\r\n'
        '[deck.damp]\r\nname = "Damp"\r\nhero = "mage"\r\nparty = ["eft", "dog", "rat"]\r\n'
    )
    write(drawer.folder, {"eft.toml": text})
    kept = drawer.find("eft")
    drawer.replace(kept, kept.draft.but(name="Great Eft", trick=None, flavour="Wet."))
    after = kept.file.read_text("utf-8")
    assert "# Mine." in after
    assert "# for now" in after
    loading.use([drawer.folder])
    eft = active_shelf("crystal").decks["damp"].party[0]
    assert (eft.id, eft.name, eft.trick, eft.flavour) == ("eft", "Great Eft", None, "Wet.")
    drawer.remove(kept)
    left = tomllib.loads(kept.file.read_text("utf-8"))
    assert (list(left), list(left["member"])) == (["game", "member", "deck"], ["ant"])


def test_a_picture_is_copied_in_and_goes_with_its_card(drawer, tmp_path):
    write(tmp_path, {"Goose.PNG": png("red"), "blue.png": png("blue")})
    kept = drawer.add(NEWT.but(picture=tmp_path / "Goose.PNG"), ())
    assert drawer.find(kept.id).draft.picture.read_bytes() == png("red")
    kept = drawer.replace(kept, NEWT.but(picture=tmp_path / "blue.png"))
    assert [path.read_bytes() for path in drawer.folder.glob("pictures/*")] == [png("blue")]
    drawer.remove(kept)
    assert [path.name for path in files(drawer)] == ["mod.toml"]
    assert (tmp_path / "blue.png").exists()


def test_a_failed_save_leaves_the_card_as_it_was(drawer, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    kept = drawer.add(NEWT, ())
    before = files(drawer)
    with pytest.raises(StorageError, match="Choose the picture again"):
        drawer.replace(kept, NEWT.but(picture=tmp_path / "gone.png"))
    monkeypatch.setattr(documents.os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        drawer.replace(kept, NEWT.but(name="Eft"))
    assert files(drawer) == before


def test_a_broken_card_is_reported_and_the_others_still_open(drawer):
    kept = drawer.add(NEWT, ())
    write(
        drawer.folder, {"slip.toml": member(do="glod"), "torn.toml": member("eft", more="trick =")}
    )
    cards, faults = drawer.contents()
    assert cards == [kept]
    assert "torn.toml" in faults[0]
    assert "Did you mean 'gold'?" in faults[-1]


def test_a_draft_is_judged_by_the_content_reader():
    draft = NEWT.but(
        trick="flip", effects=(Effect("gold", 1), Effect("tax", 1), Effect("direct", 1))
    )
    card, faults = proof(draft)
    assert card is None
    assert [fault.field for fault in faults] == ["effects", "effects[2].do"]


def test_a_mod_from_the_first_workshop_still_loads_and_opens(drawer):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "workshop-v1", drawer.folder)
    (mod,) = loading.use([drawer.folder])
    assert mod.notes == ()
    cards, faults = drawer.contents()
    assert faults == []
    hero, newt = (kept.draft for kept in cards)
    assert (hero.role, hero.name, hero.cost) == ("hero", "Sir Gander", 4)
    assert hero.effects == (Effect("attack", 2), Effect("damage", "own_dice"))
    assert hero.picture == ASSETS / "portraits" / "crystal" / "goose.svg"
    assert (newt.name, newt.numbers, newt.trick) == ('Zoë\'s "Newt" 1/2', (3, 8), "flip")
    assert newt.effects == (Effect("energy", 2), Effect("gold", 1, "doubles"))
    assert newt.picture.parent == drawer.folder / "pictures"
    assert {kept.id for kept in cards} <= active_shelf("crystal").collectibles.keys()
