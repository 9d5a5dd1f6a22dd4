"""An evening for two: its terms, the chalkboard between games, and the tankard."""
