"""The frame around the plays: the deal, the ends of turns and rounds, and who has won."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.chance import Table
from game.rules.contract import Result
from game.rules.shards.damage import suffer_poison
from game.rules.shards.effects import duelist_effects, effects_of, recover
from game.rules.shards.events import (
    Dealt,
    FormFaded,
    Idled,
    Invoked,
    Log,
    Moved,
    Passed,
    Passing,
    RoundBegan,
    RoundEnded,
    TurnBegan,
)
from game.rules.shards.legality import can_play
from game.rules.shards.losses import bury, claim_capture, finish, knock_out
from game.rules.shards.moments import opening_effects, reach_moments
from game.rules.shards.moves import Target
from game.rules.shards.piles import put
from game.rules.shards.state import (
    DUELISTS,
    RUNS_AWAY_AT,
    SLOTS,
    ZONES,
    Form,
    Held,
    Player,
    State,
)
from game.rules.shards.steps import (
    BeginTurn,
    BeginVying,
    Chime,
    EndTurn,
    NextRound,
    Reckon,
    Shuffle,
    Step,
)

_END_TURN, _RECKON = EndTurn(), Reckon()


def next_round(state: State, step: NextRound, table: Table, log: Log) -> None:
    """SD-2 to SD-4, and SD-6."""
    living = state.living_from(state.lead)
    if state.round == state.setup.last_round:
        best = leaders(state, living) if state.setup.opening(0).clock else ()
        finish(state, Result(best if len(best) == 1 else (), "round_limit"), log)
        return
    state.round += 1
    log.append(RoundBegan(state.round))
    for seat in living:
        _deal(state, seat, table, log)
    knock_out(state, [s for s in living if not has_a_card(state.players[s])], "empty_deck", log)
    if not state.outcome:
        state.lead = (state.rivals if state.round > 1 else state.living_from)(state.lead)[0]
        state.agenda.append(BeginTurn(state.lead))
        if state.setup.house:
            state.do_next(_RECKON, Chime("round"), _RECKON)
            if state.round == 1:
                state.do_next(*[step for s in living for step in opening_effects(state, s)])


def _deal(state: State, seat: int, table: Table, log: Log) -> None:
    player, cards = state.players[seat], state.setup.cards
    hand = [draw(player, table) for _ in range(min(state.figures(seat).hand, len(player.deck)))]
    player.zones[: len(hand)] = [Held(card, cards[card].uses) for card in hand]
    player.idle = 0
    for creature in filter(None, player.slots):
        creature.ready = cards[creature.card].kind == "independent"
    log.append(Dealt(seat, tuple(hand)))


def draw(player: Player, table: Table) -> str:
    return player.deck.pop(table.pick(len(player.deck)))


def has_a_card(player: Player) -> bool:
    """SD-6: a card in hand, castable or not, or a ready Independent."""
    return any(player.zones) or any(creature and creature.ready for creature in player.slots)


def begin_turn(state: State, step: BeginTurn, table: Table, log: Log) -> None:
    seat = state.turn = state.rivals(step.seat)[0] if state.players[step.seat].out else step.seat
    state.played = False
    state.agenda.append(_END_TURN)
    log.append(TurnBegan(seat))
    if "petrify" in state.players[seat].statuses:  # SD-31
        log.append(Passed(seat, "petrified"))
        recover(state, DUELISTS[seat], ("petrify",), "turn_taken", log)
    elif can_play(state, seat):
        state.ask(seat, "act")
    else:
        pass_turn(state, seat, "no_play", log)


def pass_turn(state: State, seat: int, why: Passing, log: Log) -> None:
    log.append(Passed(seat, why))
    state.do_next(*duelist_effects(state, seat, "pass"))


def end_turn(state: State, step: EndTurn, table: Table, log: Log) -> None:
    """SD-5, SD-7 and SD-8."""
    seat, player = state.turn, state.players[state.turn]
    if state.chain:
        claim_capture(state, log)
        state.chain = ()
    if state.setup.house and _begins_rules(state, step, log):
        return
    bury(state, log)
    again, state.again = state.again, ""
    if state.outcome:
        return
    idle = 0 if state.played else player.idle + 1
    if idle != player.idle:
        player.idle = idle
        log.append(Idled(seat, idle))
    if idle >= RUNS_AWAY_AT:
        log.append(RoundEnded(seat, "ran_away"))
        _close_round(state, seat if all(player.zones) else None, log)
        return
    living = state.living_from(seat)
    for other in living:
        if not has_a_card(state.players[other]):
            log.append(RoundEnded(other, "no_cards"))
            _close_round(state, None, log)
            return
    if again and not player.out:
        log.append(Invoked(seat, again, "haste"))
    state.agenda.append(BeginTurn(living[0 if again or player.out else 1]))


def reckon(state: State, step: Reckon, table: Table, log: Log) -> None:
    if not (state.setup.house and _begins_rules(state, step, log)):
        bury(state, log)


def _begins_rules(state: State, step: Step, log: Log) -> bool:
    """SD-39: whether house rules have begun with effects. If so, `step` comes again after them."""
    if effects := reach_moments(state, log):
        state.do_next(*effects, step)
    return bool(effects)


def leaders(state: State, seats: Sequence[int]) -> tuple[int, ...]:
    """SD-9: those with the highest share of their health, and then the most mana."""

    def standing(seat: int) -> tuple[Fraction, int]:
        player = state.players[seat]
        return Fraction(player.health, state.setup.max_health(seat)), player.mana

    best = max(map(standing, seats))
    return tuple(sorted(seat for seat in seats if standing(seat) == best))


def _close_round(state: State, penalised: int | None, log: Log) -> None:
    for seat in state.living_from(state.lead):
        player = state.players[seat]
        for target in (DUELISTS[seat], *_creatures(state, seat)):
            if statuses := state.body(target).statuses:
                recover(state, target, ("petrify", "paralyse", "curse"), "round_end", log)
                if "poison" in statuses:
                    suffer_poison(state, target, log)
        if (form := player.form) and (lost := min(form.health, state.figures(seat).fading)):
            player.form = Form(form.card, form.health - lost)  # SD-15
            log.append(FormFaded(seat, form.card, lost))
    state.do_next(
        _RECKON, Chime("round_end"), _RECKON, Shuffle(penalised), BeginVying(), NextRound()
    )


def _creatures(state: State, seat: int) -> list[Target]:
    slots = state.players[seat].slots
    return [SLOTS[seat][slot] for slot in range(ZONES) if slots[slot]]


def chime(state: State, step: Chime, table: Table, log: Log) -> None:
    if step.trigger not in state.setup.triggers:
        return
    steps: list[Step] = []
    for seat in state.living_from(state.lead):
        steps += duelist_effects(state, seat, step.trigger)
        for slot, creature in enumerate(state.players[seat].slots):
            if creature:
                card = state.setup.cards[creature.card]
                steps += effects_of(card, step.trigger, SLOTS[seat][slot], None)
    state.do_next(*steps)


def shuffle(state: State, step: Shuffle, table: Table, log: Log) -> None:
    """SD-4, then the runner's penalty (SD-7)."""
    for seat in state.living_from(state.lead):
        player = state.players[seat]
        for zone, held in enumerate(player.zones):
            if held:
                player.zones[zone] = None
                put(state, Moved(seat, held.card, "zone", "deck", zone, "shuffled"), log)
        if seat == step.penalised:
            put(state, Moved(seat, draw(player, table), "deck", "discards", None, "ran_away"), log)
