"""The campaign in the window: the inn, its people, and what they pay."""
