"""A fight, staged over the maze: the two large, their life, their marks and the foe's next move."""

from collections import Counter
from functools import partial

from pygame import FRect, Vector2

from game.ecs.components import Hotspot, Key
from game.rules.fortress import odds
from game.rules.fortress.ability_text import ability_lines, mark_text, move_text
from game.rules.fortress.cards import STRIKE_NAMES, TRAP, Card
from game.rules.fortress.combat import CRITICAL, FUMBLE, LONGEST_FIGHT, Footing
from game.rules.fortress.guards import fight_of
from game.rules.fortress.log import sum_text
from game.rules.fortress.situation import situation_of
from game.rules.fortress.state import Contest, View
from game.rules.phrases import count
from game.scenes.fortress import arena_pieces, cards, pieces
from game.scenes.fortress.board import Board
from game.scenes.fortress.cells import look_of
from game.scenes.fortress.layout import ARENA_Z, HUD_Z
from game.scenes.fortress.staging import FortressStaging
from game.scenes.screen import Screen
from game.ui import tips, widgets
from game.ui.layout import Anchor, spread
from game.ui.markup import ICON
from game.ui.palette import INK
from game.ui.picture import Picture
from game.ui.retouch import filled, tinted
from game.ui.tips import Tip

OPPOSED = {"combat": "combat", "damage": "resistance", "resistance": "damage"}
_MOODS = {"fire": "#d06030", "frost": "#4088c8", "undead": "#509868", "illusion": "#9058c0"}
_LONGEST_SUM = 32
"""The letters that fit under a total at the largest text."""
_LUCK = {CRITICAL: ". A critical!", FUMBLE: ". A fumble!"}
_LAST_FEW = 4
_COMPANY = 76
"""The room that the other heroes' faces take, on the left."""


