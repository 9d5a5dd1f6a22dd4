"""Each deck-building game's cards, as the binder and the builder list them."""
