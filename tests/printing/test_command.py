import errno
import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image
from pypdf import PdfReader

from game.campaign.saves import Saves
from game.cli import main
from game.content.mods.loading import use
from game.content.registry import active_shelf
from game.printing import pictures
from game.printing.choosing import own_of
from game.printing.document import Order, parts_of
from game.storage.saver import BackgroundSaver
from tests.content.mods.making import CHAPEL, member, write
from tests.printing.reading import CARD, Pdf

EXAMPLE = Path(__file__).parents[2] / "examples" / "lantern-fen"
ODD_CARD = """game = "crystal"
[member.zoe]
name = "{name}"
rarity = "rare"
numbers = [10, 11, 12]
effects = [{{ do = "gold", amount = 1 }}]
flavour = "<b>Fish & chips"
"""


@pytest.fixture(autouse=True)
def _small_pictures(monkeypatch):
    monkeypatch.setattr(pictures, "DPI", 6)


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "Zoë's cards.pdf"


def run(out, game, *more):
    assert main(["print", game, "-o", str(out), "--ink-saver", *map(str, more)]) == 0
    return Pdf(out.read_bytes())


def test_a_deck_is_printed_alone_on_the_paper_asked_for(out, capsys):
    pdf = run(out, "crystal", "--deck", "Rush", "--paper", "Letter")
    shelf = active_shelf("crystal")
    names = [shelf.collectibles[key].name for key in shelf.deck_list("rush").cards]
    assert [pdf.count(name) for name in names] == [1] * 6
    assert (len(pdf.pieces()), len(pdf.pages), pdf.paper()) == (6, 2, (215.9, 279.4))
    assert capsys.readouterr().out.startswith(f"Wrote {out}: 2 pages")
    run(out, "crystal", "--deck", "rush")
    assert capsys.readouterr().out.startswith("Replaced")


def test_a_deck_list_from_notepad(out, tmp_path):
    listing = tmp_path / "mine.txt"
    listing.write_text("# Größe\r\n3 ember knife\r\n\r\nMaren Ashlock\r\n", "utf-16")
    pdf = run(out, "shards", "--deck", listing)
    assert (pdf.count("Ember Knife"), pdf.count("Maren"), len(pdf.pieces())) == (3, 1, 4)
    assert "Größe" in pdf.text(0)


def test_a_collection_has_as_many_copies_as_a_deck_may_hold(out, home, capsys):
    saves = Saves(home, BackgroundSaver())
    campaign = saves.create("Zoë", seed=1)
    cards = (*campaign.progress.cards, "shards/ember_knife", "shards/maren", "shards/gone")
    campaign.commit(replace(campaign.progress, cards=cards))
    saves.peek(1)  # it is still open, as in a running game
    pdf = run(out, "shards", "--collection")
    assert (pdf.count("Ember Knife"), pdf.count("Maren"), len(pdf.pieces())) == (3, 1, 4)
    assert main(["print", "shards", "-o", str(out), "--collection", "Zoe"]) == 2
    assert main(["print", "daggers", "-o", str(out), "--collection", "zoë"]) == 1
    assert "Zoë has no cards of Dagger Lords yet" in capsys.readouterr().err
    saves.close()


def test_the_players_own_mods_are_printed_and_a_broken_one_is_left_out(out, home, capsys):
    shutil.copytree(EXAMPLE, home / "mods" / "fen")
    (home / "mods" / "broken").mkdir()
    (home / "mods" / "broken" / "cards.toml").write_text("game = ")
    assert run(out, "crystal", "--deck", "fen_lights").count("Marsh Wisp") == 1
    assert "left out" in capsys.readouterr().err
    assert main(["print", "crystal", "-o", str(out), "--mod", str(home / "mods" / "broken")]) == 1


def test_a_mods_region_and_the_backs_that_the_rules_read_are_in_the_ink_saver(out):
    pdf = run(out, "fortress", "--mod", EXAMPLE)
    assert any("Sunken Chapel" in piece.words for piece in pdf.pieces())
    assert any(piece.words.endswith("Fen: encounters") for piece in pdf.pieces(CARD))
    assert (pdf.count("Blue: +1"), pdf.count("Clue: "), pdf.count("The Keep: ")) == (12, 6, 0)


