"""All that the table foretells, against what the rules then do, over whole seeded matches.

It foretells a move's cost, damage, sum, shards, consequences and counters on the page; health
and mana in the vials; damage and kills on the target, in the prompt and on the chain; the
chances of a fumble, a snatch and a sign; and what running away would bring.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import takewhile
from random import Random

import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.rules.chance import SeededTable, outcomes
from game.rules.phrases import percent
from game.rules.shards import RULES
from game.rules.shards import events as e
from game.rules.shards import moves as m
from game.rules.shards.narration import Narrator
from game.rules.shards.preview import preview
from game.rules.shards.state import Shard
from game.rules.shards.steps import EndTurn
from game.scenes.shards import forecast, targets
from game.scenes.shards.layout import spot_of
from tests.names import spelled
from tests.rules.shards.positions import SHELF, B, Duel, creature, side
from tests.scenes.driver import playing
from tests.scenes.shards.test_table import FOE, aim, drawn, seated, zone

pytestmark = pytest.mark.usefixtures("unpainted")

FORESEEN = m.Play | m.Counter | m.Decline
UNSAID = (
    *(e.Played, e.Tired, e.Chained, e.Unanswered, e.Triggered, e.Idled, e.Ended, e.Vied),
    *(e.ShardSpawned, e.RivalChosen, e.SignPicked, e.SignsLocked),
)


def choose(legal, rng):
    """Any ability, as they are rare. Few captures and counters, so that traps and attacks land."""
    if abilities := [move for move in legal if isinstance(move, m.UseAbility)]:
        return rng.choice(abilities)
    plain = [move for move in legal if not isinstance(move, m.Capture | m.Counter)]
    return rng.choice(plain if rng.random() < 0.8 else legal)


def decisions(seed):
    """Each of a match, as (state before, move, events)."""
    rng, table, seats = Random(seed), SeededTable(seed), 2 + seed % 3
    every = list(SHELF.decks)
    decks = (every[seed % len(every)], rng.choice(every), "pim", "aurel")[:seats]  # with abilities
    options = {"vying": ("quick", "all", "die")[seed // 3 % 3], "level": "low"}
    options["house_rules"] = list(SHELF.house_rules)[seed // 2 % 9] if seed % 2 else ""
    state = RULES.start(SHELF.setup(Choices(("random",) * seats, decks, options), seed), table)
    while not state.outcome:
        before, move = state.copy(), choose(RULES.legal(state), rng)
        yield before, move, RULES.apply(state, move, table)


def until(events, *kinds):
    return list(takewhile(lambda event: not isinstance(event, kinds), events))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def is_undisturbed(turn):
    """By a counter or by a vie, which the page gives as possibilities."""
    snatched = any(vied.taken for vied in of(e.Vied, turn))
    return not (of(e.Fumbled, turn) or snatched or of(e.Played, turn)[1:])


def page(state, move):
    view = RULES.view(state, state.asked)
    lines = (forecast.of_threat if move == m.DECLINE else forecast.of_move)(
        view, preview(view, move)
    )
    return [spelled(words) for words, _ in lines]


def is_plain(moved):
    return moved.why == "lost" or (moved.source == "zone" and moved.why != "pinched")


def consequences(narrator, turn, closing):
    """Every event that neither belongs to making the move nor has a figure of its own."""
    said = Counter(
        narrator.brief(replace(event, zones=()) if isinstance(event, e.Afflicted) else event)
        for event in [*turn, *of(e.Lost, closing)]
        if not isinstance(event, UNSAID)
        if not (isinstance(event, e.Moved) and is_plain(event))
        if not (isinstance(event, e.Damaged) and event.cause == "attack")
    )
    return [words + f" ×{n}" * (n > 1) for words, n in said.items()]


def check_page(state, move, turn, closing):
    narrator, lines = Narrator(state.setup), page(state, move)
    text, bare = "\n".join(lines), [re.sub(r"^{\w+} ", "", line) for line in lines]
    told = [line for line in lines if re.fullmatch(r"{\w+} .*\.( ×\d)?", line)]
    plain = ("{tick}", "{barrier}", "{hourglass}")
    told = [line.split(" ", 1)[1] for line in told if not line.startswith(plain)]
    assert told == consequences(narrator, turn, closing)
    assert ("The round ends." in bare) == bool(closing)
    hits = [hit for hit in of(e.Damaged, turn) if hit.cause == "attack"]
    assert re.findall(r"} (\d+) damage", text) == [str(hit.amount) for hit in hits]
    assert re.findall(r"(?:=|raised to) (\d+)", text) in ([], [str(hit.amount) for hit in hits])
    worth = sum(spawned.shard.mana for spawned in of(e.ShardSpawned, turn))
    assert re.findall(r"shards?: {mana}(\d+)", text) == [str(worth)] * bool(worth)
    cost = re.search(r"Costs {mana} (\d+)(?: and {heart} (\d+))?", text)
    paid = [(each.mana, each.health) for each in of(e.Played, turn) if each.mana or each.health]
    assert paid == ([tuple(map(int, cost.groups("0")))] if cost else [])


def test_the_page_tells_all_that_follows_and_nothing_else():
    met = Counter()
    for seed in range(24):
        steps = list(decisions(seed))
        for index, (state, move, _) in enumerate(steps):
            events = until((x for _, _, told in steps[index:] for x in told), e.TurnBegan)
            turn = until(events, e.RoundEnded)
            countered = not isinstance(move, m.Counter) and any(
                chained.cancelled for chained in of(e.Chained, turn)
            )
            if isinstance(move, FORESEEN) and is_undisturbed(turn) and not countered:
                check_page(state, move, turn, events[len(turn) :])
                met.update((type(move), type(event)) for event in turn)
    assert met[m.Decline, e.Triggered]
    assert met[m.Cast, e.Triggered]
    assert met[m.UseAbility, e.ManaGained]
    assert met[m.Attack, e.Lost]


def test_the_counters_listed_are_those_offered_and_do_what_is_said():
    listed = 0
    for state, move, _ in (step for seed in range(9) for step in decisions(seed)):
        if not isinstance(move, m.Play | m.Counter):
            continue
        lines, after = page(state, move), state.copy()
        ways = ways_of(after, move)
        offered = next((state for _, state, _ in ways if state.phase == "counter"), None)
        assert ("They could counter with" in lines) == bool(offered)
        for answer in RULES.legal(offered)[:-1] if offered else ():
            turn = next(x for x, _, _ in ways_of(offered, answer, True) if not of(e.Fumbled, x))
            name = state.setup.cards[of(e.Played, turn)[0].card].name
            back = "".join(f"{hit.amount} back" for hit in of(e.Damaged, turn)[:1])
            assert any(f"{name}: {back or 'blocks'}" in line for line in lines)
            listed += 1
    assert listed > 50


def ways_of(state, move, declining=False):
    """Each way that the dice can take a move, short of the turn's end."""

    def run(table):
        after = state.copy()
        after.setup = replace(after.setup, vying="die")
        after.agenda = [step for step in after.agenda if not isinstance(step, EndTurn)]
        events = RULES.apply(after, move, table)
        while after.phase == "curse" or (declining and after.phase == "counter"):
            events += RULES.apply(after, RULES.legal(after)[-1], table)
        return events, after

    return [(events, after, chance) for (events, after), chance in outcomes(run)]


