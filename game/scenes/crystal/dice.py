"""Which die is where."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.rules.crystal.state import Assign, Dice, Move, Side

Indexes = tuple[int, ...]


class DiceInPlay:
    """One side's dice: which of two equal ones was used, which are held, and half-built sums.

    The rules know dice only by face, and only once a member's number is met.
    """

    def __init__(self, roll: Dice = ()) -> None:
        self.roll = roll
        self.held: Indexes = ()
        self.on: dict[str, Indexes] = {}
        """The dice on each member, whether or not they meet a number yet."""
        self._met: set[str] = set()

    def faces(self, dice: Iterable[int]) -> Dice:
        return tuple(sorted(self.roll[index] for index in dice))

    def member_under(self, die: int) -> str | None:
        return next((member for member, dice in self.on.items() if die in dice), None)

    def loose(self) -> Indexes:
        """The dice in the tray or in the hand."""
        return tuple(die for die in range(len(self.roll)) if self.member_under(die) is None)

    def is_met(self, member: str) -> bool:
        return member in self._met

    def building(self, member: str) -> Indexes:
        """The dice of an unfinished sum."""
        return () if self.is_met(member) else self.on.get(member, ())

    def toggle(self, die: int) -> None:
        self.held = (
            tuple(d for d in self.held if d != die) if die in self.held else (*self.held, die)
        )

    def put(self, member: str, dice: Indexes) -> None:
        self.on[member] = dice
        self.held = ()

    def move_for(self, member: str, dice: Indexes) -> Assign:
        return Assign(member, self.faces(dice))

    def completion(self, member: str, dice: Indexes, legal: Sequence[Move]) -> Indexes | None:
        """The fewest loose dice that would bring these to one of the member's numbers."""
        return next(iter(self.completions(member, dice, legal)), None)

    def completions(self, member: str, dice: Indexes, legal: Sequence[Move]) -> list[Indexes]:
        ways = (move.dice for move in legal if isinstance(move, Assign) and move.member == member)
        return [more for way in ways if (more := self.rest_of(way, dice)) is not None]

    def rest_of(self, faces: Dice, dice: Indexes) -> Indexes | None:
        """The loose dice that make these up to the faces, if any do."""
        wanted = Counter(faces)
        wanted.subtract(self.faces(dice))
        more = self._find(wanted, dice)
        return None if any(wanted.values()) else more

    def follow(self, side: Side, legal: Sequence[Move] = ()) -> None:
        """Agrees with the rules' placements, and lets go of sums that can no longer be finished."""
        if side.roll != self.roll:
            self.roll, self.held, self.on = side.roll, (), {}
        placed = {move.member: move.dice for move in side.placed}
        unfinished = {m: d for m, d in self.on.items() if m not in placed and m not in self._met}
        self.on = {m: d for m, d in self.on.items() if placed.get(m) == self.faces(d)}
        for member, faces in placed.items():
            if member not in self.on:
                self.on[member] = self._find(Counter(faces))
        self._met = set(placed)
        self.on |= {m: d for m, d in unfinished.items() if set(d) <= set(self.loose())}
        for member in unfinished.keys() & self.on.keys():
            if self.completion(member, self.on[member], legal) is None:
                del self.on[member]
        self.held = tuple(die for die in self.held if die in self.loose())

    def _find(self, wanted: Counter[int], besides: Indexes = ()) -> Indexes:
        """Takes each die that it finds out of `wanted`."""
        found = []
        for die in self.loose():
            if wanted[self.roll[die]] > 0 and die not in besides:
                wanted[self.roll[die]] -= 1
                found.append(die)
        return tuple(found)
