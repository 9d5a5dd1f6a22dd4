"""Mods: folders of data laid over the game's own content. See docs/modding.md."""
