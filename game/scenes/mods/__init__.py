"""The Mods screen."""
