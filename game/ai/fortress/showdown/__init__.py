"""The last fight, worked out backwards from its end, with every answer and every card of fuel."""
