"""The one question of a duel, put to a person: spend 1 RP, or hold it."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ecs.components import Drag, Hotspot, Key
from game.rules.daggers import wording
from game.rules.daggers.play import HOLD, SPENDS
from game.rules.daggers.state import Attack, Boost, Interrupt, Move
from game.scenes.daggers import layout, pieces, words
from game.scenes.daggers.layout import CONTROLS_FOOT, MIDDLE, PIECE_Z
from game.ui import widgets
from game.ui.bindings import keycap
from game.ui.palette import CREAM, LEGAL_GLOW, WARNING

if TYPE_CHECKING:
    from game.scenes.daggers.table import DaggersTable

_KEYS = ((pygame.K_z, pygame.K_1), (pygame.K_x, pygame.K_2))
_TIPS = {
    "initiative": (
        "Adds 2 to your d10. The higher total activates first.",
        "Roll a plain d10, and keep your RP for the fight.",
    ),
    "interrupt": (
        "Cancels their attack, and you attack instead. They may interrupt you in turn.",
        "Their attack stands. You may still boost your defence.",
    ),
    "boost": (
        "Adds 2 to your roll. The RP is spent whatever happens.",
        "Roll without a boost, and keep the RP.",
    ),
    "again": ("One more attack, which they may interrupt.", "Ends your activation."),
}


class Spending:
    def __init__(self, table: "DaggersTable") -> None:
        self._table = table
        self.held: Key | None = None
        """The token that has been picked up."""
        self.dropped = False
        """True while a token that the hand delivered is being spent, so it need not fly."""
        self.refusal = ""
        self._openly = False

    @property
    def asked(self) -> bool:
        return bool(self._table.legal) and self._table.view.step != "pick"

    @property
    def covered(self) -> bool:
        """Whether a person who has still to answer is watching.

        Only the first answer of a pair needs cover, since the second is revealed at once.
        """
        view = self._table.view
        secret = view.step in ("initiative", "boost") and view.seat == 0 and view.rival.rp > 0
        return self.asked and self._table.shared and secret and not self._openly

    @property
    def target(self) -> Key:
        """The figure that a token goes on: one's own to boost, the rival's to attack."""
        seat = self._table.viewer
        return ("figure", seat if isinstance(self._spend, Boost) else 1 - seat)

    @property
    def _spend(self) -> Move:
        return SPENDS[self._table.view.step]

    def prompt(self) -> tuple[str, str]:
        table = self._table
        if self.refusal:
            return self.refusal, WARNING
        who = f"{table.people[table.viewer].name}: " * table.shared
        question = who + wording.question(table.view)
        if self.covered:
            return f"{question} {{lock}}", CREAM
        if self.held:
            return "Put it on the glowing gangster, or in the socket.", CREAM
        return question, CREAM

    def advice(self) -> str:
        """How to answer by hand."""
        if not self.asked:
            return ""
        if self.covered:
            return "Hide your hand as you answer."
        where = "your gangster to boost" if isinstance(self._spend, Boost) else "your rival to stab"
        return f"Drag an RP on to {where}."

    def compose(self) -> None:
        if self.covered:
            self._show_cover()
            return
        view, show = self._table.view, self._table.stage.show
        answers = (("spend", self._spend, layout.SPEND), ("hold", HOLD, layout.HOLD))
        for (key, move, at), keys, about in zip(answers, _KEYS, _TIPS[view.step], strict=True):
            title, costs = wording.label(view, move), move != HOLD
            name = self._table.spell(f"[{keycap(keys[0])}]")
            face = pieces.choice(title, words.prospects(view, move), name, costs=costs)
            tip = pieces.KEYWORDS.tip(title, about, words.consequence(view, move))
            hot = Hotspot(partial(self._answer, move), keys, tip, first=not costs)
            glow = LEGAL_GLOW if costs and self.held else None
            show(key, face, at, PIECE_Z, anchor="midbottom", lift=4, glow=glow, hot=hot, roomy=True)

    def _show_cover(self) -> None:
        """One plate takes both answers, so that where the pointer is says nothing."""
        view, stage, spell = self._table.view, self._table.stage, self._table.spell
        show = stage.show
        plate = pieces.cover(words.prospects(view, self._spend), words.prospects(view, HOLD))
        boost = partial(self._answer, self._spend)
        hot = Hotspot(boost, (*_KEYS[0], pygame.K_UP), rise=0, focusable=False)
        show(
            "cover",
            plate,
            (MIDDLE, CONTROLS_FOOT),
            PIECE_Z,
            anchor="midbottom",
            lift=4,
            hot=hot,
            roomy=True,
        )
        hold = Hotspot(
            partial(self._answer, HOLD), (*_KEYS[1], pygame.K_DOWN), size=(0, 0), focusable=False
        )
        legend = widgets.caption(spell("Or press [Up] ([Z]) to boost, [Down] ([X]) not to."))
        above = stage.rect("prompt").midtop
        show("legend", legend, above, PIECE_Z + 2, anchor="midbottom", lift=3, hot=hold, roomy=True)
        tip = widgets.caption("With one button, while the other player looks away")
        uncover = partial(setattr, self, "_openly", True)
        at = (layout.CORNERS[0].rack.centerx, layout.BUTTONS_Y)
        self._table.button("answer_openly", "Answer openly", at, uncover, size=(200, 48), tip=tip)

    def right_click(self) -> None:
        table = self._table
        if self.covered and table.stage.rect("cover").collidepoint(table.cursor.at):
            self._answer(HOLD)
        else:
            self.put_down()

    def put_down(self) -> bool:
        held, self.held, self.refusal = self.held, None, ""
        return held is not None

    def token_hotspot(self, token: Key) -> Hotspot:
        drag = Drag(partial(self._lift, token), self.drop)
        return Hotspot(partial(self._toggle, token), drag=drag, rise=6, focusable=False)

    def drop(self, target: Key | None) -> None:
        if not (self.put_down() and self.asked):
            return
        table = self._table
        if target in ("spend", self.target):
            table.stage.settle()  # or the token would spring back, as if refused
            self.dropped = True
            self._answer(self._spend)
            self.dropped = False
        elif target in (("figure", 0), ("figure", 1)):
            stab = (
                Interrupt()
                if table.view.chain and table.view.chain[-1] != table.viewer
                else Attack()
            )
            refusal = table.why_not(Boost() if target == ("figure", table.viewer) else stab)
            self._refuse(refusal.reason if refusal else "")
        elif target == "hold":
            self._refuse("Holding is free. Just click it.")
        else:
            table.sound("put_down")

    def _refuse(self, reason: str) -> None:
        self.refusal = reason
        self._table.rebuff("prompt", 6)

    def _lift(self, token: Key) -> list[Key]:
        self.held, self.refusal = token, ""
        self._table.sound("pick_up")
        return [token]

    def _toggle(self, token: Key) -> None:
        if self.held == token:
            self.drop(None)
        else:
            self._lift(token)

    def _answer(self, move: Move) -> None:
        table = self._table
        self.put_down()
        if self.covered:
            table.cursor.focus(None)  # each way of answering must leave the hand alike
        self._openly = False
        table.act(move)
