import pytest

from game.cli import main
from game.content.decklists import Collectible, DeckList, as_text, from_text
from game.content.registry import SHELVES, active_shelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.storage.replays import read_replay


@pytest.mark.parametrize("game", list(SHELVES))
def test_cp_14_every_shipped_deck_is_legal_survives_text_and_deals_the_same(game):
    shelf = active_shelf(game)
    seats = shelf.default_seats
    for key in shelf.deck_names:
        listed = shelf.deck_list(key)
        assert shelf.why_not_list(listed) == []
        assert from_text(as_text(listed, shelf.collectibles), shelf.collectibles) == (listed, [])
        by_list = Choices(seats, lists=(listed,) * len(seats))
        assert shelf.setup(by_list, 1) == shelf.setup(Choices(seats, (key,) * len(seats)), 1)


def test_cp_14_a_deck_is_one_card_a_line():
    listed = DeckList("Hot", ("maren", "ember_knife", "ember_knife", "unicorn"))
    text = "# Hot\nMaren Ashlock\n2 Ember Knife\nunicorn\n"
    assert as_text(listed, active_shelf("shards").collectibles) == text


def test_cp_14_pasting_forgives_case_spacing_and_curly_quotes_and_reports_the_rest():
    text = "\ufeff\r\n  2x  SIR loin \r\n\r\nWitch\u2019s Apprentice\r\nmuskeder\r\n# Mine\r\n"
    listed, faults = from_text(text, active_shelf("bash").collectibles)
    assert listed == DeckList("Mine", ("sir_loin", "sir_loin", "witchs_apprentice"))
    assert faults == ["Line 5: No card is called 'muskeder'. Did you mean 'Muskedeer'?"]


def test_cp_14_a_slip_in_a_short_id_is_met_with_the_cards_name():
    cards = active_shelf("crystal").collectibles
    _, faults = from_text("Ratt", cards)
    assert faults == [f"Line 1: No card is called 'Ratt'. Did you mean {cards['rat'].name!r}?"]


@pytest.mark.parametrize(
    ("game", "cards", "reason"),
    [
        ("crystal", ("dog", "rat", "imp"), "needs one hero, and this has none"),
        ("crystal", ("mage", "thief", "dog", "rat", "imp"), "needs one hero, and this has 2"),
        ("crystal", ("mage", "dog", "dog", "imp"), "Spit Dog is in the party twice"),
        ("bash", (), "A deck has 9 cards, not 0"),
        ("shards", ("pim", *["soot_bat"] * 4), "Keep at most 3"),
        ("daggers", ("dog",), "no card 'dog'"),
    ],
)
def test_an_illegal_list_gets_its_reason_and_no_seat(game, cards, reason):
    listed = DeckList("Mine", cards)
    assert reason in active_shelf(game).why_not_list(listed)[0].reason
    with pytest.raises(UsageError, match=reason):
        active_shelf(game).setup(Choices(("human", "human"), lists=(None, listed)), 1)


@pytest.mark.parametrize(
    "line",
    [
        *("2 Soot Bat", "2x Soot Bat", "2 × soot bat", "x2 SOOT-BAT", "2\tSoot Bat", "2,Soot Bat"),
        *("Soot Bat x2", "Soot Bat (2)", "Soot Bat: 2", "Soot Bat\t2", '"Soot Bat",2'),
        *("- 2 Soot Bat", "• Söot Bat ×2", "7. 2 Soot Bat", "soot_bat = 2", "```\n2 soot_bat\n```"),
    ],
)
def test_a_count_is_read_in_the_ways_that_people_write_it(line):
    listed, faults = from_text(line, active_shelf("shards").collectibles)
    assert (listed.cards, faults) == (("soot_bat", "soot_bat"), [])


def test_a_name_that_two_cards_share_is_not_guessed():
    cards = {key: Collectible(key, "Newt", "rare") for key in ("one", "two")}
    assert from_text("Newt", cards)[1] == [
        "Line 1: Several cards are called 'Newt'. Write one or two."
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Hero:\nFighter\n\nParty (2):\n2 Cellar Rat",
        "[Hero]\nFighter\n---\n== Members ==\nCellar Rat x2\nTotal: 3",
        "Hero: Fighter\nThe nasty ones:\n2 Cellar Rat",
        "Fighter,1\n,\nCellar Rat,2",
        "Count,Name\n1,Fighter\n2,Cellar Rat",
        'My deck;;\n\nRarity;Card;Qty\nrare;Fighter;1\n;;\ncommon;"Cellar Rat";2\n;Total;3',
        "| Card | Copies |\n|---|---|\n| Fighter | 1 |\n| Cellar Rat | 2 |",
    ],
)
def test_headings_headers_empty_rows_and_totals_are_not_cards(text):
    listed, faults = from_text(text, active_shelf("crystal").collectibles)
    assert (listed.cards, faults) == (("fighter", "rat", "rat"), [])


def test_a_slip_under_a_header_keeps_its_line_number():
    _, faults = from_text("Name,Count\nFighter,1\nRatt,1", active_shelf("crystal").collectibles)
    assert faults == ["Line 3: No card is called 'Ratt'. Did you mean 'Cellar Rat'?"]


def test_a_lists_file_is_a_deck_that_goes_with_its_bot(tmp_path, capsys):
    file = tmp_path / "Rats.txt"
    file.write_text("Fighter\nSpit Dog\nCellar Rat\nKettle Imp")
    call = ["simulate", "crystal", "--games=2", "--seats=ai:easy,random", f"--decks={file},any"]
    assert main([*call, f"--record={tmp_path}"]) == 0
    replays = [read_replay(path) for path in sorted(tmp_path.glob("*.json"))]
    assert [each.timeline.record.setup.decks[i].name for i, each in enumerate(replays)] == [
        "Rats"
    ] * 2
    file.write_text("Spit Dog\nCellar Rat\nKettle Imp")
    assert main(call) == 1
    assert f"{file}: A deck needs one hero" in capsys.readouterr().err


def test_a_spreadsheets_count_is_a_whole_number_or_a_fault():
    text = "Name,Count\nFighter,1.0\nCellar Rat,n/a"
    listed, (fault,) = from_text(text, active_shelf("crystal").collectibles)
    assert (listed.cards, "whole number" in fault) == (("fighter",), True)
