"""Scripts that hold up a find or a piece of news."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.rules.fortress import events as e
from game.rules.fortress import wording
from game.scenes.fortress import cards, pieces
from game.scenes.fortress.layout import PACK
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.art import portrait, prop

if TYPE_CHECKING:
    from game.scenes.fortress.playback import Playback


def _item_gained(play: "Playback", event: e.ItemGained) -> Script:
    table, art = play.table, pieces.gear(event.item, 54)
    if event.cause not in ("shop", "vault"):
        tip = cards.item_tip(table.view.setup.items[event.item], None)
        yield from play.present(event.seat, tip, "chest", 1.1)
    if event.seat == table.subject:
        play.fx.fly(art, play.table.room.aloft, PACK.center, 0.25)
        yield 0.25
    play.apply(event)


def _chest_opened(play: "Playback", event: e.ChestOpened) -> Script:
    yield from play.present(event.seat, prop("chest", 150), "chest", 0.6)


def _flipped(play: "Playback", event: e.Flipped) -> Script:
    play.apply(event)
    tip = cards.intuition_tip(play.table.view.setup, event.card)
    yield from play.present(event.seat, tip, "card_swish", 1.1)


def _happened(play: "Playback", event: e.Happened) -> Script:
    rule = wording.effect_text(event.effect, play.table.view.setup.items)
    story = widgets.tip("A Happening!", widgets.quoted(event.effect.text), rule)
    yield from play.present(event.seat, story, "thunder", 2.4)


def _cursed(play: "Playback", event: e.Cursed) -> Script:
    play.apply(event)
    tip = cards.perk_tip(play.table.view.setup.curses[event.curse], "{curse} A curse!")
    yield from play.present(event.seat, tip, "poison", 1.6)


def _pet_joined(play: "Playback", event: e.PetJoined) -> Script:
    play.apply(event)
    tip = cards.perk_tip(play.table.view.setup.pets[event.pet])
    both = widgets.row((portrait(f"fortress/{event.pet}", 120), tip))
    yield from play.present(event.seat, both, "heal", 1.6)


def _learnt(play: "Playback", event: e.Learnt) -> Script:
    table = play.table
    play.apply(event)
    name = table.view.setup.monsters[event.boss].name if event.boss else "A clue!"
    play.fx.pop("boss", 1.1)
    news = widgets.banner(name, f"The boss: {', '.join(event.clues.values())}.")
    table.haste = 1
    yield from play.present(table.viewer, news, "thunder" if event.boss else "page", 1.5)


def _quest_done(play: "Playback", event: e.QuestDone) -> Script:
    play.apply(event)
    name = play.table.view.setup.quests[event.quest].name
    yield from play.present(event.seat, widgets.banner("Quest done!", name), "level_up", 1.3)


SCRIPTS: dict[type, Callable[["Playback", Any], Script]] = {
    e.ItemGained: _item_gained,
    e.ChestOpened: _chest_opened,
    e.Flipped: _flipped,
    e.Happened: _happened,
    e.Cursed: _cursed,
    e.PetJoined: _pet_joined,
    e.Learnt: _learnt,
    e.QuestDone: _quest_done,
}
