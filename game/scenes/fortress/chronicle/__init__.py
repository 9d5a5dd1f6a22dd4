"""The fortress's chronicle: its bestiary, its events, past runs and the ladder of danger."""

from game.scenes.fortress.chronicle.book import open_book
from game.scenes.fortress.chronicle.ending import ending_of
from game.scenes.fortress.chronicle.keeping import note
from game.scenes.game_screens import Journal

JOURNAL = Journal(name="Chronicle", note=note, open=open_book, ending=ending_of)
