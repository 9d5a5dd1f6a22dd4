"""The Dream's screens. Its matches are played at the Crystal Clash table."""
