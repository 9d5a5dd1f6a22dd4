"""The tour's way into the Dream: a run well along, at each kind of step."""

from datetime import date
from random import Random
from typing import Protocol

from msgspec.structs import replace

from game.ai import dream as bot
from game.content.dream import active_land
from game.rules.dream import play
from game.rules.dream.boons import grant
from game.rules.dream.land import Boon
from game.rules.dream.state import Bout, Choose, Run, Terms
from game.scenes import routes
from game.scenes.dream.open_dream import OpenDream
from game.storage.dream_diary import Diary, diary_file
from game.storage.dreams import Dream
from game.ui.app import App

_BOONS = {
    "card": Boon("card", 3),
    "charm": Boon("charm", 3),
    "forge": Boon("forge"),
    "pedlar": Boon("pedlar"),
    "nightmare": Boon("nightmare"),
    "keeper": Boon("keeper"),
    "event": Boon("event", of="hearth"),
    "outcome": Boon("event", of="hearth"),
}
STEPS = ("maze", *_BOONS, "ending")
_ROOMS = 11


class _Tour(Protocol):
    app: App


def bedside(tour: _Tour) -> None:
    diary = Diary().after(active_land(), _woken(), date.today())
    tour.app.saver.save(diary_file(tour.app.home), diary)
    routes.to_bedside(tour.app)


def at(tour: _Tour, step: str) -> None:
    land, run = active_land(), _woken() if step == "ending" else _well_along()
    if boon := _BOONS.get(step):
        run = grant(land, run, boon)
    if step == "outcome":
        run = play.apply(land, run, Choose(0))
    OpenDream(tour.app, Dream(run), Diary(), lambda: routes.to_title(tour.app)).show()


def _well_along() -> Run:
    """Its matches are taken as won, at a little cost."""
    land, rng = active_land(), Random(0)
    run = play.start(land, Terms(seed=3, hero="fighter", depth=len(land.depths), deeds=()))
    while len(run.path) < _ROOMS or run.step:
        if isinstance(run.step, Bout):
            run = play.settle(land, run, life=max(1, run.life - 2), won=True, done={})
        else:
            run = play.apply(land, run, bot.choose(land, run, rng))
    return run


def _woken() -> Run:
    land = active_land()
    run = grant(land, replace(_well_along(), life=9), Boon("rival"))
    return play.settle(land, run, life=0, won=False, done={})
