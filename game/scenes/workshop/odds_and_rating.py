"""The right of the workshop: how often the card fires, and how strong bots find it."""

from functools import partial

from pygame import FRect

from game.ecs.components import Hotspot
from game.rules.crystal import wording
from game.rules.crystal.cards import DICE_CONDITIONS
from game.rules.crystal.chances import DICE_COUNTS, chance_to_fire
from game.scenes.screen import Screen
from game.scenes.workshop import pictures, words
from game.scenes.workshop.card_editor import CardEditor
from game.storage.workshop.draft import Draft
from game.ui import tips, widgets
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.text import Style, fitted, paragraph
from game.ui.tips import Tip

_ODDS = FRect(912, 88, 332, 196)
_FAIRNESS = FRect(912, 294, 332, 336)
_INSIDE = 300
_NO_DICE = "A hero takes no dice. It acts each time that its party has made"
_METHOD = (
    "Two Normal bots play random decks of the game's own cards, with yours in one of them.",
    "The other deck has a card of the same rarity. The green is within 5 points of its win rate.",
    "The bracket holds the true place about 19 times in 20. People may find uses that bots miss.",
)


def show_odds(screen: Screen, draft: Draft) -> None:
    show = screen.stage.show
    _show_plate(screen, _ODDS, "Chance to fire")
    if draft.role == "hero":
        text = paragraph(f"{_NO_DICE} {draft.cost} {ICON.energy} energy.", _INSIDE, Style(18))
        show("no dice", text, (_ODDS.centerx, _ODDS.centery + 16), 1)
        return
    for dice, x in zip(DICE_COUNTS, spread(len(DICE_COUNTS), _ODDS.centerx, 62), strict=True):
        chance = chance_to_fire(draft.numbers, dice)
        percent = _percent(float(chance))
        show(("chance", dice), fitted(f"{percent}%", 52, 20, CREAM, "bold"), (x, _ODDS.top + 64), 1)
        hot = Hotspot(tip=_exactly(draft, dice), rise=0)
        show(("column", dice), pictures.column(38, 74, percent), (x, _ODDS.top + 117), 1, hot=hot)
        count = fitted(f"{dice} dice", 50, 16, MUTED, "text")
        show(("dice", dice), count, (x, _ODDS.bottom - 26), 1)


def _percent(chance: float) -> int:
    """Only a certainty reads as 100, and only an impossibility as 0.

    >>> _percent(0.998), _percent(1), _percent(0.001)
    (99, 100, 1)
    """
    percent = round(100 * chance)
    return max(1, min(99, percent)) if 0 < chance < 1 else percent


def _exactly(draft: Draft, dice: int) -> Tip:
    rolls = 6**dice
    notes = [
        f"{int(chance_to_fire(draft.numbers, dice) * rolls):,} of the {rolls:,} rolls fire it."
    ]
    for when in DICE_CONDITIONS:
        if any(effect.when == when for effect in draft.effects):
            ways = int(chance_to_fire(draft.numbers, dice, when) * rolls)
            notes.append(f"{wording.CONDITIONS[when][0]}: {ways:,} of them.")
    return tips.tip(f"With {dice} dice", *notes, "That is before any trick.")


def show_fairness(screen: Screen, editor: CardEditor) -> None:
    show, rater, (x, top) = screen.stage.show, editor.rater, _FAIRNESS.midtop
    _show_plate(screen, _FAIRNESS, "Is it fair?")
    (title, reason, change), verdict, rating = words.verdict(rater), rater.verdict, rater.rating
    show("verdict", fitted(title, _INSIDE, 34, CREAM if verdict else MUTED), (x, top + 72), 1)
    show("doubt", fitted(reason, _INSIDE, 18, CREAM, "text"), (x, top + 108), 1)
    ends = (rating.effect.low, rating.effect.value, rating.effect.high) if rating else ()
    hot = Hotspot(tip=tips.tip("How it is weighed", *_METHOD), rise=0)
    scale = pictures.scale(_INSIDE, tuple(round(end, 3) for end in ends))
    show("scale", scale, (x, top + 148), 1, hot=hot)
    if rating:
        show(
            "effect", fitted(words.measured(rating), _INSIDE, 16, MUTED, "text"), (x, top + 194), 1
        )
    if change:
        show("change", paragraph(change, _INSIDE, Style(17, GILT)), (x, top + 237), 1)
    at, size = (x, _FAIRNESS.bottom - 40), (_INSIDE - 10, 48)
    if rater.failed:
        screen.button("adopt", "Start them again", at, rater.restart, size=size)
    elif verdict and (rarity := verdict.rarity_to_try):
        adopt = partial(editor.change, rarity=rarity)
        screen.button("adopt", f"Make it {rarity}", at, adopt, size=size)
    else:
        why = "No other rarity would suit it" if verdict else "There is no verdict yet"
        screen.button("adopt", "Change its rarity", at, None, size=size, why=why)


def _show_plate(screen: Screen, area: FRect, title: str) -> None:
    show = screen.stage.show
    show((title, "plate"), widgets.plate(*area.size, "#2a1c28"), area.center, lift=6)
    show(title, fitted(title, _INSIDE, 21, GILT), (area.centerx, area.top + 28), 1)
