"""What the acting hero faces: a place or a foe, the odds, and the sums of a fight."""

from game.ecs.components import Hotspot
from game.rules.fortress import odds
from game.rules.fortress.cards import TRAP
from game.rules.fortress.combat import CRITICAL, FUMBLE, Footing, foe_life
from game.rules.fortress.state import HUNTED, NOWHERE, Contest, Score
from game.rules.phrases import count, percent
from game.scenes.fortress import cards, forecast, pieces, places, words
from game.scenes.fortress.cells import look_of
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import BAG, CARD, HUD_Z, ODDS
from game.scenes.fortress.secrecy import showable
from game.scenes.fortress.staging import FortressStaging
from game.ui import tips, widgets
from game.ui.layout import Anchor, spread
from game.ui.palette import CREAM, MUTED
from game.ui.picture import Picture
from game.ui.retouch import resized
from game.ui.text import extra_room, fitted

_OPPOSED = {"combat": "combat", "damage": "resistance", "resistance": "damage"}
_OUTLOOKS = ((0.9, "Fine odds"), (0.7, "Good odds"), (0.45, "Even odds"), (0, "Grim odds"))


class Sidebar:
    """Shows what is before the acting hero. It is made afresh each time the table is composed."""

    def __init__(self, inputs: FortressInput, staging: FortressStaging) -> None:
        self._screen, self._show, self._board = (
            inputs.screen,
            inputs.screen.stage.show,
            inputs.board,
        )
        match = inputs.match
        view = forecast.on_arrival(showable(match), inputs.walking.way)
        self._view = forecast.poised(view, match.legal)
        self._striking = bool(match.legal) and view.prompt in ("strike", "critical")
        self._hero, self._contest = self._view.heroes[staging.actor], staging.contest
        self._pointed = inputs.walking.pointed

    def compose(self) -> None:
        if fight := self._hero.fight:
            self._show_foe(fight.monster)
            self._show_odds()
        else:
            self._show_place(self._hero.cell if self._pointed is None else self._pointed)
        if self._contest or (fight and not self._striking):
            self._show_ledgers()

    def _show_foe(self, monster: str) -> None:
        setup = self._view.setup
        foe, life = setup.monsters[monster], foe_life(self._view, self._hero)
        face = cards.monster_card(foe, life, monster in setup.bosses)
        hot = Hotspot(tip=cards.monster_tip(foe), rise=0)
        self._show("card", face, CARD.center, lift=5, hot=hot, roomy=True)

    def _show_place(self, cell: int) -> None:
        view, plan = self._view, self._view.setup.board
        if cell == NOWHERE:
            cell = plan.cells_of("entrance")[0]
            place = places.Place("halls", "stairs", plan.name, "", words.objective(view))
        else:
            place = places.place(view, cell)
        tip = cards.KEYWORDS.tip(place.name, place.rule, widgets.quoted(place.story))
        card, hot = cards.place_card(*place), Hotspot(tip=tip, rise=0)
        self._show("card", card, CARD.center, hot=hot, roomy=True)
        self._show("odds", widgets.plate(*ODDS.size), ODDS.center)
        if plan.themes[cell]:
            self._show_region(cell)

    def _show_region(self, cell: int) -> None:
        theme, shift = self._view.theme(cell), extra_room(14)
        bag = resized(pieces.bag(look_of(theme.id)), 1 - extra_room(0.4))
        self._show("bag", bag, BAG - (shift, 0), 1)
        left = self._board.cells.left_in_bag(theme.id)
        x = BAG.x + 40 - 2.3 * shift
        room = ODDS.right - 12 - x
        lines = (
            fitted(theme.name, room, 17),
            fitted(f"{count(left, 'tile')} in the bag", room, 16, MUTED, face="text"),
            fitted(self._danger(cell), room, 16, CREAM, face="text"),
        )
        about = widgets.column(lines, -extra_room(5))
        self._show("bag words", about, (x, BAG.y - 1), 1, anchor="midleft", roomy=True)

    def _danger(self, cell: int) -> str:
        """While hunted, a turn spent in place has its own encounter roll (SF-42)."""
        view = self._view
        if self._pointed is not None or (view.stage >= HUNTED and cell == view.own.cell):
            return forecast.encounter_at(view, cell)
        return forecast.encounters_in_region(view, self._hero.seat, cell)

    def _show_odds(self) -> None:
        view, hero = self._view, self._hero
        if contest := self._contest:  # in the midst of an exchange, the buttons carry the odds
            own, foe, kind = contest.own.total, contest.foe.total, contest.kind
            tie = "The hero wins a tie." if kind == "combat" else "A tie does no harm."
            about = tie if own == foe else f"{kind.title()} against {_OPPOSED[kind]}."
            self._show("odds", pieces.note(*ODDS.size, f"{own} against {foe}", about), ODDS.center)
            return
        # A run may be resumed at a strike, and a thrown trinket may just have killed the foe.
        if self._striking or not (hero.life and foe_life(view, hero)):
            self._show("odds", widgets.plate(*ODDS.size), ODDS.center)
            return
        whole, once = odds.fight_odds(view, hero.seat), odds.exchange_odds(view, hero.seat)
        outlook = next(name for least, name in _OUTLOOKS if whole.win >= least)
        notes = (f"Wound it {percent(once.wound)}", f"Be hurt {percent(once.hurt)}")
        tip = tips.tip(
            "Exact odds",
            f"The next exchange: win {once.win}, wound it {once.wound}, be hurt {once.hurt}.",
            f"To the end: slay it {percent(whole.win)}, die {percent(whole.death)}.",
            "None of these counts on intuition or on allies.",
        )
        title = f"{outlook}: {percent(whole.win)} to slay"
        if self._screen.text_zoom > 1:
            title = f"{percent(whole.win)} to slay it"
            notes = (f"Wound {percent(once.wound)}", f"Hurt {percent(once.hurt)}")
        panel = pieces.odds_panel(*ODDS.size, title, float(once.wound), float(once.hurt), notes)
        self._show("odds", panel, ODDS.center, hot=Hotspot(tip=tip, rise=0))

    def _show_ledgers(self) -> None:
        hero, areas = self._hero, self._board.areas
        name = self._view.setup.heroes[hero.seat].name
        if contest := self._contest:
            foe, kind = "Trap" if contest.cause == TRAP else "Foe", contest.kind
            ledgers = (
                _settled(f"{name}: {kind}", contest.own, contest, "blue"),
                _settled(f"{foe}: {_OPPOSED[kind]}", contest.foe, contest, "red"),
            )
        else:
            own, theirs = odds.next_footings(self._view, hero.seat)
            ledgers = _coming(f"{name}: combat", own, "blue"), _coming("Foe: combat", theirs, "red")
        low = self._board.is_low(hero.cell)
        anchor: Anchor = "midtop" if low else "midbottom"
        y = areas.clear.top if low else areas.clear.bottom - 12 + extra_room(8)
        for side, x in enumerate(spread(2, areas.view.centerx, pieces.ledger_width() + 4)):
            key = ("ledger", side)
            self._show(key, ledgers[side], (x, y), HUD_Z, anchor=anchor, glide=0, roomy=True)


def _coming(title: str, footing: Footing, trim: str) -> Picture:
    rows = [(modifier.label, f"{modifier.amount:+}") for modifier in footing.modifiers]
    rows += [(why.title(), "+D6") for why in footing.dice]
    fixed = sum(modifier.amount for modifier in footing.modifiers)
    extra = f" + {len(footing.dice)}D6" * bool(footing.dice)
    return pieces.ledger(title, (("ED6", "0-7"), *rows), f"Roll {fixed:+}{extra}", trim)


def _settled(title: str, score: Score, contest: Contest, trim: str) -> Picture:
    marks = {CRITICAL: "ED6: critical!", FUMBLE: "ED6: fumble!"} if contest.kind == "combat" else {}
    rows = [(modifier.label, f"{modifier.amount:+}") for modifier in score.modifiers]
    die = (marks.get(score.die, "ED6"), str(score.die))
    return pieces.ledger(title, (die, *rows), f"Total {score.total}", trim)
