"""The five phases of a round, and who has won after them."""

from game.rules.contract import Result
from game.rules.crystal.cards import STRIKE_KINDS, SUPPORT_KINDS
from game.rules.crystal.conditions import has_reached
from game.rules.crystal.due import PHASE_OF, Due, hero_effects, party_effects
from game.rules.crystal.effects import EFFECTS, Log, buy_dice, earn, energy, pay
from game.rules.crystal.events import Charged, Gained, Grew, Phase, PhaseBegan
from game.rules.crystal.house import LONGEST
from game.rules.crystal.reactions import Reactions
from game.rules.crystal.state import HOUSE, State
from game.rules.crystal.waking import wake
from game.rules.house import MomentCame

SEATS = (0, 1)
_BEGAN = {phase: PhaseBegan(phase) for phase in ("gold", "barrier", "attack", "energy", "hero")}
_HERO_ORDER = {kind: place for place, kind in enumerate(SUPPORT_KINDS + STRIKE_KINDS)}
_AS_IT_ACTS = ("barrier", "health")
_ANY_PRICE = ("gold", *_AS_IT_ACTS)


def resolve(state: State) -> Log:
    """CC-10: Gold, Barrier, Party Attack, Energy, Hero. Leaves the outcome in the state."""
    round_ = _Round(state)
    round_.party_phases()
    round_.hero_phase()
    if state.setup.house and not judge(state):
        round_.begin_house_rules()
    state.outcome = judge(state)
    if state.outcome and not state.outcome.winners and state.figures(0).tie_break:
        state.outcome = _break_tie(state, round_.log)
    return round_.log


class _Round:
    """Applies all that is due, in order, and logs it."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.log: Log = []
        first, second = acts = wake(state, 0, self.log), wake(state, 1, self.log)
        self._due: dict[Phase, list[Due]] = {"gold": [], "barrier": [], "attack": [], "energy": []}
        self._priced = False
        for due in party_effects(state, 0, first) + party_effects(state, 1, second):
            self._due[PHASE_OF[due.effect.do]].append(due)
            self._priced |= due.effect.pay is not None
        self._powers = hero_effects(state, 0, first), hero_effects(state, 1, second)
        self._reactions = Reactions.in_force(state, acts) if state.setup.house else None
        self._saving = self._priced
        """Whether gold is held back from buying dice, until the round's prices have been paid."""

    def party_phases(self) -> None:
        """Both sides pay and read their amounts first, so that neither gains by its seat."""
        for phase, dues in self._due.items():
            self.log.append(_BEGAN[phase])
            if dues:
                self._perform_all(self._paid_for(dues, _AS_IT_ACTS) if self._priced else dues)
            if self._saving:
                self._spend_gold()

    def _spend_gold(self) -> None:
        """CC-35: the round's prices in gold are paid before any die is bought."""
        for phase in ("barrier", "attack", "energy"):
            self._due[phase][:] = self._paid_for(self._due[phase], ("gold",))
        self._saving = False
        for seat in SEATS:
            start = len(self.log)
            buy_dice(self.state, seat, self.log)
            self._react(start)

    def hero_phase(self) -> None:
        """CC-21 to CC-23: duellists act together. Against an NPC the human goes first."""
        state, start = self.state, len(self.log)
        last_orders = state.last_orders
        times = charge(state, 0, self.log, last_orders), charge(state, 1, self.log, last_orders)
        self.log.append(_BEGAN["hero"])
        if self._reactions:
            self._react(start)
        if times == (0, 0):
            return
        if (human := state.setup.human) is None:
            self._act_together(SEATS, times)
            return
        self._act_together((human,), times)
        if state.sides[1 - human].health:
            self._act_together((1 - human,), times)

    def begin_house_rules(self) -> None:
        """CC-37: a rule that waits for a moment begins as the round in which it came ends."""
        state = self.state
        for seat, side in enumerate(state.sides):
            for moment in state.setup.terms.awaited(seat, side.moments):
                if has_reached(moment, state, seat):
                    side.moments += (moment,)
                    self.log.append(MomentCame(seat, moment))
                    begun = (r for r in state.setup.house if r.moment == moment and seat in r.seats)
                    once = [(r.id, e) for r in begun for e in r.effects if e.on == "begin"]
                    self._perform_all([Due(seat, HOUSE + key, effect) for key, effect in once])

    def _act_together(self, seats: tuple[int, ...], times: tuple[int, int]) -> None:
        """CC-19: all support, then all strike."""
        support: list[Due] = []
        strikes: list[Due] = []
        for seat in seats:
            if times[seat]:
                for due in sorted(self._powers[seat], key=_hero_order) * times[seat]:
                    if due.effect.do in SUPPORT_KINDS:
                        support.append(due)
                    elif due.effect.do in STRIKE_KINDS:
                        strikes.append(due)
        for step in (support, strikes):
            if step:
                self._perform_all(self._paid_for(step, _ANY_PRICE))

    def _paid_for(self, dues: list[Due], stats: tuple[str, ...]) -> list[Due]:
        """Takes the prices that are in these, and drops whatever cannot be paid for."""
        return [due for due in dues if due.effect.pay not in stats or self._pay(due)]

    def _pay(self, due: Due) -> bool:
        start = len(self.log)
        paid = pay(self.state, due.seat, due.source, due.effect, self.log)
        self._react(start)
        return paid

    def _perform_all(self, dues: list[Due]) -> None:
        """Amounts are read before any blow lands, though what grows does so each time (CC-34)."""
        state, log = self.state, self.log
        for due in dues:
            due.read(state)
        for due in dues:
            start, effect, amount = len(log), due.effect, due.amount
            perform = earn if self._saving and effect.do == "gold" else EFFECTS[effect.do]
            if effect.grows:
                perform(state, due.seat, due.source, amount + due.growth(state), log)
                state.sides[due.seat].grown += (due.source,)
                log.append(Grew(due.seat, due.source))
            else:
                perform(state, due.seat, due.source, amount, log)
            if self._reactions:
                self._react(start)

    def _react(self, start: int) -> None:
        if self._reactions:
            answers = [due for event in self.log[start:] for due in self._reactions.to(event)]
            for due in answers:
                self._perform_all(self._paid_for([due], _ANY_PRICE))


