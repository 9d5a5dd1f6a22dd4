"""`python -m game.lab.training GAME`; see docs/engine.md."""

import argparse
import os
from pathlib import Path
from time import perf_counter

import msgspec

from game.ai.engine.network import WEIGHTS
from game.lab.training.course import COURSES, train


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m game.lab.training")
    parser.add_argument("game", choices=list(COURSES))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="default: over the shipped ones")
    args = parser.parse_args(argv)
    if not args.into.is_dir():
        parser.error(f"{args.into} is not a folder")
    began = perf_counter()
    for number, (weights, error) in enumerate(train(args.game, args.seed, args.jobs, args.scale)):
        (args.into / f"{args.game}.json").write_bytes(msgspec.json.encode(weights) + b"\n")
        took = f"{perf_counter() - began:.0f} s"
        print(
            f"Generation {number + 1}: foreseen within {100 * error:.1f} points, {took}", flush=True
        )


if __name__ == "__main__":
    main()
