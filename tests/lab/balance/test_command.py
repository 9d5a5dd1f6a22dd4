from html.parser import HTMLParser

import pytest

from game.cli import main
from game.content.registry import active_shelf
from game.lab.balance import runner

NAME = '<b x="&">Né</b></svg>'
MOD = f"""game = "crystal"
[member.cheat]
name = '{NAME}'
rarity = "common"
numbers = [4, 5, 6]
effects = [{{ do = "energy", amount = 12 }}]

[deck.cheats]
name = '{NAME}'
hero = "mage"
party = ["cheat", "dog", "rat"]
"""


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)

    @property
    def sections(self):
        return [attrs["id"] for tag, attrs in self.tags if tag == "section"]


def balance(game, folder, *more):
    return main(["balance", game, "-o", str(folder), "--games", "20", *map(str, more)])


def test_a_mods_report_is_escaped_self_contained_and_the_same_for_any_jobs(tmp_path, capsys):
    mod = tmp_path / "mod"
    mod.mkdir()
    (mod / "cards.toml").write_text(MOD, encoding="utf-8")
    (mod / "mod.toml").write_text('name = "Cheats"', encoding="utf-8")
    for jobs in (1, 2):
        more = ("--mod", mod, "--jobs", jobs, "--bot", "ai:easy", "--games", 1, "--whole")
        assert balance("crystal", tmp_path / str(jobs), *more) == 0
    one, two = (tmp_path / jobs / "balance-crystal.html" for jobs in "12")

    assert one.read_bytes() == two.read_bytes()
    page = Page(one)
    assert page.texts.count(NAME) >= 2  # a deck's row and a card's
    assert page.sections[:5] == ["findings", "decks", "cards", "rarity", "search"]
    assert not [attrs for tag, attrs in page.tags if tag == "b" and attrs]
    assert not [tag for tag, attrs in page.tags if tag in ("script", "link") or "src" in attrs]
    links = {attrs["href"] for _, attrs in page.tags if "href" in attrs}
    assert links <= {f"#{key}" for key in page.sections}
    said = capsys.readouterr().out
    assert not [x for x in ("Every card is", "The strongest card is") if x in said]  # too few games


def test_gangsters_stand_in_for_decks(tmp_path, capsys):
    assert balance("daggers", tmp_path) == 0
    page = Page(tmp_path / "balance-daggers.html")
    assert page.sections == ["findings", "decks", "cards", "play", "reading"]
    assert "Each gangster scores from" in capsys.readouterr().out


@pytest.mark.parametrize("game", ["fortress", "bash", "shards"])
def test_the_other_games_can_be_played_and_watched(game):
    shelf = active_shelf(game)
    pairing = tuple(map(shelf.deck_list, list(shelf.deck_names)[:2]))
    outcomes = runner.GameRunner(runner.StudySettings(game, 2)).play(
        "Test", [pairing] * 2, watch=True
    )
    assert all(outcome.rounds > 1 and "real" in outcome.choices for outcome in outcomes)


@pytest.mark.parametrize(
    ("late", "files"), [(False, []), (True, ["balance-crystal-unfinished.html"])]
)
def test_ctrl_c_keeps_the_finished_stages_and_any_earlier_report(
    tmp_path, monkeypatch, late, files
):
    decks = len(active_shelf("crystal").decks)
    after = decks * (decks - 1) if late else 3  # each pair of decks plays twice

    def play(settings, pairings, before, watch, index):
        if before + index == after:
            raise KeyboardInterrupt
        return index, runner.GameOutcome(1.0, True, 5, ["real"])

    monkeypatch.setattr(runner, "_play", play)
    earlier = tmp_path / "balance-crystal.html"
    earlier.write_text("earlier")

    assert balance("crystal", tmp_path) == 130
    assert [file.name for file in tmp_path.glob("*-unfinished.html")] == files
    assert earlier.read_text() == "earlier"


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        (["--bot", "human"], 2, "Unknown seat 'human'"),
        (["--bot", "ai,ai"], 2, "One bot plays both sides"),
        (["--option", "mood=npc"], 2, "Did you mean 'mode'?"),
        (["-o", "{file}/inside"], 1, "is not a folder"),
    ],
)
def test_a_bad_call_is_refused_before_any_game(tmp_path, capsys, more, code, words):
    (file := tmp_path / "file").touch()
    assert balance("crystal", tmp_path / "new", *(w.format(file=file) for w in more)) == code
    assert words in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
