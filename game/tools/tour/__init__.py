"""Every screen of the game, and a way to each. The benchmark and the tests both take this tour."""

import shutil
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from time import monotonic, sleep
from typing import Any, Literal

from msgspec.structs import replace

from game.ai.registry import plan
from game.campaign.campaign import Campaign
from game.campaign.progress import Loot, Progress, Tally
from game.campaign.saves import Saves
from game.content.campaign import story
from game.content.players import FACES, FIRST_PLAYER, Player
from game.content.registry import active_shelf
from game.content.shelf import HUMAN, Choices
from game.ecs.components import Key
from game.errors import GameError
from game.games import SPECS
from game.paths import EXAMPLE_MOD
from game.rules.crystal.state import Keep
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.draft import DraftTable
from game.scenes.explanation import Explanation
from game.scenes.inn.advice import hear_advice
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.inn.room import Inn
from game.scenes.menus.tables import POSTERS_A_PAGE
from game.scenes.replay.review import Review
from game.scenes.replay.why import WhyScreen
from game.scenes.screen import Screen
from game.scenes.table.base import TableScreen
from game.storage.evening import Evening, Played, Terms
from game.storage.players import Roster, roster_file
from game.storage.records import Day, Records, Standing, records_file
from game.storage.replays import Replay
from game.storage.replays_folder import keep_replay
from game.storage.sittings import Sitting
from game.tools.tour import dreams
from game.ui.app import App

_BOT, _EFFORT, _SEED = "ai:normal", 0.02, 3
_PATIENCE = 120
_PLAYERS = (Player(FIRST_PLAYER, "Wandering Mole"), Player("friend", "Wise Old Woman", [*FACES][4]))


