"""The pictures of a maze, for any scene that lays tiles."""
