"""The course of a match. Each step runs on into the next, until a seat has a real choice."""

from game.rules.chance import Table
from game.rules.contract import Result
from game.rules.daggers import events as told
from game.rules.daggers.dice import roll_attack, roll_initiative
from game.rules.daggers.resolution import NO_BOOSTS, Boosts, Resolution
from game.rules.daggers.state import State, Step

STALEMATE = "stalemate"
"""The cause of a draw."""


class Flow(Resolution):
    """Carries a state from one decision to the next, and collects the events on the way."""

    def __init__(self, state: State, table: Table) -> None:
        super().__init__(state)
        self.table = table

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
            self.begin_duel()
            self._open_round(1)

    def commit(self, seat: int, boosting: bool) -> None:
        """DL-5: both commit in secret, then reveal, then roll."""
        self.sides[seat].boosting = boosting
        self.events += told.Committed(seat, boosting), told.Locked(seat)
        if seat == 0 and self.sides[1].rp:
            self.state.turn = 1
            return
        boosts = (self.sides[0].boosting, self.sides[1].boosting)
        for side in self.sides:
            if side.boosting:
                side.rp, side.boosting = side.rp - 1, False
        self.events.append(told.BoostsRevealed(boosts))
        if self.state.step == "initiative":
            self._settle_initiative(boosts)
        else:
            self._settle_attack(boosts)

    def declare(self, seat: int) -> None:
        """DL-7 and DL-8: an attack costs 1 RP, and a target with RP may interrupt it."""
        state = self.state
        self.events.append(told.Interrupted(seat) if state.chain else told.Attacked(seat))
        self.sides[seat].rp -= 1
        if state.chain and self.persists(1 - seat):
            state.standing += (len(state.chain) - 1,)
        state.chain += (seat,)
        if self.sides[1 - seat].rp:
            self._ask(1 - seat, "interrupt")
        else:
            self._offer_boosts("boost")

    def allow(self, seat: int) -> None:
        self.events.append(told.Allowed(seat))
        self._offer_boosts("boost")

    def stop(self, seat: int) -> None:
        """DL-3: each activates once, and then comes Top-Up."""
        state = self.state
        self.events.append(told.Stopped(seat, self.sides[seat].rp))
        self.fire(seat, "stop")
        if seat == state.first:
            self._open_activation(1 - seat)
        elif state.duel_round < state.setup.last_round:
            self.top_up()
            state.round += 1
            self._open_round(state.duel_round + 1)
        elif state.setup.has_clock:
            self._end_duel(*self.winner_on_time(second=seat))
        else:
            self._end_match(Result((), STALEMATE))

    def _ask(self, seat: int, step: Step) -> None:
        self.state.turn, self.state.step = seat, step

    def _open_round(self, number: int) -> None:
        self.state.duel_round = number
        self.state.first = self.state.active = None
        self.begin_round()
        self._offer_boosts("initiative")

    def _offer_boosts(self, step: Step) -> None:
        """A round always starts with an RP somewhere, so only an attack is ever rolled unasked."""
        if self.sides[0].rp or self.sides[1].rp:
            self._ask(0 if self.sides[0].rp else 1, step)
        else:
            self._settle_attack(NO_BOOSTS)

    def _settle_initiative(self, boosts: Boosts) -> None:
        rolled = roll_initiative(boosts, self.table, self.initiative_edges(boosts))
        self.events.append(rolled)
        self.state.first = rolled.first
        self.fire(rolled.first, "lead", boosts)
        self._open_activation(rolled.first)

    def _open_activation(self, seat: int) -> None:
        """DL-6 and DL-7: RP change first, and the first attack is compulsory."""
        self.state.active = seat
        self.activate(seat)
        if self.state.terms(seat).figures.must_attack:
            self.declare(seat)
        else:
            self._ask(seat, "attack")

    def _settle_attack(self, boosts: Boosts) -> None:
        """DL-8 and DL-17: the last attack declared is rolled, and then any that still stand."""
        state = self.state
        active, attacker, target = state.chain[0], state.chain[-1], 1 - state.chain[-1]
        brawl, reflex = state.terms(attacker).figures.brawl, state.terms(target).figures.reflex
        edges = self.attack_edges(attacker, boosts)
        attack, defence, hit = roll_attack(
            brawl, reflex, boosts[attacker], boosts[target], self.table, edges
        )
        self.events.append(told.AttackRolled(attacker, attack, defence, hit))
        state.drop_attack()
        self.land(attacker, boosts, hit=hit)
        if not self.both_stand:
            self._end_duel(int(not self.sides[0].hp), "fall")
        elif state.chain:
            self.events.append(told.Resumed(state.chain[-1]))
            self._offer_boosts("boost")
        elif self.sides[active].rp:
            self._ask(active, "again")
        else:
            self.stop(active)

    def _end_duel(self, winner: int, cause: told.Cause) -> None:
        """DL-14: duels follow one another, until one side has won most of them."""
        state = self.state
        state.chain = state.standing = ()
        self.sides[winner].wins += 1
        self.events.append(told.DuelEnded(winner, cause, (self.sides[0].wins, self.sides[1].wins)))
        if self.sides[winner].wins == state.setup.wins_needed:
            self._end_match(Result((winner,), cause))
        else:
            state.duel += 1
            state.round += 1
            self.begin_duel()
            self._open_round(1)

    def _end_match(self, result: Result) -> None:
        self.state.outcome = result
        self.events.append(told.Ended(result))
