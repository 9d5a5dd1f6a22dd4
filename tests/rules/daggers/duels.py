"""Plays scripted duels. Red is seat 0 and Blue is seat 1."""

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.chance import ScriptedTable
from game.rules.daggers import play
from game.rules.daggers.house import Effect
from game.rules.daggers.state import Attack, Boost, Hold, Interrupt, Setup
from game.rules.house import HouseRule

RED, BLUE = 0, 1
ATTACK, BOOST, HOLD, INTERRUPT = Attack(), Boost(), Hold(), Interrupt()
ROSTER = active_shelf("daggers").gangsters


def effect(on, do, amount=1, when=None):
    return Effect(on=on, do=do, amount=amount, when=when)


def rule(*effects, seats=(RED, BLUE), sets=(), adds=(), **fields):
    changes = {"sets": tuple(dict(sets).items()), "adds": tuple(dict(adds).items())}
    key = f"rule_{seats[0]}_{fields.get('moment')}"
    return HouseRule(
        id=key, name="Rule", text="", seats=seats, effects=effects, **changes, **fields
    )


def under(rules, red="standard", blue="standard"):
    """A duel under shipped house rules, as the option names them."""
    choices = Choices(("human", "human"), (), {"house_rules": rules})
    setup = active_shelf("daggers").setup(choices, 1)
    return Duel(red, blue, strict_cap=setup.strict_cap, best_of=setup.best_of, house=setup.house)


class Duel:
    def __init__(self, red="standard", blue="standard", **options):
        self.state = play.start(Setup(ROSTER, (red, blue), **options), ScriptedTable())
        self.red, self.blue = self.state.sides
        self.events = []

    @property
    def stands(self):
        """Each side's (HP, RP)."""
        return [(side.hp, side.rp) for side in self.state.sides]

    @property
    def asks(self):
        return self.state.turn, self.state.step

    def view(self, seat):
        return play.view(self.state, seat)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def play(self, *moves, dice=(), dice_off=None):
        """Makes the moves in turn, and must use up the dice, which are given by face."""
        table = ScriptedTable(*(face - 1 for face in dice))
        if dice_off:
            pairs = [(a, b) for a in range(1, 11) for b in range(1, 11) if a != b]
            table.left.append(pairs.index(dice_off))
        for move in moves:
            assert move in play.legal(self.state)
            self.events += play.apply(self.state, move, table)
        assert not table.left
        return self

    def red_first(self, rp=2):
        """Red wins the initiative with `rp` in hand, activates and declares its attack."""
        self.red.rp = rp
        return self.play(HOLD, HOLD, dice=(10, 1))

    def roll(self, attack, defence):
        """Nobody interrupts or boosts any further, and the declared attack is rolled."""
        if self.state.step == "interrupt":
            self.play(HOLD)
        return self.play(*[HOLD for side in self.state.sides if side.rp], dice=(attack, defence))

    def quiet_round(self):
        """Red is first. Each attacks once, misses and stops."""
        return self.red_first().roll(1, 10).play(HOLD).roll(1, 10).play(HOLD)

    def red_fells_blue(self):
        return self.red_first().roll(10, 1).play(ATTACK).roll(10, 1)