class Arena:
    """Shows the acting hero's fight. It is made afresh each time the table is composed."""

    def __init__(self, screen: Screen, view: View, staging: FortressStaging, board: Board) -> None:
        self._stage, self._view, self._staging = screen.stage, view, staging
        self._areas, self._hero = board.areas, view.heroes[staging.actor]
        self._fight, self._now = fight_of(self._hero), situation_of(view, self._hero)
        self._foe, self._setup = self._now.monster, view.setup
        self._show = partial(screen.stage.show, fade=0.15)

    def compose(self) -> None:
        self._show_hall()
        self._show_foe()
        self._show_hero()
        if self._staging.entrance:
            self._show_entrance()
            return
        self._show_standings()
        self._show_herald()
        self._show_marks()

    def _show_hall(self) -> None:
        view, ledge = self._areas.view, self._areas.ledge
        look = look_of(self._view.theme(self._hero.cell).id)
        mood = next((_MOODS[trait] for trait in self._foe.traits if trait in _MOODS), "#a87058")
        hall = arena_pieces.hall(look, *view.size, ledge - view.top, mood)
        solid = Hotspot(rise=0, focusable=False)
        dark = self._staging.entrance
        self._show(
            "arena", tinted(hall, "#605070") if dark else hall, view.center, ARENA_Z, hot=solid
        )
        wall = arena_pieces.parapet(look, view.w, view.bottom - ledge)
        self._show("parapet", wall, view.midbottom, ARENA_Z + 4, anchor="midbottom")

    def _show_foe(self) -> None:
        """Its decoys stand behind it, and so do the bodies of a throng."""
        foe, place = self._foe, self._areas.foe_stand(champion=bool(self._foe.moves))
        figure = arena_pieces.fighter(foe.id, place.w)
        marks = [self._setup.marks[mark] for mark in self._hero.marks]
        doubles = [mark for mark in marks if mark.on_foe and mark.doubles]
        for index, mark in enumerate(doubles):
            ghostly = mark.doubles == "ghosts"
            size, way = (
                place.w * (0.8 if ghostly else 0.42),
                (-1, 1, -0.45 if ghostly else -1.6)[index % 3],
            )
            at = Vector2(place.centerx + way * place.w * 0.4, place.bottom - size / 2)
            self._show(
                ("double", index),
                arena_pieces.fighter(foe.id, size),
                at,
                ARENA_Z + (1 if ghostly else 3),
                alpha=0.45 if ghostly else 1,
                source=place.center,
                clip=self._areas.view,
            )
        if self._staging.entrance == 1:
            figure = filled(figure, INK)
        self._show(
            ("fighter", "foe"),
            figure if self._now.foe_life else tinted(figure, "#686070"),
            place.move(0, 0 if self._now.foe_life else place.h * 0.35).center,
            ARENA_Z + 2,
            source=place.move(0, place.h * 0.6).center,
            glide=1.1 if self._staging.entrance else 0.25,
            clip=self._areas.view,
        )

    def _show_hero(self) -> None:
        card, life, place = (
            self._setup.heroes[self._hero.seat],
            self._hero.life,
            self._areas.hero_stand,
        )
        harm = arena_pieces.hurts(life, card.life)
        slump = (harm == "battered") + 2 * (not life)
        self._show(
            ("fighter", "hero"),
            arena_pieces.fighter(card.id, place.w, harm),
            place.move(0, 16 * slump).center,
            ARENA_Z + 2,
            angle=-6 * slump,
            source=place.move(-60, 0).center,
        )

    def _show_entrance(self) -> None:
        if self._staging.entrance > 1:
            view = self._areas.view
            title = arena_pieces.title_card(self._foe.name, self._foe.flavour, view.w - 40)
            at = (view.centerx, self._areas.ledge + 20)
            self._show("title", title, at, ARENA_Z + 6, anchor="midtop", roomy=True)

    def _show_standings(self) -> None:
        """Each one's life and combat. The tip has the sum."""
        now, name = self._now, self._setup.heroes[self._hero.seat].name
        own, theirs = odds.next_footings(self._view, self._hero.seat)
        sides = (
            ("hero", name, own, now.life, now.sheet.hero.life, "blue", self._areas.hero_stand),
            ("foe", "Foe", theirs, now.foe_life, now.foe_full_life, "red", self._areas.foe_stand()),
        )
        for who, title, footing, life, most, trim, place in sides:
            combat = str(sum(each.amount for each in footing.modifiers)) + "+D6" * len(footing.dice)
            hot = Hotspot(tip=Tip(picture=_coming(f"{title}: combat", footing, trim)), rise=0)
            plate, at = (
                arena_pieces.standing(life, most, combat, trim),
                (place.centerx, self._areas.ledge),
            )
            self._show(("standing", who), plate, at, ARENA_Z + 5, hot=hot, roomy=True)

    def _show_herald(self) -> None:
        """A champion's next move, or else what is special about the foe."""
        foe, moves, index = self._foe, self._foe.moves, self._fight.move
        if moves:
            move, then = moves[index], moves[(index + 1) % len(moves)]
            said = (move.icon, move.name, move_text(move), f"Then: {then.name}")
            later = f"Then {then.name}. {move_text(then)}"
            tip = cards.ability_tip(self._setup, move, move_text(move), later)
        else:
            rules = " ".join(ability_lines(foe))
            said = ("", foe.name, rules or foe.flavour, "")
            tip = cards.monster_tip(foe, self._setup)
        area = self._areas.herald
        shift = _COMPANY * (len(self._view.heroes) > 1)
        area = FRect(area.left + shift, area.top, area.w - shift, area.h)
        words = (*said[:2], cards.KEYWORDS.marked(said[2]), said[3])
        hot = Hotspot(tip=tip, rise=0)
        self._show(
            "herald",
            arena_pieces.herald(*area.size, *words),
            area.center,
            ARENA_Z + 6,
            hot=hot,
            roomy=True,
        )

    def _show_marks(self) -> None:
        """In a column between the two: the foe's from the top, and the hero's from the foot."""
        setup, now, fight = self._setup, self._now, self._fight
        theirs = [self._card_badge(kind, "plum") for kind in self._foe.kinds]
        own: list[tuple[Key, str, str, Tip]] = []
        for key, times in Counter(self._hero.marks).items():
            mark = setup.marks[key]
            words = f"{ICON[mark.icon]} {mark.name}" + f" ×{times}" * (times > 1)
            tone = "violet" if mark.on_foe else "red" if mark.ailment else "green"
            tip = cards.KEYWORDS.tip(mark.name, mark_text(mark), widgets.quoted(mark.flavour))
            (theirs if mark.on_foe else own).append((("mark", key), words, tone, tip))
        if fight.aim is not None:
            name = STRIKE_NAMES[fight.aim].title()
            own.append(
                ("aim", f"{ICON.damage} {name}", "green", tips.tip(name, "Your next strike."))
            )
        if fight.stance:
            tip = cards.KEYWORDS.tip(fight.stance.title(), "Your stance.")
            own.append(("stance", f"{ICON.person} {fight.stance.title()}", "green", tip))
        region = self._view.theme(self._hero.cell)
        own += [
            self._card_badge(card, "navy")
            for card in (now.hazard, region)
            if card and ability_lines(card)
        ]
        if (left := LONGEST_FIGHT - fight.exchanges) <= _LAST_FEW:
            tip = tips.tip(
                "Nearly spent", f"The fight is broken off after {count(left, 'more exchange')}."
            )
            own.append(("spent", f"{ICON.hourglass} {left} to go", "red", tip))
        self._show_badges(theirs, own)

    def _card_badge(self, card: Card, tone: str) -> tuple[Key, str, str, Tip]:
        name = getattr(card, "rule", "") or card.name
        words = f"{ICON[card.icon or 'map']} {name}"
        return (
            ("rule", card.id),
            words,
            tone,
            cards.ability_tip(self._setup, card, *ability_lines(card)),
        )

    def _show_badges(
        self, theirs: list[tuple[Key, str, str, Tip]], own: list[tuple[Key, str, str, Tip]]
    ) -> None:
        area = self._areas.between
        step = min(29, area.h / max(1, len(theirs) + len(own)))
        places: list[tuple[Anchor, float, float]] = [
            *(("midright", area.right, area.top + step * (i + 0.5)) for i in range(len(theirs))),
            *(("midleft", area.left, area.bottom - step * (i + 0.5)) for i in range(len(own))),
        ]
        for (key, words, tone, tip), (anchor, *at) in zip(theirs + own, places, strict=True):
            badge, hot = widgets.badge(words, tone, 16).capped(1), Hotspot(tip=tip, rise=0)
            self._show(
                ("badge", key), badge, Vector2(at), ARENA_Z + 6, anchor=anchor, hot=hot, roomy=True
            )


