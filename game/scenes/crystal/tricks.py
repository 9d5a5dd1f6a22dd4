"""A person using tricks."""

from functools import partial

import pygame

from game.ecs.components import Hotspot
from game.rules.crystal.advice import reroll_in_words
from game.rules.crystal.cards import Member
from game.rules.crystal.house import FACES
from game.rules.crystal.odds import best_hope, trick_odds
from game.rules.crystal.placing import sums
from game.rules.crystal.state import Keep, UseTrick
from game.rules.crystal.wording import TRICKS
from game.rules.phrases import percent
from game.scenes.crystal.cards import SocketState, sockets_in_reach
from game.scenes.crystal.dice import Indexes
from game.scenes.crystal.input import CrystalInput
from game.scenes.crystal.layout import FACE_PICKER
from game.scenes.table.prompt import Prompt
from game.ui import tips, widgets
from game.ui.dice import die as die_picture
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL
from game.ui.solids import D6

_BADGE_Z, _PICKER_Z = 90, 60


class TrickInput(CrystalInput):
    """The gestures are those of placing, but a die only visits the card or token."""

    @property
    def holding(self) -> bool:
        return super().holding or self.setting is not None

    def let_go(self) -> None:
        super().let_go()
        self.setting = None

    def reset(self) -> None:
        super().reset()
        self.setting = None

    def press_member(self, member: str) -> None:
        self.reset()
        if self.dice.held:
            self._place(member, self.dice.held)
        elif not self._keep_and_place(member, ()):
            self._refuse(None, "Pick a die for a trick, or press Keep and then place your dice.")

    def ready(self) -> None:
        self.put_down()
        self.screen.sound("dice_thud")
        self.match.act(Keep())

    def sockets(self, card: Member) -> list[SocketState]:
        return sockets_in_reach(self.match.view.own, card)

    def lights(self, source: str) -> bool:
        faces = self.dice.faces(self.dice.held) or self.dice.roll
        moves = (move for move in self.match.legal if isinstance(move, UseTrick))
        usable = any(move.member == source and move.die in faces for move in moves)
        return usable and len(self.dice.held) <= 1

    def prompt(self) -> Prompt:
        view, held = self.match.view, self.dice.held
        if self.setting:
            return Prompt(f"Choose the face that your {self.setting.die} is to show.", LEGAL)
        if len(held) == 1 and (reroll := self._reroll(held[0])):
            return Prompt(f"A reroll: {reroll_in_words(view, reroll)}", GILT)
        source = view.own.tricks[0]
        name, deed = view.setup.name_of(view.seat, source), view.tricks(view.seat)[source]
        instead = "press Keep" if self.match.shared else "place your dice"
        return Prompt(f"{name} can {TRICKS[deed][1]}. Drop one on it, or {instead}.", GILT)

    def show_choices(self) -> None:
        if self.setting:
            self._show_faces(self.setting)
        else:
            self._show_odds()

    def _show_faces(self, trick: UseTrick) -> None:
        show, area = self.screen.stage.show, FACE_PICKER
        plate = widgets.plate(*area.size, "#2a1c28", "gold")
        show("faces", plate, area.center, _PICKER_Z, lift=8, hot=Hotspot(rise=0, focusable=False))
        for face, x in zip(FACES, spread(len(FACES), area.centerx, area.w / 6.4), strict=True):
            move = UseTrick(trick.member, trick.die, face)
            press = partial(self._set, move) if face != trick.die else self._leave_unset
            hot = Hotspot(press, (pygame.K_0 + face,), rise=4)
            picture, alpha = die_picture(D6, face, 46), 0.4 if face == trick.die else 1
            show(("face", face), picture, (x, area.centery), _PICKER_Z + 1, alpha=alpha, hot=hot)

    def _set(self, move: UseTrick) -> None:
        self.put_down()
        self.attempt(move)

    def _leave_unset(self) -> None:
        self.put_down()

    def _show_odds(self) -> None:
        """On each die, that a reroll helps. With one in hand, that it reaches each member."""
        stage, view, held = self.screen.stage, self.match.view, self.dice.held
        if len(held) == 1 and (reroll := self._reroll(held[0])):
            for member, chance in trick_odds(view, reroll).reach.items():
                badge = widgets.badge(f"{ICON.die} {percent(chance)}", "plum", 17)
                stage.attach(("reach", member), badge, ("member", view.seat, member), (0, -34))
            return
        for die in range(len(self.dice.roll)) if len(self.dice.roll) <= len(FACES) else ():
            if (reroll := self._reroll(die)) and (chance := best_hope(view, reroll)[0]):
                badge = widgets.badge(f"{ICON.up}{percent(chance)}", "plum", 16)
                at = stage.rect(("die", view.seat, die)).move(0, 4).midbottom
                tip = tips.tip("If you reroll it", reroll_in_words(view, reroll))
                hot = Hotspot(tip=tip, rise=0, focusable=False)
                stage.show(("better", die), badge, at, _BADGE_Z, hot=hot)

    def _reroll(self, die: int) -> UseTrick | None:
        view = self.match.view
        sources = (each for each in view.own.tricks if view.tricks(view.seat)[each] == "reroll")
        return next((UseTrick(source, self.dice.roll[die]) for source in sources), None)

    def _place(self, member: str, dice: Indexes) -> None:
        view, move = self.match.view, UseTrick(member, self.dice.roll[dice[0]])
        if self._keep_and_place(member, dice):
            return
        if len(dice) > 1:
            self._refuse(member, "A trick takes one die.")
        elif member in view.own.tricks and view.tricks(view.seat)[member] == "set":
            self.setting = move
            self.screen.sound("pick_up")
        elif refusal := self.match.act(move):
            self._refuse(member, refusal.reason)

    def _keep_and_place(self, member: str, dice: Indexes) -> bool:
        """Placing dice keeps the roll, unless another person is watching the public step."""
        view = self.match.view
        card = view.deck.member(member)
        if not card or self.match.shared or (member in view.own.tricks and len(dice) <= 1):
            return False
        ways = sums(view.own.free_dice(), card.numbers)
        if not any(self.dice.rest_of(way, dice) is not None for way in ways):
            return False
        self._staging.meant = member, dice
        self.ready()
        return True
