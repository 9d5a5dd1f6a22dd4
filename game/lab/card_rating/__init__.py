"""Whether a new card is fair beside the game's own, for `balance --mod` and the workshop."""