class Tour:
    """Takes an app to any of `STOPS`."""

    def __init__(self, app: App) -> None:
        """Fills the app's home, which should be a scratch one, as a regular player's would be."""
        self.app = app
        self._keep_a_campaign()
        roster_file(app.home).save(Roster(_PLAYERS))
        records_file(app.home).save(_records())
        for game in ("crystal", "daggers"):
            keep_replay(app.saver, app.home, _played(game, None))
        shutil.copytree(EXAMPLE_MOD, app.home / "mods" / EXAMPLE_MOD.name)

    @property
    def top(self) -> Screen:
        top = self.app.scenes[-1]
        assert isinstance(top, Screen)
        return top

    def visit(self, stop: str) -> Screen:
        start, *presses = STOPS[stop]
        self._leave()
        start(self)
        self._settle()
        for key in presses:
            self._press(key)
        return self.top

    def title(self) -> None:
        routes.to_title(self.app)

    def campaigns(self) -> None:
        self._keep_a_campaign()
        self.title()

    def mods(self) -> None:
        self.app.mods.load()
        self.title()

    def table(self, game: str, actions: int | None) -> None:
        routes.to_table(self.app, _played(game, actions))

    def run_over(self) -> None:
        """Given up, since a whole run takes seconds."""
        sitting = _played("fortress", 40)
        if not sitting.match.result:
            sitting.match.concede(0)
        routes.to_table(self.app, sitting)

    def review(self) -> None:
        """Of a match in which every move was the last on offer, once all is weighed."""
        sitting = Sitting.begin("daggers", Choices((HUMAN, _BOT)), _SEED)
        while not (match := sitting.match).result:
            match.act(match.to_move, match.legal(match.to_move)[-1])
        self.title()
        self.app.open(review := Review(self.app, Replay.of(sitting), None, None, None))
        _until(review, lambda: not review.reviewer.job.running)

    def two_people(self, game: str = "bash") -> None:
        choices = Choices((HUMAN, HUMAN), players=_PLAYERS)
        self.app.change_settings(no_curtain=("crystal",))
        routes.to_table(self.app, Sitting.begin(game, choices, _SEED))

    def evening(self, *winners: Literal[0, 1]) -> None:
        """After games that these seats won. The last was conceded."""
        terms = Terms((HUMAN, HUMAN), _PLAYERS, 3, "buy the next round", _SEED)
        earlier = (
            Played(game, seat) for game, seat in zip(list(GAMES)[1:], winners[:-1], strict=False)
        )
        evening = Evening(terms, tuple(earlier))
        evening = evening.at_table(evening.deal("daggers", ()))
        assert evening.sitting
        evening.sitting.match.concede(1 - winners[-1])
        routes.to_evening(self.app, evening)

    def draft(self, game: str, seats: int) -> None:
        self.title()
        sitting = Sitting.begin(game, Choices((HUMAN,) * seats, (), {"draft": "on"}), _SEED)
        routes.after_any_draft(self.app, partial(routes.to_table, self.app), sitting)

    def lesson(self) -> None:
        routes.to_lesson(self.app, "crystal", self.title)

    def inn(self, **changes: Any) -> OpenCampaign:
        opened = OpenCampaign(
            self.app,
            Saves(self.app.home, self.app.saver),
            Campaign(story(), replace(_second_act(), **changes)),
        )
        opened.to_inn()
        return opened

    def full_page(self) -> None:
        self.inn(cards=tuple(story().cards)[:12], pages=("crystal/1",))

    def bout(self) -> None:
        opened = self.inn()
        _play(opened.campaign.begin("pip"), None)
        opened.resume()

    def story(self, beat: str) -> None:
        won = _second_act().tallies | {"dreamer": Tally(wins=1)}
        self.inn(tallies=won, beats=tuple(other for other in story().beats if other != beat))

    def advice(self) -> None:
        opened = self.inn(tallies=_second_act().tallies | {"nessa": Tally(losses=3, slump=3)})
        hear_advice(opened, "nessa")

    def entrance(self) -> None:
        won = _second_act().tallies | {"gate": Tally(wins=1)}
        told = tuple(key for key, beat in story().beats.items() if not beat.before)
        self.inn(tallies=won, beats=told).play("dreamer")

    def _keep_a_campaign(self) -> None:
        """The last one may have been deleted at an earlier stop."""
        saves = Saves(self.app.home, self.app.saver)
        if not saves.listings():
            saves.create("Traveller", _SEED)
        saves.close()

    def _leave(self) -> None:
        """As a player would, so that no campaign stays locked."""
        if isinstance(table := self.app.scenes[0], TableScreen):
            table.host.leave()
        if isinstance(inn := self.app.scenes[0], Inn):
            inn.opened.leave()

    def _press(self, key: Key | Callable[[Screen], None]) -> None:
        hot = self.top.cursor.hotspot(key)
        if callable(key):
            key(self.top)
        elif hot and hot.press:
            hot.press()
        else:
            raise GameError(f"The tour finds no {key} to press on {type(self.top).__name__}.")
        self._settle()

    def _settle(self) -> None:
        """Runs on until the screen on top has nothing more to show unasked."""
        quiet = 0
        while quiet < 2:
            top = self.top
            top.update(1)
            quiet = quiet + 1 if top is self.top and not top.busy else 0
            top.skip()
        self.top.recompose()
        self.top.stage.settle()
        self.app.frame(0)


def _played(game: str, actions: int | None) -> Sitting:
    seats = (HUMAN, *[_BOT] * (len(active_shelf(game).default_seats) - 1))
    return _play(Sitting.begin(game, Choices(seats), _SEED), actions)


def _play(sitting: Sitting, actions: int | None) -> Sitting:
    """Bots take every seat, to the end, or until after some actions a person is to move."""
    match = sitting.match
    while not match.result:
        seat = match.to_move
        if actions is not None and len(match.steps) >= actions and match.seats[seat] == HUMAN:
            break
        view, seed = match.view(seat), match.bot_seed(seat)
        match.act(seat, plan(match.rules.key, view, _BOT, seed, _EFFORT)[0])
    return sitting


