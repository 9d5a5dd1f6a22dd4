"""The campaign, with no window. `saves.Saves` opens a `campaign.Campaign`, which does the rest."""
