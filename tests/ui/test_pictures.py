import re

import pygame
import pytest
from pygame import transform

from game.paths import ASSETS
from game.ui import art, text
from game.ui.layout import Viewport
from game.ui.markup import ICON
from game.ui.picture import PictureCache
from game.ui.widgets import plate

SOURCE = "".join(p.read_text(encoding="utf-8") for p in (ASSETS.parent / "game").rglob("*.py"))


def test_a_picture_is_painted_at_the_windows_own_scale():
    assert [plate(100, 40).at(k).size for k in (1, 1.5, 3)] == [(100, 40), (150, 60), (300, 120)]


def test_the_cache_drops_the_least_recently_used_past_its_budget():
    cache = PictureCache(budget=100_000)  # room for two
    first, second, third = (plate(100, 100, fill) for fill in ("red", "blue", "gold"))
    kept, dropped = cache.fetch(first, 1), cache.fetch(second, 1)
    cache.fetch(first, 1)
    cache.fetch(third, 1)
    assert cache.fetch(first, 1) is kept
    assert cache.fetch(second, 1) is not dropped


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160), (3440, 1440), (1280, 1024)])
def test_the_stage_is_centred_and_whole_in_any_window(size):
    viewport = Viewport(*size)
    assert viewport.to_pixels((640, 360)) == (size[0] / 2, size[1] / 2)
    assert min(viewport.origin) == pytest.approx(0)
    assert viewport.to_stage(viewport.to_pixels((10, 700))) == (10, 700)


def test_wrapping_loses_nothing_and_breaks_even_a_long_path():
    words = f"Cannot {ICON.gold} save in /" + "a-long-folder/" * 12 + " today"
    lines = text.wrap(1, words, 200, text.Style())
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(text.width_of(1, line, text.Style()) for line in lines) <= 200


def test_every_drawing_loads_shows_something_and_uses_only_what_the_loader_draws():
    undrawn = r"<(text|use|clipPath|mask|filter)\b|stroke-dasharray"
    for file in ASSETS.rglob("*.svg"):
        assert not re.search(undrawn, file.read_text("utf-8")), file
        assert pygame.image.load_sized_svg(file, (24, 24)).get_bounding_rect(), file


def test_every_sound_and_icon_that_the_code_names_exists():
    sounds = set(re.findall(r'\.sound\(\s*"(\w+)"', SOURCE))
    icons = set(re.findall(r'\bicon(?:_button)?\(\s*"(\w+)"', SOURCE))
    assert sounds
    assert icons
    assert sounds <= {file.stem for file in (ASSETS / "sounds").iterdir()}
    assert icons <= {file.stem for file in (ASSETS / "icons").iterdir()}


def test_the_quick_copy_of_the_title_matches_its_drawing():
    """After editing title.svg, save it again as a 1920 x 1080 title.jpg."""
    quick = art.scenery("title", 1280, 720).paint(0.25)
    drawn = transform.smoothscale(art.drawing("scenery/title", 1280, 720).paint(1), quick.size)
    pairs = zip(*(pygame.image.tobytes(image, "RGB") for image in (quick, drawn)), strict=True)
    assert sum(abs(a - b) > 40 for a, b in pairs) < 50
