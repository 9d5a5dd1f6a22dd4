"""The Dagger Lords table."""

from functools import partial

from pygame import Vector2

from game.ecs.components import Hotspot
from game.rules.daggers.state import Move, Setup, View
from game.rules.daggers.wording import round_of
from game.scenes.daggers import cards, forecast, layout, night, pieces
from game.scenes.daggers.choices import show_choices
from game.scenes.daggers.figures import Stance, figure
from game.scenes.daggers.input import DaggersInput
from game.scenes.daggers.layout import CONTROLS_FOOT, CORNERS, MIDDLE, PARAPET_TOP, PIECE_Z
from game.scenes.daggers.playback import DaggersPlayback
from game.scenes.daggers.sides import SideOfTable
from game.scenes.daggers.staging import DaggersStaging
from game.scenes.daggers.words import DaggersWords
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.scenes.table.house import HOUSE_Z, show_house_rules
from game.scenes.table.prompt import Prompt
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import GILT
from game.ui.picture import Picture
from game.ui.retouch import filled
from game.ui.text import Style, extra_room, heading, width_of


class DaggersTable(TableScreen[View, Move]):
    """Two gangsters on pillars, with the question between their dice."""

    input: DaggersInput

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.staging, self.words = DaggersStaging(), DaggersWords(self.match)
        self.input = DaggersInput(self, self.match, self.staging)
        self.playback = DaggersPlayback(self, self.match, self.staging, self.words)

    def needs_curtain(self) -> bool:
        """Only for the pick. A boost is given under cover of the hand."""
        return self.match.view.step == "pick"

    def view_changed(self) -> None:
        view = self.match.view
        secret = view.step in ("initiative", "boost") and not view.outcome
        self.staging.sides[0].locked = secret and view.turn == 1 and view.sides[0].rp > 0

    @property
    def watching(self) -> bool:
        """Under cover, Up and Down are the answers, and a focus would only mislead."""
        return super().watching or self.input.overlooked

    def compose(self) -> None:
        self.backdrop(lambda w, h: night.backdrop(w, h, self.host.cloth))
        night.show_rain(self.stage)
        wall, at = night.parapet(*night.parapet_size(self.stage)), (MIDDLE, PARAPET_TOP)
        self.stage.show("parapet", wall, at, layout.PARAPET_Z, anchor="midtop", glide=0)
        for seat, staging in enumerate(self.staging.sides):
            SideOfTable(self.input, staging, seat).compose()
        picking = self.match.view.step == "pick"
        if picking:
            self.show_prompt(_title, (MIDDLE, 40), PIECE_Z, lift=5)
        else:
            self._show_score()
            self._show_chain()
            self._show_question()
            self.stage.ahead = self._coming_poses()
        self._show_house_rules()
        show_choices(self.input)
        if self.staging.cutting_in is not None:
            self._show_cut_in(*self.staging.cutting_in)
        y = layout.PICK_BUTTONS_Y if picking else layout.BUTTONS_Y
        self.show_table_buttons([(x, y) for x in spread(4, CORNERS[1].rack.centerx, 51)])

    def _coming_poses(self) -> list[Picture]:
        """Each takes longer to paint than it may be late. The likeliest come first."""
        sides = [(self.match.view.gangster(seat).id, *at) for seat, at in enumerate(CORNERS)]
        stances: tuple[Stance, ...] = ("poised", "lunge", "dodge", "hit", "falling", "triumph")
        poses = [
            figure(who, stance, tone, facing) for stance in stances for who, facing, tone in sides
        ]
        cries = [cards.cut_in(who, tone, facing, cards.INTERRUPT) for who, facing, tone in sides]
        return poses[:6] + cries + poses[6:]

    def _show_score(self) -> None:
        show, view = self.stage.show, self.match.view
        number = round_of(view.setup, view.duel_round)
        title = heading(f"Duel {view.duel}, round {number}", 22, GILT)
        hot, wider = Hotspot(tip=_clock_tip(view.setup), rise=0), round(extra_room(90))
        show("round", pieces.slab(title, 460 + wider, 50), (MIDDLE, 34), PIECE_Z, lift=4, hot=hot)
        for seat, corner in enumerate(CORNERS):
            for index in range(view.setup.wins_needed):
                crown = icon("hero", 32)
                picture = crown if index < view.sides[seat].wins else filled(crown, "#3a4674")
                show(
                    ("crown", seat, index),
                    picture,
                    corner.at(200 + wider / 2 - 35 * index, 33),
                    PIECE_Z + 1,
                )

    def _show_chain(self) -> None:
        show, view = self.stage.show, self.match.view
        pitch = min(29, 120 / max(1, len(view.chain) - 1))
        for index, seat in enumerate(view.chain):
            facing, tone = CORNERS[seat]
            cancelled = index < len(view.chain) - 1 and index not in view.standing
            link = pieces.link("Interrupt" if index else "Attack", tone, facing, cancelled)
            at = Vector2(MIDDLE, 398 + pitch * index)
            show(("link", index), link, at, PIECE_Z, lift=3, source=at - (110 * facing, 0))
        if view.chain:
            chance = forecast.threat(
                view, (self.staging.sides[0].boosted, self.staging.sides[1].boosted)
            )
            badge = widgets.badge(chance, CORNERS[view.chain[-1]].tone, 22)
            show("threat", badge, (MIDDLE, 86), PIECE_Z, lift=3)

    def _show_house_rules(self) -> None:
        """Those for both hang in the sky, and one for a single seat lies beside its gangster."""
        show = partial(show_house_rules, self.stage, self.match)
        if self.match.view.step == "pick":
            show(layout.PICK_HOUSE_RULES)
            return
        shared = [rule for rule in self.match.house if len(rule.seats) > 1]
        for seat, corner in enumerate(CORNERS):
            show(corner.shared_rules, shared[seat::2])
            own = [rule for rule in self.match.house if rule.seats == (seat,)]
            show(corner.own_rules(len(own)), own)

    def _show_cut_in(self, seat: int, cry: str) -> None:
        show, view = self.stage.show, self.match.view
        facing, tone = CORNERS[seat]
        strip, at = (
            cards.cut_in(view.gangster(seat).id, tone, facing, cry),
            CORNERS[seat].at(262, 116),
        )
        show("cut in", strip, at, HOUSE_Z + 1, lift=8, source=at - (380 * facing, 0), glide=0.16)

    def _show_question(self) -> None:
        """While there are no answers to give, it takes their place."""
        asked = self.input.asked
        paint = partial(_question if asked else _news, self.stage.viewport.scale)
        at = (MIDDLE, CONTROLS_FOOT - (layout.choice_size()[1] + 6) * asked)
        self.show_prompt(paint, at, PIECE_Z + asked, anchor="midbottom", lift=4 - asked)


def _clock_tip(setup: Setup) -> tips.Tip:
    end = "whoever is missing fewer HP wins the duel" if setup.has_clock else "it is a draw"
    return tips.tip(
        "A round",
        "Initiative, then each gangster activates once, then Top-Up.",
        f"If both stand after round {setup.last_round}, {end}.",
        f"{ICON.hero} A crown marks each duel won.",
    )


def _title(prompt: Prompt) -> Picture:
    return pieces.slab(heading(prompt.words, 25, GILT), 600, 56)


def _news(k: float, prompt: Prompt) -> Picture:
    return pieces.placard(k, prompt.words, Style(21, prompt.colour), 102)


def _question(k: float, prompt: Prompt) -> Picture:
    style = Style(19, prompt.colour, "display")
    if width_of(k, prompt.words, style) > layout.CONTROLS_WIDTH - 28:
        style = style._replace(face="text")
    return pieces.placard(k, prompt.words, style, 44)
