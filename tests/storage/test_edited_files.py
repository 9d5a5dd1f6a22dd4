"""Stored files that have been through an editor."""

import json
import shutil
from copy import deepcopy
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main
from game.errors import GameError
from game.storage.documents import DamagedError
from game.storage.mods import InstalledMods
from game.storage.records import records_file
from game.storage.settings import Settings, settings_file
from game.tools.checking import check
from tests.content.mods.making import member, png, write
from tests.spoiling import with_one_change

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = {
    "settings.json": "settings-v1.json",
    "mods.json": "mods-v1.json",
    "records.json": "records-v1.json",
    "recent.json": "recent-v1.json",
    "players.json": "players-v1.json",
    "evening.json": "evening-v1.json",
    "chronicle.json": "chronicle-v1.json",
    "window.json": "window-v1.json",
    "dream.json": "dream-v1.json",
    "dream-diary.json": "dream-diary-v1.json",
    "campaigns/campaign-1.json": "campaign-v1.json",
    "matches/daggers.json": "match-v1/daggers.json",
    "replays/a.json": "replay-v1/daggers.json",
}
FIELDS = {name: json.loads((FIXTURES / fixture).read_bytes()) for name, fixture in STORED.items()}
SPOILT = {name: with_one_change(fields) for name, fields in FIELDS.items()}
HEAD = '{"format": "crystal-and-bone/settings", "version": 1,\n'


@pytest.mark.parametrize(
    "file", sorted(FIXTURES.rglob("*.json")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_check_knows_every_stored_fixture(file):
    said, *notes = check(file)
    assert not said.startswith("Note:")
    assert all("the game finds it only as" in note for note in notes)


def test_check_describes_each_file_in_a_home_the_same_after_notepad(home, tmp_path):
    write(home, {name: (FIXTURES / fixture).read_bytes() for name, fixture in STORED.items()})
    for name, fields in FIELDS.items():
        shouted = {key.title(): value for key, value in fields.items()}
        text = json.dumps(shouted, indent=2, sort_keys=True, ensure_ascii=False)
        write(tmp_path / "edited", {name: text.replace("\n", "\r\n").encode("utf-16")})
    report = check(home)
    assert check(tmp_path / "edited") == report
    assert [line.partition(": ")[2].partition(",")[0] for line in report] == [
        "chronicle: 1 run",
        "diary of dreams: 1 kept",
        "dream: Fighter in The Drowned Inn",
        "evening: 0 to 1",
        "mods turned off: Zoë's",
        "players: 2 players",
        "last played: campaigns/campaign-1.json",
        "records: 4 matches",
        "settings: fast speed",
        "window: 1600x900 at 160",
        "daggers: a match of human and ai:normal",
        "campaign: 'Zoë'",
        "daggers: a replay of human and ai:normal",
    ]


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('"speed": “fast”}', "line 2, column 10: use straight double quotes"),
        ('"speed": fast}', "line 2, column 10: put text in double quotes"),
        ('"fullscreen": True}', "true and false in small letters"),
        ('"speed": "fast",}', "take out the last comma"),
        ('"speed": "fast" "keys": {}}', "a comma is missing"),
        ('// mine\n"speed": "fast"}', "take out the comment"),
        ('"speed": "fa', "it stops short"),
        ('"speed": "fast", "speed": "slow"}', "'speed' is given twice"),
        ('"speed": "fast", "Speed": "slow"}', "'speed' is given twice"),
        ('"keys": {"log": "é"}}', "line 2: is not UTF-8"),
    ],
)
def test_damage_is_told_with_its_cause(home, rest, cause):
    write(home, {"settings.json": (HEAD + rest).encode("cp1252" if "é" in rest else "utf-8")})
    with pytest.raises(DamagedError, match=cause):
        settings_file(home).load()


