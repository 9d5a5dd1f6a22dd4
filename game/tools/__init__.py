"""Commands that drive the product from outside."""
