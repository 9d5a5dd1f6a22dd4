"""The counters along the top, and the column that holds the floor's keeper and the charms."""

from math import ceil, sqrt

from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.dream.land import Land
from game.rules.dream.state import Run
from game.rules.phrases import count
from game.scenes.crystal.cards import KEYWORDS
from game.scenes.dream import pieces
from game.scenes.dream.host import portrait_of
from game.scenes.dream.layout import BAR_Y, HUD_Z, SIDEBAR
from game.ui import tips, widgets
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.palette import GILT, MUTED
from game.ui.text import fitted

_LIFE = tips.tip("Life", "It carries from match to match. When it is gone, you wake.")
_SAND = tips.tip("Sand", "What the pedlar takes. Matches earn it.")
_CHARMS_TOP, _CHARMS_ROOM = SIDEBAR.top + 236, SIDEBAR.w - 22


def show_counters(stage: Stage, land: Land, run: Run) -> None:
    floor, terms = run.floor, run.terms
    name = widgets.plaque(fitted(f"{floor.number}. {floor.name}", 300, 22, GILT), 330, 46)
    depths = (f"{depth.name}: {depth.text}" for depth in land.depths[: terms.depth])
    about = tips.tip(f"Depth {terms.depth}", *depths, f"Seed {terms.seed}")
    left = f"{count(floor.candle, 'tile')} left"
    burning = tips.tip("The candle", f"{left}. When it is out, {floor.keeper.name} comes.")
    counters = (
        ("floor", name, 176, about),
        ("life", widgets.counter("heart", run.life, run.most_life, 130), 424, _LIFE),
        ("sand", widgets.counter("sand", run.sand, None, 106), 552, _SAND),
        ("candle", pieces.candle(floor.candle), 880, burning),
    )
    for key, picture, x, tip in counters:
        stage.show(key, picture, (x, BAR_Y), HUD_Z, lift=3, hot=Hotspot(tip=tip, rise=0))
    stage.show("tiles left", fitted(left, 140, 20), (766, BAR_Y), HUD_Z, anchor="midright")


def show_sidebar(stage: Stage, run: Run) -> None:
    keeper, x, top = run.floor.keeper, SIDEBAR.centerx, SIDEBAR.top
    stage.show("sidebar", widgets.plate(*SIDEBAR.size, "#1c1434"), SIDEBAR.center, HUD_Z, lift=4)
    stage.show("awaits", fitted("This floor's keeper", 210, 17, MUTED), (x, top + 22), HUD_Z + 1)
    rules = (f"{rule.name}: {rule.text}" for rule in keeper.rules)
    hot = Hotspot(tip=KEYWORDS.tip(keeper.name, f"{keeper.health} health.", *rules), rise=2)
    face = arch(portrait_of(keeper), "gold", 132, 126)
    stage.show("keeper", face, (x, top + 104), HUD_Z + 1, lift=4, hot=hot)
    name = widgets.plaque(fitted(keeper.name, 196, 18), 216, 38)
    stage.show("keeper name", name, (x, top + 178), HUD_Z + 2, lift=3)
    title = fitted("Charms" if run.charms else "No charms yet", 210, 17, MUTED)
    stage.show("charms", title, (x, top + 218), HUD_Z + 1)
    across = max(4, ceil(sqrt(len(run.charms))))
    step = _CHARMS_ROOM / across
    for index, charm in enumerate(run.charms):
        row, column = divmod(index, across)
        at = (spread(across, x, step)[column], _CHARMS_TOP + step * (row + 0.5))
        picture, hot = (
            pieces.charm_token(charm, round(step) - 5),
            Hotspot(tip=pieces.charm_tip(charm)),
        )
        source = (SIDEBAR.left - 500, SIDEBAR.centery)
        stage.show(("charm", charm.rule.id), picture, at, HUD_Z + 2, lift=3, hot=hot, source=source)
