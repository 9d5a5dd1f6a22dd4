"""Which font draws a letter, and that no text can stop a line from being drawn."""

import unicodedata

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui import fonts, typeset
from game.ui.fonts import EVERYDAY, SHIPPED, runs, undrawable, unshipped
from game.ui.text import Style, fitted, line, paragraph
from tests.names import ANY_TEXT

BLOCKS = (range(0xA1, 0x250), range(0x370, 0x3E2), range(0x400, 0x530), range(0x1E00, 0x2000))


def families(words, face):
    return [(run.words, run.file.stem.partition("-")[0]) for run in runs(words, face)]


@pytest.mark.parametrize("face", SHIPPED)
def test_latin_greek_cyrillic_and_common_signs_are_shipped_in_every_face(face):
    wanted = [chr(code) for block in BLOCKS for code in block if chr(code).isalpha()]
    wanted += "♥♦♣♠★☆✓✗→←♪☠⚔♞☺●■▲∞≠€£№™⟦⟧"
    assert [unicodedata.name(each) for each in wanted if not fonts.font_for(each, face)] == []
    everyday = filter(EVERYDAY.fullmatch, map(chr, range(0x3000)))
    assert {fonts.font_for(each, face) for each in everyday} == {SHIPPED[face][0]}


def test_only_the_letters_that_a_face_lacks_come_from_another_font():
    assert families("Zoë, Мира ♥", "display") == [
        ("Zoë, ", "Fraunces"),
        ("Мира", "Vollkorn"),
        (" ", "Fraunces"),
        ("♥", "NotoSansSymbols"),
    ]
    assert families("Ωμέγα", "text") == [("Ωμέγα", "NotoSans")]


def test_every_font_stands_on_one_baseline():
    latin, cyrillic = (typeset.render(letter, "text", 40, "white") for letter in "H\u041d")
    assert latin.height == cyrillic.height
    assert latin.get_bounding_rect(128).bottom == cyrillic.get_bounding_rect(128).bottom


def test_a_system_font_stands_in_where_there_is_one(system_font):
    assert (unshipped("Мира 星星"), undrawable("Мира 星星")) == ("Мира星", "星")
    assert runs("Мира", "text") == [fonts.Run("Мира", system_font)]


def test_a_phrase_that_reads_leftwards_is_one_run():
    assert [(run.words, run.leftward) for run in runs("שלום עולם wins", "text")] == [
        ("שלום עולם", "Hebr"),
        (" wins", None),
    ]


@pytest.mark.parametrize("name", ["\ufe0f", "\u200b\u200d", "\u3164", "\u0301", "\u2800"])
def test_a_name_with_nothing_to_see_shows_as_a_dotted_circle(name):
    drawn, circle = (line(words, Style()).paint(1) for words in (name, "\u25cc"))
    assert pygame.image.tobytes(drawn, "RGBA") == pygame.image.tobytes(circle, "RGBA")
    assert drawn.get_bounding_rect()


@given(ANY_TEXT, st.sampled_from(list(SHIPPED)))
def test_any_text_can_be_drawn_within_its_room(words, face):
    assert line(words, Style(20, face=face, edge=2)).paint(1).height < 200
    assert fitted(words, 90).paint(1).width <= 90
    assert paragraph(words, 90, Style(face=face)).paint(1).width <= 100
