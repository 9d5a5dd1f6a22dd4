"""House rules as things on the table."""

from collections.abc import Iterable, Sequence
from typing import Any

from pygame import FRect, Surface

from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.house import START, HouseRule, MomentCame
from game.rules.phrases import listed
from game.scenes.keywords import Keywords
from game.scenes.table.match import ShownMatch
from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import INK
from game.ui.picture import Picture, painted
from game.ui.retouch import tinted
from game.ui.text import Style, fitted, heading, paragraph
from game.ui.tips import Tip
from game.ui.vector import oval, path

HOUSE_Z = 45
MOST_NOTICED = 3
"""The rules that one `notice` has room for."""
_TOKEN, _NAMED_WIDTH = 40, 170
_WAITING = "#8c8296"


@painted
def token(k: float, symbol: str, size: float = _TOKEN, face: str = "dark") -> Surface:
    middle = size / 2
    rim = path(oval(middle, middle, middle - 1.5), "brass", INK, min(2.5, size / 18))
    canvas = Canvas(k, size, size, rim, path(oval(middle, middle, middle * 0.74), face, INK, 1.2))
    canvas.put(icon(symbol, size * 0.62), (middle, middle))
    return canvas.surface


@painted
def _named(k: float, symbol: str, name: str, w: float, h: float, face: str) -> Surface:
    canvas = Canvas(k, w, h)
    canvas.put(widgets.plate(w - 14, min(h, _TOKEN - 6)), (w, h / 2), "midright")
    canvas.put(token(symbol, h, face), (0, h / 2), "midleft")
    canvas.put(fitted(name, w - h - 14, 17), ((w + h - 6) / 2, h / 2))
    return canvas.surface


def picture_of(
    rule: HouseRule[Any], w: float, h: float, face: str = "dark", *, in_force: bool
) -> Picture:
    """Its token, with its name if there is room."""
    named = w - h >= _NAMED_WIDTH - _TOKEN
    picture = (
        _named(rule.icon, rule.name, round(w), h, face) if named else token(rule.icon, h, face)
    )
    return picture if in_force else tinted(picture, _WAITING)


def notice(rules: Iterable[HouseRule[Any]]) -> Picture:
    """To be held up as rules begin."""
    rows = []
    for rule in rules:
        text = paragraph(rule.text, 440, Style(18), "left")
        words = widgets.column((heading(rule.name, 24, "#fff0a8"), text), 2)
        rows.append(widgets.row((token(rule.icon, 64), words), 14))
    return _framed(widgets.column(tuple(rows), 12))


@painted
def _framed(k: float, content: Picture) -> Surface:
    w, h = content.size(k)
    return widgets.plaque(content, w + 48, h + 36, "gold").paint(k)


def show_house_rules(
    stage: Stage,
    match: ShownMatch[Any, Any],
    area: FRect,
    rules: Sequence[HouseRule[Any]] | None = None,
) -> None:
    """In a row, or a column if the area is tall. They have their names on if there is room."""
    rules = match.house if rules is None else rules
    across = area.w >= area.h
    pitch = max(area.size) / max(1, len(rules))
    width = min(210, pitch - 4 if across else area.w)
    named = width >= _NAMED_WIDTH
    step = min(pitch, (width if named and across else _TOKEN) + 4)
    for rule, along in zip(rules, spread(len(rules), 0, step), strict=True):
        in_force = any(rule.binds(seat, match.moments(seat)) for seat in rule.seats)
        stage.show(
            ("house", rule.id),
            picture_of(rule, width, _TOKEN, in_force=in_force),
            area.move((along, 0) if across else (0, along)).center,
            HOUSE_Z,
            lift=3,
            hot=Hotspot(tip=tip_of(match, rule, in_force=in_force)),
        )


def begun_by(match: ShownMatch[Any, Any], event: MomentCame) -> list[HouseRule[Any]]:
    return [
        rule for rule in match.house if rule.moment == event.moment and event.seat in rule.seats
    ]


def in_words(match: ShownMatch[Any, Any], event: MomentCame) -> str:
    """A line for the log."""
    ended = [r for r in match.house if r.until == event.moment and event.seat in r.seats]
    whom = _whom(match, [event.seat])
    lines = [f"{ICON[r.icon]} {r.name} begins for {whom}." for r in begun_by(match, event)]
    return "\n".join([*lines, *(f"{ICON[r.icon]} {r.name} ends for {whom}." for r in ended)])


def _whom(match: ShownMatch[Any, Any], seats: Iterable[int]) -> str:
    people = (match.people[seat] for seat in seats)
    return listed("you" if person.is_you else person.name for person in people)


def tip_of(match: ShownMatch[Any, Any], rule: HouseRule[Any], *notes: str, in_force: bool) -> Tip:
    vocabulary = active_shelf(match.rules.key).house_vocabulary
    moments = vocabulary.moments if vocabulary else {}
    binds = [seat for seat in rule.seats if rule.binds(seat, match.moments(seat))]
    if in_force:
        state = f"In force for {_whom(match, binds)}." * (len(binds) < len(match.people))
    elif rule.moment == START or any(rule.until in match.moments(seat) for seat in rule.seats):
        state = "It has ended."
    else:
        state = f"Begins for {_whom(match, rule.seats)} {moments.get(rule.moment, 'later')}."
    return Keywords(match.rules.key).tip(rule.name, rule.text, *notes, state)