def _second_act() -> Progress:
    tale = story()
    early = ("pip", "odda", "hob", "wine_cellar")
    return Progress(
        name="Traveller",
        seed=_SEED,
        coins=120,
        cards=tuple(card for index, card in enumerate(tale.cards) if index % 4),
        tallies={key: Tally(wins=2, losses=1) for key in early},
        beats=tuple(tale.beats),
        lessons=tuple(tale.tables),
        decks={"bash": (tale.tables["bash"].starter,)},
    )


def _records() -> Records:
    rivals = [each for each in story().challenges.values() if each.voice]
    standings = tuple(
        Standing(FIRST_PLAYER, each.game, each.name, each.portrait, index % 5, 1 + index % 3)
        for index, each in enumerate(rivals)
    )
    days = {date.today() - timedelta(n): Day(1 + n % 3, bool(n % 4)) for n in range(1, 12)}
    return Records(standings, days)


def _set_up(game: str) -> tuple[Any, ...]:
    turns = [("page", "right")] * (list(GAMES).index(game) // POSTERS_A_PAGE)
    return (Tour.title, "free_play", *turns, game)


def _explain(screen: Screen) -> None:
    hero = screen.cursor.hotspot(("hero", 0))
    assert hero
    assert hero.tip
    screen.app.open(Explanation(screen.app, hero.tip))


def _first_card(screen: Screen) -> None:
    assert isinstance(screen, DraftTable)
    screen.draft.take(screen.draft.legal()[0])


def _keep_rolls(screen: Screen) -> None:
    if isinstance(screen, TableScreen):
        while Keep() in screen.match.sitting.match.legal(screen.match.mover):
            screen.match.take(screen.match.mover, Keep())


def _until(screen: Screen, is_done: Callable[[], object]) -> None:
    """Waits for another process."""
    deadline = monotonic() + _PATIENCE
    while not is_done():
        if monotonic() > deadline:
            raise GameError(f"The tour waits in vain on {type(screen).__name__}.")
        sleep(0.02)
        screen.update(1)


def _until_explained(screen: Screen) -> None:
    assert isinstance(screen, WhyScreen)
    _until(screen, lambda: screen.found)


def _escape(screen: Screen) -> None:
    screen.back()


_table = partial(Tour.table, game="crystal", actions=SPECS["crystal"].busy_after)
_result = partial(Tour.table, game="crystal", actions=None)
_loot = partial(Tour.inn, loot=(Loot("prize", ("crystal/owl",)),))
_choice = partial(Tour.inn, loot=(Loot("choice", ("crystal/owl", "crystal/rat", "crystal/toad")),))
_LEADERS = ("crystal/sexton", "crystal/steward", "crystal/berserker")
_workshop = (Tour.mods, "mods", "card_workshop")
_decks = (Tour.inn, "crystal", "edit_decks")

STOPS: dict[str, tuple[Any, ...]] = {
    "title": (Tour.title,),
    "free play": (Tour.title, "free_play"),
    **{f"{game} set-up": _set_up(game) for game in GAMES},
    "house rules": (Tour.title, "free_play", "crystal", "house_rules"),
    "guest book": (*_set_up("crystal"), ("book", 1)),
    "player": (*_set_up("crystal"), ("new", 1)),
    "deck gallery": (*_set_up("crystal"), ("deck", 0)),
    "evening": (Tour.title, "free_play", "evening"),
    "chalkboard": (lambda tour: tour.evening(0, 1, 0),),
    "favours": (lambda tour: tour.evening(0, 1, 0), "crystal"),
    "tankard": (lambda tour: tour.evening(0, 0, 1, 1, 1),),
    "bedside": (dreams.bedside,),
    "deeds": (dreams.bedside, "deeds"),
    "past dreams": (dreams.bedside, "history"),
    **{f"dream: {step}": (partial(dreams.at, step=step),) for step in dreams.STEPS},
    "dreamt match": (partial(dreams.at, step="keeper"), "play"),
    "draft": (partial(Tour.draft, game="bash", seats=2), *[_first_card] * 7),
    "draft for four": (partial(Tour.draft, game="shards", seats=4), *[_first_card] * 9),
    "drafted": (partial(Tour.draft, game="crystal", seats=2), *[_first_card] * 12),
    "explanation": (_table, _explain),
    "daily challenge": (Tour.title, "daily"),
    "record": (Tour.title, "record"),
    "rulebook": (Tour.title, "rulebook"),
    "rule in force": (_table, "question"),
    "settings": (Tour.title, "settings"),
    "controls": (Tour.title, "settings", "controls"),
    "new key": (Tour.title, "settings", "controls", ("key", "up")),
    "mods": (Tour.mods, "mods"),
    "workshop": _workshop,
    "picture": (*_workshop, "choose_a_picture"),
    "effect": (*_workshop, ("do", 0)),
    "own cards": (*_workshop, "my_cards"),
    "replays": (Tour.title, "replays"),
    **{game: (partial(Tour.table, game=game, actions=SPECS[game].busy_after),) for game in GAMES},
    "lesson": (Tour.lesson,),
    "curtain": (Tour.two_people,),
    "no curtain": (partial(Tour.two_people, game="crystal"), _keep_rolls),
    "pause for two": (Tour.two_people, _escape),
    "log": (_table, "log"),
    "pause": (_table, "menu"),
    "question": (_table, "menu", "concede"),
    "result": (_result,),
    "end of a run": (Tour.run_over,),
    "bestiary": (Tour.run_over, "journal"),
    **{
        f"chronicle of {tab}": (Tour.run_over, "journal", ("tab", tab))
        for tab in ("Events", "Runs", "Danger")
    },
    "review": (_result, "review"),
    "replay": (_result, "review", "watch"),
    "moves": (_result, "review", "watch", "moves"),
    "finished review": (Tour.review,),
    "why": (Tour.review, "why", _until_explained),
    "try again": (Tour.review, "again"),
    "campaigns": (Tour.campaigns, "campaign"),
    "new campaign": (Tour.campaigns, "campaign", "new_campaign"),
    "keyboard": (Tour.campaigns, "campaign", "new_campaign", "name"),
    "story": (partial(Tour.story, beat="arrival"),),
    "inn": (Tour.inn,),
    "loans": (partial(Tour.inn, tallies={}, decks={}), "crystal"),
    "new game": (partial(Tour.inn, decks={}), "bash"),
    "rivals": (Tour.inn, "crystal"),
    "delves": (Tour.inn, "fortress"),
    "outcome": (Tour.bout,),
    "loot": (_loot,),
    "choice of loot": (_choice,),
    "choice of plan": (partial(Tour.inn, loot=(Loot("plan", _LEADERS),)),),
    "fitting": (_loot, "use_it"),
    "merchant": (Tour.inn, "merchant"),
    "innkeeper": (Tour.inn, "marta"),
    "inn menu": (Tour.inn, "menu"),
    "campaign settings": (Tour.inn, "menu", "settings"),
    "notice board": (Tour.inn, "board"),
    "regular": (Tour.inn, "crystal", "talk"),
    "binder": (Tour.inn, "binder"),
    "full page": (Tour.full_page, "binder"),
    "print": (Tour.inn, "binder", "print"),
    "decks": _decks,
    "deck name": (*_decks, "rename"),
    "deck trial": (*_decks, "test_this_deck"),
    "advice": (Tour.advice, "go_on"),
    "entrance": (Tour.entrance, "go_on"),
    "recollection": (partial(Tour.story, beat="ending"), *["go_on"] * 3),
    "the end": (partial(Tour.story, beat="ending"), _escape),
    "credits": (partial(Tour.story, beat="ending"), _escape, "credits"),
}
"""Where each starts, and then the keys of what to press."""
