"""What follows the last line of the story: the player's own keepsakes, and the credits."""

from collections.abc import Mapping

from pygame import FRect

from game.campaign.memories import Memory
from game.content.campaign.model import Topic
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.games import SPECS
from game.rules.registry import GAMES
from game.scenes.inn import faces
from game.scenes.inn.story import show_scene
from game.scenes.menus.controls import Paging
from game.scenes.menus.tables import POSTERS_A_PAGE, poster
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.app import App
from game.ui.art import looking
from game.ui.cards import arch
from game.ui.layout import HEIGHT, WIDTH, Point, box, spread
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.picture import Picture
from game.ui.text import fitted, heading, label

_LETTERING = "Lettered in Fraunces and Barlow Semi Condensed, under the Open Font License"
_KEEPSAKES: dict[Topic, tuple[str, str]] = {
    "nemesis": ("Toughest rival", "Beat you {}"),
    "favourite": ("Favourite card", "Through {}"),
    "closest": ("Closest win", "On {}"),
}
_TONES = ("teal", "gold", "violet", "blue", "red")
_MOST_GUESTS = 21
_A_ROW = 7


def show_memory(stage: Stage, memory: Memory, at: Point) -> None:
    """A card, one face or a crowd of them."""
    if len(memory.portraits) <= 1:
        stage.show(("memory", memory), _picture(memory, 280), at, 1, lift=10, fade=0.3)
        return
    guests = memory.portraits[:_MOST_GUESTS]
    rows = [guests[start : start + _A_ROW] for start in range(0, len(guests), _A_ROW)]
    for row, y in zip(rows, spread(len(rows), at[1], 112), strict=True):
        for column, x in enumerate(spread(len(row), at[0], 102)):
            face = arch(looking(row[column], "win"), _TONES[column % len(_TONES)], 100, 105)
            stage.show(("guest", y, x), face, (x, y), 1, lift=4, fade=0.3, delay=0.06 * column)


def _picture(memory: Memory, height: float) -> Picture:
    if memory.card:
        return faces.face(memory.card, height, height)
    return arch(looking(memory.portraits[0], "win"), "gold", height * 0.95, height)


class TheEnd(Overlay):
    """The dawn, with three things to remember."""

    def __init__(self, app: App, memories: Mapping[Topic, Memory]) -> None:
        super().__init__(app)
        self._memories = memories
        self.sound("victory")
        self.pause_input()
        self.fx.confetti()

    def compose(self) -> None:
        show, middle = self.stage.show, WIDTH / 2
        show_scene(self.stage, "dawn")
        show("title", heading("The End", 84, GILT, 5), (middle, 76), lift=6, fade=0.8)
        topics = [topic for topic in _KEEPSAKES if topic in self._memories]
        for topic, x in zip(topics, spread(len(topics), middle, 414), strict=True):
            self._show_keepsake(topic, box((400, 104), (x, 588)))
        y = HEIGHT - 40
        self.button("credits", "Credits", (116, y), self._open_credits, size=(180, 52))
        stay = "The inn stays open"
        self.button(
            "the_inn_stays_open", stay, (middle, y), self.dismiss, size=(340, 58), main=True
        )

    def _show_keepsake(self, topic: Topic, area: FRect) -> None:
        show, memory, (title, note) = self.stage.show, self._memories[topic], _KEEPSAKES[topic]
        hot = Hotspot(tip=faces.explained(memory.card)) if memory.card else None
        show(("plate", topic), widgets.plate(*area.size), area.center, lift=4)
        at = (area.left + 64, area.bottom - 8)
        show(("keepsake", topic), _picture(memory, 110), at, 1, anchor="midbottom", lift=4, hot=hot)
        rows = {
            "topic": label(title, 17, GILT),
            "name": fitted(memory.name, 256, 22, CREAM),
            "note": label(note.format(memory.number), 17, MUTED),
        }
        for (key, words), y in zip(rows.items(), spread(3, area.centery, 29), strict=True):
            show((key, topic), words, (area.left + 130, y), 1, anchor="midleft")

    def _open_credits(self) -> None:
        self.app.open(Credits(self.app))


class Credits(Overlay):
    """Whose designs the games are."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging = Paging()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def compose(self) -> None:
        area, show = self.panel("Credits", 1256, 690), self.stage.show
        games = self._paging.of(list(GAMES), POSTERS_A_PAGE)
        for index, x in enumerate(spread(len(games), area.centerx, 236)):
            game = games[index]
            picture, at = poster(game, GAMES[game].title, SPECS[game].credit), (x, area.top + 304)
            show(game, picture, at, lift=7, source=(x, at[1] + 40), fade=0.5, delay=0.2 * index)
        show("lettering", label(_LETTERING, 19, MUTED), (area.centerx, area.bottom - 144))
        self._paging.show(self, (area.right - 150, area.bottom - 66))
        self.button("back", "Back", (area.centerx, area.bottom - 66), self.dismiss, main=True)
