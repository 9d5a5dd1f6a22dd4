"""The column beside the slate: the rival, and a page with the forecast or the latest events."""

from collections.abc import Sequence

from game.ecs.stage import Stage
from game.rules.shards.moves import DECLINE, PASS, Move
from game.rules.shards.state import View
from game.scenes.shards import forecast, pieces
from game.scenes.shards.forecast import Line
from game.scenes.shards.input import ShardsInput
from game.scenes.shards.layout import HOUSE_RULES, PAGE_FOOT, PAGE_H, SIDEBAR_W, SIDEBAR_X
from game.scenes.shards.staging import ShardsStaging
from game.scenes.table.match import ShownMatch
from game.ui import widgets
from game.ui.art import looking
from game.ui.cards import arch
from game.ui.palette import CREAM, MUTED
from game.ui.retouch import resized
from game.ui.text import Style, extra_room, fitted, line_height, paragraph, within, wrap

_TEXT_WIDTH, _TALLEST_PAGE, _PAGE_RIM = 208, 486, 60
_WELCOME = (
    "All cards are dealt face up. Point at any of them to read it.",
    "Point at one of your own, and this sheet shows its cost, its damage and the counters to it.",
)


def _page_height() -> int:
    return PAGE_H - round(extra_room(40))


def _taken(match: ShownMatch[View, Move]) -> int:
    """The height that house rules take from the page."""
    return round(HOUSE_RULES.h) + 2 if match.house else 0


def show_page(inputs: ShardsInput, lately: Sequence[str]) -> bool:
    """A long forecast grows up over the rival, as far as the buttons. Says whether it has."""
    stage, view, k = inputs.screen.stage, inputs.match.view, inputs.screen.stage.viewport.scale
    seen, taken = inputs.foreseen(), _taken(inputs.match)
    usual, tallest = _page_height() - taken, _TALLEST_PAGE - taken - _PAGE_RIM
    if seen and seen.move == DECLINE:
        title, lines = "If it lands", list(forecast.of_threat(view, seen))
    elif seen and seen.move == PASS:
        title, lines = "If you pass", list(forecast.outcome(view, seen))
    elif seen:
        title, lines = "If you play it", list(forecast.of_move(view, seen))
    elif lately:
        title, lines = "Lately", _latest(k, lately, usual)
    else:
        title, lines = "Welcome", [(words, Style(17, MUTED)) for words in _WELCOME]
    parts = tuple(paragraph(words, _TEXT_WIDTH, style, "left") for words, style in lines)
    body = within(k, widgets.column(parts, 3), SIDEBAR_W, tallest)
    height = usual
    if sum(_height(k, each) for each in lines) > _room(usual):  # to measure it is to paint it
        if (excess := body.size(k).y / tallest) > 1:
            body = resized(body, 1 / excess)
        height = max(usual, round(body.size(k).y) + _PAGE_RIM)
    page = pieces.page(title, body, height)
    stage.show("page", page, (SIDEBAR_X, PAGE_FOOT - taken), 60, anchor="midbottom", roomy=True)
    return height > usual + 8


def _room(height: int) -> float:
    return height - _PAGE_RIM - 2


def _height(k: float, said: Line) -> float:
    """With the gap below it, and erring on the tall side."""
    words, style = said
    return len(wrap(k, words, _TEXT_WIDTH, style)) * (line_height(style) + 0.3) + 4


def _latest(k: float, lately: Sequence[str], height: int) -> list[Line]:
    """As many of the last sentences as fit, the newest last and brightest."""
    lines: list[Line] = []
    room = _room(height)
    for words in reversed(lately):
        style = Style(16, MUTED if lines else CREAM)
        room -= _height(k, (words, style))
        if room < 0 and lines:
            break
        lines.insert(0, (words, style))
    return lines


def show_rival(
    stage: Stage, match: ShownMatch[View, Move], staging: ShardsStaging, *, covered: bool
) -> None:
    seat = 1 - staging.seating.near
    if match.shared:
        seat = match.viewer if staging.acting is None else staging.acting
    person, remark = match.people[seat], match.remark(seat)
    face = arch(looking(person.who, remark.expression), person.tone, 140, 122)
    stage.show("foe", face, (1112, 64), lift=6)
    name = widgets.plaque(fitted(person.name, 210, 19), SIDEBAR_W, 36)
    stage.show("foe name", name, (SIDEBAR_X, 124), 1)
    wins = match.sitting.score.wins if match.result else match.sitting.earlier.wins
    score = f"Games won: {wins[seat]} to me, {wins[1 - seat]} to you."
    speech = remark.words or (score if any(wins) else "May the better duelist win.")
    said = widgets.bubble(speech, SIDEBAR_W, 70 + PAGE_H - _page_height())
    if not covered:
        stage.show("speech", said, (SIDEBAR_X, 139), 2, anchor="midtop", lift=3)
