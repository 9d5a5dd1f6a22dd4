"""Each figure and prediction on the table, against what the rules then do to the true state."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from game.rules.bash import RULES
from game.rules.bash import events as ev
from game.rules.bash.actions import DECLINE, END_TURN, Aim, Attack, Cast, Hire, Move
from game.rules.bash.knowledge import track
from game.rules.bash.state import DECOY, LAST_TURN, Unit
from game.rules.chance import ScriptedTable, outcomes
from game.rules.phrases import percent
from game.scenes.bash.held import HandCard, Held, grid_of
from tests.names import spelled
from tests.rules.bash.positions import CARDS, GRID, cast, do, hire, position
from tests.scenes.bash.staging import staged
from tests.scenes.driver import is_a, playing

pytestmark = pytest.mark.usefixtures("unpainted")


def after(state, *actions):
    state, table = state.copy(), ScriptedTable(0, 0)
    return state, [event for action in actions for event in RULES.apply(state, action, table)]


def only(kind, things):
    return [thing for thing in things if isinstance(thing, kind)]


def shown(table, kind):
    """The arguments of the picture of each thing of a kind, under the rest of its key."""
    return {
        key[1] if len(key) == 2 else key[1:]: tuple(
            spelled(each) if isinstance(each, str) else each for each in look.picture._recipe[1]
        )
        for key, _, look in table.stage.shown()
        if is_a(kind, key)
    }


def point(table, held, grid):
    table.input.held = held
    table.cursor.focus(("grid", grid))
    table.recompose()


def stepped(state, move):
    """The move, and the declining of any push that it allows."""
    return [move, DECLINE] if after(state, move)[0].pending else [move]


def lone_attacks(state, grid):
    """Each attack that one mercenary can make, where it stands or after a move."""
    moves = [move for move in only(Move, RULES.legal(state)) if move.grid == grid]
    stands = [(state, grid), *((after(state, *stepped(state, m))[0], m.to) for m in moves)]
    return [(at, a) for at, on in stands for a in only(Attack, RULES.legal(at)) if a.grid == on]


def check_outcome(table, state, *actions):
    """The verdicts on the map, the end of a lunge, and the words of the prompt."""
    (later, events), words = after(state, *actions), table.prompt.words
    homes, own = state.setup.board.homes, state.active
    stood = {(u.seat, u.card): grid for grid, u in enumerate(state.units) if u}  # no twins here
    blows = [(h.seat, h.card, e.atk, h.kills) for e in only(ev.Struck, events) for h in e.hits]
    for fight in only(ev.Attacked, events):
        if fight.defender:
            blows.append((1 - own, fight.defender, fight.blow.atk, fight.blow.kills))
        if fight.counter:
            blows.append((own, fight.blow.card, fight.counter.atk, fight.counter.kills))
        assert ("cannot strike back" in words) == bool(fight.defender and not fight.counter)
    for seat, key, atk, kills in blows:
        card, fate = state.cards[seat][key], "dies" if kills else "lives"
        assert f"{card.name} {fate}: {{attack}}{atk} on {{barrier}}{card.defence}" in spelled(words)
    verdicts = {stood[seat, key]: "{barrier} Lives" for seat, key, *_ in blows}
    verdicts |= {stood[e.seat, e.card]: "Dies" for e in only(ev.Died, events)}
    sent = {e.to for e in only(ev.Shifted, events)}
    if later.pending and later.pending.target is not None:
        sent |= {aim.target for aim in RULES.legal(later)}
    assert set(shown(table, "landing")) == sent
    assert re.findall(r"toll of (\d+)", words) == [str(e.paid) for e in only(ev.Tolled, events)]
    for seat, who in ((own, "You"), (1 - own, "Their noble")):
        said = re.findall(rf"{who} (lose|heal)s? (\d+)", words)
        change = later.sides[seat].health - state.sides[seat].health
        assert sum(int(n) * (-1 if verb == "lose" else 1) for verb, n in said) == change
        verdicts |= {homes[seat]: f"{{heart}} {change:+}"} if change else {}
    assert {grid: args[0] for grid, args in shown(table, "verdict").items()} == verdicts
    paid = sum(event.paid for event in only(ev.Played | ev.Tolled, events))
    assert sum(map(int, re.findall(r"gain (\d+)", words))) == later.coins - state.coins + paid
    assert ("You win" in words) == bool(later.outcome and own in later.outcome.winners)
    assert ("You lose the game" in words) == bool(
        later.outcome and own not in later.outcome.winners
    )
    phrases = {"echoes": ev.Echoed, "leaves": ev.Bounced, "swaps": ev.Swapped}
    for phrase, kind in (phrases | {"misses": ev.Stunned, "move again": ev.MoveRegained}).items():
        assert (phrase in words) == bool(only(kind, events))
    if (end := table.input.outlook().lunge_ends) is not None:
        assert later.units[end].card == state.units[actions[0].grid].card
        assert later.units[end] != state.units[end]


def check_action(table, state, action):
    match action:
        case Hire(card) | Cast(card):
            point(table, Held(HandCard(card)), grid_of(table.match.view, action))
        case Attack(grid, target, None):
            point(table, Held(unit=grid), target)
        case Attack(grid, target, via):
            point(table, Held(None, grid, target), via)
        case Move(grid, to):
            point(table, Held(unit=grid), to)
        case Aim(target):
            point(table, Held(), target)
        case _:
            return
    check_outcome(table, state, action)


def check_reach(table, state, grid):
    """The rings and tokens of a mercenary, and its forecasts that begin with a move."""
    point(table, Held(), grid)
    moves = {move.to for move in only(Move, RULES.legal(state)) if move.grid == grid}
    targets = {attack.target for _, attack in lone_attacks(state, grid)}
    assert set(shown(table, "ring")) == moves | targets
    assert grid in shown(table, "boot") or not moves
    assert grid in shown(table, "attack") or not targets
    for target in targets:
        point(table, Held(unit=grid), target)
        if first := re.match(r"Move to (.+?) first", table.prompt.words):
            stand = [each.name for each in state.setup.board.grids].index(first[1])
            check_outcome(table, state, *stepped(state, Move(grid, stand)), Attack(stand, target))


def check_figures(table, state):
    """Prices in the hand, and ATK on the map."""
    faces, tags = shown(table, "card"), shown(table, "figures")
    for action in RULES.legal(state):
        if isinstance(action, Hire | Cast):
            card, tax = faces[action.card, 0]
            assert card.cost + tax == after(state, action)[1][0].paid
        elif isinstance(action, Attack) and action.via is None:
            card, rally, *_ = tags[action.grid]
            flanking = after(state, action)[1][0].blow.atk - card.atk - rally
            assert flanking in (0, card.powers.get("flank"))


def check_tracker(table, state):
    own, foe, named = state.sides[state.active], state.sides[1 - state.active], Counter()
    for pile, index, card in shown(table, "tracked"):
        side = own if pile == "your_deck" else foe
        if card and pile == "their_hand":
            named[card] += 1
        elif card:
            assert side.deck[index] == card or side.unseen == (card,)
    assert named <= Counter(foe.hand)
    known = track(RULES.view(state, 1 - state.active), state.active).hand
    assert Counter(slot.id for slot in shown(table, "known")) == Counter(filter(None, known))


def check_next_draw(table, state):
    """If this turn ends now, and the foe's does nothing."""

    def draw(chance):
        later, events = state.copy(), []
        for _ in range(2):
            events = [] if later.outcome else RULES.apply(later, END_TURN, chance)
        return next((e.card for e in only(ev.Drew | ev.DrewSecret, events)), None)

    chances = Counter()
    for card, chance in outcomes(draw):
        chances[card] += chance
    plaque = next(look for key, _, look in table.stage.shown() if key == "next draw").picture
    odds, tip = plaque._recipe[1][0], repr(table.cursor.hotspot("next draw").tip)
    told = dict(odds._recipe[1][0]) if "draw_chances" in repr(odds) else {None: Fraction(1)}
    assert told == chances
    assert tip.count("%") == len(told.keys() - {None})
    for card in filter(None, told):
        assert f"{percent(chances[card])} {state.setup.cards[card].name}" in tip


