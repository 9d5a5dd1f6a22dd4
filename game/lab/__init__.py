"""Bot games with no window, for measuring strength and balance."""
