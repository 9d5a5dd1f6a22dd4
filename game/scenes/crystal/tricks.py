"""A person using tricks."""

from game.ecs.components import Hotspot
from game.rules.crystal.advice import reroll_in_words
from game.rules.crystal.cards import Member
from game.rules.crystal.odds import best_hope, trick_odds
from game.rules.crystal.state import Keep, UseTrick
from game.rules.crystal.tricks import trick_of
from game.rules.crystal.wording import TRICKS
from game.rules.phrases import percent
from game.scenes.crystal.cards import SocketState, sockets_in_reach
from game.scenes.crystal.dice import Indexes
from game.scenes.crystal.input import CrystalInput
from game.scenes.table.prompt import Prompt
from game.ui import tips, widgets
from game.ui.markup import ICON
from game.ui.palette import GILT

_BADGE_Z = 90


class TrickInput(CrystalInput):
    """The gestures are those of placing, but a die only visits the card."""

    def press_member(self, member: str) -> None:
        self.reset()
        if self.dice.held:
            self._place(member, self.dice.held)
        else:
            self._refuse(None, "Pick a die for a trick, or press Keep and then place your dice.")

    def ready(self) -> None:
        self.put_down()
        self.screen.sound("dice_thud")
        self.match.act(Keep())

    def sockets(self, card: Member) -> list[SocketState]:
        return sockets_in_reach(self.match.view.own, card)

    def lights(self, card: Member) -> bool:
        faces = self.dice.faces(self.dice.held) or self.dice.roll
        usable = any(UseTrick(card.id, face) in self.match.legal for face in faces)
        return usable and len(self.dice.held) <= 1

    def prompt(self) -> Prompt:
        view, held = self.match.view, self.dice.held
        if len(held) == 1 and (reroll := self._reroll(held[0])):
            return Prompt(f"A reroll: {reroll_in_words(view, reroll)}", GILT)
        member = view.own.tricks[0]
        deed = TRICKS[trick_of(view.deck, member)][1]
        return Prompt(f"{self._card(member).name} can {deed}. Drop one on it, or press Keep.", GILT)

    def show_odds(self) -> None:
        """On each die, that a reroll helps. With one in hand, that it reaches each member."""
        stage, view, held = self.screen.stage, self.match.view, self.dice.held
        if len(held) == 1 and (reroll := self._reroll(held[0])):
            for member, chance in trick_odds(view, reroll).reach.items():
                badge = widgets.badge(f"{ICON.die} {percent(chance)}", "plum", 17)
                stage.attach(("reach", member), badge, ("member", view.seat, member), (0, -34))
            return
        for die in range(len(self.dice.roll)):
            if (reroll := self._reroll(die)) and (chance := best_hope(view, reroll)[0]):
                badge = widgets.badge(f"{ICON.up}{percent(chance)}", "plum", 16)
                at = stage.rect(("die", view.seat, die)).move(0, 4).midbottom
                tip = tips.tip("If you reroll it", reroll_in_words(view, reroll))
                hot = Hotspot(tip=tip, rise=0, focusable=False)
                stage.show(("better", die), badge, at, _BADGE_Z, hot=hot)

    def _reroll(self, die: int) -> UseTrick | None:
        view = self.match.view
        members = (m for m in view.own.tricks if trick_of(view.deck, m) == "reroll")
        return next((UseTrick(member, self.dice.roll[die]) for member in members), None)

    def _place(self, member: str, dice: Indexes) -> None:
        if len(dice) > 1:
            self._refuse(member, "A trick takes one die.")
        elif refusal := self.match.act(UseTrick(member, self.dice.roll[dice[0]])):
            self._refuse(member, refusal.reason)
