"""Print-and-play: a game, a deck or a collection as a PDF. It needs no window."""
