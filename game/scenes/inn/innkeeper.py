"""A word with the innkeeper, and asking her for a new game."""

from collections.abc import Sequence
from functools import partial

from game.games import CAMPAIGN_GAMES
from game.rules.registry import GAMES
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.art import drawing
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.palette import GILT, INK, PAPER
from game.ui.text import Style, fitted, paragraph

_NOTHING_NEW = "Nothing new just now, dearie. Finish what's on your plate."


class InnkeeperPanel(Overlay):
    """Marta answers what she is asked."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self._opened, self._campaign = opened, opened.campaign
        self._words = opened.remark_of("marta")
        self._advised = 0

    def compose(self) -> None:
        area, show = self.panel("A word with Marta", 1020, 520), self.stage.show
        x, y = area.left + 630, area.top + 216
        show("marta", arch("inn/innkeeper", "gold", 210, 230), (area.left + 160, y), lift=5)
        show("page", widgets.plate(680, 210, PAPER, "brass", 16), (x, y), lift=5)
        words = paragraph(self._words, 620, Style(24, INK), "left")
        show(("words", self._words), words, (x - 310, y), 1, anchor="midleft", fade=0.15)
        topics = (
            ("news", "Any news?", self._gossip),
            ("advice", "Any advice?", self._advise),
            ("game", "Another game?", self._ask_for_a_game),
        )
        for (key, ask, press), x in zip(topics, spread(3, area.centerx, 310), strict=True):
            self.button(key, ask, (x, area.bottom - 136), press, size=(296, 54))
        at = (area.centerx, area.bottom - 64)
        self.button("done", "Thank you", at, self.dismiss, size=(296, 58), main=True)

    def _gossip(self) -> None:
        self._words = self._opened.remark_of("marta")

    def _advise(self) -> None:
        """About the next challenge, and then about whoever has something to say."""
        campaign, taproom = self._campaign, self._opened.taproom
        step, lines = campaign.next_step(), list[str]()
        if step.challenge:
            offer = campaign.offer(step.challenge)
            lines += filter(None, campaign.advice(step.challenge) or (offer.challenge.tip,))
        for rival in filter(taproom.has_news, campaign.story.inn.regulars):
            lines.append(f"{campaign.story.challenges[rival].name} would like a word with you.")
        lines += [f"{errand.name}? {errand.words}" for errand in taproom.favours_to_do()]
        self._words = _in_turn(lines or ["Sit down and play something, dearie."], self._advised)
        self._advised += 1

    def _ask_for_a_game(self) -> None:
        campaign = self._campaign
        if campaign.to_ask_for():
            self.dismiss()
            self.app.open(NewGames(self._opened))
        else:
            closed = (game for game, table in campaign.story.tables.items() if table.pitch)
            self._words = next(filter(None, map(campaign.why_closed, closed)), _NOTHING_NEW)


def _in_turn(lines: Sequence[str], turn: int) -> str:
    return lines[turn % len(lines)]


class NewGames(Overlay):
    """CP-3: the tables that Marta could lay. The player has one, or none."""

    def __init__(self, opened: OpenCampaign, wanted: str | None = None) -> None:
        super().__init__(opened.app)
        self._opened, self._games = opened, opened.campaign.to_ask_for()
        self._wanted, self._paging = wanted or self._games[0], Paging()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def compose(self) -> None:
        games, show = self._paging.of(self._games, 3), self.stage.show
        area = self.panel("What do you fancy?", max(640, 80 + 390 * len(games)), 660)
        for game, x in zip(games, spread(len(games), area.centerx, 390), strict=True):
            show(("plate", game), widgets.plate(378, 464), (x, area.top + 324), lift=3)
            table = drawing(f"inn/{CAMPAIGN_GAMES[game].furniture.drawing}", 286, 165)
            show(("table", game), table, (x, area.top + 180), 1)
            show(("name", game), fitted(GAMES[game].title, 340, 26, GILT), (x, area.top + 282), 1)
            pitch = widgets.quoted(self._opened.campaign.story.tables[game].pitch)
            words = paragraph(pitch, 340, Style(19, PAPER, "italic"))
            show(("pitch", game), words, (x, area.top + 390), 1)
            at, ask = (x, area.top + 510), partial(self._ask_for, game)
            self.button(("ask", game), "Lay the table", at, ask, main=game == self._wanted)
        self._paging.show(self, (area.right - 160, area.bottom - 58))
        self.button("back", "Not yet", (area.centerx, area.bottom - 58), self.dismiss)

    def _ask_for(self, game: str) -> None:
        self._opened.campaign.ask_for(game)
        self._opened.bound_for = game
        self.sound("bell")
        self.dismiss()
