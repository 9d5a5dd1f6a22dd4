"""The campaign's binder and its deck builder."""
