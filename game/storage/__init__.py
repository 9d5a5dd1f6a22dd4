"""The files that players keep: versioned, written atomically, never lost."""
