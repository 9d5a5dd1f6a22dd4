"""Any text on paper."""

from io import BytesIO

from hypothesis import given
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from game.printing.lettering import noting_lacks, plain, stretches, style
from game.printing.pen import PdfForms, Pen
from tests.names import ANY_TEXT, MARKUP


def on_paper(words):
    """As a line, and then as a paragraph."""
    canvas = Canvas(file := BytesIO())
    pen = Pen(PdfForms(canvas, saves_ink=False), 200, 200)
    pen.write(words, (100, 10), 10, "display")
    pen.flow([Paragraph(plain(words, "italic"), style(8))], (10, 30), 180)
    canvas.save()
    return "".join(PdfReader(file).pages[0].extract_text().split())


@given(ANY_TEXT)
def test_any_text_is_printed_as_the_fonts_can(words):
    parts = stretches(words, "display") + stretches(words, "italic")
    assert on_paper(words) == "".join("".join(part for part, _ in parts).split())


def test_what_looks_like_markup_is_printed_as_typed():
    typed = "".join(MARKUP).replace(" ", "") + "Мира♥"
    assert on_paper(typed) == typed * 2


def test_a_system_font_is_embedded_and_a_paragraph_notes_what_it_lacks(system_font):
    with noting_lacks() as lacking:
        assert f'<font name="inn-{system_font.stem}">Мира</font>' in plain("Мира 星")
    assert lacking == {"星"}
