import re
import shutil
import subprocess
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image, ImageStat

from game.content.registry import active_shelf
from game.content.rulebook import rulebook
from game.printing.document import Order, make
from game.printing.parts import Piece
from game.printing.prose import rules
from game.printing.sheets import panels
from game.rules.bash.wording import card_text
from game.rules.registry import GAMES
from tests.printing.reading import CARD, Pdf, printed

FORMS = [*((game, "a4", False) for game in GAMES), ("daggers", "letter", True)]


@pytest.mark.parametrize(("game", "paper", "saves_ink"), FORMS)
def test_pieces_lie_apart_inside_the_margins(game, paper, saves_ink):
    pdf = printed(game, paper, saves_ink)
    w, h = pdf.paper()
    assert (w, h) == {"a4": (210, 297), "letter": (215.9, 279.4)}[paper]
    for sheet in pdf.sheets:
        for piece in sheet:
            assert min(piece.x, piece.y, w - piece.x - piece.w, h - piece.y - piece.h) >= 7.69
        for a, b in combinations(sheet, 2):
            across = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
            assert min(across, min(a.y + a.h, b.y + b.h) - max(a.y, b.y)) < 0.02


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_edge_of_nine_cards_has_cut_marks_that_a_printer_can_reach(paper):
    pdf = printed("daggers", paper, paper == "letter")
    index = next(index for index, sheet in enumerate(pdf.sheets) if sheet)
    cards, lines, (w, h) = pdf.sheets[index], pdf.lines(index), pdf.paper()
    assert [card.size for card in cards] == [CARD] * 9
    upright = Counter(round(a[0], 2) for a, b in lines if a[0] == b[0])
    level = Counter(round(a[1], 2) for a, b in lines if a[1] == b[1])
    assert all(upright[round(card.x + by, 2)] == 2 for card in cards for by in (0, 63))
    assert all(level[round(card.y + by, 2)] == 2 for card in cards for by in (0, 88))
    assert all(5 <= x <= w - 5 and 5 <= y <= h - 5 for line in lines for x, y in line)
    assert max(abs(a[1] - b[1]) for a, b in lines) == pytest.approx(50, abs=0.01)  # the rule


def test_each_back_falls_behind_its_own_card():
    pdf = printed("fortress")
    first, last = map(int, re.search(r"Print pages (\d+)-(\d+) on both", pdf.text(0)).groups())
    assert first % 2 == 1
    behind = Counter()
    for fronts, backs in zip(
        pdf.sheets[first - 1 : last : 2], pdf.sheets[first:last:2], strict=True
    ):
        turned = {(round(210 - back.x - 63, 2), back.y): back.words for back in backs}
        assert len(turned) == len(fronts)
        for front in fronts:
            back = turned[front.x, front.y]
            behind[back] += 1
            if back.endswith(("encounters", "loot")):
                assert front.words.endswith(back)
            elif front.words.endswith("intuition"):
                assert back.startswith(front.words.split()[-2])
    assert (behind["The Keep: encounters"], behind["The Crypt: loot"]) == (20, 12)
    assert (behind["Red: +1 damage"], behind["Horror"], behind["Quest"]) == (12, 8, 18)


@pytest.mark.parametrize("game", GAMES)
def test_any_two_of_the_games_decks_can_be_built_at_once(game):
    pdf, shelf = printed(game), active_shelf(game)
    have = {key: pdf.count(f"{card.name} ") for key, card in shelf.collectibles.items()}
    assert all(have[key] >= card.copies for key, card in shelf.collectibles.items())
    for one, other in combinations(shelf.deck_names, 2):
        assert Counter(shelf.deck_list(one).cards + shelf.deck_list(other).cards) <= Counter(have)


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_there_as_text_with_what_to_bring(game):
    pdf = printed(game)
    text = " ".join(pdf.text(index) for index, sheet in enumerate(pdf.sheets) if not sheet)
    for rule in (rule for section in rulebook(game) for rule in section.rules):
        assert f"{rule.number} {' '.join(rule.text.split()[:3])}" in text
    for rule in active_shelf(game).listed_house_rules:
        assert f"{rule.name}. {rule.text.split()[0]}" in text
    assert re.search(r"Bring: [^.]*dice", text)


