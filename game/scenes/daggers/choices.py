"""What a person chooses from: the line-up of gangsters (DL-14), or the two answers."""

from functools import partial

import pygame

from game.ecs.components import Hotspot
from game.rules.daggers import wording
from game.rules.daggers.play import HOLD
from game.scenes.daggers import cards, forecast, layout, pieces
from game.scenes.daggers.input import ABREAST, DaggersInput
from game.scenes.daggers.layout import CONTROLS_FOOT, MIDDLE, PIECE_Z
from game.scenes.tooltips import PROMPT
from game.ui import tips, widgets
from game.ui.bindings import keycap
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL_GLOW

_ROW_Y = 510
_KEYS = ((pygame.K_z, pygame.K_1), (pygame.K_x, pygame.K_2))
_TIPS = {
    "initiative": (
        "Adds {} to your d10. The higher total activates first.",
        "Roll a plain d10, and keep your RP for the fight.",
    ),
    "interrupt": (
        "You attack first, which as a rule cancels theirs. They may interrupt you in turn.",
        "Their attack stands. You may still boost your defence.",
    ),
    "boost": (
        "Adds {} to your roll. The RP is spent whatever happens.",
        "Roll without a boost, and keep the RP.",
    ),
    "again": ("One more attack, which they may interrupt.", "Ends your activation."),
    "attack": ("An attack, which they may interrupt.", "Ends your activation with no attack."),
}


def show_choices(inputs: DaggersInput) -> None:
    if inputs.overlooked:
        _show_cover(inputs)
    elif inputs.asked:
        _show_answers(inputs)
    elif inputs.match.legal:
        _show_line_up(inputs)


def _show_line_up(inputs: DaggersInput) -> None:
    screen, roster, line_up = inputs.screen, inputs.match.view.setup.roster, inputs.line_up()
    for index, (key, x) in enumerate(zip(line_up, spread(len(line_up), MIDDLE, 179), strict=True)):
        chosen = key == inputs.chosen
        screen.stage.show(
            ("pick", key),
            cards.card(roster[key], "gold" if chosen else "blue"),
            (x, _ROW_Y - 10 * chosen),
            PIECE_Z + 5,
            lift=12 if chosen else 5,
            glow=GILT if chosen else None,
            hot=Hotspot(
                partial(inputs.choose, key),
                (pygame.K_1 + index,),
                None if chosen else cards.card_tip(roster[key]),
                rise=8,
            ),
        )
    words, press = (
        ("To the pillar!", inputs.confirm) if inputs.chosen else ("Pick a gangster", None)
    )
    at, why = (MIDDLE, layout.PICK_BUTTONS_Y), "Choose one of the cards first."
    screen.button("confirm", words, at, press, size=(320, 60), main=True, why=why)
    for symbol, way in (("left", -1), ("right", 1)) if len(roster) > ABREAST else ():
        turn = partial(inputs.turn_line_up, way)
        screen.icon_button(symbol, (MIDDLE + way * 210, at[1]), turn, about="More gangsters")


def _show_answers(inputs: DaggersInput) -> None:
    screen, view = inputs.screen, inputs.match.view
    show = partial(screen.stage.show, anchor="midbottom", lift=4, roomy=True)
    answers = (("spend", inputs.spend, layout.SPEND), ("hold", HOLD, layout.HOLD))
    for (key, move, at), keys, about in zip(answers, _KEYS, _TIPS[view.step], strict=True):
        title, costs = wording.label(view, move), move != HOLD
        name = screen.spell(f"[{keycap(keys[0])}]")
        face = pieces.choice(title, forecast.prospects(view, move), name, costs=costs)
        notes = (*forecast.effects(view, move), forecast.consequence(view, move))
        tip = pieces.KEYWORDS.tip(title, about.format(wording.boost_of(view)), *notes)
        hot = Hotspot(partial(inputs.answer, move), keys, tip, first=not costs)
        show(key, face, at, PIECE_Z, glow=LEGAL_GLOW if costs and inputs.held else None, hot=hot)
    _show_tags(inputs)


def _show_tags(inputs: DaggersInput) -> None:
    """On each answer's foot: a power or house rule that it brings into play."""
    for key, move, at in (("spend", inputs.spend, layout.SPEND), ("hold", HOLD, layout.HOLD)):
        if tag := forecast.tag(inputs.match.view, move):
            words, is_good = tag
            symbol, tone = (ICON.star, "green") if is_good else (ICON.skull, "red")
            badge = widgets.badge(f"{symbol} {words}", tone, 16).capped(1)
            inputs.screen.stage.show(("tag", key), badge, at - (0, 5), PIECE_Z + 2, lift=2)


def _show_cover(inputs: DaggersInput) -> None:
    """One plate takes both buttons of the mouse, so that where the pointer is says nothing."""
    screen, view = inputs.screen, inputs.match.view
    show = partial(screen.stage.show, anchor="midbottom", roomy=True)
    chances = (forecast.prospects(view, move) for move in (inputs.spend, HOLD))
    plate = pieces.cover(wording.boost_of(view), *chances)
    _show_tags(inputs)
    boost, hold = partial(inputs.answer, inputs.spend), partial(inputs.answer, HOLD)
    hot = Hotspot(boost, (*_KEYS[0], pygame.K_UP), rise=0, focusable=False)
    show("cover", plate, (MIDDLE, CONTROLS_FOOT), PIECE_Z, lift=4, hot=hot)
    # Whoever clicks the words "no boost" means them, with either button.
    size = (204, layout.choice_size()[1])
    hot = Hotspot(hold, (*_KEYS[1], pygame.K_DOWN), size=size, rise=0, focusable=False)
    show(
        "no boost",
        widgets.blank(1, 1),
        (MIDDLE + 140, CONTROLS_FOOT),
        PIECE_Z + 1,
        roomy=False,
        hot=hot,
    )
    legend = widgets.caption(screen.spell("Or press [Up] ([Z]) to boost, [Down] ([X]) not to."))
    show("legend", legend, screen.stage.rect(PROMPT).midtop, PIECE_Z + 2, lift=3)
    tip = tips.caption("With one button, while the other player looks away")
    at = (layout.CORNERS[0].rack.centerx, layout.BUTTONS_Y)
    screen.button("answer_openly", "Answer openly", at, inputs.uncover, size=(200, 48), tip=tip)
