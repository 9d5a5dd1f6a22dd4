"""A person using tricks. The gestures are those of placing, but a die only visits the card."""

from game.rules.crystal.cards import Member
from game.rules.crystal.odds import TrickOdds, trick_odds
from game.rules.crystal.state import Keep, UseTrick
from game.rules.crystal.tricks import trick_of
from game.rules.crystal.wording import TRICKS
from game.rules.phrases import percent
from game.scenes.crystal.assigning import Assigning
from game.scenes.crystal.cards import SocketState
from game.scenes.crystal.draft import Indexes
from game.ui import widgets
from game.ui.palette import GILT, WARNING

_BADGE_Z = 90


class Tinkering(Assigning):
    button = "Keep"

    def press_member(self, member: str) -> None:
        self.reset()
        if self._draft.held:
            self._place(member, self._draft.held)
        else:
            self._refuse(None, "Pick a die for a trick, or press Keep and then place your dice.")

    def ready(self) -> None:
        self.put_down()
        self._table.sound("dice_thud")
        self._table.act(Keep())

    def sockets(self, card: Member) -> list[SocketState]:
        return self._table.within_reach(self._table.viewer, card)

    def lights(self, card: Member) -> bool:
        faces = self._draft.faces(self._draft.held) or self._draft.roll
        usable = any(UseTrick(card.id, face) in self._table.legal for face in faces)
        return usable and len(self._draft.held) <= 1

    def hint(self) -> tuple[str, str]:
        if self.complaint:
            return self.complaint, WARNING
        view, held = self._table.view, self._draft.held
        if len(held) == 1 and (odds := self._reroll(held[0])):
            more, fewer = percent(odds.more), percent(odds.fewer)
            return f"A reroll wakes more members {more} of the time, and fewer {fewer}.", GILT
        member = view.own.tricks[0]
        deed = TRICKS[trick_of(view.deck, member)][1]
        return f"{self._card(member).name} can {deed}. Drop one on it, or press Keep.", GILT

    def show_odds(self) -> None:
        """On each die, that a reroll helps. With one in hand, that it reaches each member."""
        stage, seat, held = self._table.stage, self._table.viewer, self._draft.held
        if len(held) == 1 and (odds := self._reroll(held[0])):
            for member, chance in odds.reach.items():
                badge = widgets.badge(f"{{die}} {percent(chance)}", "plum", 17)
                stage.attach(("reach", member), badge, ("member", seat, member), (0, -34))
            return
        for die in range(len(self._draft.roll)):
            if odds := self._reroll(die):
                badge = widgets.badge(f"{{up}}{percent(odds.more)}", "plum", 16)
                at = stage.rect(("die", seat, die)).move(0, 4).midbottom
                stage.show(("better", die), badge, at, _BADGE_Z)

    def _reroll(self, die: int) -> TrickOdds | None:
        view = self._table.view
        for member in view.own.tricks:
            if trick_of(view.deck, member) == "reroll":
                return trick_odds(view, UseTrick(member, self._draft.roll[die]))
        return None

    def _place(self, member: str, dice: Indexes) -> None:
        if len(dice) > 1:
            self._refuse(member, "A trick takes one die.")
        elif refusal := self._table.act(UseTrick(member, self._draft.roll[dice[0]])):
            self._refuse(member, refusal.reason)