def test_a_mistyped_setting_is_named_and_costs_no_other(home):
    rest = '"Speed":\u00a0" FAST", "music_volume": 11, "ful_screen": true, "keys": {"Log": "J"}}'
    file = settings_file(write(home, {"settings.json": HEAD + rest}))
    assert file.load() == Settings(speed="fast", keys={"log": "J"})
    assert [remark.partition("json: ")[2] for remark in file.remarks] == [
        "music_volume: found 11. Use 0 to 10.",
        "ful_screen: unknown key. Did you mean 'fullscreen'?",
    ]


def test_a_file_with_an_unknown_field_is_copied_once_before_it_is_overwritten(home):
    edited = json.dumps(FIELDS["records.json"]).replace('"lost"', '"lots"')
    file = records_file(write(home, {"records.json": edited}))
    with pytest.raises(GameError, match=r"standings\[0\]\.lots: unknown key. Did you mean 'lost'"):
        check(file.path)
    for _ in range(2):
        file.save(file.peek())
    assert [path.read_text() for path in home.glob("*edited*")] == [edited]


def test_a_switch_finds_its_mod_in_any_letter_case_and_form_of_accent(home):
    write(home / "mods", {normalize("NFD", "ZOË's/toad.png"): png()})
    shutil.copy(FIXTURES / "mods-v1.json", home / "mods.json")
    assert [each.on for each in InstalledMods(home).load().installed] == [False]


def test_check_leaves_a_damaged_save_alone_and_points_to_its_backup(home, capsys):
    whole = json.dumps(FIELDS["matches/daggers.json"])
    write(home, {"daggers.json": whole[:900], "daggers.json.bak": whole})
    assert main(["check", str(home / "daggers.json")]) == 1
    assert "the sound copy daggers.json.bak" in capsys.readouterr().err
    assert len(list(home.iterdir())) == 2
    assert "only as matches/daggers.json" in check(home / "daggers.json.bak")[-1]


def test_a_position_that_trips_an_assertion_of_the_rules_is_damage(home):
    fields = deepcopy(FIELDS["campaigns/campaign-1.json"])
    fields["bout"]["sitting"]["record"]["setup"]["decks"][1]["party"] = []
    with pytest.raises(GameError, match="its position does not fit the rules"):
        check(write(home, {"a.json": json.dumps(fields)}) / "a.json")


def test_check_lays_the_mods_in_a_home_over_one_another(home):
    deck = 'game = "crystal"\n[deck.a]\nname = "A"\nhero = "mage"\nparty = ["newt", "dog", "imp"]'
    write(home / "mods", {"a/a.toml": member(), "a/newt.png": png(), "b/b.toml": deck})
    assert check(home / "mods") == ["mod: a", "mod: b"]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("deck.txt", "Mage\nSpit Dog\nrat\nimp", "crystal: a legal deck of 4 cards"),
        ("deck.txt", "Mage\nSpit Dg\nrat\nimp", "Line 2: No card is called 'Spit Dg'. Did you"),
        ("deck.txt", "Mage\nSpit Dog", "A party has 3 to 5 members"),
        ("cards.txt", member(), "Change the end of its name to .toml"),
        ("map.json", '{"type": "map"}', "is a JSON map"),
        ("mod.zip", "PK", "is not a whole zip"),
        ("mod.7z", "7z", "Unpack it"),
    ],
    ids=range(7),
)
def test_check_knows_a_file_by_what_it_holds(tmp_path, capsys, name, text, said):
    main(["check", str(write(tmp_path, {name: text}) / name)])
    assert said in "".join(capsys.readouterr())


@pytest.mark.parametrize("name", STORED)
@settings(max_examples=30)
@given(data=st.data())
def test_any_value_in_a_stored_file_opens_or_is_blamed_on_it(tmp_path_factory, name, data):
    folder = write(tmp_path_factory.getbasetemp(), {name: json.dumps(data.draw(SPOILT[name]))})
    try:
        said = check(folder / name)
    except GameError as error:
        said = [line for line in str(error).split("\n") if line.startswith(str(folder / name))]
    assert said
