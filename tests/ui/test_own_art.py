"""A mod's pictures, as painted."""

import pytest
from PIL import Image

from game.content.mods.loading import use
from game.content.mods.pictures import read_picture
from game.ui import art
from game.ui.cards import sunburst
from tests.content.mods.making import encoded, png, svg, write

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def goose(tmp_path):
    def replace_with(name, content):
        use([write(tmp_path, {name: content})])
        art.forget_pictures()
        return tmp_path / name

    yield replace_with
    art.forget_pictures()


def near(colour):
    return pytest.approx(colour, abs=12)


def banded(size, box, mode="RGB", ground="blue"):
    image = Image.new(mode, size, ground)
    image.paste("red", box)
    return image


WIDE_SVG = (
    '<rect width="30" height="10" fill="blue"/><rect x="7" width="16" height="10" fill="red"/>'
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("goose.png", encoded(banded((300, 100), (70, 0, 230, 100)))),
        ("goose.png", encoded(banded((100, 300), (0, 40, 100, 150)), "JPEG")),
        ("goose.jpg", encoded(banded((64, 64), (0, 0, 64, 64)).convert("CMYK"), "JPEG")),
        ("goose.png", png(size=(1, 1))),
        ("goose.png", png(size=(4000, 1))),
        ("goose.svg", svg(WIDE_SVG, 'width="30" height="10"')),
    ],
    ids=["wide", "tall", "cmyk", "dot", "sliver", "svg"],
)
def test_a_photo_fills_its_frame_with_its_upper_middle(goose, name, content):
    goose(name, content)
    window = sunburst("crystal/goose", "teal", 120, 90).paint(1)
    assert [tuple(window.get_at(at)) for at in ((1, 1), (118, 88))] == [near(RED)] * 2
    medallion = art.portrait("crystal/goose", 100).paint(1)
    assert (tuple(medallion.get_at((50, 50))), medallion.get_at((1, 1)).a) == (near(RED), 0)


def test_a_phones_photo_is_turned_upright(goose):
    exif = Image.Exif()
    exif[0x0112] = 6  # its left side is the top
    goose("goose.jpg", encoded(banded((64, 64), (0, 0, 32, 64)), "JPEG", exif=exif))
    window = art.photo(1, "crystal/goose", 64, 64)
    assert [tuple(window.get_at(at)) for at in ((60, 4), (4, 60))] == [near(RED), near(BLUE)]


def test_a_figure_is_shown_whole_and_in_proportion(goose):
    goose("goose.png", encoded(banded((400, 100), (10, 10, 50, 90), "RGBA", (0, 0, 0, 0))))
    assert art.portrait("crystal/goose", 100).paint(1).get_bounding_rect() == (25, 0, 50, 100)


def test_an_svgs_dashed_line_keeps_its_gaps(goose):
    goose(
        "goose.svg", svg('<path d="M0 5H10" stroke="red" stroke-width="2" stroke-dasharray="1"/>')
    )
    line = art.portrait("crystal/goose", 100).paint(1)
    assert [tuple(line.get_at((x, 50))) for x in (5, 25)] == [near(RED)] * 2
    assert [line.get_at((x, 50)).a for x in (15, 35)] == [0, 0]


def test_a_picture_that_is_spoiled_after_loading_falls_back(goose):
    usual = art.portrait("crystal/goose", 40).paint(1).get_buffer().raw
    goose("goose.png", png()).write_text("oops")
    assert art.portrait("crystal/goose", 40).paint(1).get_buffer().raw == usual


def test_a_name_cannot_reach_out_of_the_portraits():
    heart = art.icon("heart", 40).paint(1).get_buffer().raw
    assert art.portrait("../icons/heart", 40).paint(1).get_buffer().raw != heart


DISC = '<circle cx="5" cy="5" r="4" {}/>'
RED_DISC = DISC.format('id="d" fill="red"')


@pytest.mark.parametrize(
    "drawing",
    [
        svg(DISC.format('fill="hsl(0,100%,50%)"')),
        svg(f'{RED_DISC}<mask id="m"><rect width="10" height="10" fill="grey"/></mask>'),
        svg("<style>.a{fill:red}.b{stroke:#000}</style>" + DISC.format('class="b a"')),
        svg(f'<defs>{RED_DISC}</defs><use xlink:href="#d"/>'),
        svg(
            f'<clipPath id="c">{RED_DISC}</clipPath>'
            '<path d="M0 0H10V10H0" fill="red" clip-path="url(#c)"/>'
        ),
        svg(
            '<text x="3.3" y="12" font-size="14" font-family="Nonesuch" '
            'fill="red" stroke="red" stroke-width="2">l</text>'
        ),
        svg(RED_DISC + '<image href="{folder}/blue.png" width="10" height="10"/>'),
        f'<svg viewBox="0 0 10 10">{RED_DISC}</svg>',
    ],
    ids=["hsl", "mask", "classes", "use", "clip", "text", "no file is opened", "no namespace"],
)
def test_a_drawing_looks_as_in_a_browser(tmp_path, drawing):
    write(tmp_path, {"a.svg": drawing.replace("{folder}", str(tmp_path)), "blue.png": png("blue")})
    image = read_picture(tmp_path / "a.svg", 100)
    assert (image.getpixel((50, 50)), image.getpixel((2, 2))[3]) == (near(RED), 0)
