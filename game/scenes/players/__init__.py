"""The people who play: their names and faces, their seats, and their decks."""
