"""What follows the last line of the story: the player's own keepsakes, and the credits."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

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
from game.ui.layout import HEIGHT, WIDTH, Point, spread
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
        _show_guests(stage, row, Vector2(at[0], y), 100)


def _picture(memory: Memory, height: float) -> Picture:
    if memory.card:
        return faces.face(memory.card, height, height * 1.2)
    return arch(looking(memory.portraits[0], "win"), "gold", height * 0.95, height)


def _show_guests(stage: Stage, portraits: Sequence[str], middle: Vector2, size: float) -> None:
    places = spread(len(portraits), middle.x, size + 2)
    for index, (who, x) in enumerate(zip(portraits, places, strict=True)):
        face = arch(looking(who, "win"), _TONES[index % len(_TONES)], size, size * 1.05)
        key = ("guest", middle.y, index)
        stage.show(key, face, (x, middle.y), 1, lift=4, fade=0.3, delay=0.06 * index)


class TheEnd(Overlay):
    """The dawn, with everyone who was beaten and three things to remember."""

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
        for topic, x in zip(topics, spread(len(topics), middle, 380), strict=True):
            self._show_keepsake(topic, x)
        if rivals := self._memories.get("rivals"):
            guests = rivals.portraits[:_MOST_GUESTS]
            _show_guests(self.stage, guests, Vector2(middle, 572), min(84, 1220 // len(guests) - 2))
        y = HEIGHT - 54
        self.button("credits", "Credits", (130, y), self._open_credits, size=(180, 54))
        stay = "The inn stays open"
        self.button(
            "the_inn_stays_open", stay, (middle, y), self.dismiss, size=(340, 60), main=True
        )

    def _show_keepsake(self, topic: Topic, x: float) -> None:
        show, memory, (title, note) = self.stage.show, self._memories[topic], _KEEPSAKES[topic]
        hot = Hotspot(tip=faces.explained(memory.card)) if memory.card else None
        show(("keepsake", topic), _picture(memory, 200), (x, 292), 1, lift=8, fade=0.5, hot=hot)
        plaque = widgets.plaque(fitted(title, 200, 21, GILT), 230, 42)
        show(("topic", topic), plaque, (x, 164), 2, lift=3)
        show(("plate", topic), widgets.plate(340, 88), (x, 448), lift=4)
        show(("name", topic), fitted(memory.name, 310, 22, CREAM), (x, 430), 1)
        show(("note", topic), label(note.format(memory.number), 18, MUTED), (x, 464), 1)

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
