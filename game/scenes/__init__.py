"""The screens. They offer what the rules list, animate events, and decide nothing."""
