"""`python -m game.tools.daggers_book` solves the shipped pairings, for the hard bot's pick."""

import json
from collections.abc import Iterator
from itertools import product

from game.ai.daggers.book import BOOK, key_of
from game.ai.daggers.perfect import Pairing
from game.content.daggers import DaggersShelf
from game.content.shelf import Choices


def shipped_pairings() -> Iterator[Pairing]:
    """With no house rule and with each listed one, for both seats or one. None mirrors another."""
    shelf, seen = DaggersShelf(), set[Pairing]()
    listed = [rule.id for rule in shelf.listed_house_rules]
    alone = (f"{key}@1" for key in listed if shelf.house_rules[key].divisible)
    for rule, cap in product(("", *listed, *alone), ("off", "on")):
        options = {"house_rules": rule, "strict_cap": cap}
        setup = shelf.setup(Choices(("ai:hard", "ai:hard"), (), options), 0)
        scores = range(setup.wins_needed)
        for red, blue, wins, losses in product(setup.roster, setup.roster, scores, scores):
            pairing = Pairing.of(setup, red, blue, (wins, losses))
            if pairing not in seen and pairing != pairing.mirrored():
                seen |= {pairing, pairing.mirrored()}
                yield pairing


def main() -> None:
    book = {key_of(each): each.solution().win_chance() for each in shipped_pairings()}
    BOOK.write_text(json.dumps(book, indent=0) + "\n", "utf-8")
    print(f"{len(book)} duels are in {BOOK}")


if __name__ == "__main__":
    main()
