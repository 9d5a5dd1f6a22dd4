"""Any `Rules` as an OpenSpiel game."""

from random import Random
from typing import Any, Self

import msgspec
import pyspiel

from game.rules.chance import RandomTable
from game.rules.contract import Action, AnyRules, Result

_MOST_ACTIONS = 1 << 16
_encode = msgspec.json.Encoder().encode


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One set-up of a game. All its chance, and every guess at a secret, comes from `rng`.

    The rules roll and draw inside `apply`, so chance is of OpenSpiel's sampled kind: each
    simulation meets its own dice, and the next information state shows how they fell.
    """

    def __init__(self, rules: AnyRules, setup: Any, rng: Random) -> None:
        self.rules, self.setup, self.rng, self.table = rules, setup, rng, RandomTable(rng)
        self.seats = range(len(setup.decks))
        self.actions: list[Action] = []
        """By id. An action is numbered when first met, and keeps its id in every state."""
        self._ids: dict[Action, int] = {}
        kind = pyspiel.GameType(
            short_name=rules.key,
            long_name=rules.title,
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
            information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
            utility=pyspiel.GameType.Utility.GENERAL_SUM,
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            max_num_players=len(self.seats),
            min_num_players=len(self.seats),
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=_MOST_ACTIONS,
            max_chance_outcomes=0,
            num_players=len(self.seats),
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=rules.longest_game,
        )
        super().__init__(kind, info, {})

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by deep copies of its fields, and clones share their game."""
        return self

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.rules.start(self.setup, self.table))

    def guess(self, view: object) -> "SpielState":
        """A state that fits the view."""
        return SpielState(self, self.rules.sample(view, self.rng))

    def id_of(self, action: Action) -> int:
        number = self._ids.setdefault(action, len(self.actions))
        if number == len(self.actions):
            self.actions.append(action)
        return number

    def payoffs(self, result: Result | None) -> list[float]:
        winners = result.winners if result else ()
        return [1.0 if seat in winners else -1.0 if winners else 0.0 for seat in self.seats]


class SpielState(pyspiel.State):  # type: ignore[misc]
    """One of our states, as OpenSpiel expects it."""

    def __init__(self, game: SpielGame, position: Any) -> None:
        super().__init__(game)
        self.game, self.position = game, position
        self._keys: dict[int, str] = {}

    def clone(self) -> "SpielState":
        return SpielState(self.game, self.position.copy())

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        return self.game.rules.to_move(self.position)

    def is_terminal(self) -> bool:
        return self.game.rules.result(self.position) is not None

    def returns(self) -> list[float]:
        return self.game.payoffs(self.game.rules.result(self.position))

    def information_state_string(self, player: int | None = None) -> str:
        """The seat's view, less the set-up, which never changes.

        A view holds all that its seat has learnt, so the history would add nothing. Without it,
        two orders of the same moves share what the search has found.
        """
        seat = self.current_player() if player is None else player
        if seat not in self._keys:
            view = self.game.rules.view(self.position, seat)
            self._keys[seat] = _encode(msgspec.structs.replace(view, setup=None)).decode()
        return self._keys[seat]

    def resample_from_infostate(self, player: int, sampler: object) -> "SpielState":
        return self.game.guess(self.game.rules.view(self.position, player))

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(self.game.id_of, self.game.rules.legal(self.position)))

    def _apply_action(self, action: int) -> None:
        self.game.rules.apply(self.position, self.game.actions[action], self.game.table)
        self._keys.clear()

    def _action_to_string(self, player: int, action: int) -> str:
        return repr(self.game.actions[action])

    def __str__(self) -> str:
        return repr(msgspec.structs.replace(self.position, setup=None))
