"""What every table shares: the flow of a match, and the overlays that go with it."""
