"""Starts Crystal & Bone from a checkout."""

from game.cli import run

if __name__ == "__main__":
    run()
