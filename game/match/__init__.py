"""A match: the true state, its chance, its record, and the only gate to them."""