def test_a_card_carries_its_rules_in_words():
    def card(game, name):
        return next(p.words for p in printed(game).pieces(CARD) if p.words.startswith(name))

    assert "add up to 2, 4 or 6" in card("crystal", "Twin Ferrets")
    assert "two dice and they are equal, gain 3 energy" in card("crystal", "Twin Ferrets")
    assert "you may reroll a die" in card("crystal", "Mantel Kitten")
    assert "poison the target. Poisoned Duelist: Takes 1 damage" in card("shards", "Thorn Whip")
    assert "Resists 5 slash, 8 pierce, 3 blunt" in card("fortress", "Skeleton 1")
    assert "Combat B+½G, two hands. Forehand B+G pierce" in card("fortress", "Warhammer")
    assert all(
        card_text(c) in card("bash", f"{c.name} ") for c in active_shelf("bash").cards.values()
    )


def test_the_pieces_that_the_rules_count():
    assert printed("bash").count("1 coin", (14, 14)) == 25
    assert printed("daggers").count("Mad Agnes") == 2
    assert printed("daggers").count("RP", (14, 14)) == 2 * 5  # DL-6, with a stolen RP
    bags = Counter(tile.words.split()[-1] for tile in printed("fortress").pieces((23, 23)))
    assert (bags["Halls"], bags["Keep"], bags["Crypt"], bags["Spare"]) == (144, 36, 36, 12)
    assert bags.total() == 144 + 36 * (len(active_shelf("fortress").cards.themes) - 1) + 12


def test_a_full_board_is_split_between_its_cells_and_its_joins_pair_up():
    sheets = [p for p in printed("fortress").pieces() if p.size[0] in (120, 130)][:6]
    assert sum(sheet.w * sheet.h for sheet in sheets) == (15 * 24 + 20) ** 2
    assert {(sheet.h - 10) % 24 for sheet in sheets} == {0}
    joins = [set(re.search(r"( \d+)+$", sheet.words)[0].split()) for sheet in sheets]
    assert sorted(Counter(mark for marks in joins for mark in marks).values()) == [2] * 7


@pytest.mark.parametrize("cells", [1, 7, 8, 15, 16, 23, 48])
def test_a_board_of_any_size_fits_its_sheets(cells):
    side = cells * 24 + 20
    parts = panels(Piece("", side, side, print, cell=24))
    assert sum(part.w * part.h for part in parts) == side**2
    assert all(part.w <= 190 and part.h <= 264 for part in parts)


@pytest.fixture(scope="module")
def sharp():
    deck = active_shelf("shards").deck_list("maren")
    return [make(Order("shards", saves_ink=saves, cards=deck)).pdf for saves in (False, True)]


def test_pictures_are_sharp_unstretched_and_held_once(sharp):
    pdf = Pdf(sharp[0])
    images = [image for page in pdf.pages for image in pdf.images(page)]
    for _, image, w, h in images:
        assert w / h == pytest.approx(image["/Width"] / image["/Height"])
        assert image["/Width"] / w * 25.4 >= 299.9
    held = sharp[0].count(b"/ColorSpace /DeviceRGB")
    assert held == len({name for name, *_ in images}) < len(images) / 3


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler")
def test_the_ink_saver_uses_under_a_tenth_of_the_ink(sharp, tmp_path):
    inks = []
    for name, data in zip(("full", "light"), sharp, strict=True):
        command = ["pdftoppm", "-gray", "-r", "60", "-f", "2", "-", str(tmp_path / name)]
        subprocess.run(command, input=data, check=True)
        pages = map(Image.open, tmp_path.glob(f"{name}*"))
        inks.append(sum(1 - ImageStat.Stat(page).mean[0] / 255 for page in pages))
    assert 0 < inks[1] < inks[0] / 10
    assert [len(Pdf(data).pieces(CARD)) for data in sharp] == [42, 21]


def test_one_page_of_rules_fills_both_columns_alike():
    (leaf,) = rules("daggers", "")
    left, right = ([y for _, (x, y), _ in leaf.blocks if bool(x) == side] for side in (0, 1))
    assert abs(max(left) - max(right)) < 40
