"""A person using tricks. The gestures are those of placing, but a die only visits the card."""

from game.rules.crystal.cards import Member
from game.rules.crystal.state import Keep, UseTrick
from game.rules.crystal.tricks import trick_of
from game.rules.crystal.wording import TRICKS
from game.scenes.crystal.assigning import Assigning
from game.scenes.crystal.cards import SocketState
from game.scenes.crystal.draft import Indexes
from game.ui.palette import GILT, WARNING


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
        view = self._table.view
        member = view.own.tricks[0]
        deed = TRICKS[trick_of(view.deck, member)][1]
        return f"{self._card(member).name} can {deed}. Drop one on it, or press Keep.", GILT

    def _place(self, member: str, dice: Indexes) -> None:
        if len(dice) > 1:
            self._refuse(member, "A trick takes one die.")
        elif refusal := self._table.act(UseTrick(member, self._draft.roll[dice[0]])):
            self._refuse(member, refusal.reason)
