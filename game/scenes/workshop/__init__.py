"""The card workshop, where a player makes a Crystal Clash card."""
