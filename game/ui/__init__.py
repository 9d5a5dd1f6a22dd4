"""The window, its loop, and the pictures and sounds that scenes are made of."""