@pytest.mark.parametrize(
    ("name", "shown", "warning"),
    [
        ("Zoe\u0308 Þórsdóttir of Łódź", "Zoë Þórsdóttir of Łódź", ""),
        ("Мира ♥ Ωμέγα", "Мира ♥ Ωμέγα", ""),
        ("שלום", "????", "The fonts lack ולםש, so other signs stand in.\n"),
        ("W" * 24, "W" * 24, ""),
        ("Old 龍 & <i>", "Old ? & <i>", "The fonts lack 龍, so other signs stand in.\n"),
    ],
)
def test_odd_names_and_a_photo(out, tmp_path, capsys, name, shown, warning):
    (mod := tmp_path / "mod").mkdir()
    (mod / "cards.toml").write_text(ODD_CARD.format(name=name), "utf-8")
    Image.new("RGB", (90, 30), "teal").save(mod / "zoe.jpg")
    (listing := tmp_path / "list.txt").write_text("zoe")
    pdf = run(out, "crystal", "--mod", mod, "--deck", listing)
    (card,) = pdf.pieces()
    assert card.words.startswith(shown)
    assert "<b>Fish & chips" in card.words
    assert [round(w) for *_, w, _ in pdf.images(pdf.pages[1])] == [55]  # it fills its window
    assert capsys.readouterr().err == warning


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        (["-o", "notes.txt"], 2, "must end in .pdf"),
        (["-o", "nowhere/a.pdf"], 1, "there is no folder nowhere"),
        (["-o", "folder.pdf"], 1, "it is a folder"),
        (["-o", f"{'a' * 300}.pdf"], 1, "Cannot write"),
        (["--deck", "rsh"], 2, "Did you mean 'rush'?"),
        (["--deck", ""], 2, "Unknown deck"),
        (["--deck", "gone.txt"], 1, "gone.txt: cannot be read"),
        (["--deck", "notes.txt"], 1, "Did you mean 'Yard Goose'?"),
        (["--collection"], 1, "There is no campaign"),
        (["--collection", "--deck", "rush"], 2, "not allowed with"),
        (["--mod", "gone"], 1, "no such folder"),
    ],
)
def test_a_bad_call_says_why_and_writes_nothing(out, monkeypatch, capsys, more, code, words):
    monkeypatch.chdir(out.parent)
    Path("notes.txt").write_text("Yard Gose")
    Path("folder.pdf").mkdir()
    assert main(["print", "crystal", "-o", str(out), *more]) == code
    assert words in capsys.readouterr().err
    assert sorted(path.name for path in out.parent.iterdir()) == ["folder.pdf", "notes.txt"]


def test_a_full_disk_leaves_the_old_file_whole(out, monkeypatch, capsys):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    out.write_bytes(b"the old one")
    monkeypatch.setattr(os, "fsync", full)
    assert main(["print", "daggers", "-o", str(out), "--deck", "sal"]) == 1
    assert capsys.readouterr().err == f"Cannot write {out}: No space left on device.\n"
    assert [path.read_bytes() for path in out.parent.iterdir()] == [b"the old one"]


def test_only_a_mods_monster_and_board_are_printed(tmp_path):
    fen = (EXAMPLE / "fortress" / "fen.toml").read_text().partition("# A region")[0]
    mods = use([write(tmp_path, {"fen.toml": fen, "chapel.tmx": CHAPEL})])
    parts = parts_of(Order("fortress", only=own_of("fortress", mods)))
    assert [[piece.name for piece in part.pieces] for part in parts] == [
        ["Bog Angler"],
        ["The Sunken Chapel"],
    ]


def test_a_mods_charm_is_printed_with_crystal_clash(tmp_path):
    mods = use([write(tmp_path, {"dream.toml": (EXAMPLE / "dream.toml").read_text()})])
    (part,) = parts_of(Order("crystal", only=own_of("crystal", mods)))
    assert [piece.name for piece in part.pieces] == ["Jar of Wisps"]


def test_only_mod_picks_one_of_the_homes_mods_and_says_where_it_has_nothing(tmp_path, home, capsys):
    rule = '[house_rule.damp]\nname = "Damp"\ntext = "Drips."\nset = { most_dice = 4 }'
    write(home / "mods", {"pond/a.toml": member(more=rule), "bog/a.toml": member("eft", "Eft")})
    file = tmp_path / "mine.pdf"
    assert main(["print", "crystal", "-o", str(file), "--ink-saver", "--only-mod", "pond"]) == 0
    text = " ".join(page.extract_text() for page in PdfReader(file).pages)
    assert [word in text for word in ("Newt", "Drips.", "Eft", "Mage")] == [1, 1, 0, 0]
    assert main(["print", "bash", "-o", str(file), "--only-mod"]) == 1
    assert "Print crystal instead" in capsys.readouterr().err
