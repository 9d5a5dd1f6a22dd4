"""Leafing through a binder that holds every card."""

from itertools import cycle

from game.campaign.campaign import Campaign
from game.campaign.progress import Progress
from game.content.campaign import story
from game.scenes.binder.book import Binder
from game.tools.bench.frames import Frames, time_frames
from game.ui.app import App
from game.ui.picture import PICTURE_CACHE

_FRAMES = 1200


def turned_pages(app: App, count: int = _FRAMES) -> Frames:
    """Each page turns as soon as it is whole, so every card is painted in a timed frame."""
    everything = Progress(name="Benchmark", seed=1, cards=tuple(story().cards))
    binder = Binder(app, Campaign(story(), everything))
    PICTURE_CACHE.clear()
    app.go(binder)
    app.frame(0)
    last = len(binder.spreads) - 1
    there_and_back = cycle((*range(1, last), *range(last, 0, -1), 0))

    def turn_when_whole() -> None:
        if not (binder.busy or binder.painter.behind):
            binder.turn_to(next(there_and_back))

    return time_frames(app, turn_when_whole, count)
