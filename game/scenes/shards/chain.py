"""The counter chain, as a stack of cards in a well."""

from collections.abc import Sequence

from game.ecs.aiming import show_arrow
from game.rules.shards.state import Link
from game.scenes.shards import cards
from game.scenes.shards.input import ShardsInput
from game.scenes.shards.layout import CHAIN, WELL, Spot, spot_of
from game.scenes.shards.staging import ShardsStaging
from game.ui import tips, widgets
from game.ui.art import icon
from game.ui.palette import CREAM, GILT, LEGAL_GLOW
from game.ui.retouch import outlined, tinted
from game.ui.text import Style, heading, paragraph

THREAT_Z = 55
"""Over the cards, and under the prompt that it crosses."""
_CARVED = "#9a9ce0"
_ABOUT = (
    "A Duelist under attack may counter with a Weapon or Summon, and be countered in turn.",
    "Each card cancels the one under it, so only the top one can land.",
)


def show_chain(inputs: ShardsInput, staging: ShardsStaging, names: Sequence[str]) -> None:
    stage, chain = inputs.screen.stage, staging.chain
    story = "\n".join(
        f"{number}. {names[link.seat]}: {inputs.match.view.setup.cards[link.card].name}"
        for number, link in enumerate(chain.links, 1)
    )
    tip = tips.tip("The chain", story, *_ABOUT)
    hot = None if staging.contest else inputs.hotspot(CHAIN, tip, WELL.size)
    stage.show(CHAIN, widgets.blank(*WELL.size), WELL.center, 1, hot=hot)
    title = "Last chain" if chain.links and not chain.live else "The chain"
    words = heading(title, 18, GILT if chain.live else _CARVED)
    stage.show("chain title", words, (WELL.centerx, WELL.top + 18), 2)
    if not (chain.links or staging.contest):
        about = paragraph("Attacks and\ncounters stack\nup here", 190, Style(17, _CARVED))
        stage.show("chain about", about, WELL.center, 2)
    for index, link in enumerate(chain.links):
        _show_link(inputs, staging, index, link)
    if chain.live and chain.threatening and not inputs.held and (aim := chain.links[-1].target):
        start, end = map(staging.seating.at, (_home(chain.links[-1]), spot_of(aim)))
        show_arrow(stage, start, end.move_towards(start, 46), "red", THREAT_Z)


def _home(link: Link) -> Spot:
    return Spot("slot" if link.manner == "creature" else "zone", link.seat, link.place)


def _show_link(inputs: ShardsInput, staging: ShardsStaging, index: int, link: Link) -> None:
    stage, chain = inputs.screen.stage, staging.chain
    key, on_top = chain.key(index), index == len(chain.links) - 1
    picture = cards.face(inputs.match.view.setup.cards[link.card])
    if not (on_top and chain.live):
        picture = tinted(picture, "#8880a8" if on_top or chain.live else "#605880")
    glow = LEGAL_GLOW if CHAIN in inputs.options() else GILT if chain.live else None
    at, z = chain.place(index), 40 + index if chain.live else 3 + index / 10
    source = staging.origin(_home(link))
    stage.show(key, picture, at, z, lift=6, glow=glow if on_top else None, source=source, glide=0.3)
    if on_top:
        badge = widgets.badge(chain.verdict, "red" if chain.live else "dark", 22)
        stage.attach((key, "verdict"), badge.capped(1.125), key, (0, -88))
    else:
        stage.attach((key, "cross"), outlined(icon("cross", 34), 1.5, CREAM), key, (0, -66))
