"""Mods laid over the game's content, in the library and on the command line."""

import json
import re
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.content.campaign import story
from game.content.dream import active_land
from game.content.lessons import load_lesson
from game.content.mods import loading
from game.content.mods.active import active, mod_picture
from game.content.registry import active_shelf
from game.paths import DATA, EXAMPLE_MOD
from game.rules.event_cards import art_of
from game.storage.mods import InstalledMods
from game.storage.saver import BackgroundSaver
from tests.content.mods.making import CHAPEL, example, member, png, write

SWITCHES = Path(__file__).parents[2] / "fixtures" / "mods-v1.json"


def test_the_example_is_sound_and_adds_to_every_card_game_the_fortress_and_the_inn():
    (mod,) = loading.load([EXAMPLE_MOD])
    assert (mod.faults, mod.notes) == ((), ())
    for card, deck in {
        "crystal/wisp": "fen_lights",
        "bash/croak_and_dagger": "pond_life",
        "shards/fen_heron": "still_water",
    }.items():
        game, key = card.split("/")
        assert card in story().cards
        assert key in active_shelf(game).deck_list(deck).cards
    fortress = active_shelf("fortress")
    assert "fen" in fortress.plans["sunken_chapel"].board.themes
    assert [t.exits for t in fortress.bags["fen"]] == [t.exits for t in fortress.bags["cistern"]]
    assert story().challenges["mother_reed"].portrait == "rivals/mother_reed"
    assert "marsh_gas" in active_shelf("crystal").house_rules
    assert "jar_of_wisps" in active_land().charms
    lantern = art_of("fortress", fortress.cards.events["lost_lantern"])
    assert mod_picture(lantern).name == "lost_lantern.svg"


def test_a_mods_pictures_reach_the_dream(tmp_path):
    option = '[[event.puddle.options]]\nlabel = "Jump"\ntext = "Splash."\n'
    event = (
        f'game = "dream"\n[event.puddle]\nname = "P"\ndeck = "wonder"\ntext = "Wet."\n{option * 2}'
    )
    loading.use([write(tmp_path, {"a.toml": event, "puddle.png": png(), "pillow.png": png()})])
    for key in ("puddle", "pillow"):
        assert mod_picture(art_of("dream", active_land().events[key])).stem == key


def test_a_later_mod_wins_with_a_note_and_a_broken_one_is_left_out_alone(home):
    deck = '[deck.mine]\nname = "Mine"\nhero = "mage"\nparty = ["newt", "dog", "imp"]'
    files = {
        "a/x.toml": member(name="First"),
        "B/x.toml": member(name="Second", more=deck),
        "c/x.toml": member(name="Third"),
        "c/y.toml": member("eft", do="glod"),
        "loose.zip": b"PK",
        ".DS_Store": b"",
    }
    write(home / "mods", files)
    _, second, third, loose = (each.mod for each in InstalledMods(home).load().installed)
    assert active_shelf("crystal").members["newt"].name == "Second"
    assert "'newt' is also set by a." in second.notes[-1]
    assert "Did you mean 'gold'?" in third.faults[0]
    assert "not a whole zip" in loose.faults[0]
    assert [mod.name for mod in active()] == ["a", "B"]


def test_a_mod_that_breaks_the_campaign_is_left_out(tmp_path):
    deck = 'game = "campaign"\n[table.crystal]\nname = "T"\ndeck_name = "D"\ndeck = "barrier"'
    (mod,) = loading.load([write(tmp_path, {"a.toml": deck})])
    assert "the game's own content relies on" in mod.faults[0]
    assert (active(), story().tables["crystal"].starter.name) == ((), "Marta's Spare")


def test_a_fault_that_nobody_foresaw_only_leaves_the_mod_out(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "story", lambda: 1 / 0)
    (mod,) = loading.load([write(tmp_path, {"a.toml": member()})])
    assert ("ZeroDivisionError" in mod.faults[0], active()) == (True, ())


def test_an_edit_is_not_felt_until_the_next_load(tmp_path):
    loading.load([write(tmp_path, {"a.toml": member()})])
    write(tmp_path, {"a.toml": "oops"})
    assert "crystal/newt" in story().cards


def test_a_map_may_name_the_games_tileset_but_opens_no_other_outside(tmp_path):
    def linking(source):
        link = f'<tileset firstgid="2" source="{source}"/><objectgroup'
        write(tmp_path, {"mod/m.tmx": CHAPEL.replace("<objectgroup", link, 1)})
        return loading.load([tmp_path / "mod"])[0].faults

    write(tmp_path, {"maze.tsx": "not read", "other.tsx": "not read"})
    assert linking("../maze.tsx") == ()
    (fault,) = linking("../other.tsx")
    assert "leads outside" in fault


