"""The frame around the plays: the deal, the ends of turns and rounds, and who has won."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.chance import Table
from game.rules.contract import Result
from game.rules.shards.damage import suffer_poison
from game.rules.shards.effects import effects_of, recover
from game.rules.shards.events import (
    Captured,
    Dealt,
    Defeat,
    Ended,
    FormFaded,
    Idled,
    Log,
    Lost,
    Moved,
    Passed,
    RoundBegan,
    RoundEnded,
    TurnBegan,
)
from game.rules.shards.legality import can_play
from game.rules.shards.moves import Target
from game.rules.shards.piles import discard_creature, discard_held, put, shed_form
from game.rules.shards.state import (
    DUELISTS,
    LAST_ROUND,
    RUNS_AWAY_AT,
    SLOTS,
    ZONES,
    Captive,
    Form,
    Held,
    Player,
    State,
)
from game.rules.shards.steps import BeginTurn, BeginVying, EndTurn, NextRound, Shuffle, Step

_END_TURN = EndTurn()


def next_round(state: State, step: NextRound, table: Table, log: Log) -> None:
    """SD-2 to SD-4, and SD-6."""
    living = state.living_from(state.lead)
    if state.round == LAST_ROUND:
        best = leaders(state, living)
        _finish(state, Result(best if len(best) == 1 else (), "round_limit"), log)
        return
    state.round += 1
    log.append(RoundBegan(state.round))
    for seat in living:
        _deal(state, seat, table, log)
    _knock_out(state, [s for s in living if not has_a_card(state.players[s])], "empty_deck", log)
    if not state.outcome:
        state.lead = (state.rivals if state.round > 1 else state.living_from)(state.lead)[0]
        state.agenda.append(BeginTurn(state.lead))


def _deal(state: State, seat: int, table: Table, log: Log) -> None:
    player, cards = state.players[seat], state.setup.cards
    hand = [draw(player, table) for _ in range(min(ZONES, len(player.deck)))]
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
    seat = state.turn = step.seat
    state.played = False
    state.agenda.append(_END_TURN)
    log.append(TurnBegan(seat))
    if "petrify" in state.players[seat].statuses:  # SD-31
        log.append(Passed(seat, "petrified"))
        recover(state, DUELISTS[seat], ("petrify",), "turn_taken", log)
    elif can_play(state, seat):
        state.ask(seat, "act")
    else:
        log.append(Passed(seat, "no_play"))


def end_turn(state: State, step: EndTurn, table: Table, log: Log) -> None:
    """SD-5, SD-7 and SD-8."""
    seat, player = state.turn, state.players[state.turn]
    if state.chain:
        _claim_capture(state, log)
        state.chain = ()
    if state.played:  # nothing is hurt on a turn with no play
        _bury(state, log)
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
    state.agenda.append(BeginTurn(living[0 if player.out else 1]))


def _claim_capture(state: State, log: Log) -> None:
    """SD-17: a creature that a capture killed leaves the game."""
    link = state.chain[-1]
    if link.manner != "capture" or not link.target or link.target.slot is None:
        return
    owner = state.players[link.target.seat]
    creature = owner.creature(link.target.slot)
    if not creature.health:
        owner.slots[link.target.slot] = None
        state.players[link.seat].captives += (Captive(creature.card, link.target.seat),)
        log.append(Captured(link.seat, link.target, creature.card))


def _bury(state: State, log: Log) -> None:
    """Deaths (SD-13), then forms (SD-15), then losers (SD-5)."""
    losers = []
    for seat, player in enumerate(state.players):
        for slot, creature in enumerate(player.slots):
            if creature and not creature.health:
                discard_creature(state, seat, slot, "died", log)
        if player.form and not player.form.health:
            shed_form(state, seat, "discards", "wore_off", log)
        if not player.health and not player.out:
            losers.append(seat)
    _knock_out(state, losers, "knockout", log)


def _knock_out(state: State, losers: list[int], why: Defeat, log: Log) -> None:
    """SD-6 and SD-9. The last losers keep their cards, so that the final table can be seen."""
    if not losers:
        return
    for seat in losers:
        state.players[seat].out = True
        log.append(Lost(seat, why))
    living = state.living_from(state.lead)
    if len(living) < 2:
        _finish(state, Result(tuple(living), why), log)
        return
    for seat in losers:
        _clear_away(state, seat, log)


def _clear_away(state: State, seat: int, log: Log) -> None:
    player = state.players[seat]
    for place in range(ZONES):
        if player.zones[place]:
            discard_held(state, seat, place, "lost", log)
        if player.slots[place]:
            discard_creature(state, seat, place, "lost", log)
    shed_form(state, seat, "discards", "lost", log)


def _finish(state: State, result: Result, log: Log) -> None:
    state.outcome = result
    state.agenda.clear()
    log.append(Ended(result))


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
        for target in _figures(state, seat):
            if statuses := state.body(target).statuses:
                recover(state, target, ("petrify", "paralyse", "curse"), "round_end", log)
                if "poison" in statuses:
                    suffer_poison(state, target, log)
        if (form := player.form) and form.health:  # SD-15
            player.form = Form(form.card, form.health - 1)
            log.append(FormFaded(seat, form.card))
    _bury(state, log)
    if not state.outcome:
        state.do_next(*_round_end_effects(state), Shuffle(penalised), BeginVying(), NextRound())


def _figures(state: State, seat: int) -> list[Target]:
    slots = state.players[seat].slots
    return [DUELISTS[seat], *[SLOTS[seat][slot] for slot in range(ZONES) if slots[slot]]]


def _round_end_effects(state: State) -> list[Step]:
    steps = []
    for seat in state.living_from(state.lead):
        form = state.players[seat].form
        for source in _figures(state, seat):
            if card := state.creature_card(source) or (form.card if form else None):
                steps += effects_of(state.setup.cards[card], "round_end", source, None)
    return steps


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
