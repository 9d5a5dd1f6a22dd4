"""A person placing dice: what each click, drag and key does, and what to tell them next."""

from typing import TYPE_CHECKING

from game.ecs.components import Key
from game.rules.crystal.cards import Member
from game.rules.crystal.placing import needs
from game.rules.crystal.play import READY
from game.rules.crystal.state import Assign
from game.scenes.crystal.cards import SocketState
from game.scenes.crystal.draft import Draft, Indexes
from game.scenes.crystal.words import added
from game.ui.palette import CREAM, GILT, LEGAL, WARNING

if TYPE_CHECKING:
    from game.scenes.crystal.table import CrystalTable


class Assigning:
    button = "Ready"

    def __init__(self, table: "CrystalTable") -> None:
        self._table = table
        self.complaint = ""
        self.warned = False
        """Ready was pressed once with usable dice left, and the next press goes through."""
        self._dragged_from: str | None = None

    @property
    def _draft(self) -> Draft:
        return self._table.drafts[self._table.viewer]

    def reset(self) -> None:
        self.complaint, self.warned = "", False

    def press_die(self, die: int) -> None:
        if (member := self._draft.member_under(die)) is None:
            self.reset()
            self._draft.toggle(die)
            self._table.sound("pick_up" if die in self._draft.held else "put_down")
        else:
            self.press_member(member)

    def press_member(self, member: str) -> None:
        """With dice in hand, places them. Otherwise takes back, or fetches the fewest that fit."""
        draft = self._draft
        self.reset()
        if draft.held:
            self._place(member, draft.held)
        elif member in draft.on:
            self._take_back(member)
        elif dice := draft.completion(member, (), self._table.legal):
            self._place(member, dice)
        else:
            card = self._card(member)
            self._table.cite("CC-7")
            self._refuse(
                member, f"{card.name} needs {needs(card)}, and your free dice cannot make that."
            )

    def start_drag(self, die: int) -> list[Key]:
        """A die brings the others that are picked up with it, or that lie on its card."""
        draft = self._draft
        self.reset()
        self._dragged_from = draft.member_under(die)
        if self._dragged_from:
            dice = draft.on[self._dragged_from]
            self._take_back(self._dragged_from)
            draft.held = dice
        else:
            self._table.sound("pick_up")
            draft.held = draft.held if die in draft.held else (*draft.held, die)
        return [("die", self._table.viewer, index) for index in draft.held]

    def drop(self, target: Key | None) -> None:
        draft, viewer = self._draft, self._table.viewer
        dice, origin = draft.held, self._dragged_from
        match target:
            case ("die", seat, int(die)) if seat == viewer and not draft.member_under(die):
                draft.toggle(die)  # dropped on another die: the two are now a sum in hand
                return
            case ("die", seat, int(die)) if seat == viewer:
                self._place(str(draft.member_under(die)), dice)
            case ("member", seat, str(member)) if seat == viewer:
                self._place(member, dice)
            case ("hero", seat) if seat == viewer:
                self._table.cite("CC-15")
                self._refuse(None, "A hero runs on energy. Dice go on party members.")
            case ("member" | "hero", *_):
                self._table.cite("CC-7")
                self._refuse(None, "That card is not yours. Dice go on your own party.")
            case _:
                self._table.sound("put_down")
        if (complaint := self.complaint) and origin:
            self._place(origin, dice)
            self.complaint = complaint
        draft.held = ()

    def put_down(self) -> bool:
        """Lets go of the dice in hand, and says whether there were any."""
        held, self._draft.held = self._draft.held, ()
        self.reset()
        return bool(held)

    def can_undo(self) -> bool:
        return bool(self._table.legal and self._draft.on)

    def undo(self) -> None:
        draft = self._draft
        self.reset()
        unfinished = [member for member in draft.on if not draft.is_met(member)]
        self._take_back(unfinished[-1] if unfinished else self._table.view.own.placed[-1].member)

    def ready(self) -> None:
        if self._spare_move() and not self.warned:
            self.complaint, self.warned = "", True
            self._table.sound("refuse", volume=0.6)
        else:
            self.reset()
            self._draft.held = ()
            self._table.act(READY)

    def sockets(self, card: Member) -> list[SocketState]:
        """Lit if the dice in hand meet it, and open if the dice that are left could."""
        draft = self._draft
        start = draft.building(card.id) + draft.held
        ways = draft.completions(card.id, start, self._table.legal)
        reachable = {sum(draft.faces(start + more)) for more in ways}
        exact = sum(draft.faces(start)) if draft.held else 0
        return [
            "plain" if number not in reachable else "lit" if number == exact else "open"
            for number in card.numbers
        ]

    def lights(self, card: Member) -> bool:
        return not self._draft.is_met(card.id) and "lit" in self.sockets(card)

    def hint(self) -> tuple[str, str]:
        """What to do next, and its colour."""
        draft, party = self._draft, self._table.view.deck.party
        if self.complaint:
            return self.complaint, WARNING
        if self.warned and (spare := self._spare_move()):
            name = self._card(spare.member).name
            return (
                f"{name} could still take your {added(spare.dice)}. Press again to pass it up.",
                GILT,
            )
        if draft.held:
            faces = draft.faces(draft.held)
            held = added(faces) + f" = {sum(faces)}" * (len(faces) > 1)
            states = {state for card in party for state in self.sockets(card)}
            if "lit" in states:
                return f"Put the {held} on a lit card.", LEGAL
            if "open" in states:
                return f"No card takes {held} alone. Add another die to make a bigger number.", GILT
            return f"No free card can use {held}.", WARNING
        for card in party:
            if dice := draft.building(card.id):
                return (
                    f"{card.name} has {sum(draft.faces(dice))} and needs {needs(card)}. Add a die.",
                    GILT,
                )
        if self._spare_move():
            if self._table.cursor.by_keyboard:
                return "Pick a die, then a card with its number. Dice can be added up.", CREAM
            return "Click a card with a ringed number, or drag dice to it. Dice add up.", CREAM
        if draft.on:
            return "Nothing more will fit. Press Ready.", LEGAL
        return "No card can use this roll. Press Ready.", GILT

    def _card(self, member: str) -> Member:
        return next(card for card in self._table.view.deck.party if card.id == member)

    def _spare_move(self) -> Assign | None:
        return next((move for move in self._table.legal if isinstance(move, Assign)), None)

    def _place(self, member: str, dice: Indexes) -> None:
        """Adds to a sum that is being built there if that can work, and otherwise replaces it."""
        table, draft = self._table, self._draft
        for handful in (draft.building(member) + dice, dice):
            if (missing := draft.completion(member, handful, table.legal)) is not None:
                draft.put(member, handful)
                table.sound("put_down")
                if missing:
                    table.follow_view()
                else:
                    table.fx.pop(("member", table.viewer, member), 1.05)
                    table.act(draft.move_for(member, handful))
                return
        refusal = table.why_not(draft.move_for(member, draft.building(member) + dice))
        self._refuse(member, refusal.reason if refusal else "Wait for your turn.")

    def _take_back(self, member: str) -> None:
        table, draft = self._table, self._draft
        table.sound("pick_up")
        if draft.is_met(member):
            table.undo(draft.move_for(member, draft.on[member]))
        else:
            del draft.on[member]

    def _refuse(self, member: str | None, reason: str) -> None:
        self.complaint = reason
        self._table.rebuff(("member", self._table.viewer, member))
        self._table.fx.pop("hint", 1.06)
