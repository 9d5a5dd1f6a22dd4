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
from game.storage.documents import StorageError
from game.storage.workshop.card_store import CardStore
from game.storage.workshop.draft import Draft, check_draft
from tests.content.mods.making import member, png, write

NEWT = Draft(name="Newt", numbers=(3, 8), picture=ASSETS / "portraits/shards/soot_bat.svg")
LINES = st.text(st.characters().filter(str.isprintable), max_size=24).map(str.strip)


@pytest.fixture
def card_store(home):
    return CardStore(home / "mods")


def files(card_store):
    return {path: path.read_bytes() for path in card_store.folder.rglob("*") if path.is_file()}


def test_any_name_makes_a_sound_mod_that_replaces_nothing(card_store):
    names = ['Zoë "the Eft"', "../../up\\and/out", "CON", "龍", "鳥", "mod", "Goose"]
    cards = [card_store.add(NEWT.but(name=name), ()) for name in names]
    (mod,) = loading.use([card_store.folder])
    assert mod.notes == ()
    assert {kept.file.parent for kept in cards} == {card_store.folder}
    assert [active_shelf("crystal").members[kept.id].name for kept in cards] == names
    assert active_shelf("crystal").members["goose"].name == "Yard Goose"
    assert set(card_store.contents().cards) == set(cards)


@settings(max_examples=25)
@given(name=LINES.filter(bool), flavour=LINES)
def test_whatever_can_be_typed_is_read_back(tmp_path_factory, name, flavour):
    kept = CardStore(tmp_path_factory.mktemp("mods")).add(NEWT.but(name=name, flavour=flavour), ())
    written = tomllib.loads(kept.file.read_text("utf-8"))["member"][kept.id]
    assert (written["name"], written.get("flavour", "")) == (name, flavour)


def test_a_new_card_takes_no_id_or_file_that_is_in_use(card_store):
    write(card_store.folder, {"My_Newt.toml": "not = [toml", "mod.toml": 'name = "Mine"'})
    write(card_store.folder, {"more.toml": member("my_newt_2")})
    before = files(card_store)
    assert card_store.add(NEWT, {"my_newt_3"}).id == "my_newt_4"
    assert files(card_store).items() > before.items()


def test_a_change_keeps_the_id_and_all_that_was_written_by_hand(card_store):
    text = (
        '\ufeffgame = "crystal"\r\n# Mine.\r\n[member.ant]\r\nname = "Ant"\r\nrarity = "rare"\r\n'
        'numbers = [1]\r\neffects = [{ do = "tax", amount = 1 }]\r\n'
        '[Member.Eft]\r\nName = "Eft"\r\n'
        'rarity = "rare"  # for now\r\nnumbers = [3]\r\ntrick = "flip"\r\n'
        'effects = [{ do = "gold", amount = 1 }]\r\n\r\n'
        '[deck.damp]\r\nname = "Damp"\r\nhero = "mage"\r\nparty = ["eft", "dog", "rat"]\r\n'
    )
    write(card_store.folder, {"eft.toml": text})
    kept = card_store.find("eft")
    card_store.replace(kept, kept.draft.but(name="Great Eft", trick=None, flavour="Wet."))
    after = kept.file.read_text("utf-8")
    assert "# Mine." in after
    assert "# for now" in after
    loading.use([card_store.folder])
    eft = active_shelf("crystal").decks["damp"].party[0]
    assert (eft.id, eft.name, eft.trick, eft.flavour) == ("eft", "Great Eft", None, "Wet.")
    card_store.remove(kept)
    left = tomllib.loads(kept.file.read_text("utf-8"))
    assert (list(left), list(left["member"])) == (["game", "member", "deck"], ["ant"])


def test_a_picture_is_copied_in_and_goes_with_its_card(card_store, tmp_path):
    write(tmp_path, {"Goose.PNG": png("red"), "blue.png": png("blue")})
    kept = card_store.add(NEWT.but(picture=tmp_path / "Goose.PNG"), ())
    assert card_store.find(kept.id).draft.picture.read_bytes() == png("red")
    kept = card_store.replace(kept, NEWT.but(picture=tmp_path / "blue.png"))
    assert [path.read_bytes() for path in card_store.folder.glob("pictures/*")] == [png("blue")]
    card_store.remove(kept)
    assert [path.name for path in files(card_store)] == ["mod.toml"]
    assert (tmp_path / "blue.png").exists()


def test_a_failed_save_leaves_the_card_as_it_was(card_store, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    kept = card_store.add(NEWT, ())
    before = files(card_store)
    with pytest.raises(StorageError, match="Choose the picture again"):
        card_store.replace(kept, NEWT.but(picture=tmp_path / "gone.png"))
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        card_store.replace(kept, NEWT.but(name="Eft"))
    assert files(card_store) == before


def test_a_broken_card_is_reported_and_the_others_still_open(card_store):
    kept = card_store.add(NEWT, ())
    write(
        card_store.folder,
        {"slip.toml": member(do="glod"), "torn.toml": member("eft", more="trick =")},
    )
    cards, faults = card_store.contents()
    assert cards == [kept]
    assert "torn.toml" in faults[0]
    assert "Did you mean 'gold'?" in faults[-1]


def test_a_draft_is_judged_by_the_content_reader():
    draft = NEWT.but(
        trick="flip", effects=(Effect("gold", 1), Effect("tax", 1), Effect("direct", 1))
    )
    card, faults = check_draft(draft)
    assert card is None
    assert [fault.field for fault in faults] == ["effects", "effects[2].do"]


def test_a_mod_from_the_first_workshop_still_loads_and_opens(card_store):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "workshop-v1", card_store.folder)
    (mod,) = loading.use([card_store.folder])
    assert mod.notes == ()
    cards, faults = card_store.contents()
    assert faults == []
    hero, newt = (kept.draft for kept in cards)
    assert (hero.role, hero.name, hero.cost) == ("hero", "Sir Gander", 4)
    assert hero.effects == (Effect("attack", 2), Effect("damage", "own_dice"))
    assert hero.picture == ASSETS / "portraits" / "crystal" / "goose.svg"
    assert (newt.name, newt.numbers, newt.trick) == ('Zoë\'s "Newt" 1/2', (3, 8), "flip")
    assert newt.effects == (Effect("energy", 2), Effect("gold", 1, "doubles"))
    assert newt.picture.parent == card_store.folder / "pictures"
    assert {kept.id for kept in cards} <= active_shelf("crystal").collectibles.keys()
