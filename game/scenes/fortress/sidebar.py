"""What the acting hero faces: a place or a foe on its stage, and the odds."""

from game.ecs.components import Hotspot
from game.rules.fortress import odds
from game.rules.fortress.ability_text import ability_lines
from game.rules.fortress.guards import fight_of, foe_life
from game.rules.fortress.maze import is_guarded
from game.rules.fortress.state import NOWHERE
from game.rules.phrases import count, percent
from game.scenes.fortress import cards, forecast, pieces, places, words
from game.scenes.fortress.arena import OPPOSED, Arena, show_ledgers
from game.scenes.fortress.cells import look_of
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import BAG, CARD, ODDS
from game.scenes.fortress.outlook import verdict
from game.scenes.fortress.secrecy import showable
from game.scenes.fortress.staging import FortressStaging
from game.ui import tips, widgets
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.retouch import resized
from game.ui.text import extra_room, fitted
from game.ui.tips import Tip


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
        self._midst = inputs.screen.busy
        self._staging, self._guard_odds = staging, inputs.guard_odds
        self._pointed = inputs.walking.pointed

    def compose(self) -> None:
        if fight := self._hero.fight:
            self._show_foe(fight.monster)
            self._show_odds()
        else:
            self._show_place(self._hero.cell if self._pointed is None else self._pointed)
        view, hero = self._view, self._hero
        if self._board.is_staged:
            Arena(self._screen, view, self._staging, self._board).compose()
        if self._contest:
            name = view.setup.heroes[hero.seat].name
            show_ledgers(self._screen, self._board, name, self._contest, hero.cell)

    def _show_foe(self, monster: str) -> None:
        setup = self._view.setup
        foe, life = setup.monsters[monster], foe_life(self._view, self._hero)
        face = cards.monster_card(foe, life, monster in setup.bosses)
        hot = Hotspot(tip=cards.monster_tip(foe, setup), rise=0)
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
        if cell == self._pointed and view.turn is not None and is_guarded(view, cell):
            self._show_guard_odds(cell)
        elif plan.themes[cell]:
            self._show_region(cell)
        else:
            self._show("odds", widgets.plate(*ODDS.size), ODDS.center)

    def _show_region(self, cell: int) -> None:
        theme, shift = self._view.theme(cell), extra_room(14)
        rule = ability_lines(theme)
        tip = cards.ability_tip(self._view.setup, theme, f"{theme.rule}.", *rule) if rule else None
        self._show(
            "odds",
            widgets.plate(*ODDS.size),
            ODDS.center,
            hot=Hotspot(tip=tip, rise=0) if tip else None,
        )
        bag = resized(pieces.bag(look_of(theme.id)), 1 - extra_room(0.4))
        self._show("bag", bag, BAG - (shift, 0), 1)
        left = self._board.cells.left_in_bag(theme.id)
        x = BAG.x + 40 - 2.3 * shift
        room = ODDS.right - 12 - x
        lines = (
            fitted(theme.name, room, 17),
            fitted(
                theme.rule or f"{count(left, 'tile')} in the bag",
                room,
                16,
                GILT if rule else MUTED,
                face="text",
            ),
            fitted(self._danger(cell), room, 16, CREAM, face="text"),
        )
        about = widgets.column(lines, -extra_room(5))
        self._show("bag words", about, (x, BAG.y - 1), 1, anchor="midleft", roomy=True)

    def _danger(self, cell: int) -> str:
        view = self._view
        if self._pointed is not None:
            return forecast.encounter_at(view, cell)
        return forecast.encounters_in_region(view, self._hero.seat, cell)

    def _show_odds(self) -> None:
        view, hero = self._view, self._hero
        if contest := self._contest:  # in the midst of an exchange, the buttons carry the odds
            own, theirs, kind = contest.own.total, contest.foe.total, contest.kind
            tie = "The hero wins a tie." if kind == "combat" else "A tie does no harm."
            about = tie if own == theirs else f"{kind.title()} against {OPPOSED[kind]}."
            self._show(
                "odds", pieces.note(*ODDS.size, f"{own} against {theirs}", about), ODDS.center
            )
            return
        # A run may be resumed at a strike, and odds in the midst of a script would be stale.
        if self._striking or self._midst or not (hero.life and foe_life(view, hero)):
            self._show("odds", widgets.plate(*ODDS.size), ODDS.center)
            return
        whole, once = odds.fight_odds(view, hero.seat), odds.exchange_odds(view, hero.seat)
        foe = view.setup.monsters[fight_of(hero).monster]
        wound, hurt = forecast.exchanging(view, seat=hero.seat).splitlines()
        exchange = f"The next exchange: win {once.win}, wound it {once.wound}, be hurt {once.hurt}."
        title = f"{verdict(foe, whole)}: {percent(whole.win)} to slay"
        if self._screen.text_zoom > 1:
            title = f"{percent(whole.win)} to slay it"
            if not (wound.endswith("%") and hurt.endswith("%")):  # a stake needs the words' room
                wound = wound.replace("Wound ", ICON.damage).replace("up to ", "≤")
                hurt = hurt.replace("Hurt ", ICON.heart).replace("up to ", "≤")
        title = "With no answer" if foe.moves else title
        notes = (wound, hurt)
        panel = pieces.odds_panel(*ODDS.size, title, float(once.wound), float(once.hurt), notes)
        self._show("odds", panel, ODDS.center, hot=Hotspot(tip=_odds_tip(whole, exchange), rise=0))

    def _show_guard_odds(self, cell: int) -> None:
        view = self._view
        if not (whole := self._guard_odds.of(view, cell)):
            self._show(
                "odds", pieces.note(*ODDS.size, "A guard waits here", "Counting…"), ODDS.center
            )
            return
        foe = view.setup.monsters[odds.possible_guards(view, cell)[0]]
        title = verdict(foe, whole)
        title = f"With answers: {title.lower()}" if foe.moves else title
        about = f"If you only press Fight:\nslay {percent(whole.win)}, die {percent(whole.death)}"
        hot = Hotspot(tip=_odds_tip(whole), rise=0)
        self._show("odds", pieces.note(*ODDS.size, title, about), ODDS.center, hot=hot)


def _odds_tip(whole: odds.FightOdds, *first: str) -> Tip:
    return tips.tip(
        "Exact odds",
        *first,
        f"To the end, by Fight alone: slay it {percent(whole.win)}, die {percent(whole.death)}.",
        "None of these counts on answers, intuition or allies.",
    )
