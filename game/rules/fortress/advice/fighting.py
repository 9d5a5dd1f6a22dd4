"""What speaks for a choice in a fight."""

from statistics import mean

from msgspec.structs import replace

from game.rules.fortress import actions as a
from game.rules.fortress import odds
from game.rules.fortress.combat import shortfall
from game.rules.fortress.guards import fight_of, foe_life
from game.rules.fortress.state import View
from game.rules.phrases import count, percent

_TURNED = {"combat": "wins you the exchange", "damage": "wounds it", "resistance": "saves you 1 LP"}


def reason(seen: View, action: a.AnyAction) -> str | None:
    hero = seen.own
    match action:
        case a.Nudge(up, down) if seen.contest:
            gain, cards = _TURNED[seen.contest.kind], count(len(hero.hand), "card")
            if up or down:
                return f"You need {shortfall(seen.contest)} more, and this {gain}."
            return f"Keeps your {cards}: turning it would cost {shortfall(seen.contest)}."
        case a.Attack() | a.Respond():
            answer = seen.setup.powers[action.power] if isinstance(action, a.Respond) else None
            once = odds.exchange_odds(seen, answer=answer)
            return f"{percent(once.wound)} to wound it now, and {percent(once.hurt)} to be hurt."
        case a.Ambush() | a.Sneak():
            poised = seen.copy()
            poised.own.fight = replace(fight_of(hero), ambush="hero")
            return f"With the ambush, a fight is {_outlook(poised)}."
        case a.Flee():
            return f"Gets you away with your {hero.life} LP. Fighting on is {_outlook(seen)}."
        case a.Stay():
            lives = f"{hero.life} LP against {foe_life(seen, hero)}"
            return f"On {lives}, fighting on is {_outlook(seen)}."
        case a.Strike():
            return f"{percent(mean(odds.strike_odds(seen)))} to wound."
        case a.ChooseStrike(index):
            chosen, rolled = (odds.exchange_odds(seen, strike=s).wound for s in (index, None))
            return f"{percent(chosen)} to wound, against {percent(rolled)} for a rolled strike."
        case a.Press():
            lands = percent(mean(odds.strike_odds(seen)))
            return (
                f"It has {foe_life(seen, hero)} LP, and a roll for two lands {lands} of the time."
            )
        case a.Throw(item):
            use, life = seen.setup.items[item].use, foe_life(seen, hero)
            return f"Takes {min(life, use.amount if use else 0)} of its {life} LP, with no roll."
    return None


def _outlook(seen: View) -> str:
    whole, foe = odds.fight_odds(seen), seen.setup.monsters[fight_of(seen.own).monster]
    prize = f" for {foe.exp} EXP" * bool(foe.exp)
    return f"{percent(whole.win)} to slay it{prize}, and {percent(whole.death)} to die"
