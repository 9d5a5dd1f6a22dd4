"""What the binder and the rulebook share: the book itself, and the turning of its pages."""
