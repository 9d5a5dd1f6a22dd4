"""A player's text is drawn as it was typed, on every screen."""

import ast
import re
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

import game.scenes
from game.content import files
from game.content.mods.active import forget_content
from game.paths import ASSETS, DATA
from game.rules.registry import GAMES
from game.scenes.table.log import Log
from game.tools.tour import STOPS, Tour
from game.ui import desktop, text, tips, widgets
from game.ui.markup import HEADING, ICON, parts_of
from game.ui.picture import PICTURE_CACHE
from tests.names import MARKUP
from tests.scenes.driver import playing

SHORT_MARKUP = [each for each in MARKUP if " " not in each] + ["#", "Ω♥", "星"]
SLOW_STOPS = ("review", "replay", "deck trial", "credits")


@pytest.fixture
def names(monkeypatch):
    """Every name and flavour in data/ gives way to markup, with its number after a §."""
    given, numbers, rng, read_text = {}, count(), Random(5), files.read_text

    def odd(found):
        number = next(numbers)
        given[number] = "".join(rng.sample(SHORT_MARKUP, 2)) + f"§{number}!"
        return f"{found[1]} = '{given[number]}'"

    def read(path):
        is_for_mods = path.parent.parent == DATA and path.parent.name in (*GAMES, "campaign")
        written = read_text(path)
        return re.sub(r'(?m)^(name|flavour) = ".*"', odd, written) if is_for_mods else written

    monkeypatch.setattr(files, "read_text", read)
    forget_content()
    yield given
    forget_content()
    PICTURE_CACHE.clear()


def test_names_are_drawn_whole_on_every_screen_in_every_tip_and_in_each_log(home, names, unpainted):
    drawn = set()

    def noting(words):
        parts = parts_of(words)
        drawn.update(parts[::2])
        return parts

    def paint(screen):
        pointed = (hot.tip.whole() for _, hot in screen.cursor.hotspots() if hot.tip)
        for picture in (*(look.picture for _, _, look in screen.stage.shown()), *pointed):
            if "backdrop" not in repr(picture):
                picture.at(1)

    PICTURE_CACHE.clear()
    with (
        playing(home) as driver,
        patch.object(desktop, "show"),
        patch.object(Path, "home", lambda: home),
        patch.object(text, "parts_of", noting),
    ):
        tour = Tour(driver.app)
        for stop in (stop for stop in STOPS if stop not in SLOW_STOPS):
            paint(tour.visit(stop))
            if stop in GAMES:
                lines = tour.top.words.log()
                assert "§" in "".join(lines)
                headings = "".join(line for line in lines if line.startswith(HEADING))
                rows = Log(driver.app, lines).rows
                assert all(row in headings for row, style in rows if style.face == "display")
                drawn.update(part for row, _ in rows for part in parts_of(row)[::2])
    seen = [(words, names[int(n)]) for words in drawn for n in re.findall(r"§(\d+)!", words)]
    assert len({name for _, name in seen}) > 100
    assert [(words, name) for words, name in seen if name.lower() not in words.lower()] == []


@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=3)).map("".join))
def test_nothing_that_can_be_typed_is_a_mark(typed):
    assert parts_of(f"{typed}{ICON.gold}{typed}") == [typed, "gold", typed]
    assert text.marks(1, typed, text.Style()) == []


def test_a_note_that_starts_with_a_quotation_mark_is_not_taken_for_flavour():
    note, flavour = (
        tips.tip("A", words).whole().paint(1) for words in ("“Imp”", widgets.quoted("Imp"))
    )
    assert note.get_buffer().raw != flavour.get_buffer().raw


def _nodes():
    for file in Path(game.scenes.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            yield f"{file.parent.name}/{file.name}:{getattr(node, 'lineno', 0)}", node


def _spells_a_variable(node):
    """Other than between the brackets, where a key's name goes."""
    if not (isinstance(node, ast.Call) and getattr(node.func, "attr", "").endswith("spell")):
        return False
    words = node.args[0]
    return isinstance(words, ast.JoinedStr) and "{" in re.sub(r"\[.*\]", "", ast.unparse(words))


def test_the_screens_write_icons_as_marks_and_spell_only_their_own_words():
    icons, faults = {file.stem for file in (ASSETS / "icons").glob("*.svg")}, []
    for place, node in _nodes():
        match node:
            case ast.Constant(str(words)) if icons & {*re.findall(r"\{(\w+)\}", words)}:
                faults.append(f"{place}: write an icon as f'{{ICON.gold}}'")
            case ast.Attribute(ast.Name("ICON"), name) if name not in icons:
                faults.append(f"{place}: there is no icon {name}")
            case _ if _spells_a_variable(node):
                faults.append(f"{place}: add the variable's words after spelling")
    assert faults == []