def check_chances(state, move):
    """Gives the kinds of chance that the page had."""
    text, ways = "\n".join(page(state, move)), ways_of(state, move, True)

    def is_trap(fumbled):
        return fumbled.creature and state.setup.cards[fumbled.creature].kind == "helper"

    def chance(happens):
        return sum(p for events, _, p in ways if any(map(happens, events)))

    fumble = chance(lambda x: isinstance(x, e.Fumbled) and not is_trap(x))
    ways = [way for way in ways if all(map(is_trap, of(e.Fumbled, way[0])))]
    trap = chance(lambda x: isinstance(x, e.Fumbled)) / Fraction(1 - fumble)
    snatch = chance(lambda x: isinstance(x, e.Vied) and x.taken) / Fraction(1 - fumble)
    for word, real in (("Fumbles", fumble), ("fumbles", trap)):
        found = re.findall(word + r" (\d) time in (\d)", text)
        assert [Fraction(int(n), int(d)) for n, d in found] == [real] * bool(real)
    assert re.findall(r"(\d+%) .*snatch a shard", text) == [percent(snatch)] * bool(snatch)
    return {kind for kind, p in (("fumble", fumble), ("trap", trap), ("snatch", snatch)) if p}


def test_each_chance_is_what_the_dice_give():
    steps = [step for seed in range(18) for step in decisions(seed)]
    met = [check_chances(state, move) for state, move, _ in steps if isinstance(move, FORESEEN)]
    assert set().union(*met) >= {"fumble", "snatch"}
    keg = side("tobbin", slots=[creature("powder_keg", None, "paralyse")])
    assert check_chances(Duel(side("maren", "kiln_wyrm"), keg).state, m.Cast(0, B)) == {"trap"}


