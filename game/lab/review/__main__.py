"""`python -m game.lab.review fit|check GAME GAMES`. docs/replays.md says when to run each."""

import argparse

import msgspec

from game.lab.review.calibration import calibration, forecasts
from game.lab.review.corpus import bot_games
from game.lab.review.model import WEIGHTS, fitted_weights
from game.match.film import Film
from game.rules.registry import GAMES

parser = argparse.ArgumentParser(prog="python -m game.lab.review")
parser.add_argument("job", choices=("fit", "check"))
parser.add_argument("game", choices=list(GAMES))
parser.add_argument("games", type=int, help="how many bot games to play")
args = parser.parse_args()
if args.games < 1:
    parser.error("at least one game is needed")
films = (Film.of(GAMES[args.game], each) for each in bot_games(args.game, args.games, args.job))
if args.job == "check":
    found = calibration(forecasts(films))
    print(
        f"{args.game}, {args.games} games: Brier score {found.brier:.3f}, "
        f"base rate's {found.base_brier:.3f}, calibration error {found.error:.3f}"
    )
elif args.game in fitted_weights():
    from game.lab.review.fitting import fit

    weights = fitted_weights() | {args.game: fit(films)}
    WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
else:
    parser.error(f"{args.game} has no weights to fit")
