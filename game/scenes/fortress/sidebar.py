"""What the hero faces: a place or a foe, the dice, the sums, the odds and the buttons."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.ecs.components import Hotspot, Key
from game.rules.contract import Action
from game.rules.fortress import chances, odds, travel
from game.rules.fortress.actions import Ambush
from game.rules.fortress.actor import FACES
from game.rules.fortress.cards import TRAP
from game.rules.fortress.combat import CRITICAL, FUMBLE, Footing, fight_of, foe_life
from game.rules.fortress.events import Rolled
from game.rules.fortress.state import HUNTED, NOWHERE, Contest, Score, View
from game.rules.phrases import count, percent
from game.scenes.fortress import cards, pieces, words
from game.scenes.fortress.buttons import laid_out
from game.scenes.fortress.choices import Choice
from game.scenes.fortress.layout import BAG, CARD, FELT, HUD_Z, ODDS
from game.scenes.fortress.masonry import look_of
from game.ui import widgets
from game.ui.bindings import keycap
from game.ui.layout import Anchor, spread
from game.ui.palette import CREAM, MUTED
from game.ui.picture import Picture
from game.ui.retouch import resized
from game.ui.solids import D3, D6, ED6
from game.ui.text import Style, extra_room, fitted, paragraph, within

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

SOLIDS = {"ed6": ED6, "d6": D6, "d3": D3}
_OPPOSED = {"combat": "combat", "damage": "resistance", "resistance": "damage"}
_TIES = {
    "combat": "The hero wins a tie.",
    "damage": "A tie does no harm.",
    "resistance": "A tie does no harm.",
}
_OUTLOOKS = ((0.9, "Fine odds"), (0.7, "Good odds"), (0.45, "Even odds"), (0, "Grim odds"))
_NOTE_WIDTH = 164


def dice_of(contest: Contest, seat: int) -> list[Rolled]:
    """The dice that a contest left on the table."""
    sides = ((contest.own, False), (contest.foe, True))
    return [Rolled(seat, "ed6", score.die, contest.kind, by_foe) for score, by_foe in sides]


class Sidebar:
    def __init__(self, table: "FortressTable") -> None:
        self._table = table
        self.dice: list[Rolled] = []
        self.dice_note = ""
        self.contest: Contest | None = None
        self.choices: list[Choice] = []
        """They stay, greyed, while the table animates, so that the buttons do not blink."""

    def die_keys(self, die: str) -> list[Key]:
        return [("die", die, index) for index, roll in enumerate(self.dice) if roll.die == die]

    def compose(self) -> None:
        table = self._table
        hero = table.view.heroes[table.actor]
        if hero.fight:
            self._show_foe(hero.fight.monster)
            self._show_odds()
        else:
            pointed = table.wayfarer.pointed
            self._show_place(hero.cell if pointed is None else pointed)
        self._show_ledgers()
        self._show_dice()
        self._show_choices()

    def _show_foe(self, monster: str) -> None:
        table, view = self._table, self._table.view
        foe, life = view.setup.monsters[monster], foe_life(view, view.heroes[table.actor])
        face = cards.monster_card(foe, life, monster in view.setup.bosses)
        hot = Hotspot(tip=cards.monster_tip(foe), rise=0)
        table.stage.show("card", face, CARD.center, lift=5, hot=hot, roomy=True)

    def _show_place(self, cell: int) -> None:
        show, view = self._table.stage.show, self._table.view
        if cell == NOWHERE:
            cell = view.setup.board.cells_of("entrance")[0]
            place = words.Place("halls", "stairs", view.setup.board.name, "", words.objective(view))
        else:
            place = words.place(view, cell)
        tip = cards.KEYWORDS.tip(place.name, place.rule, widgets.quoted(place.story))
        card, hot = cards.place_card(*place), Hotspot(tip=tip, rise=0)
        show("card", card, CARD.center, hot=hot, roomy=True)
        show("odds", widgets.plate(*ODDS.size), ODDS.center)
        if not view.setup.board.themes[cell]:
            return
        theme, shift = view.theme(cell), extra_room(14)
        bag = resized(pieces.bag(look_of(theme.id)), 1 - extra_room(0.4))
        show("bag", bag, BAG - (shift, 0), 1)
        left = self._table.maze.survey.left_in_bag(theme.id)
        x = BAG.x + 40 - 2.3 * shift
        room = ODDS.right - 12 - x
        lines = (
            fitted(theme.name, room, 17),
            fitted(f"{count(left, 'tile')} in the bag", room, 16, MUTED, face="text"),
            fitted(self._danger(cell), room, 16, CREAM, face="text"),
        )
        about = widgets.column(lines, -extra_room(5))
        show("bag words", about, (x, BAG.y - 1), 1, anchor="midleft", roomy=True)

    def _danger(self, cell: int) -> str:
        """While hunted, a turn spent in place has its own encounter roll (SF-42)."""
        table, view = self._table, self._table.view
        if table.wayfarer.pointed is not None or (view.stage >= HUNTED and cell == view.own.cell):
            return f"Encounter here: {percent(chances.of_encounter(view, cell))}"
        alertness = sum(each.amount for each in travel.alertness(view, view.heroes[table.actor]))
        least = max(1, view.theme(cell).encounter_on - alertness)
        return f"Encounters on {least}+" if least <= max(FACES["d6"]) else "No encounters"

    def _show_odds(self) -> None:
        table, view = self._table, self._table.view
        if self.contest:  # in the midst of an exchange, the buttons carry the odds
            own, foe, kind = self.contest.own.total, self.contest.foe.total, self.contest.kind
            about = _TIES[kind] if own == foe else f"{kind.title()} against {_OPPOSED[kind]}."
            panel = pieces.note(*ODDS.size, f"{own} against {foe}", about)
            table.stage.show("odds", panel, ODDS.center)
            return
        hero = view.heroes[table.actor]
        if not (hero.life and foe_life(view, hero)):  # a thrown trinket has just killed it
            table.stage.show("odds", widgets.plate(*ODDS.size), ODDS.center)
            return
        whole, once = (
            odds.fight_odds(self._poised(), hero.seat),
            odds.exchange_odds(self._poised(), hero.seat),
        )
        outlook = next(name for least, name in _OUTLOOKS if whole.win >= least)
        notes = (f"Wound it {percent(once.wound)}", f"Be hurt {percent(once.hurt)}")
        tip = widgets.tip(
            "Exact odds",
            f"The next exchange: win {once.win}, wound it {once.wound}, be hurt {once.hurt}.",
            f"To the end: slay it {percent(whole.win)}, die {percent(whole.death)}.",
            "None of these counts on intuition.",
        )
        title = f"{outlook}: {percent(whole.win)} to slay"
        if table.text_zoom > 1:
            title = f"{percent(whole.win)} to slay it"
            notes = (f"Wound {percent(once.wound)}", f"Hurt {percent(once.hurt)}")
        panel = pieces.odds_panel(*ODDS.size, title, float(once.wound), float(once.hurt), notes)
        table.stage.show("odds", panel, ODDS.center, hot=Hotspot(tip=tip, rise=0))

    def _poised(self) -> View:
        """The view as the next exchange would find it: a hero who may ambush will have done so."""
        view = self._table.view
        if Ambush() in self._table.legal:
            view = view.copy()
            view.own.fight = replace(fight_of(view.own), ambush="hero")
        return view

    def _show_ledgers(self) -> None:
        table, view = self._table, self._table.view
        hero, contest = view.heroes[table.actor], self.contest
        name = view.setup.heroes[hero.seat].name
        if contest:
            foe, kind = "Trap" if contest.cause == TRAP else "Foe", contest.kind
            ledgers = (
                _settled(f"{name}: {kind}", contest.own, contest, "blue"),
                _settled(f"{foe}: {_OPPOSED[kind]}", contest.foe, contest, "red"),
            )
        elif hero.fight:
            own, theirs = odds.next_footings(self._poised(), hero.seat)
            ledgers = (
                _coming(f"{name}: combat", own, "blue"),
                _coming("Foe: combat", theirs, "red"),
            )
        else:
            return
        low = table.maze.is_low(hero.cell)
        anchor: Anchor = "midtop" if low else "midbottom"
        for side, x in enumerate(spread(2, table.room.view.centerx, pieces.ledger_width() + 4)):
            at = (x, table.room.clear.top if low else table.room.clear.bottom - 12 + extra_room(8))
            table.stage.show(
                ("ledger", side), ledgers[side], at, HUD_Z, anchor=anchor, glide=0, roomy=True
            )

    def _show_dice(self) -> None:
        stage, extras = self._table.stage, [0, 0]
        paired = any(roll.by_foe for roll in self.dice) and not all(r.by_foe for r in self.dice)
        for index, roll in enumerate(self.dice):
            way, small = (1 if roll.by_foe else -1), paired and roll.die != "ed6"
            at = (
                Vector2(FELT.center) + Vector2(way * 40, 0)
                if paired
                else Vector2(FELT.left + 36, FELT.centery)
            )
            if small:
                at += (way * 52, 36 * extras[roll.by_foe] - 18)
                extras[roll.by_foe] += 1
            solid, size = SOLIDS[roll.die], 28 if small else 54 if roll.die == "ed6" else 44
            tone = "teal" if roll.by_foe else "bone"
            stage.show_die(("die", roll.die, index), solid, roll.face, at, 2, size=size, tone=tone)
        if not self.dice:
            for way, tone in ((-1, "bone"), (1, "teal")):
                at = Vector2(FELT.center) + Vector2(way * 40, 0)
                stage.show_die(("idle die", way), ED6, 7, at, 2, size=54, tone=tone, yaw=way * 14)
        elif not paired and self.dice_note:
            said = paragraph(self.dice_note, _NOTE_WIDTH, Style(16, "#ffd9c0"))
            said = within(stage.viewport.scale, said, _NOTE_WIDTH, FELT.h)
            stage.show("dice note", said, (FELT.right - _NOTE_WIDTH / 2, FELT.centery), 1)

    def _show_choices(self) -> None:
        for index, (choice, place) in enumerate(laid_out(self.choices)):
            self._show_choice(choice, place, index)

    def _show_choice(self, choice: Choice, place: FRect, index: int) -> None:
        table, does = self._table, choice.does
        press = partial(table.attempt, does) if isinstance(does, Action) else does
        keys = (*filter(None, [choice.key]), *([pygame.K_1 + index] if index < 9 else []))
        hotkey = pygame.K_RETURN if choice.main and not keys else next(iter(keys), None)
        title = table.spell(f"{choice.words} ([{keycap(hotkey)}])") if hotkey else choice.words
        tip = cards.KEYWORDS.tip(title, choice.about) if choice.about else None
        key = does if isinstance(does, Action) else choice.words
        table.button(
            key,
            choice.words,
            place.center,
            press if table.legal else None,
            size=place.size,
            main=choice.main,
            keys=keys,
            tip=tip,
            why=choice.why if table.legal else "Wait for your turn.",
            note=choice.note,
        )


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