def test_the_warning_tells_what_running_away_brings():
    ran = Counter()
    for seed in range(24):
        steps = list(decisions(seed))
        for index, (state, move, told) in enumerate(steps):
            if move == m.PASS and of(e.RoundEnded, until(told, e.TurnBegan)):
                events = until((x for _, _, told in steps[index:] for x in told), e.TurnBegan)
                words = forecast.running_warning(RULES.view(state, state.asked))
                dropped = any(moved.why == "ran_away" for moved in of(e.Moved, events))
                assert ("lose a card" in words) == dropped
                assert words.count(" out.") == len(of(e.Lost, events))
                ran[dropped] += 1
    assert len(ran) == 2
    view = Duel(side("maren", idle=1, health=1, statuses=("poison",)), side("ysolt")).view
    assert "Maren Ashlock is knocked out." in forecast.running_warning(view)


def point_at(table, move):
    """As a player would just before making the move."""
    view = table.match.view
    table.input.held = targets.source_of(view, move)
    table.input.capturing = isinstance(move, m.Capture)
    table.recompose()
    table.cursor.focus(next(iter(targets.goals_of(view, move)), None))
    table.recompose()


@pytest.mark.parametrize("decks", [("band", "ossick"), ("tobbin", "flit", "zeb")])
def test_the_vials_badges_and_prompt_show_what_then_happens(home, decks):
    rng, compared, seats = Random(2), 0, range(len(decks))
    options = {"level": "low" if len(decks) > 2 else "high"}
    with playing(home, "shards", ("human",) * len(decks), decks, options) as driver:
        driver.app.change_settings(speed="instant")
        table, match = driver.table, driver.match
        while not match.result:
            driver.until(lambda: table.match.legal)
            move = choose(table.match.legal, rng)
            point_at(table, move)
            shown = {key: drawn(driver, key) for key in table.stage.entities}
            top = table.staging.chain.key(-1) if move == m.DECLINE else None
            table.input.make(move)
            events, after = until(match.steps[-1].events, e.TurnBegan), match.view(0)
            settled = len(events) < len(match.steps[-1].events) and not of(e.RoundEnded, events)
            if not (isinstance(move, FORESEEN) and is_undisturbed(events) and settled):
                continue
            for seat in seats:
                player = after.players[seat]
                for symbol, real in (("heart", player.health), ("mana", player.mana)):
                    value, _, change = map(int, shown[symbol, seat].split(", ")[1:4])
                    assert value + change == real
            for hit in (hit for hit in of(e.Damaged, events) if hit.cause == "attack"):
                badge = spelled(
                    shown[(top, "verdict") if top else (spot_of(hit.target), "outcome")]
                )
                assert f"}} {hit.amount}'" in badge
                if top:
                    assert f"is coming for {hit.amount}!" in shown["prompt"]
                else:
                    player = after.players[hit.target.seat]
                    gone = not player.slots[hit.target.slot] if hit.creature else player.out
                    assert ("{damage}" not in badge) == gone
            compared += 1
    assert compared > 15


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_signs_chances_are_what_the_rivals_signs_give(home, seats):
    others = [side(name) for name in ("tobbin", "ysolt", "ossick")[: seats - 1]]
    duel = Duel(side("maren", idle=1), *others, pool=[Shard(3)], vying="all").do(m.PASS)
    duel.state.agenda.clear()  # so that no deal follows
    signs = duel.state.vie.signs

    def winner(table):
        state = duel.state.copy()
        events = RULES.apply(state, m.Throw("paper"), table)
        while state.phase:
            events = RULES.apply(state, m.Throw(signs[table.pick(len(signs))]), table)
        return of(e.Vied, events)[0].winner

    ways = list(outcomes(winner))
    win, lose = (percent(sum(p for w, p in ways if w in who)) for who in ([0], [1, 2, 3]))
    with seated(home, duel) as driver:
        assert f" {win}'" in drawn(driver, ("beats", "paper"))
        tip = driver.table.cursor.hotspot(("choice", "paper")).tip
        assert f"wins {win}, and loses {lose}" in repr(tip)


def test_taking_a_hit_foretells_your_own_trap(home):
    maren = side("maren", "kiln_wyrm", slots=["powder_keg"])
    with seated(home, Duel(side("tobbin", "tide_spear"), maren).do(m.Cast(0, B))) as driver:
        assert "Powder Keg blasts Old Tobbin for 7." in drawn(driver, "page")  # 6 + 1 weak
        assert "2 shards: {mana}6" in drawn(driver, "page")
        assert drawn(driver, ("heart", 0)).startswith("vial('heart', 20, 30, -7,")


def test_an_attack_foretells_the_rivals_trap(home):
    duel = Duel(side("maren", "ember_knife"), side("tobbin", slots=["powder_keg"]))
    with seated(home, duel) as driver:
        aim(driver, zone(0), FOE)
        assert "Powder Keg blasts Maren Ashlock for 5." in drawn(driver, "page")  # 6 - 1 strong
        assert drawn(driver, ("heart", 0)).startswith("vial('heart', 20, 30, -5,")
