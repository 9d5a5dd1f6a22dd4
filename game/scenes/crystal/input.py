"""A person placing dice: what each click, drag and key does, and what to tell them next."""

from collections.abc import Sequence

from game.ecs.components import Key
from game.rules.crystal.cards import Member
from game.rules.crystal.placing import needs
from game.rules.crystal.play import READY
from game.rules.crystal.state import HOUSE, Assign, Move, UseTrick, View
from game.scenes.crystal.cards import SocketState
from game.scenes.crystal.dice import DiceInPlay, Indexes
from game.scenes.crystal.forecast import is_useful
from game.scenes.crystal.layout import key_of
from game.scenes.crystal.staging import CrystalStaging
from game.scenes.crystal.words import added
from game.scenes.screen import Screen
from game.scenes.table.input import TableInput
from game.scenes.table.match import ShownMatch
from game.scenes.table.prompt import Prompt
from game.scenes.tooltips import PROMPT
from game.ui.palette import GILT, LEGAL, WARNING


class CrystalInput(TableInput[View, Move]):
    """Picks dice up and puts them on members."""

    def __init__(
        self, screen: Screen, match: ShownMatch[View, Move], staging: CrystalStaging
    ) -> None:
        super().__init__(screen, match)
        self._staging = staging
        self.warned = False
        """Ready was pressed once with useful dice left, and the next press goes through."""
        self.setting: UseTrick | None = None
        """A trick that sets a die, while its new face is being chosen."""
        self._dragged_from: str | None = None

    @property
    def dice(self) -> DiceInPlay:
        return self._staging.dice[self.match.viewer]

    @property
    def holding(self) -> bool:
        return bool(self.dice.held)

    def let_go(self) -> None:
        self.dice.held, self.warned = (), False

    def view_changed(self) -> None:
        self._staging.place_dice(self.match)

    def pieces_of(self, action: Move) -> Sequence[Key]:
        if not isinstance(action, Assign | UseTrick):
            return ["ready"]
        seat, roll = self.match.viewer, self.dice.roll
        faces = action.dice if isinstance(action, Assign) else (action.die,)
        dice = [("die", seat, die) for die in self.dice.loose() if roll[die] in faces]
        return [key_of(self.match.view, seat, action.member), *dice]

    def reset(self) -> None:
        self.refusal, self.warned = "", False

    def press_die(self, die: int) -> None:
        if (member := self.dice.member_under(die)) is None:
            self.reset()
            self.dice.toggle(die)
            self.screen.sound("pick_up" if die in self.dice.held else "put_down")
        else:
            self.press_member(member)

    def press_member(self, member: str) -> None:
        """With dice in hand, places them. Otherwise takes back, or fetches the fewest that fit."""
        self.reset()
        if self.dice.held:
            self._place(member, self.dice.held)
        elif member in self.dice.on:
            self._take_back(member)
        elif dice := self.dice.completion(member, (), self.match.legal):
            self._place(member, dice)
        else:
            card = self._card(member)
            reason = f"{card.name} needs {needs(card)}, and your free dice cannot make that."
            self._refuse(member, reason, "CC-7")

    def start_drag(self, die: int) -> list[Key]:
        """A die brings the others that are picked up with it, or that lie on its card."""
        self.reset()
        self._dragged_from = self.dice.member_under(die)
        if self._dragged_from:
            dice = self.dice.on[self._dragged_from]
            self._take_back(self._dragged_from)
            self.dice.held = dice
        else:
            self.screen.sound("pick_up")
            self.dice.held = self.dice.held if die in self.dice.held else (*self.dice.held, die)
        return [("die", self.match.viewer, index) for index in self.dice.held]

    def drop(self, target: Key | None) -> None:
        viewer = self.match.viewer
        dice, origin = self.dice.held, self._dragged_from
        match target:
            case ("die", seat, int(die)) if seat == viewer and not self.dice.member_under(die):
                self.dice.toggle(die)  # dropped on another die: the two are now a sum in hand
                return
            case ("die", seat, int(die)) if seat == viewer:
                self._place(str(self.dice.member_under(die)), dice)
            case ("member", seat, str(member)) if seat == viewer:
                self._place(member, dice)
            case ("house", str(rule), *_) if self.lights(HOUSE + rule):
                self._place(HOUSE + rule, dice)
            case ("hero", seat) if seat == viewer:
                self._refuse(None, "A hero runs on energy. Dice go on party members.", "CC-15")
            case ("member" | "hero", *_):
                self._refuse(None, "That card is not yours. Dice go on your own party.", "CC-7")
            case _:
                self.screen.sound("put_down")
        if (refusal := self.refusal) and origin:
            self._place(origin, dice)
            self.refusal = refusal
        self.dice.held = ()

    def can_undo(self) -> bool:
        return bool(self.match.legal and self.dice.on)

    def undo(self) -> None:
        self.reset()
        unfinished = [member for member in self.dice.on if not self.dice.is_met(member)]
        self._take_back(unfinished[-1] if unfinished else self.match.view.own.placed[-1].member)

    def ready(self) -> None:
        if self._spare_move() and not self.warned:
            self.refusal, self.warned = "", True
            self.screen.sound("refuse", volume=0.6)
        else:
            self.put_down()
            self.attempt(READY)

    def sockets(self, card: Member) -> list[SocketState]:
        """Lit if the dice in hand meet it, and open if the dice that are left could."""
        start = self.dice.building(card.id) + self.dice.held
        ways = self.dice.completions(card.id, start, self.match.legal)
        reachable = {sum(self.dice.faces(start + more)) for more in ways}
        exact = sum(self.dice.faces(start)) if self.dice.held else 0
        return [
            "plain" if number not in reachable else "lit" if number == exact else "open"
            for number in card.numbers
        ]

    def lights(self, source: str) -> bool:
        """Whether a member or house rule would take the dice in hand."""
        card = self.match.view.deck.member(source)
        return bool(card and not self.dice.is_met(source) and "lit" in self.sockets(card))

    def prompt(self) -> Prompt:
        party = self.match.view.deck.party
        if self.warned and (spare := self._spare_move()):
            name = self._card(spare.member).name
            return Prompt(
                f"{name} could still take your {added(spare.dice)}. Press again to pass it up.",
                GILT,
            )
        if self.dice.held:
            faces = self.dice.faces(self.dice.held)
            held = added(faces) + f" = {sum(faces)}" * (len(faces) > 1)
            states = {state for card in party for state in self.sockets(card)}
            if "lit" in states:
                return Prompt(f"Put the {held} on a lit card.", LEGAL)
            if "open" in states:
                return Prompt(
                    f"No card takes {held} alone. Add another die to make a bigger number.", GILT
                )
            return Prompt(f"No free card can use {held}.", WARNING)
        for card in party:
            if dice := self.dice.building(card.id):
                has = f"{card.name} has {sum(self.dice.faces(dice))}"
                return Prompt(f"{has} and needs {needs(card)}. Add a die.", GILT)
        if any(isinstance(move, Assign) for move in self.match.legal):
            if self.screen.cursor.by_keyboard:
                return Prompt("Pick a die, then a card with its number. Dice can be added up.")
            return Prompt("Click a card with a ringed number, or drag dice to it. Dice add up.")
        if self.dice.on:
            return Prompt("Nothing more will fit. Press Ready.", LEGAL)
        return Prompt("No card can use this roll. Press Ready.", GILT)

    def _card(self, member: str) -> Member:
        return next(card for card in self.match.view.deck.party if card.id == member)

    def _spare_move(self) -> Assign | None:
        moves = (move for move in self.match.legal if isinstance(move, Assign))
        return next((move for move in moves if is_useful(self.match.view, move)), None)

    def _place(self, member: str, dice: Indexes) -> None:
        """Adds to a sum that is being built there if that can work, and otherwise replaces it."""
        match = self.match
        for handful in (self.dice.building(member) + dice, dice):
            if (missing := self.dice.completion(member, handful, match.legal)) is not None:
                self.dice.put(member, handful)
                self.screen.sound("put_down")
                if missing:
                    self._staging.place_dice(match)
                else:
                    self.screen.fx.pop(("member", match.viewer, member), 1.05)
                    match.act(self.dice.move_for(member, handful))
                return
        refusal = match.why_not(self.dice.move_for(member, self.dice.building(member) + dice))
        self._refuse(member, refusal.reason if refusal else "Wait for your turn.")

    def _take_back(self, member: str) -> None:
        match = self.match
        self.screen.sound("pick_up")
        if self.dice.is_met(member):
            match.undo(self.dice.move_for(member, self.dice.on[member]))
        else:
            del self.dice.on[member]

    def _refuse(self, member: str | None, reason: str, rule: str = "") -> None:
        culprit = key_of(self.match.view, self.match.viewer, member) if member else None
        self.refuse(reason, culprit, rule)
        self.screen.fx.pop(PROMPT, 1.06)
