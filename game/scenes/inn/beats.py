"""A beat of the story as this player sees it: with their memories, or a champion's table."""

from game.campaign.memories import memories, recalled
from game.content import house_rules
from game.content.campaign.model import Beat, Challenge, Speech
from game.content.registry import active_shelf
from game.scenes.inn.ending import TheEnd, show_memory
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.story import SpeechPanel
from game.scenes.table import house
from game.ui import widgets
from game.ui.art import portrait
from game.ui.layout import CENTRE, WIDTH
from game.ui.materials import inn_table
from game.ui.retouch import tinted

_BESIDE_THE_SPEAKER = (830, 310)
_BEHIND_THE_PAGE = (WIDTH / 2, 542)


class BeatPanel(SpeechPanel):
    """Tells a beat and marks it as told. An entrance then leads to its match."""

    def __init__(self, opened: OpenCampaign, beat: Beat) -> None:
        campaign = opened.campaign
        self._opened, self._beat = opened, beat
        self._memories = memories(campaign.story, campaign.progress)
        lines = recalled(beat.lines, self._memories) or [Speech(None, "The moment passes.")]
        super().__init__(opened.app, lines, self._mark_told)
        is_free = beat.offers and not (campaign.sitting or campaign.offer(beat.offers).locked)
        self._offered = beat.offers if is_free else ""
        if beat.before:
            self.sound("thunder")

    def compose(self) -> None:
        super().compose()
        if topic := self.line.recalls:
            show_memory(self.stage, self._memories[topic], _BESIDE_THE_SPEAKER)
        if self._beat.before:
            self._show_entrance(self._opened.campaign.story.challenges[self._beat.before])

    def show_buttons(self, last_word: str = "Right") -> None:
        super().show_buttons(
            "Sit down" if self._offered else "Play" if self._beat.before else last_word
        )
        if self._offered and self.at_last_line:
            self.show_way_out("Not yet")

    def go_on(self) -> None:
        accepted = self._offered and self.at_last_line
        super().go_on()
        if accepted:
            self._opened.play(self._offered)

    def _show_entrance(self, challenge: Challenge) -> None:
        show = self.stage.show
        if challenge.cloth and self.line.scene == "inn":
            show("cloth", inn_table(*self.stage.viewport.size, challenge.cloth), CENTRE, -8)
            if not self.line.speaker:
                shadow = tinted(portrait(challenge.portrait, 380), "#181020")
                show("shadow", shadow, _BEHIND_THE_PAGE, 1, anchor="midbottom", fade=0.5)
        holds = f"Holds the {challenge.seal.name}" if challenge.seal else ""
        at = (WIDTH / 2, 14)
        title = widgets.banner(challenge.name, holds).capped(1)
        show("title", title, at, 5, anchor="midtop", lift=6, source=(at[0], -120))
        known = active_shelf(challenge.game).house_rules
        chosen = house_rules.chosen(challenge.options.get(house_rules.OPTION, ""))
        if chosen and self.at_last_line:
            notice = house.notice([known[key].rule for key in chosen][: house.MOST_NOTICED])
            show("rules", notice, _BESIDE_THE_SPEAKER, 5, lift=8, fade=0.3)

    def _mark_told(self) -> None:
        opened, beat = self._opened, self._beat
        opened.campaign.mark_told(beat.id)
        if beat.ends:
            self.app.open(TheEnd(self.app, self._memories))
        elif beat.before:
            opened.play(beat.before)
