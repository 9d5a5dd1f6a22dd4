"""The course of a match. Each step runs on into the next, until a seat has a real choice."""

from game.rules.chance import Table
from game.rules.contract import Result
from game.rules.daggers import events as told
from game.rules.daggers.dice import roll_attack, roll_initiative
from game.rules.daggers.state import LAST_ROUND, STARTING_RP, TOP_UP_HP, WOUND, State, Step


def rp_on_activation(rp: int, strict_cap: bool) -> int:
    """DL-6, or its literal reading DL-12."""
    gain = max(1, 2 * rp - 1)
    return min(rp + gain, STARTING_RP) if strict_cap else gain


class Flow:
    """Carries a state from one decision to the next, and collects the events on the way."""

    def __init__(self, state: State, table: Table) -> None:
        self.state = state
        self.sides = state.sides
        self.table = table
        self.events: list[told.AnyEvent] = []

    def pick(self, seat: int, gangster: str) -> None:
        self.sides[seat].gangster = gangster
        self.events += told.Picked(seat, gangster), told.Locked(seat)
        self.offer_picks()

    def offer_picks(self) -> None:
        """DL-14: both pick in secret, and keep that gangster for the match."""
        red, blue = self.sides[0].gangster, self.sides[1].gangster
        if red is None or blue is None:
            self._ask(0 if red is None else 1, "pick")
        else:
            self.events.append(told.GangstersRevealed((red, blue)))
            self._begin_duel()

    def commit(self, seat: int, boosting: bool) -> None:
        """DL-5: both commit in secret, then reveal, then roll."""
        self.sides[seat].boosting = boosting
        self.events += told.Committed(seat, boosting), told.Locked(seat)
        if seat == 0 and self.sides[1].rp:
            self.state.turn = 1
            return
        boosts = (self.sides[0].boosting, self.sides[1].boosting)
        for side in self.sides:
            side.rp -= side.boosting
            side.boosting = False
        self.events.append(told.BoostsRevealed(boosts))
        if self.state.step == "initiative":
            self._settle_initiative(boosts)
        else:
            self._settle_attack(boosts)

    def declare(self, seat: int) -> None:
        """DL-7 and DL-8: an attack costs 1 RP, and a target with RP may interrupt it."""
        self.events.append(told.Interrupted(seat) if self.state.chain else told.Attacked(seat))
        self.sides[seat].rp -= 1
        self.state.chain += (seat,)
        if self.sides[1 - seat].rp:
            self._ask(1 - seat, "interrupt")
        else:
            self._offer_boosts()

    def allow(self, seat: int) -> None:
        self.events.append(told.Allowed(seat))
        self._offer_boosts()

    def stop(self, seat: int) -> None:
        """DL-3: each activates once, and then comes Top-Up."""
        self.events.append(told.Stopped(seat, self.sides[seat].rp))
        if seat == self.state.first:
            self._activate(1 - seat)
        elif self.state.duel_round == LAST_ROUND:
            self._call_time(second=seat)
        else:
            self._top_up()
            self.state.round += 1
            self._begin_round(self.state.duel_round + 1)

    def _ask(self, seat: int, step: Step) -> None:
        self.state.turn, self.state.step = seat, step

    def _begin_duel(self) -> None:
        for seat, side in enumerate(self.sides):
            side.hp, side.rp = self.state.gangster(seat).hp, STARTING_RP
        self.events.append(told.DuelBegan(self.state.duel))
        self._begin_round(1)

    def _begin_round(self, number: int) -> None:
        self.state.duel_round = number
        self.state.first = self.state.active = None
        self.events.append(told.RoundBegan(number))
        self._ask(0, "initiative")

    def _settle_initiative(self, boosts: tuple[bool, bool]) -> None:
        rolled = roll_initiative(boosts, self.table)
        self.events.append(rolled)
        self.state.first = rolled.first
        self._activate(rolled.first)

    def _activate(self, seat: int) -> None:
        """DL-6 and DL-7: RP change first, and the first attack is compulsory."""
        side = self.sides[seat]
        had, side.rp = side.rp, rp_on_activation(side.rp, self.state.setup.strict_cap)
        self.state.active = seat
        self.events.append(told.Activated(seat, had, side.rp))
        self.declare(seat)

    def _offer_boosts(self) -> None:
        if self.sides[0].rp or self.sides[1].rp:
            self._ask(0 if self.sides[0].rp else 1, "boost")
        else:
            self._settle_attack((False, False))

    def _settle_attack(self, boosts: tuple[bool, bool]) -> None:
        """DL-8 to DL-10: only the last attack declared is rolled."""
        state = self.state
        active, attacker, target = state.chain[0], state.chain[-1], 1 - state.chain[-1]
        state.chain = ()
        brawl, reflex = state.gangster(attacker).brawl, state.gangster(target).reflex
        attack, defence, hit = roll_attack(
            brawl, reflex, boosts[attacker], boosts[target], self.table
        )
        self.events.append(told.AttackRolled(attacker, attack, defence, hit))
        struck = self.sides[target]
        if hit:
            lost = min(WOUND, struck.hp)
            struck.hp -= lost
            self.events.append(told.Wounded(target, lost, struck.hp))
        if not struck.hp:
            self._end_duel(attacker, "fall")
        elif self.sides[active].rp:
            self._ask(active, "again")
        else:
            self.stop(active)

    def _missing_hp(self, seat: int) -> int:
        return self.state.gangster(seat).hp - self.sides[seat].hp

    def _top_up(self) -> None:
        """DL-11. Its 2 RP always fill the cap, so every round starts with full RP."""
        hp = (min(TOP_UP_HP, self._missing_hp(0)), min(TOP_UP_HP, self._missing_hp(1)))
        rp = (STARTING_RP - self.sides[0].rp, STARTING_RP - self.sides[1].rp)
        for side, regained in zip(self.sides, hp, strict=True):
            side.hp += regained
            side.rp = STARTING_RP
        self.events.append(told.ToppedUp(hp, rp))

    def _call_time(self, second: int) -> None:
        """DL-13: whoever is missing fewer HP wins, or else whoever activated second."""
        if self._missing_hp(0) == self._missing_hp(1):
            self._end_duel(second, "acted_second")
        else:
            self._end_duel(min((0, 1), key=self._missing_hp), "fewer_wounds")

    def _end_duel(self, winner: int, cause: told.Cause) -> None:
        """DL-14: each duel starts fresh, until one side has won most of them."""
        state = self.state
        self.sides[winner].wins += 1
        self.events.append(told.DuelEnded(winner, cause, (self.sides[0].wins, self.sides[1].wins)))
        if self.sides[winner].wins == state.setup.wins_needed:
            state.outcome = Result((winner,), cause)
            self.events.append(told.Ended(state.outcome))
        else:
            state.duel += 1
            state.round += 1
            self._begin_duel()
