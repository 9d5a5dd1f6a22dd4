"""What is counted at each table, for the innkeeper's advice (CP-17) and for tasks (CP-21)."""
