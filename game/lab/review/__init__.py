"""Was that luck, or me? The chance of winning through a match, and what moved it."""