def show_ledgers(screen: Screen, board: Board, name: str, contest: Contest, cell: int) -> None:
    """The two sums of a roll: under the fighters, or for a trap, clear of the hero on the maze."""
    areas, kind = board.areas, contest.kind
    foe = "Trap" if contest.cause == TRAP else "Foe"
    titles = (f"{name}: {kind}", f"{foe}: {OPPOSED[kind]}")
    high = not board.is_staged and board.is_low(cell)
    row = areas.answers.move(0, areas.clear.top - areas.answers.top) if high else areas.answers
    w = (row.w if board.is_staged else areas.clear.w) / 2
    for side, x in enumerate(spread(2, row.centerx, w)):
        score, trim = ((contest.own, "blue"), (contest.foe, "red"))[side]
        luck = _LUCK.get(score.die, "") * (kind == "combat")
        said = sum_text(score) + luck
        if screen.text_zoom > 1 and len(said) > _LONGEST_SUM:  # the log has the labels
            said = " ".join((str(score.die), *(f"{x.amount:+}" for x in score.modifiers))) + luck
        sums = pieces.total(w - 4, row.h, titles[side], score.total, said, trim)
        screen.stage.show(("ledger", side), sums, (x, row.centery), HUD_Z, glide=0, roomy=True)


def _coming(title: str, footing: Footing, trim: str) -> Picture:
    rows = [(modifier.label, f"{modifier.amount:+}") for modifier in footing.modifiers]
    rows += [(why.title(), "+D6") for why in footing.dice]
    fixed = sum(modifier.amount for modifier in footing.modifiers)
    extra = f" + {len(footing.dice)}D6" * bool(footing.dice)
    return pieces.ledger(title, (("ED6", "0-7"), *rows), f"Roll {fixed:+}{extra}", trim)