def _hero_order(due: Due) -> int:
    return _HERO_ORDER.get(due.effect.do, 0)


def charge(state: State, seat: int, log: Log, last_orders: bool = False) -> int:
    """CC-15, CC-16, CC-23: pay the hero's cost as often as energy allows."""
    if last_orders:
        energy(state, seat, None, 1, log)
    side = state.sides[seat]
    if not side.energy or side.energy < (cost := state.hero_cost(seat)):
        return 0
    activations, side.energy = divmod(side.energy, cost)
    log += [Charged(seat, cost)] * activations
    return activations


def judge(state: State) -> Result | None:
    """CC-20, CC-21, and Closing Time (CC-24)."""
    (first, second), human = state.sides, state.setup.human
    favoured = () if human is None else (human,)
    if not (first.health and second.health):
        standing = tuple(seat for seat in SEATS if state.sides[seat].health)
        return Result(standing, "crystal_broken") if standing else Result(favoured, "both_broken")
    figures = state.figures(0)
    if not figures.clock:
        return Result((), "endless") if state.round >= LONGEST else None
    if state.round < figures.closing_time:
        return None
    if first.health != second.health:
        return Result((int(second.health > first.health),), "closing_health")
    if first.barrier != second.barrier:
        return Result((int(second.barrier > first.barrier),), "closing_barrier")
    return Result(favoured, "closing_tie")


def _break_tie(state: State, log: Log) -> Result:
    """CC-38: more energy in the last round wins, then the higher roll, then the second seat."""

    def merit(seat: int) -> tuple[int, int, int]:
        gains = (e for e in log if isinstance(e, Gained) and (e.seat, e.stat) == (seat, "energy"))
        return sum(event.gained for event in gains), sum(state.sides[seat].roll), seat

    return Result((max(SEATS, key=merit),), "tie_break")