def check_threats(table, state, grid):
    """Someone is stood on the grid, and each foe that is known of has the next turn to itself."""
    seat, trial = state.active, state.copy()
    if state.setup.board.homes[1 - seat] == grid or (
        trial.units[grid] and trial.units[grid].seat != seat
    ):
        return
    if grid not in state.setup.board.homes and not trial.units[grid]:
        trial.units[grid] = Unit(DECOY.id, seat)
    trial, _ = after(trial, END_TURN)
    starts = [(trial, at) for at, unit in enumerate(trial.units) if unit and unit.seat != seat]
    tracked = shown(table, "tracked")
    known = {
        card for pile, i, card in tracked if pile == "their_hand" or (pile, i) == ("their_deck", 0)
    }
    starts += [
        (after(trial, h)[0], h.grid) for h in only(Hire, RULES.legal(trial)) if h.card in known
    ]
    attacks = [(at, a) for start in starts for at, a in lone_attacks(*start) if a.target == grid]
    blows = [only(ev.Attacked, after(*attack)[1])[0].blow.atk for attack in attacks]
    badge = shown(table, "threat").get(grid, [None])[0]
    assert badge == (f"{{damage}}{max(blows)}" if blows else None)


def sit_as_mover(table):
    table.match.viewer, table.match.alone = table.match.mover, True
    table.match.catch_up()
    point(table, Held(), None)


