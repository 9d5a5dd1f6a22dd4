"""The room itself (CP-23): how it looks in each act, and what has been won."""

from pygame import BLEND_RGB_MULT, Surface

from game.campaign.campaign import Campaign
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.games import SPECS
from game.rules.phrases import count
from game.rules.registry import GAMES
from game.ui import tips, widgets
from game.ui.art import drawing, icon
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH, spread
from game.ui.materials import wood
from game.ui.palette import INK
from game.ui.picture import painted
from game.ui.retouch import tinted
from game.ui.vector import NONE, path

_DRESSED_ACTS = ("two", "three", "after")
_STRING, _FLAG = 1240, 26
_SEAL = 52


@painted
def room(k: float, act: str, w: float, h: float) -> Surface:
    """The furniture must stay where it is drawn, so another window shape gets a wooden surround."""
    fits = (w, h) == (WIDTH, HEIGHT)
    surround = widgets.veil(w, h) if fits else tinted(wood(w, h), "#484050")
    canvas = Canvas.over(k, surround.paint(k))
    for name in ("scenery/inn", *[f"inn/act_{act}"] * (act in _DRESSED_ACTS)):
        canvas.put(drawing(name, WIDTH, HEIGHT).paint(k), (w / 2, h / 2))
    return canvas.surface


@painted
def _bunting(k: float, tones: tuple[str, ...]) -> Surface:
    step = min(_FLAG + 4, _STRING / len(tones))
    w = step * len(tones) + 12
    flags = (
        path(f"M{x - _FLAG / 2} 3h{_FLAG}l{-_FLAG / 2} 23Z", tone, INK, 2)
        for tone, x in zip(tones, spread(len(tones), w / 2, step), strict=True)
    )
    return Canvas(k, w, 28, path(f"M2 3H{w - 2}", NONE, INK, 2), *flags).surface


@painted
def seal_of(k: float, game: str, won: bool, size: float = _SEAL) -> Surface:
    canvas = Canvas(k, size, size)
    canvas.put(drawing("inn/seal", size), (size / 2, size / 2))
    canvas.put(icon(SPECS[game].icon, round(size * 0.54)), (size / 2, size / 2))
    if not won:
        canvas.surface.fill("#40384c", special_flags=BLEND_RGB_MULT)
    return canvas.surface


def show_trophies(stage: Stage, campaign: Campaign) -> None:
    """A flag for each challenge won, and from the second act a place for each seal."""
    challenges = campaign.story.challenges.values()
    won = [each for each in challenges if campaign.progress.tally(each.id).wins]
    if won:
        flags = _bunting(tuple(SPECS[each.game].tone for each in won))
        tip = tips.tip("Your bunting", f"{count(len(won), 'flag')}: one for each challenge won.")
        hot = Hotspot(tip=tip, rise=0)
        stage.show("bunting", flags, (WIDTH / 2, 62), 6, anchor="midtop", hot=hot)
    holders = [(each, each.seal) for each in challenges if each.seal and campaign.act > 1]
    step = min(_SEAL + 10, 560 / max(1, len(holders)))
    for (holder, seal), x in zip(holders, spread(len(holders), WIDTH / 2, step), strict=True):
        whose = (
            "Yours." if holder in won else f"{holder.name} has it, at {GAMES[holder.game].title}."
        )
        hot = Hotspot(
            tip=tips.tip(seal.name, whose, seal.promise, "Any three open the gate."), rise=0
        )
        picture = seal_of(holder.game, holder in won)
        stage.show(("seal", holder.id), picture, (x, 31), 100, lift=3 * (holder in won), hot=hot)
