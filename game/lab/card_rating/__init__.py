"""How strong a new Crystal Clash card is, told in the rarities of the game's own cards."""
