"""What rolls and phases do to HP and RP, and the effects that they set off. No dice fall here."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.daggers import events as told
from game.rules.daggers.dice import Edges, first_chance, hit_chance
from game.rules.daggers.house import STARTING_RP, Condition, Edge, Effect, Source, Trigger
from game.rules.daggers.state import State
from game.rules.house import MomentCame

Boosts = tuple[bool, bool]
"""By seat."""
NO_BOOSTS = (False, False)


def rp_on_activation(rp: int, strict_cap: bool, most: int | None = None) -> int:
    """DL-6, or its literal reading DL-12."""
    gain = 2 * rp - 1 if rp else 1
    if strict_cap:
        return min(rp + gain, most or STARTING_RP)
    return most if most and most < gain else gain


class Resolution:
    """Changes a state's two sides, and collects the events. Play, odds and the solver share it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.sides = state.sides
        self.events: list[told.AnyEvent] = []

    def begin_duel(self) -> None:
        """DL-14: each duel starts fresh."""
        for seat, side in enumerate(self.sides):
            side.moments = ()
            terms = self.state.terms(seat)
            side.hp, side.rp = terms.figures.hp, terms.starting_rp
        self.events.append(told.DuelBegan(self.state.duel))
        if self.state.setup.house:
            for seat in (0, 1):
                self.fire(seat, "begin")
            self._note_moments()

    def begin_round(self) -> None:
        self.events.append(told.RoundBegan(self.state.duel_round))
        self.fire(0, "round")
        self.fire(1, "round")

    def initiative_edges(self, boosts: Boosts) -> Edges:
        return self._edge(0, "initiative", boosts), self._edge(1, "initiative", boosts)

    def first_chance(self, boosts: Boosts) -> Fraction:
        """Seat 0's, once the boosts are paid for."""
        return first_chance(*boosts, self.initiative_edges(boosts))

    def activate(self, seat: int) -> None:
        """DL-6."""
        side, most = self.sides[seat], self.state.terms(seat).most_rp
        had, side.rp = side.rp, rp_on_activation(side.rp, self.state.setup.strict_cap, most)
        self.events.append(told.Activated(seat, had, side.rp))
        self.fire(seat, "activate")

    def persists(self, seat: int) -> bool:
        """DL-17: whether the seat's attack still stands, now that it is interrupted."""
        for source, _ in self._due(seat, "interrupted", NO_BOOSTS):
            self.events.append(told.Fired(seat, source, "persist", 1))
            return True
        return False

    def attack_edges(self, attacker: int, boosts: Boosts) -> Edges:
        return self._edge(attacker, "attack", boosts), self._edge(1 - attacker, "defence", boosts)

    def hit_chance(self, attacker: int, boosts: Boosts) -> Fraction:
        """Once the boosts are paid for."""
        target, terms = 1 - attacker, self.state.terms
        brawl, reflex = terms(attacker).figures.brawl, terms(target).figures.reflex
        edges = self.attack_edges(attacker, boosts)
        return hit_chance(brawl, reflex, boosts[attacker], boosts[target], edges)

    def wound(self, attacker: int, boosts: Boosts) -> int:
        """DL-9: the HP that a hit takes."""
        terms = self.state.terms(attacker)
        added = self._added(attacker, "attack", "wound", boosts) if "attack" in terms.on else 0
        return terms.figures.wound + added

    def land(self, attacker: int, boosts: Boosts, *, hit: bool) -> None:
        """DL-9 and DL-16: the wound, then the attacker's effects, then the target's."""
        if hit:
            self._lose(1 - attacker, self.wound(attacker, boosts))
        self.fire(attacker, "hit" if hit else "miss", boosts)
        self.fire(1 - attacker, "hurt" if hit else "dodge", boosts)
        if self.state.setup.house and self.both_stand:
            self._note_moments()

    def top_up(self) -> None:
        """DL-11."""
        hp, rp = [0, 0], [0, 0]
        for seat, side in enumerate(self.sides):
            terms = self.state.terms(seat)
            hp[seat] = min(terms.figures.top_up_hp, terms.figures.hp - side.hp)
            rp[seat] = min(terms.figures.top_up_rp, terms.starting_rp - side.rp)
            side.hp, side.rp = side.hp + hp[seat], side.rp + rp[seat]
        self.events.append(told.ToppedUp((hp[0], hp[1]), (rp[0], rp[1])))

    def winner_on_time(self, second: int) -> tuple[int, told.Cause]:
        """DL-13: whoever is missing fewer HP, or else whoever activated second."""
        if self._missing_hp(0) == self._missing_hp(1):
            return second, "acted_second"
        return min((0, 1), key=self._missing_hp), "fewer_wounds"

    @property
    def both_stand(self) -> bool:
        return self.sides[0].hp > 0 and self.sides[1].hp > 0

    def fire(self, seat: int, trigger: Trigger, boosts: Boosts = NO_BOOSTS) -> None:
        """DL-16: the power first, then the house rules in order, for as long as both stand."""
        if trigger in self.state.terms(seat).on:
            for source, effect in self._due(seat, trigger, boosts):
                if self.both_stand:
                    self._do(seat, source, effect)

    def _due(self, seat: int, trigger: Trigger, boosts: Boosts) -> Sequence[tuple[Source, Effect]]:
        due = []
        for source, effect in self.state.terms(seat).on.get(trigger, ()):
            if self._holds(seat, effect.when, boosts):
                due.append((source, effect))
        return due

    def _holds(self, seat: int, condition: Condition | None, boosts: Boosts) -> bool:
        match condition:
            case None:
                return True
            case "boosted" | "unboosted":
                return boosts[seat] == (condition == "boosted")
            case "lone_boost":
                return boosts[seat] and not boosts[1 - seat]
            case "first" | "second":
                return (self.state.first == seat) == (condition == "first")
            case "rp_left" | "no_rp":
                return (self.sides[seat].rp > 0) == (condition == "rp_left")
            case "even_round":
                return self.state.duel_round % 2 == 0

    def _edge(self, seat: int, roll: Trigger, boosts: Boosts) -> Edge:
        terms = self.state.terms(seat)
        if roll not in terms.on:
            return terms.edge
        return Edge(terms.figures.boost, self._added(seat, roll, "bonus", boosts))

    def _added(self, seat: int, roll: Trigger, verb: str, boosts: Boosts) -> int:
        total = 0
        for source, effect in self._due(seat, roll, boosts):
            if effect.do == verb:
                total += effect.amount
                self.events.append(told.Fired(seat, source, effect.do, effect.amount))
        return total

    def _do(self, seat: int, source: Source, effect: Effect) -> None:
        own, rival, amount = self.sides[seat], self.sides[1 - seat], effect.amount
        room = self.state.terms(seat).most_rp - own.rp
        if effect.do == "rp":
            amount = min(amount, room)
            own.rp += amount
        elif effect.do == "steal":
            amount = min(amount, rival.rp)
            own.rp, rival.rp = own.rp + min(amount, room), rival.rp - amount
        elif effect.do == "heal":
            amount = min(amount, self._missing_hp(seat))
            own.hp += amount
        if amount:
            self.events.append(told.Fired(seat, source, effect.do, amount))
        if effect.do in ("harm", "slip"):
            self._lose(seat if effect.do == "slip" else 1 - seat, amount)

    def _lose(self, seat: int, hp: int) -> None:
        """DL-10."""
        side = self.sides[seat]
        lost = min(hp, side.hp)
        side.hp -= lost
        self.events.append(told.Wounded(seat, lost, side.hp))

    def _missing_hp(self, seat: int) -> int:
        return self.state.terms(seat).figures.hp - self.sides[seat].hp

    def _note_moments(self) -> None:
        """DL-18. All are judged before any rule that begins has its effect."""
        awaited = ((seat, moment) for seat in (0, 1) for moment in self.state.terms(seat).awaited)
        for seat, moment in [pair for pair in awaited if self._has_come(*pair)]:
            before = self._due(seat, "begin", NO_BOOSTS)
            self.sides[seat].moments += (moment,)
            self.events.append(MomentCame(seat, moment))
            for source, effect in self._due(seat, "begin", NO_BOOSTS):
                if (source, effect) not in before:
                    self._do(seat, source, effect)

    def _has_come(self, seat: int, moment: str) -> bool:
        if moment == "duel_lost":
            return self.sides[1 - seat].wins > 0
        if moment == "wounded":
            return self._missing_hp(seat) > 0
        whose = seat if moment == "half_health" else 1 - seat
        return self.sides[whose].hp <= self._missing_hp(whose)
