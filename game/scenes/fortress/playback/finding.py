"""Scripts that hold up a find or a piece of news."""

from game.rules.fortress import events as e
from game.rules.fortress.ability_text import effect_text
from game.scenes.fortress import cards, pieces
from game.scenes.fortress.layout import PACK
from game.scenes.fortress.playback.base import BasePlayback
from game.scenes.fortress.secrecy import hides_secrets
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui import tips, widgets
from game.ui.art import portrait, prop
from game.ui.markup import ICON
from game.ui.picture import Picture


class FindingPlayback(BasePlayback):
    """Shows what a hero comes by."""

    def _present(self, seat: int, picture: Picture, sound: str, seconds: float) -> Script:
        """Holds something up. A bot's finds are only told, so that its turn does not drag."""
        self.screen.sound(sound)
        if self.dwells_on(seat):
            self.screen.announce(picture, self.board.areas.find, seconds + 0.25)
            yield seconds

    @shows(e.ItemGained)
    def _item_gained(self, event: e.ItemGained) -> Script:
        art = pieces.gear(event.item, 54)
        if event.cause not in ("shop", "vault"):
            tip = cards.item_tip(self.view.setup, self.view.setup.items[event.item], None)
            yield from self._present(event.seat, tip.whole(), "chest", 1.1)
        if event.seat == self.staging.subject(self.match):
            self.fx.fly(art, self.board.areas.find, PACK.center, 0.25)
            yield 0.25

    @shows(e.ChestOpened)
    def _chest_opened(self, event: e.ChestOpened) -> Script:
        yield from self._present(event.seat, prop("chest", 150), "chest", 0.6)

    @shows(e.Flipped)
    def _flipped(self, event: e.Flipped) -> Script:
        self.follow()
        tip = cards.intuition_tip(self.view.setup, event.card)
        yield from self._present(event.seat, tip.whole(), "card_swish", 1.1)

    @shows(e.Happened)
    def _happened(self, event: e.Happened) -> Script:
        rule = effect_text(event.effect, self.view.setup.items)
        story = tips.tip("A Happening!", widgets.quoted(event.effect.text), rule)
        yield from self._present(event.seat, story.whole(), "thunder", 2.4)

    @shows(e.Cursed)
    def _cursed(self, event: e.Cursed) -> Script:
        self.follow()
        tip = cards.perk_tip(
            self.view.setup, self.view.setup.curses[event.curse], f"{ICON.curse} A curse!"
        )
        yield from self._present(event.seat, tip.whole(), "poison", 1.6)

    @shows(e.PetJoined)
    def _pet_joined(self, event: e.PetJoined) -> Script:
        self.follow()
        tip = cards.perk_tip(self.view.setup, self.view.setup.pets[event.pet])
        both = widgets.row((portrait(f"fortress/{event.pet}", 120), tip.whole()))
        yield from self._present(event.seat, both, "heal", 1.6)

    @shows(e.Learnt)
    def _learnt(self, event: e.Learnt) -> Script:
        self.follow()
        if hides_secrets(self.match):
            return
        name = self.view.setup.monsters[event.boss].name if event.boss else "A clue!"
        self.fx.pop("boss", 1.1)
        news = widgets.banner(name, f"The boss: {', '.join(event.clues.values())}.")
        self.staging.haste = 1
        if any(isinstance(coming, e.Met) for coming in self.coming):
            return  # it is about to make its entrance
        yield from self._present(self.match.viewer, news, "thunder" if event.boss else "page", 1.5)
        if lines := cards.clue_lines(self.view.setup, event.clues.values()):
            advice = tips.tip("How to prepare", *lines).whole()
            yield from self._present(self.match.viewer, advice, "page", 1 + 1.5 * len(lines))

    @shows(e.QuestDone)
    def _quest_done(self, event: e.QuestDone) -> Script:
        self.follow()
        name = self.view.setup.quests[event.quest].name
        yield from self._present(event.seat, widgets.banner("Quest done!", name), "level_up", 1.3)