def test_a_lesson_keeps_the_games_own_cards(tmp_path):
    lesson = load_lesson("crystal")
    members = (DATA / "crystal" / "members.toml").read_text().replace("amount = 3", "amount = 9")
    loading.use([write(tmp_path, {"a.toml": members})])
    assert active_shelf("crystal").members["goose"].effects[0].amount == 9
    assert load_lesson("crystal") == lesson


def test_switches_are_stored_and_a_version_1_file_opens(home):
    write(home / "mods", {"pond/goose.png": png(), "Zoë's/toad.png": png()})
    shutil.copy(SWITCHES, home / "mods.json")
    mods = InstalledMods(home).load()
    assert [mod.name for mod in active()] == ["pond"]
    saver = BackgroundSaver()
    mods.turn("pond", saver, on=False)
    mods.turn("Zoë's", saver, on=True)
    saver.flush()
    assert [each.on for each in InstalledMods(home).load().installed] == [False, True]


def test_damaged_switches_stop_nothing(home):
    write(home, {"mods/pond/goose.png": png(), "mods.json": "{"})
    assert "mods.json is damaged" in InstalledMods(home).load().trouble
    assert len(active()) == 1


def simulated(capsys, *more):
    call = ["simulate", "crystal", "--seats", "random,random", "--games", "6", "--json", *more]
    assert main(call) == 0
    return json.loads(capsys.readouterr().out) | {"seconds": 0}


def test_simulate_ignores_the_homes_mods_and_its_workers_get_the_named_ones(home, capsys):
    plain, members = simulated(capsys), active_shelf("crystal").members
    cards = {f"{key}.toml": member(key, do="energy") for key in members}
    mod = write(home / "mods" / "m", cards)
    assert simulated(capsys) == plain
    modded = simulated(capsys, "--mod", str(mod))
    assert simulated(capsys, "--mod", str(mod), "--jobs", "2") == modded != plain


@pytest.mark.parametrize("command", ["simulate --games 1", "play"])
def test_a_broken_or_missing_mod_on_the_command_line_exits_with_1(tmp_path, capsys, command):
    broken = write(tmp_path / "a", {"x.toml": member(do="glod")})
    mods = ["--mod", str(broken), "--mod", str(tmp_path / "b")]
    assert main([*command.split(), "crystal", "--seats", "ai,ai", *mods]) == 1
    error = capsys.readouterr().err
    assert "Did you mean 'gold'?" in error
    assert "no such folder" in error


def test_new_mod_overwrites_nothing(tmp_path, capsys):
    write(tmp_path / "mine", {"mod.toml": "mine"})
    assert main(["new-mod", str(tmp_path / "mine")]) == 1
    assert "already there" in capsys.readouterr().err
    assert [path.read_text() for path in (tmp_path / "mine").iterdir()] == ["mine"]


def test_check_holds_only_a_mod_to_the_rules_for_mods(tmp_path, capsys):
    folder = write(tmp_path / "loose", {"m.tmx": CHAPEL.replace("rubble.png", "../rocks.png")})
    assert main(["check", str(folder)]) == 0
    assert "Not usable as a mod" in capsys.readouterr().out
    assert main(["check", str(write(folder, {"mod.toml": ""}))]) == 1


def test_a_mod_replaces_a_card_deck_rival_monster_region_and_map(tmp_path):
    built_in = {
        "wisp": "goose", "fen_lights": "rush", "mother_reed": "odda", "bog_angler": "troll",
        "sunken_chapel": "old_well", "fen": "crypt",
    }  # fmt: skip
    ids = re.compile(rf"\b(?:{'|'.join(built_in)})\b")
    files = {name: text for name, text in example().items() if "pictures" not in name}
    files["campaign.toml"] = files["campaign.toml"].partition("[delve")[0].replace("prize", "# ")
    renamed = [[ids.sub(lambda it: built_in[it[0]], part) for part in it] for it in files.items()]
    loading.use([write(tmp_path, dict(renamed))])
    crystal, fortress = active_shelf("crystal"), active_shelf("fortress")
    assert [
        crystal.members["goose"].name,
        crystal.decks["rush"].name,
        story().challenges["odda"].name,
        fortress.cards.monsters["troll"].name,
        fortress.cards.themes["crypt"].name,
        fortress.plans["old_well"].board.name,
    ] == [
        "Marsh Wisp",
        "Fen Lights",
        "Mother Reed",
        "Bog Angler",
        "The Lantern Fen",
        "The Sunken Chapel",
    ]
