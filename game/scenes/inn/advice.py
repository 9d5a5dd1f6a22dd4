"""CP-17: Marta's advice to a player who keeps losing, and the change of deck that it ends in."""

from game.content.campaign.model import Speaker, Speech
from game.ecs.components import Hotspot
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.story import ONWARD, SpeechPanel
from game.ui import widgets
from game.ui.art import icon
from game.ui.layout import spread
from game.ui.palette import GILT

_MARTA = Speaker("Marta", "inn/innkeeper")
_SWAPS_X, _SWAPS_Y = 850, 350


def hear_advice(opened: OpenCampaign, challenge: str) -> None:
    opened.app.open(AdvicePanel(opened, challenge))


class AdvicePanel(SpeechPanel):
    """Marta speaks. If her last line suggests swaps, it shows them and offers to make them."""

    def __init__(self, opened: OpenCampaign, challenge: str) -> None:
        self._campaign, self._challenge = opened.campaign, challenge
        lines = [Speech(_MARTA, words) for words in self._campaign.advice(challenge)]
        super().__init__(opened.app, lines)
        suggested = self._campaign.suggestion(challenge)
        self._swaps = suggested.swaps if suggested else {}

    @property
    def is_asking(self) -> bool:
        return bool(self._swaps) and self.at_last_line

    def compose(self) -> None:
        super().compose()
        swaps = self._swaps.items() if self.is_asking else ()
        for (new, old), x in zip(swaps, spread(len(swaps), _SWAPS_X, 400), strict=True):
            self.stage.show(("plate", new), widgets.plate(392, 280), (x, _SWAPS_Y), 4, lift=8)
            self._show_card(old, x - 112, leaving=True)
            self.stage.show(("arrow", new), icon("right", 40), (x - 14, _SWAPS_Y), 5)
            self._show_card(new, x + 94, leaving=False)

    def _show_card(self, key: str, x: float, *, leaving: bool) -> None:
        card = f"{self._campaign.offer(self._challenge).challenge.game}/{key}"
        face = faces.face(card, 190, 136) if leaving else faces.face(card, 240, 170)
        hot, glow = Hotspot(tip=faces.explained(card), rise=4), None if leaving else GILT
        self.stage.show(("card", key), face, (x, _SWAPS_Y), 5, lift=6, glow=glow, hot=hot, fade=0.2)

    def show_buttons(self, last_word: str = "Right") -> None:
        if self.is_asking:
            self.button("go_on", "Try it", ONWARD, self._heed, size=(160, 54), main=True)
            self.show_way_out("No thanks")
        else:
            super().show_buttons(last_word)

    def _heed(self) -> None:
        self._campaign.heed(self._challenge)
        self.sound("put_down")
        self.dismiss()
