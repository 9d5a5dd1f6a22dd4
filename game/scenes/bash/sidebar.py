"""The right of the table: the rival, the card that is being read, and the turn's buttons."""

from collections.abc import Callable

import pygame

from game.ecs.components import Hotspot
from game.rules.bash.actions import DECLINE
from game.rules.bash.statics import bonus_at
from game.scenes.bash import cards, forecast, pieces
from game.scenes.bash.input import BashInput
from game.scenes.bash.layout import INSPECTOR, NEXT_DRAW, SIDE_TONES, SIDEBAR_X, TOOLS_X
from game.scenes.bash.staging import BashStaging
from game.scenes.table.input import UNDO_KEYS
from game.scenes.table.rival import show_rival
from game.ui import tips, widgets
from game.ui.layout import spread
from game.ui.palette import MUTED
from game.ui.picture import Picture
from game.ui.text import label


def show_sidebar(inputs: BashInput, staging: BashStaging) -> None:
    match, stage, foe = inputs.match, inputs.screen.stage, 1 - inputs.match.viewer
    person, wins = match.people[foe], match.sitting.earlier.wins
    score = f"Games won:\nyou {wins[match.viewer]}, me {wins[foe]}."
    show_rival(stage, person, match.remark(foe), score, SIDEBAR_X, SIDE_TONES[foe])
    figures = cards.KEYWORDS.hotspot(cards.FIGURES)
    stage.show("inspector", _inspected(inputs, staging), INSPECTOR, lift=6, hot=figures, roomy=True)


def _inspected(inputs: BashInput, staging: BashStaging) -> Picture:
    """The card that is pointed at or picked up, or else the last one played."""
    view, setup, cursor = inputs.match.view, inputs.match.view.setup, inputs.screen.cursor
    for grid in (inputs.pointed_grid, inputs.held.unit):
        if grid is not None and (unit := view.units[grid]):
            return cards.inspected(view.card_of(unit), 0, bonus_at(view, unit, grid))
        if grid in setup.board.homes:
            seat = setup.board.homes.index(grid)
            return cards.noble_face(setup.characters[seat], SIDE_TONES[seat])
    match cursor.over:
        case ("tracked", "your_deck", _, str(card)) | ("pick", str(card)):
            return cards.inspected(view.cards[view.seat][card])
        case ("tracked", _, _, str(card)):
            return cards.inspected(view.cards[1 - view.seat][card])
    if held := inputs.held.card or (cursor.by_keyboard and inputs.pointed_card):
        return cards.inspected(view.cards[view.seat][held.id], forecast.tax(view, held.id))
    if staging.last_played:
        return cards.inspected(staging.last_played)
    return cards.noble_face(setup.characters[view.seat], SIDE_TONES[view.seat])


def show_buttons(inputs: BashInput, undo: Callable[[], None]) -> None:
    screen, match, live = inputs.screen, inputs.match, bool(inputs.match.legal)
    waiting = "The game is over." if match.result else "Wait for your turn."
    excuses = {"boot": "No mercenary of yours can act.", "undo": "There is nothing to undo."}
    tools = (
        ("boot", inputs.next_unit, inputs.ready_units(), "Next mercenary ([N])", (pygame.K_n,)),
        ("eye", inputs.toggle_threats, live, "Threatened grids ([T])", (pygame.K_t,)),
        ("undo", undo, match.undoable(), "Undo ([U])", UNDO_KEYS),
    )
    for (symbol, use, can, about, keys), y in zip(tools, spread(3, 619, 64), strict=True):
        press, why = use if can else None, excuses.get(symbol, "") if live else waiting
        screen.icon_button(symbol, (TOOLS_X, y), press, about=about, why=why, size=56, keys=keys)
    if inputs.shows_threats:
        screen.stage.attach("threats on", widgets.badge("On", "red", 16), "eye", (16, 22))
    if match.alone:
        _show_next_draw(inputs)
    words, press = "Sure?" if inputs.warned else "End turn", inputs.end_turn if live else None
    if live and match.view.pending:
        words, press = "Decline", inputs.decline if DECLINE in match.legal else None
        waiting = "It has to go somewhere. Choose a lit grid, or undo."
    at, main, keys = (SIDEBAR_X, 688), not inputs.choosing_grid, (pygame.K_e,)
    screen.button("end_turn", words, at, press, size=(186, 56), main=main, keys=keys, why=waiting)


def _show_next_draw(inputs: BashInput) -> None:
    """Beside End turn, the one choice that leads to a draw."""
    told = forecast.draw_odds(inputs.match.view)
    if chances := forecast.draws(inputs.match.view):
        odds = pieces.draw_chances(tuple(chances.items()), NEXT_DRAW.w - 22)
    else:
        odds = label(told, 16, MUTED)
    plaque = widgets.plaque(odds, *NEXT_DRAW.size)
    tip = tips.tip("Your next draw, as things stand", told)
    hot = Hotspot(tip=tip, rise=0, focusable=not inputs.choosing_grid)
    inputs.screen.stage.show("next draw", plaque, NEXT_DRAW.center, lift=2, hot=hot)
