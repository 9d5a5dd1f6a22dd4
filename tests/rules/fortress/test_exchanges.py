"""The count of an exchange, against the rules as they are played."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from game.rules.chance import SeededTable, outcomes
from game.rules.fortress import actions as a
from game.rules.fortress import combat, exchanges, fight, play, powers
from game.rules.fortress.actor import Actor
from game.rules.fortress.situation import situation_of
from game.rules.fortress.state import Task
from tests.rules.fortress.positions import CARDS, MID, Position
from tests.rules.fortress.test_abilities import in_region

PAUSE = Task("meeting", 0)
"""A question that is left on the agenda, so that the turn goes no further."""
_STEPS = {
    "exchange": fight.exchange,
    "verdict": fight.give_verdict,
    "critical": lambda actor: fight.press(actor, a.Press(sure=True)),
    "strike": lambda actor: fight.strike(actor, a.Strike()),
    "harm": fight.deal_harm,
    "aftermath": fight.aftermath,
}


def end_of(state, before):
    """What is left of a fight, or how it ended."""
    hero = state.heroes[0]
    if not hero.fight:
        return "slain" if hero.deeds.get("slay", 0) > before else "bolted" if hero.life else "dead"
    now = situation_of(state, hero)
    return now.life, now.foe_life, now.marks, now.aim, now.move


def counted(state, answer):
    chances = Counter()
    for end, chance in exchanges.exchange(situation_of(state, state.heroes[0]), answer):
        how = "bolted" if end.bolted else "slain" if not end.foe_life else not end.life and "dead"
        now = exchanges.afresh(end)
        chances[how or (now.life, now.foe_life, now.marks, now.aim, now.move)] += chance
    return chances


def _sameness(state):
    """All that the rest of the exchange hangs on."""
    hero, contest, dice = state.heroes[0], state.contest, None
    if contest and contest.kind == "combat":
        dice = combat.judge(contest.own.die, contest.foe.die, -combat.shortfall(contest))
    elif contest:
        dice = contest.kind, contest.wounds, combat.shortfall(contest) > 0
    wounds = tuple(state.guard_wounds.values())
    return hero.life, hero.marks, hero.fight, hero.deeds.get("slay"), wounds, dice, *state.agenda


def played(state, answer):
    """Every way that the real rules can fall, a step at a time, with like states taken as one."""
    state, ends = state.copy(), Counter()
    slain, state.agenda = state.heroes[0].deeds.get("slay", 0), []
    begin = (fight.respond, a.Respond(answer.id)) if answer else (fight.attack, a.Attack())
    going = [(state, 1, lambda actor: begin[0](actor, begin[1]))]
    while going:
        weights, examples = Counter(), {}
        for before, reached, deed in going:

            def run(table, before=before, deed=deed):
                actor = Actor(before.copy(), 0, table, [])
                deed(actor)
                return actor.state

            for after, chance in outcomes(run):
                weights[key := _sameness(after)] += reached * chance
                examples[key] = after
        going = []
        for key, after in examples.items():
            after.agenda = [task for task in after.agenda if task.step in _STEPS]
            if after.agenda and after.heroes[0].fight:
                going.append((after, weights[key], _STEPS[after.agenda.pop().step]))
            else:
                ends[end_of(after, slain)] += weights[key]
    return ends


@pytest.mark.parametrize(
    ("foe", "fields", "marks", "answer"),
    [
        ("dowager", {"move": 1, "wounds": 2}, (), None),
        ("dowager", {"move": 2, "wounds": 1, "aim": 0}, ("daze",), "charge"),
        ("candle_king", {"move": 3}, ("burn", "decoy"), None),
        ("winter_pack", {"move": 3, "wounds": 1}, ("chill", "throng"), "dodge"),
        ("old_clinker", {"move": 2}, ("burn",), "block"),
        ("gilt_beetle", {}, (), None),
    ],
)
def test_the_count_of_an_exchange_is_exactly_what_is_played(foe, fields, marks, answer):
    game = Position().set(life=2, brutality=7, marks=marks).facing(foe, **fields)
    power = answer and CARDS.powers[answer]
    assert played(game.state, power) == counted(game.state, power)


def test_whatever_meets_whatever_ends_in_a_way_that_was_counted():
    rng, seen, answered = Random(1), set(), set()
    foes, sides = [*CARDS.monsters, *CARDS.bosses], [t for t in CARDS.themes if t != "keep"]
    for seed, foe in enumerate(foes * 3):
        game = in_region(rng.choice(sides), Position(rng.choice(list(CARDS.heroes))))
        game.rules(talents=CARDS.talents).lay(MID, rng.choice([None, "lava", "acid", "dark"]))
        game.set(talents=tuple(rng.sample(list(CARDS.talents), 4)), brutality=7, exp=12)
        marks = tuple(sorted(rng.sample(list(CARDS.marks), 2)))
        state, hero, table = game.set(marks=marks).facing(foe).state, game.hero, SeededTable(seed)
        game.carry("elixir", "strong_tea", "blessed_salt", "true_lens", "sextons_bell")
        while hero.fight and hero.fight.exchanges < 5:
            game.hold(*["red", "green", "blue"] * 2)
            answer = rng.choice([None, *powers.known(state, hero, game.sheet)])
            possible, slain = counted(state, answer), hero.deeds.get("slay", 0)
            assert sum(possible.values()) == 1
            hero.fight, state.agenda = replace(hero.fight, spent=()), [PAUSE, Task("fight", 0)]
            play.apply(state, a.Respond(answer.id) if answer else a.Attack(), table)
            while state.agenda and state.agenda[-1] != PAUSE:
                play.apply(state, game.legal[0], table)
            end = end_of(state, slain)
            assert end in possible, (foe, answer)
            seen.add(end if isinstance(end, str) else "goes on")
            answered.add(answer)
    assert seen == {"slain", "dead", "bolted", "goes on"}
    assert len(answered) > 24