@pytest.mark.parametrize(
    ("decks", "board", "seed"),
    [
        (("a", "b"), "crossroads", 1),
        (("minefield", "shove_off"), "high_street", 4),
        (("hex", "stampede"), "back_door", 2),
        (("food_fight", "siege"), "two_bridges", 3),
    ],
)
def test_all_that_is_foretold_over_a_whole_match_is_what_follows(home, decks, board, seed):
    rng = Random(seed)
    with playing(home, "bash", ("human", "human"), decks, {"map": board}, seed) as driver:
        driver.until_asked()
        table, match = driver.table, driver.match
        while not match.result:
            state, legal = match._state, match.legal(match.to_move)
            action = rng.choice(legal[:-1] or legal)
            table.input.shows_threats = action == END_TURN
            sit_as_mover(table)
            check_figures(table, state)
            if action == END_TURN:
                check_tracker(table, state)
                check_next_draw(table, state)
                for grid in range(len(state.units)):
                    check_threats(table, state, grid)
            elif isinstance(action, Move | Attack):
                check_reach(table, state, action.grid)
            check_action(table, state, action)
            match.act(match.to_move, action)


def test_a_threat_counts_the_rally_where_the_blow_would_be_struck(home):
    """Muskedeer has ATK 4, and 5 beside Banner Bear. It leaves the bear to shoot at R2."""
    with staged(home, position("", "muskedeer@N2 banner_bear@B1")) as driver:
        driver.click("eye")
        marks = shown(driver.table, "threat")
        assert (marks[GRID["R2"]][0], marks[GRID["R1"]][0]) == ("{damage}5", "{damage}5")
        assert marks[GRID["RC"]][0] == "{damage}4"


@pytest.mark.parametrize("turn", [LAST_TURN - 2, LAST_TURN - 1, LAST_TURN])
def test_nothing_is_foretold_of_a_turn_that_will_not_come(home, turn):
    state = position("", "muskedeer@X", turn=turn)
    state.sides[0].deck = ("miner",)
    with staged(home, state) as driver:
        driver.click("eye")
        check_next_draw(driver.table, state)
        assert bool(shown(driver.table, "threat")) == (turn < LAST_TURN)


def test_end_turn_warns_only_of_what_is_so(home):
    cheap, harmless = replace(CARDS["miner"], cost=1), replace(CARDS["muskedeer"], atk=0)
    rehired = position("miner golden_touch knightmare", cards=[cheap])
    do(rehired, hire("miner", "R1"), cast("golden_touch"))
    rallied = position("muskedeer@B1 banner_bear@N2", cards=[harmless])
    warnings = [(rehired, "You still have 8 coins"), (rallied, "Muskedeer can still hit")]
    for number, (state, warning) in enumerate(warnings):
        with staged(home / str(number), state) as driver:
            driver.click("end_turn")
            assert driver.table.prompt.words.startswith(warning)
